"""The opposed roll: who rolls what, the roll itself, and its exact chance."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ...core.errors import TooLarge
from ...core.house import DEFAULTS, House
from ...core.pools import sum_ways
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .code import Code
from .house import AUTOMATIC
from .sheet import Item, Rank, Sheet
from .traits import rolled
from .tree import Target, lineage, path_of, same

HUMAN_MAXIMUM = Code.parse("4D")
RANK_MAXIMUMS: dict[Rank, Code] = {
    "Initiate": Code.parse("3D"),
    "Padawan": Code.parse("4D"),
    "Knight": Code.parse("6D"),
    "Master": Code.parse("8D"),
}
AUTOMATIC_UP_TO = Code.parse("5D")
MOST_DICE_FOR_ODDS = 500


@dataclass(frozen=True)
class Opposed(Shown):
    """How an opposed roll fell. An automatic upgrade has no totals."""

    success: bool
    player: int | None = None
    gm: int | None = None


def stated_maximum(sheet: Sheet, attribute: Item) -> Code | None:
    """The maximum that the sheet's species or Force rank gives an attribute, if it gives one."""
    if attribute.kind == "force-attribute":
        return RANK_MAXIMUMS[sheet.rank] if sheet.rank else None
    return next((code for name, code in sheet.maximums.items() if same(name, attribute.name)), None)


def maximum(sheet: Sheet, attribute: Item) -> Code:
    """An attribute's maximum. Where the sheet does not say, it is a human's, or an Initiate's."""
    assumed = RANK_MAXIMUMS["Initiate"] if attribute.kind == "force-attribute" else HUMAN_MAXIMUM
    return stated_maximum(sheet, attribute) or assumed


def assumptions(sheet: Sheet) -> list[str]:
    """A sentence for each kind of maximum that the sheet leaves open, saying what is used."""
    unstated = [item for item in sheet.items if not stated_maximum(sheet, item)]
    names = [item.name for item in unstated if item.kind != "force-attribute"]
    said = []
    if names and not same(sheet.species, "Human"):
        which = "No species maximums are known"
        if sheet.maximums:
            which = f"No maximum is known for {', '.join(names)}"
        said.append(f"{which}, so a human's {HUMAN_MAXIMUM} is assumed.")
    if len(names) < len(unstated):
        said.append(
            f"No Force rank is set, so an Initiate's {RANK_MAXIMUMS['Initiate']} is assumed."
        )
    return said


def player_code(sheet: Sheet, item: Target, *, table: Table = QUIET) -> Code:
    """What the player rolls for an item: its new code."""
    line = lineage(sheet, item)
    new = line[-1].code + 1
    table.step(
        "d6.opposed-roll", "The player rolls", f"{line[-1].name} {line[-1].code} + 1 pip", str(new)
    )
    code = rolled(sheet, path_of(line), new)
    if code != new:
        table.step(
            "d6.traits", "The player rolls instead", f"{new} with traits that count", str(code)
        )
    return code


def gm_code(sheet: Sheet, item: Target, *, table: Table = QUIET) -> Code:
    """What the GM rolls against an item."""
    line = lineage(sheet, item)
    code = maximum(sheet, line[0])
    if line[0].kind == "force-attribute":
        table.step(
            "d6.force-maximum",
            "The GM rolls",
            f"the maximum at {sheet.rank or 'Initiate'} rank",
            str(code),
        )
    else:
        table.step("d6.opposed-roll", "The GM rolls", f"the maximum for {line[0].name}", str(code))
    if line[-1].kind == "specialization":
        table.step(
            "d6.specialization-bonus", "Against a specialization", f"{code} + 1D", str(code + 3)
        )
        return code + 3
    return code


def is_automatic(player: Code, house: House) -> bool:
    """Whether an upgrade to this code needs no roll."""
    return house[AUTOMATIC] == "up-to-5d" and player <= AUTOMATIC_UP_TO


def added_up(total: int, code: Code) -> str:
    """The working of a roll whose dice show `total`."""
    return f"{total} on the dice + {code.pips}" if code.pips else ""


def opposed_roll(
    player: Code, gm: Code, *, house: House = DEFAULTS, table: Table = QUIET
) -> Opposed:
    """Roll the player's new code against the GM's. The player wins if no higher than the GM.

    Typed dice go in this order: the player's, the GM's with the exploding die first, then its extra
    rolls.

    >>> opposed_roll(Code.parse("2D+1"), Code.parse("2D"), table=Table([5, 5, 6, 1, 4]))
    Opposed(success=True, player=11, gm=11)
    """
    if is_automatic(player, house):
        table.step(
            "d6.opposed-roll", "No roll", f"{player} is at most {AUTOMATIC_UP_TO}", "success"
        )
        return Opposed(True)
    dice = table.roll(player.dice, 6, "the player's roll")
    mine = table.step(
        "d6.opposed-roll", "Player's total", added_up(dice, player), dice + player.pips
    )
    dice = table.roll_wild(
        gm.dice, 6, "the GM's roll (exploding die first)", "the GM's bonus", mine - gm.pips
    )
    theirs = table.step("d6.exploding-die", "GM's total", added_up(dice, gm), dice + gm.pips)
    success = mine <= theirs
    comparison, result = ("at most", "success") if success else ("more than", "failure")
    table.step("d6.opposed-roll", "Result", f"{mine} is {comparison} {theirs}", result)
    return Opposed(success, mine, theirs)


def opposed_chance(player: Code, gm: Code, *, house: House = DEFAULTS) -> Fraction:
    """The exact chance that `opposed_roll` succeeds.

    >>> opposed_chance(Code.parse("1D+2"), Code.parse("4D+2"))
    Fraction(1295, 1296)
    """
    if is_automatic(player, house):
        return Fraction(1)
    if player.dice + gm.dice > MOST_DICE_FOR_ODDS:
        raise TooLarge(
            f"The odds of more than {MOST_DICE_FOR_ODDS} dice are too large to work out."
        )
    return _chance(player.dice, gm.dice, player.pips - gm.pips)


@lru_cache(maxsize=4096)
def _chance(player: int, gm: int, lead: int) -> Fraction:
    """The chance for pools of these sizes, when the player has `lead` more pips than the GM.

    Taking a d6 away is the same as adding one and taking 7 away, so the player's dice less the GM's
    plain dice are a single pool. The exploding die must make up the gap, and it reaches 6q + r + 1
    in (6 − r) of 6^(q + 1) ways.
    """
    plain = max(gm - 1, 0)
    ways = sum_ways(player + plain, 6)
    lowest_gap = player + lead - 6 * plain
    lowest_face = 1 if gm else 0
    covered = max(lowest_face - lowest_gap + 1, 0)  # how many of the gaps any face makes up
    wins, depth = sum(ways[:covered]), 0
    if gm:
        for gap, weight in enumerate(ways[covered:], start=lowest_gap + covered):
            sixes, rest = divmod(gap - 1, 6)
            while depth <= sixes:
                wins, depth = wins * 6, depth + 1
            wins += weight * (6 - rest)
    return Fraction(wins, 6 ** (player + plain + depth))


def chance(sheet: Sheet, item: Target, *, house: House = DEFAULTS) -> Fraction:
    """The exact chance that one attempt at an item succeeds, were it allowed."""
    return opposed_chance(player_code(sheet, item), gm_code(sheet, item), house=house)
