"""The exact odds of a whole trip through hyperspace."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ....core.errors import TooLarge
from ....core.house import DEFAULTS, House
from ....core.shown import Shown
from .hyperspace import WAYS, Pilot, Throw, check_pilots, throws_of

MOST_SQUARES = 200


@dataclass(frozen=True)
class TripOdds(Shown):
    """A trip's exact odds.

    Attributes:
        rolls: The average number, or None for a trip that can never end.
        coincidences: Likewise.
        arrival_by: The chance of having arrived after one roll, after two, and so on.
    """

    arrival: Fraction
    stranding: Fraction
    rolls: Fraction | None
    coincidences: Fraction | None
    arrival_by: tuple[Fraction, ...]


@dataclass(frozen=True)
class _Step:
    """One pilot's roll from one square, in ways out of 400. `moves` leaves out stranded ways."""

    moves: Counter[int]
    stranded: int
    coincidences: int


def _step(throws: dict[Throw, int], left: int) -> _Step:
    moves: Counter[int] = Counter()
    stranded = coincidences = 0
    for throw, ways in throws.items():
        made = throw.toward(left)
        if made.stranded:
            stranded += ways
        else:
            moves[made.moved] += ways
        if made.coincidence:
            coincidences += ways
    return _Step(moves, stranded, coincidences)


def _expected(steps: list[list[_Step]], gains: list[list[int]]) -> Fraction:
    """The average sum over a trip of what each roll gains.

    Both lists go by squares left (from 1), then by pilot.
    """
    count = len(steps[0])
    values = [[Fraction(0)] * count]
    for left, (row, gained) in enumerate(zip(steps, gains, strict=True), start=1):
        onward = []
        for turn, step in enumerate(row):
            following = (turn + 1) % count
            later = sum(
                ways * values[left - moved][following]
                for moved, ways in step.moves.items()
                if moved
            )
            onward.append(Fraction(gained[turn] + later, WAYS))
        # A roll that goes nowhere hands the same square to the next pilot, and so round again.
        stay = [Fraction(step.moves[0], WAYS) for step in row]
        if any(stay):
            lap, again = Fraction(0), Fraction(1)
            for turn in range(count):
                lap, again = lap + again * onward[turn], again * stay[turn]
            onward[0] = lap / (1 - again) if again < 1 else Fraction(0)
            for turn in range(count - 1, 0, -1):
                onward[turn] += stay[turn] * onward[(turn + 1) % count]
        values.append(onward)
    return values[-1][0]


def _arrival_by(steps: list[list[_Step]]) -> tuple[Fraction, ...]:
    flying, arrived, chances = Counter({len(steps): 1}), 0, list[Fraction]()
    while flying and len(chances) < max(len(steps), 60):
        after: Counter[int] = Counter()
        for left, ways in flying.items():
            for moved, more in steps[left - 1][len(chances) % len(steps[0])].moves.items():
                after[left - moved] += ways * more
        arrived = arrived * WAYS + after.pop(0, 0)
        chances.append(Fraction(arrived, WAYS ** (len(chances) + 1)))
        flying = after
    return tuple(chances)


def trip_odds(
    squares: int, pilots: Sequence[Pilot], *, extra: bool = True, house: House = DEFAULTS
) -> TripOdds:
    """The exact odds of a trip on which these pilots roll in turn.

    >>> trip_odds(3, [Pilot(piloting=1)]).arrival
    Fraction(399, 400)
    """
    check_pilots(pilots)
    if squares > MOST_SQUARES:
        raise TooLarge(f"A trip can be {MOST_SQUARES} squares long at most.")
    if squares <= 0:
        return TripOdds(Fraction(1), Fraction(0), Fraction(0), Fraction(0), ())
    throws = [throws_of(pilot, extra, house) for pilot in pilots]
    steps = [[_step(one, left) for one in throws] for left in range(1, squares + 1)]
    if all(step.moves[0] == WAYS for step in steps[-1]):
        return TripOdds(Fraction(0), Fraction(0), None, None, ())
    stranding = _expected(steps, [[step.stranded for step in row] for row in steps])
    rolls = _expected(steps, [[WAYS] * len(row) for row in steps])
    coincidences = _expected(steps, [[step.coincidences for step in row] for row in steps])
    return TripOdds(1 - stranding, stranding, rolls, coincidences, _arrival_by(steps))
