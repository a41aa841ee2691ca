"""One roll in hyperspace."""

from collections.abc import Sequence
from dataclasses import dataclass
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
MOST_PILOTS = 8
WAYS = 400  # in which 2d20 can fall

HYPERSPACE_ROLL = HouseRule(
    "galaxy.hyperspace-roll",
    RULE,
    "Which number decides what a hyperspace roll does?",
    {"total": "The total, with Piloting and bonuses", "natural": "The bare 2d20"},
    "The original tests “the roll” without saying whether skill is in it. The total is what its "
    "formula gives, though a round Piloting score then makes every roll turn out alike.",
)
HYPERSPACE_MOVE = HouseRule(
    "galaxy.hyperspace-move",
    RULE,
    "How far does a hyperspace roll move the ship?",
    {"squares": "2 squares if even, 1 if odd", "times-piloting": "That, times Piloting"},
    "The original puts Piloting in brackets after the move, which elsewhere means a product. "
    "Multiplied, most pilots cross the galaxy in one roll, so the default leaves it out.",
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
class Throw:
    """A roll, before the squares still to go are known."""

    roll: int
    two_ones: bool
    move: int
    extra: int

    def toward(self, left: int) -> Jump:
        """What it does with so many squares left."""
        if self.two_ones and self.roll < left:
            return Jump(self.roll, 0, False, True)
        return Jump(self.roll, min(self.move + self.extra, left), self.roll % 5 == 0, False)


def _throw(pilot: Pilot, extra: bool, house: House, table: Table) -> Throw:
    whose = "the" if pilot.name == Pilot.name else f"{pilot.name}'s"
    roll = dice = table.roll(2, 20, f"{whose} hyperspace roll")
    working = "the bare 2d20"
    if house[HYPERSPACE_ROLL] == "total":
        roll = dice * pilot.piloting + pilot.mods + pilot.prof
        working = f"2d20 ({dice}) × Piloting {show(pilot.piloting)}"
        if pilot.mods:
            working += f" + mods {show(pilot.mods)}"
        if pilot.prof:
            working += f" + prof {show(pilot.prof)}"
    table.step(RULE, f"{pilot.name} rolls", working, roll)
    squares = 1 if roll % 2 else 2
    move = squares
    if house[HYPERSPACE_MOVE] == "times-piloting":
        move *= max(pilot.piloting, 0)
    goes_on = extra and (roll % 3 == 0 or roll % 11 == 0)
    return Throw(roll, dice == 2, move, squares if goes_on else 0)


def jump(
    left: int, pilot: Pilot, *, extra: bool = True, house: House = DEFAULTS, table: Table = QUIET
) -> Jump:
    """One roll, with `left` squares still to go.

    `extra` says whether the pilot takes any extra squares on offer.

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
    parity = "odd" if made.roll % 2 else "even"
    working = f"{parity} gives {show(throw.move)}"
    if throw.extra:
        divisor = 11 if made.roll % 3 else 3
        working += f", and divisible by {divisor} gives {throw.extra} more"
    if throw.move + throw.extra > left:
        working += f", with only {left} to go"
    table.step(RULE, "Squares flown", working, made.moved)
    if made.coincidence:
        table.step(RULE, "Divisible by 5", "", "a coincidence")
    return made


@lru_cache(maxsize=64)
def throws_of(pilot: Pilot, extra: bool, house: House) -> dict[Throw, int]:
    """Each roll that a pilot can make, and its ways out of 400."""
    found = outcomes(lambda table: _throw(pilot, extra, house, table))
    return {throw: int(chance * WAYS) for throw, chance in found.items()}


def can_move(pilots: Sequence[Pilot], *, extra: bool = True, house: House = DEFAULTS) -> bool:
    """Whether any roll by these pilots moves the ship at all."""
    return any(
        throw.move + throw.extra for pilot in pilots for throw in throws_of(pilot, extra, house)
    )


def quirks(pilot: Pilot, *, house: House = DEFAULTS) -> tuple[str, ...]:
    """What this pilot's numbers settle before any dice are rolled.

    >>> quirks(Pilot(piloting=10))
    ('meets a coincidence on every roll', 'always rolls even')
    """
    throws = throws_of(pilot, True, house)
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


def check_pilots(pilots: Sequence[Pilot]) -> None:
    """Refuse no pilots, or too many."""
    if not pilots:
        raise Refused("Someone has to pilot the ship.", RULE)
    if len(pilots) > MOST_PILOTS:
        raise TooLarge(f"At most {MOST_PILOTS} pilots can take turns.")
