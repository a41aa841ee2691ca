"""Changes that the GM makes to a sheet, with no roll."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from ...core.errors import BadInput, Refused, TooLarge
from ...core.house import DEFAULTS, House
from ...core.numbers import Number, show
from ...core.table import QUIET, Table
from .code import MOST_DICE, Code, as_code
from .session import Result, logged, ruled_price, shortfall
from .sheet import KIND_NAMES, Attempt, Item, Kind, Path, Rank, Sheet, Species
from .species import with_species
from .tree import Target, changed, lineage, named, path_of, resolve, same, shifted

MOST_DEPTH = 20

KINDS_UNDER: dict[Kind | None, tuple[Kind, ...]] = {
    None: ("attribute", "force-attribute"),
    "attribute": ("skill", "advanced"),
    "skill": ("specialization",),
    "advanced": ("specialization",),
    "specialization": (),
    "force-attribute": ("power",),
    "power": ("power",),
}
"""What can stand directly under each kind of item, and at the top of a sheet."""

RULED_KINDS: dict[Kind, str] = {
    "advanced": "d6.advanced-cost",
    "power": "d6.power-cost",
    "force-attribute": "d6.attribute-cost",
}
"""What has no starting price in the rules, with the rule that prices it afterward."""


def new_sheet(
    name: str,
    attributes: Mapping[str, Code | str],
    *,
    cp: Number = 0,
    species: Species | None = None,
    rank: Rank | None = None,
    health: int | None = None,
    initiative: int | None = None,
) -> Sheet:
    """A character with attributes and nothing under them yet. With no species, a human."""
    sheet = with_species(
        award(Sheet(name, rank=rank, health=health, initiative=initiative), cp), species
    )
    for attribute, code in attributes.items():
        sheet = add_item(sheet, (), Item(attribute, "attribute", as_code(code)))
    return sheet


def award(sheet: Sheet, cp: Number) -> Sheet:
    """Give CP, or take some away."""
    if sheet.cp + cp < 0:
        raise Refused(f"{sheet.name} has only {show(sheet.cp)} CP.")
    return replace(sheet, cp=Fraction(sheet.cp + cp))


def _check(parent: Kind | None, siblings: tuple[Item, ...], item: Item, depth: int) -> None:
    if not item.name.strip():
        raise BadInput("Give it a name.")
    if item.kind not in KINDS_UNDER[parent]:
        place = f"under that {KIND_NAMES[parent]}" if parent else "at the top of a sheet"
        raise BadInput(
            f"{item.name} cannot stand {place}: no {KIND_NAMES.get(item.kind, item.kind)} can."
        )
    if named(siblings, item.name):
        raise BadInput(f"There is already one called “{item.name}” there. Choose another name.")
    if item.code.dice > MOST_DICE:
        raise TooLarge(
            f"{item.name} would have {item.code}, and a die code can have {MOST_DICE} dice at most."
        )
    if depth >= MOST_DEPTH:
        raise TooLarge(f"A sheet can be {MOST_DEPTH} levels deep at most.")
    for at, child in enumerate(item.children):
        _check(item.kind, item.children[:at], child, depth + 1)


def add_item(sheet: Sheet, under: Target, item: Item) -> Sheet:
    """Write an item on the sheet at no cost. `under=()` is the top of the sheet."""
    if not under:
        _check(None, sheet.items, item, 0)
        return replace(sheet, items=(*sheet.items, item))
    line = lineage(sheet, under)
    _check(line[-1].kind, line[-1].children, item, len(line))
    return changed(sheet, under, lambda parent: replace(parent, children=(*parent.children, item)))


def remove_item(sheet: Sheet, item: Target) -> Sheet:
    """Take an item off the sheet, with all beneath it and what traits added to them."""
    path = resolve(sheet, item)
    traits = tuple(
        replace(
            trait,
            bonuses=tuple(bonus for bonus in trait.bonuses if bonus.path[: len(path)] != path),
        )
        for trait in sheet.traits
    )
    return replace(changed(sheet, path, lambda _: None), traits=traits)


def replace_item(sheet: Sheet, item: Target, new: Item, *, under: Target | None = None) -> Sheet:
    """Put `new` in an item's place, or move it `under` another.

    Traits, locks and maximums follow a new name.
    """
    line = lineage(sheet, item)
    old = path_of(line)
    above = old[:-1]
    if under is not None:
        above = resolve(sheet, under) if under else ()
    if above[: len(old)] == old:
        raise BadInput(f"{old[-1]} cannot stand under itself.")
    edited = add_item(changed(sheet, old, lambda _: None), above, new)  # this checks it, too
    if above == old[:-1]:
        edited = changed(sheet, old, lambda _: new)  # keep its place among the others
    return _followed(edited, old, (*above, new.name))


def _followed(sheet: Sheet, old: Path, new: Path) -> Sheet:
    """The sheet with everything that refers to one path referring to another."""

    def moved(path: Path) -> Path:
        return (*new, *path[len(old) :]) if path[: len(old)] == old else path

    def renamed(attribute: str) -> str:
        return new[0] if len(old) == 1 and same(attribute, old[0]) else attribute

    session = sheet.session
    if session:
        log = tuple(
            replace(line, path=moved(line.path), lifted=tuple(map(moved, line.lifted)))
            if line.kind in KIND_NAMES
            else line
            for line in session.log
        )
        session = replace(session, log=log, risen=tuple(map(moved, session.risen)))
    traits = tuple(
        replace(
            trait, bonuses=tuple(replace(bonus, path=moved(bonus.path)) for bonus in trait.bonuses)
        )
        for trait in sheet.traits
    )
    return replace(
        sheet,
        session=session,
        traits=traits,
        maximums={renamed(name): code for name, code in sheet.maximums.items()},
        own_maximums=tuple(map(renamed, sheet.own_maximums)),
        health_attribute=renamed(sheet.health_attribute),
        initiative_attribute=renamed(sheet.initiative_attribute),
    )


def recoded(item: Item, code: Code, *, house: House = DEFAULTS) -> Item:
    """An item at another code, with all that follows it moved as far."""
    return shifted(item, code.total_pips - item.code.total_pips, house)


def places_for(sheet: Sheet, kind: Kind) -> list[Path]:
    """Every path on the sheet that this kind of item can stand under; `()` is the top."""
    top: list[Path] = [()] if kind in KINDS_UNDER[None] else []
    return top + [path for path, item in sheet.walk() if kind in KINDS_UNDER[item.kind]]


def learn(sheet: Sheet, under: Target, item: Item, cost: Number, *, table: Table = QUIET) -> Result:
    """Add an advanced skill, Force power or Force attribute for the CP that the GM rules.

    It goes in the session's log. Raises `Refused` if the character cannot pay.

    >>> sheet = new_sheet("Tace", {"Technical": "3D"}, cp=12)
    >>> learn(sheet, "Technical", Item("Medicine", "advanced", Code.parse("1D")), 5)
    Medicine is added at 1D: 5 CP paid, 7 left.
    """
    if item.kind not in RULED_KINDS:
        raise BadInput(f"The rules price a new {KIND_NAMES[item.kind]}, so it takes an attempt.")
    added = add_item(sheet, under, item)
    paid = ruled_price(cost, RULED_KINDS[item.kind], table)
    if refused := shortfall(sheet, item.name, paid):
        raise refused
    above = resolve(sheet, under) if under else ()
    path = (*above, item.name)
    line = Attempt(path, item.kind, "added", "", str(item.code), paid, Fraction(0), sheet.cp - paid)
    return logged(added, line, table)
