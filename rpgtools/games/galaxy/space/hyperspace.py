"""One roll in hyperspace, and the odds of a whole trip."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Self

from ....core.enumeration import outcomes
from ....core.errors import Refused, TooLarge
from ....core.house import DEFAULTS, House, HouseRule
from ....core.numbers import counted, show
from ....core.shown import Shown
from ....core.table import QUIET, Table
from ..character import Character

RULE = "galaxy.hyperspace"
MOST_SQUARES = 200
MOST_PILOTS = 8
_WAYS = 400  # in which 2d20 can fall

HYPERSPACE_ROLL = HouseRule(
    "galaxy.hyperspace-roll",
    RULE,
    "Which number decides what a hyperspace roll does?",
    {"total": "The total, with Piloting and bonuses", "natural": "The bare 2d20"},
    "The original tests “the roll” without saying whether skill is in it. The total is what its formula gives, "
    "though a round Piloting score then makes every roll turn out alike.",
)
HYPERSPACE_MOVE = HouseRule(
    "galaxy.hyperspace-move",
    RULE,
    "How far does a hyperspace roll move the ship?",
    {"squares": "2 squares if even, 1 if odd", "times-piloting": "That, times Piloting"},
    "The original puts Piloting in brackets after the move, which elsewhere means a product. Multiplied, most pilots "
    "cross the galaxy in one roll, so the default leaves it out.",
)


@dataclass(frozen=True)
class Pilot:
    """Someone who rolls in hyperspace. `character` is the id of their sheet, if they have one."""

    piloting: int
    mods: int = 0
    prof: int = 0
    name: str = "The pilot"
    character: str = ""

    @classmethod
    def of(cls, character: Character, *, mods: int = 0) -> Self:
        """A character at the controls."""
        return cls(
            character.skill("Piloting"),
            mods,
            character.prof("Piloting"),
            character.name,
            character.id,
        )


@dataclass(frozen=True)
class Jump(Shown):
    """What one roll did."""

    roll: int
    moved: int
    coincidence: bool
    stranded: bool


@dataclass(frozen=True)
class _Throw:
    """A roll, before the squares still to go are known."""

    roll: int
    two_ones: bool
    move: int
    extra: int

    def toward(self, left: int) -> Jump:
        if self.two_ones and self.roll < left:
            return Jump(self.roll, 0, False, True)
        return Jump(self.roll, min(self.move + self.extra, left), self.roll % 5 == 0, False)


def _throw(pilot: Pilot, extra: bool, house: House, table: Table) -> _Throw:
    roll = dice = table.roll(2, 20, f"{pilot.name}'s hyperspace roll".replace("The pilot's", "the"))
    working = "the bare 2d20"
    if house[HYPERSPACE_ROLL] == "total":
        roll = dice * pilot.piloting + pilot.mods + pilot.prof
        bonuses = [
            f" + {name} {show(n)}" for name, n in (("mods", pilot.mods), ("prof", pilot.prof)) if n
        ]
        working = f"2d20 ({dice}) × Piloting {show(pilot.piloting)}{''.join(bonuses)}"
    table.step(RULE, f"{pilot.name} rolls", working, roll)
    squares = 1 if roll % 2 else 2
    move = (
        squares * max(pilot.piloting, 0) if house[HYPERSPACE_MOVE] == "times-piloting" else squares
    )
    return _Throw(
        roll, dice == 2, move, squares if extra and (roll % 3 == 0 or roll % 11 == 0) else 0
    )


def jump(
    left: int, pilot: Pilot, *, extra: bool = True, house: House = DEFAULTS, table: Table = QUIET
) -> Jump:
    """One roll, with `left` squares still to go. `extra` says whether the pilot takes any extra squares on offer.

    >>> jump(9, Pilot(piloting=13, prof=2), table=Table([7, 9]))
    Jump(roll=210, moved=4, coincidence=True, stranded=False)
    """
    if left <= 0:
        raise Refused("The ship is there already.", RULE)
    throw = _throw(pilot, extra, house, table)
    made = throw.toward(left)
    if made.stranded:
        table.step(
            RULE,
            "Two 1s",
            f"{show(made.roll)} is below the {counted(left, 'square')} to go",
            "out of coaxium",
        )
        return made
    working = ("odd" if made.roll % 2 else "even") + f" gives {show(throw.move)}"
    if throw.extra:
        working += f", and divisible by {11 if made.roll % 3 else 3} gives {throw.extra} more"
    if throw.move + throw.extra > left:
        working += f", with only {left} to go"
    table.step(RULE, "Squares flown", working, made.moved)
    if made.coincidence:
        table.step(RULE, "Divisible by 5", "", "a coincidence")
    return made


@lru_cache(maxsize=64)
def _throws(pilot: Pilot, extra: bool, house: House) -> dict[_Throw, int]:
    found = outcomes(lambda table: _throw(pilot, extra, house, table))
    return {throw: int(chance * _WAYS) for throw, chance in found.items()}


def can_move(pilots: Sequence[Pilot], *, extra: bool = True, house: House = DEFAULTS) -> bool:
    """Whether any roll by these pilots moves the ship at all."""
    return any(
        throw.move + throw.extra for pilot in pilots for throw in _throws(pilot, extra, house)
    )


def quirks(pilot: Pilot, *, house: House = DEFAULTS) -> tuple[str, ...]:
    """What this pilot's numbers settle before any dice are rolled.

    >>> quirks(Pilot(piloting=10))
    ('meets a coincidence on every roll', 'always rolls even')
    """
    throws = _throws(pilot, True, house)
    tests = (
        (
            {t.toward(0).coincidence for t in throws},
            "meets a coincidence on every roll",
            "never meets a coincidence",
        ),
        ({t.roll % 2 == 0 for t in throws}, "always rolls even", "always rolls odd"),
        (
            {t.extra > 0 for t in throws},
            "always earns the extra squares",
            "never earns the extra squares",
        ),
    )
    return tuple(
        always if True in seen else never for seen, always, never in tests if len(seen) == 1
    )


@dataclass(frozen=True)
class TripOdds(Shown):
    """A trip's exact odds. `rolls` and `coincidences` are averages, and None for a trip that can never end.

    `arrival_by` is the chance of having arrived after one roll, after two, and so on.
    """

    arrival: Fraction
    stranding: Fraction
    rolls: Fraction | None
    coincidences: Fraction | None
    arrival_by: tuple[Fraction, ...]


@dataclass(frozen=True)
class _Step:
    """One pilot's roll from one square, in ways out of 400. `moves` leaves out the stranded ways."""

    moves: Counter[int]
    stranded: int
    coincidences: int


