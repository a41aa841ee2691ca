"""A round of the crew's rolls to jump or to land, and its odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ....core.enumeration import chance_of
from ....core.errors import Refused, TooLarge
from ....core.house import DEFAULTS, House, HouseRule
from ....core.numbers import show
from ....core.pools import sum_ways
from ....core.shown import Shown
from ....core.table import QUIET, Table
from .crew import CrewMember, plus, station_roll, total_of

RULE = "galaxy.escape"
MOST_ABOARD = 40

ESCAPE_TOTAL = HouseRule(
    "galaxy.escape-total",
    RULE,
    "Does a crew's escape total carry over from round to round?",
    {"running": "Rounds add up", "one-round": "One round must reach it"},
    "The original has the crew roll one after another toward a total, and is silent on a round "
    "that falls short. Adding up lets a weak crew get away in the end.",
)


@dataclass(frozen=True)
class EscapeRoll(Shown):
    """A round's rolls. `total` counts earlier rounds too, where they add up."""

    total: int
    needed: int
    doubles: bool

    @property
    def success(self) -> bool:
        """Whether the ship gets away."""
        return self.doubles or self.total >= self.needed


def escape_target(aboard: int) -> int:
    """The total that a crew of this size must reach.

    >>> escape_target(6)
    240
    """
    return 40 * aboard


def pilot_of(crew: Sequence[CrewMember]) -> CrewMember:
    """Who flies the ship: the first pilot. Any other is a copilot."""
    for member in crew:
        if member.station == "pilot":
            return member
    raise Refused("No one is at the pilot's station.", "galaxy.stations")


def _terms(
    crew: Sequence[CrewMember], so_far: int, needed: int | None, house: House
) -> tuple[int, int]:
    """The total carried into a round, and the total needed."""
    if len(crew) > MOST_ABOARD:
        raise TooLarge(f"At most {MOST_ABOARD} characters can be aboard.")
    carried = so_far if house[ESCAPE_TOTAL] == "running" else 0
    if needed is None:
        needed = escape_target(len(crew))
    return carried, needed


def escape_roll(
    crew: Sequence[CrewMember],
    *,
    so_far: int = 0,
    needed: int | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> EscapeRoll:
    """One round: the pilot rolls for doubles, and failing that everyone rolls toward the total."""
    carried, needed = _terms(crew, so_far, needed, house)
    if station_roll(pilot_of(crew), table=table).doubles:
        table.step(RULE, "The pilot's doubles", "", "away")
        return EscapeRoll(carried, needed, True)
    totals = [
        total_of(
            table, RULE, one.name, plus("2d20", table.roll(2, 20, f"{one.name}'s part"), one.adds)
        )
        for one in crew
    ]
    parts = [show(total) for total in totals]
    if carried:
        parts.insert(0, f"{show(carried)} so far")
    total = table.step(
        RULE, f"Total, of {show(needed)} needed", " + ".join(parts), carried + sum(totals)
    )
    return EscapeRoll(total, needed, False)


def escape_odds(
    crew: Sequence[CrewMember],
    *,
    so_far: int = 0,
    needed: int | None = None,
    rounds: int = 5,
    house: House = DEFAULTS,
) -> tuple[Fraction, ...]:
    """The exact chance of being away after one round, after two, and so on.

    It goes up to `rounds`, or until the escape is certain.
    """
    if rounds > 20:
        raise TooLarge("These odds go up to 20 rounds.")
    carried, needed = _terms(crew, so_far, needed, house)
    pilot = pilot_of(crew)
    no_doubles = 1 - chance_of(lambda table: station_roll(pilot, table=table).doubles)
    added = sum(int(member.adds[1]) for member in crew)

    def short(rolled: int) -> Fraction:
        """Totals never fall, so a crew that is short now was short after every earlier round."""
        dice = 2 * len(crew) * rolled
        spare = needed - carried - added * rolled - dice
        return Fraction(sum(sum_ways(dice, 20)[:spare]), 20**dice) if spare > 0 else Fraction(0)

    chances: list[Fraction] = []
    while len(chances) < rounds and 1 not in chances:
        rolled = len(chances) + 1
        running = house[ESCAPE_TOTAL] == "running"
        still_short = short(rolled) if running else short(1) ** rolled
        chances.append(1 - no_doubles**rolled * still_short)
    return tuple(chances)
