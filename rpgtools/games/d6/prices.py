"""What an attempt costs, and what comes back when it fails."""

from fractions import Fraction

from ...core.house import DEFAULTS, House
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from .house import POWER_SURCHARGE, REFUND_FLOOR
from .sheet import Item, Path, Sheet
from .traits import priced
from .tree import Target, lineage, path_of

LOWEST_PRICE = Fraction(1)


def price(sheet: Sheet, item: Target, *, house: House = DEFAULTS, table: Table = QUIET) -> Fraction:
    """The CP for one attempt at an item."""
    line = lineage(sheet, item)
    return at_least_one(_full_price(sheet, line, house, table), table)


def at_least_one(cost: Fraction, table: Table) -> Fraction:
    """A whole price, brought up to the minimum."""
    if cost < LOWEST_PRICE:
        return table.step(
            "d6.minimum-cost", "Price", f"{show(cost)} is under the minimum", LOWEST_PRICE
        )
    return cost


def refund(cost: Fraction, *, house: House = DEFAULTS, table: Table = QUIET) -> Fraction:
    """What comes back when an attempt at this price fails."""
    if house[REFUND_FLOOR] == "on" and cost < 2 * LOWEST_PRICE:
        return table.step(
            "d6.refund",
            "Refund",
            f"{show(cost)} − the 1 CP that is always kept",
            cost - LOWEST_PRICE,
        )
    return table.step("d6.refund", "Refund", f"{show(cost)} ÷ 2", Fraction(cost, 2))


def _dice(sheet: Sheet, path: Path, item: Item, table: Table) -> int:
    code = priced(sheet, path, item.code)
    if code != item.code:
        table.step(
            "d6.traits",
            f"{item.name}, for the price",
            f"{item.code} with traits that count",
            str(code),
        )
    return code.dice


def _full_price(sheet: Sheet, line: tuple[Item, ...], house: House, table: Table) -> Fraction:
    item, path = line[-1], path_of(line)
    if item.kind == "specialization" and len(line) > 1 and line[-2].kind == "advanced":
        whole = _full_price(sheet, line[:-1], house, table)
        return table.step(
            "d6.advanced-specialization-cost", "Price", f"{show(whole)} ÷ 2", Fraction(whole, 2)
        )
    if item.kind == "advanced" and item.price is not None:
        return table.step(
            "d6.advanced-cost", f"Price of {item.name}", "set by the GM", Fraction(item.price)
        )
    dice = _dice(sheet, path, item, table)
    if item.kind in ("attribute", "force-attribute"):
        return table.step(
            "d6.attribute-cost", "Price", f"5 × {item.name} {dice}", Fraction(5 * dice)
        )

    attribute = _dice(sheet, path[:1], line[0], table)
    own, less = f"{item.name} {dice}", f"− half of {line[0].name} {attribute}"
    if item.kind == "specialization":
        return table.step(
            "d6.specialization-cost",
            "Price",
            f"half of {own} {less}",
            Fraction(dice - attribute, 2),
        )
    if item.kind == "advanced":
        cost = Fraction(4 * dice - attribute, 2)
        return table.step("d6.advanced-cost", f"Price of {item.name}", f"2 × {own} {less}", cost)

    rule = "d6.power-cost" if item.kind == "power" else "d6.skill-cost"
    label = "Base price" if item.children else "Price"
    parts = [table.step(rule, label, f"{own} {less}", Fraction(2 * dice - attribute, 2))]
    if not item.children:
        return parts[0]
    if item.kind == "power":
        count = len(item.children)
        if house[POWER_SURCHARGE] == "all":
            count = sum(1 for child in item.children for _ in child.walk())
        working = f"{counted(count, 'power')} × half of {line[0].name} {attribute}"
        surcharge = Fraction(count * attribute, 2)
        parts.append(table.step(rule, "For the powers beneath", working, surcharge))
    else:
        for child in item.children:
            child_dice = _dice(sheet, (*path, child.name), child, table)
            working = f"half of {child.name} {child_dice} {less}"
            if child_dice < attribute:
                working += ", but never below 0"
            surcharge = Fraction(max(child_dice - attribute, 0), 2)
            parts.append(table.step(rule, f"For {child.name}", working, surcharge))
    return table.step(rule, "Price", " + ".join(map(show, parts)), sum(parts, Fraction(0)))