def _step(throws: dict[_Throw, int], left: int) -> _Step:
    moves: Counter[int] = Counter()
    stranded = coincidences = 0
    for throw, ways in throws.items():
        made = throw.toward(left)
        stranded += ways * made.stranded
        coincidences += ways * made.coincidence
        moves[made.moved] += ways * (not made.stranded)
    return _Step(moves, stranded, coincidences)


def _expected(steps: list[list[_Step]], gains: list[list[int]]) -> Fraction:
    """The average sum over a trip of what each roll gains. Both lists go by squares left (from 1), then by pilot."""
    count = len(steps[0])
    values = [[Fraction(0)] * count]
    for left, (row, gained) in enumerate(zip(steps, gains, strict=True), start=1):
        onward = [
            Fraction(
                gained[turn]
                + sum(w * values[left - n][(turn + 1) % count] for n, w in step.moves.items() if n),
                _WAYS,
            )
            for turn, step in enumerate(row)
        ]
        # A roll that goes nowhere hands the same square to the next pilot, and at last back to the first.
        stay = [Fraction(step.moves[0], _WAYS) for step in row]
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
        arrived = arrived * _WAYS + after.pop(0, 0)
        chances.append(Fraction(arrived, _WAYS ** (len(chances) + 1)))
        flying = +after
    return tuple(chances)


def check_pilots(pilots: Sequence[Pilot]) -> None:
    """Refuse no pilots, or too many."""
    if not pilots:
        raise Refused("Someone has to pilot the ship.", RULE)
    if len(pilots) > MOST_PILOTS:
        raise TooLarge(f"At most {MOST_PILOTS} pilots can take turns.")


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
    throws = [_throws(pilot, extra, house) for pilot in pilots]
    steps = [[_step(one, left) for one in throws] for left in range(1, squares + 1)]
    if all(step.moves[0] == _WAYS for step in steps[-1]):
        return TripOdds(Fraction(0), Fraction(0), None, None, ())
    stranding = _expected(steps, [[step.stranded for step in row] for row in steps])
    rolls = _expected(steps, [[_WAYS] * len(row) for row in steps])
    coincidences = _expected(steps, [[step.coincidences for step in row] for row in steps])
    return TripOdds(1 - stranding, stranding, rolls, coincidences, _arrival_by(steps))
