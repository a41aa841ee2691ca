"""The exact odds of a list, by a dynamic program over the CP in hand and the locks.

A line's terms depend only on gains above or beneath its item, and most of those lock it. So two
runs that have the same CP, and leave the lines to come in the same standing, go on alike.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm

from ....core.distribution import Distribution
from ....core.errors import TooLarge
from ....core.house import DEFAULTS, House
from ....core.numbers import Number, about, percent, tidy
from ....core.shown import Shown
from ..sheet import Sheet
from ..tree import same
from .lists import Wish, check_wishes
from .terms import Terms, after_gain, lifts, terms_of

MOST_POSITIONS = 50_000

_Gains = tuple[Wish, ...]
_Standing = tuple[_Gains | None, ...]
"""For each line still to come: the earlier gains that bear on it, or None once they lock it."""


@dataclass(frozen=True)
class LineOdds:
    """The chances for one line, over a whole run.

    Attributes:
        gained: That one of its own attempts succeeds.
        lifted: That it rises with another line's item instead.
        locked: That it is locked when its turn comes.
        short: That want of CP costs it some or all of its attempts.
    """

    wish: Wish
    gained: Fraction
    lifted: Fraction
    locked: Fraction
    short: Fraction

    @property
    def rises(self) -> Fraction:
        """The chance that the item rises, either way."""
        return self.gained + self.lifted


@dataclass(frozen=True)
class Outlook(Shown):
    """What running a list may bring. `cp_left` is before the session's closing round-up."""

    lines: tuple[LineOdds, ...]
    cp_left: Distribution

    @property
    def mean_risen(self) -> Fraction:
        """How many of the lines rise, on average."""
        return sum((line.rises for line in self.lines), Fraction(0))

    def __repr__(self) -> str:
        chances = ", ".join(f"{line.wish.name} {percent(line.rises)}" for line in self.lines)
        return f"{chances}; {about(self.cp_left.mean)} CP left on average"


@dataclass(frozen=True)
class _Turn:
    """A line's terms in one standing, and the standing that each result leaves."""

    terms: Terms
    won: int
    lost: int


def _within(positions: int) -> None:
    if positions > MOST_POSITIONS:
        raise TooLarge(
            f"This list can go over {MOST_POSITIONS:,} ways, too many to work out its odds. "
            "It can still be run."
        )


def _bears_on(sheet: Sheet, earlier: Wish, later: Wish) -> bool:
    if later.item == "initiative":
        return len(earlier.path) == 1 and same(earlier.name, sheet.initiative_attribute)
    return later.is_within(earlier.path) or earlier.is_within(later.path)


def _turns(sheet: Sheet, wishes: Sequence[Wish], house: House) -> list[list[_Turn]]:
    """For each line, its turn in each standing that the lines above can leave, whatever the CP."""

    @cache
    def terms(wish: Wish, gains: _Gains) -> Terms:
        raised = sheet
        for gain in gains:
            raised = after_gain(raised, gain, house)
        return terms_of(raised, wish, house)

    @cache
    def after(gain: Wish, later: Wish, gains: _Gains | None) -> _Gains | None:
        if gains is None or not _bears_on(sheet, gain, later):
            return gains
        return None if terms(later, (*gains, gain)).lock else (*gains, gain)

    standings: list[_Standing] = [((),) * len(wishes)]
    turns: list[list[_Turn]] = []
    for at, wish in enumerate(wishes):
        numbered: dict[_Standing, int] = {}
        turns.append([])
        for own, *rest in standings:
            offered = Terms() if own is None else terms(wish, own)
            won = lost = numbered.setdefault(tuple(rest), len(numbered))
            if offered.attempts:
                later = zip(wishes[at + 1 :], rest, strict=True)
                standing = tuple(after(wish, other, gains) for other, gains in later)
                won = numbered.setdefault(standing, len(numbered))
            turns[-1].append(_Turn(offered, won, lost))
        standings = list(numbered)
    return turns


def _play(
    positions: Counter[tuple[int, int]], turns: list[_Turn], floor: int, unit: int
) -> tuple[Counter[tuple[int, int]], Counter[str]]:
    """Take the ways to each standing and CP through one line, and count the ways of each result.

    All is in whole numbers, which are far quicker than fractions: CP in `unit`ths, and chances as
    ways out of a total that grows with each line.
    """
    scale = lcm(*(turn.terms.chance.denominator**turn.terms.attempts for turn in turns))
    amounts = [(int(turn.terms.price * unit), int(turn.terms.refund * unit)) for turn in turns]
    following: Counter[tuple[int, int]] = Counter()
    results: Counter[str] = Counter()
    for (standing, cp), ways in positions.items():
        turn, (price, refund) = turns[standing], amounts[standing]
        ways *= scale
        if not turn.terms.attempts:
            results["locked"] += ways
        for _ in range(turn.terms.attempts):
            if cp - price < floor:
                results["short"] += ways
                break
            won = ways // turn.terms.chance.denominator * turn.terms.chance.numerator
            following[turn.won, cp - price] += won
            results["gained"] += won
            ways, cp = ways - won, cp - price + refund
        following[turn.lost, cp] += ways
    return +following, results


def outlook(
    sheet: Sheet, wishes: Sequence[Wish], *, keep: Number = 0, house: House = DEFAULTS
) -> Outlook:
    """The exact chances of `run_wishes`: for each line, and for the CP left.

    Raises:
        TooLarge: The lines meet over 50,000 combinations of CP and locks between them.

    >>> from rpgtools.games.d6 import new_sheet
    >>> tace = new_sheet("Tace", {"Dexterity": "3D+1"}, cp=17)
    >>> outlook(tace, [Wish(("Dexterity", "Dodge"), 1), Wish(("Dexterity",), 1)])
    Dodge 90.1%, Dexterity 21.5%; 11.8 CP left on average
    """
    check_wishes(wishes, keep)
    turns = _turns(sheet, wishes, house)
    offered = [turn.terms for line in turns for turn in line]
    amounts = [sheet.cp, keep, *(t.price for t in offered), *(t.refund for t in offered)]
    unit = lcm(*(amount.denominator for amount in amounts))

    positions = Counter({(0, int(sheet.cp * unit)): 1})
    chances, met = [], 0
    for line in turns:
        met += len(positions)
        _within(met)
        positions, results = _play(positions, line, int(keep * unit), unit)
        total = positions.total()
        chances.append(
            {how: Fraction(results[how], total) for how in ("gained", "locked", "short")}
        )

    lines = []
    for wish, own in zip(wishes, chances, strict=True):
        # Nothing rises twice, so the gains that would lift an item exclude one another.
        lifting = [
            other["gained"]
            for above, other in zip(wishes, chances, strict=True)
            if lifts(sheet, above, wish, house)
        ]
        lines.append(LineOdds(wish, lifted=sum(lifting, Fraction(0)), **own))
    left = {tidy(Fraction(cp, unit)): ways for (_, cp), ways in positions.items()}
    return Outlook(tuple(lines), Distribution(left))
