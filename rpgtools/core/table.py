"""The table that a rule asks for dice, and on which it shows its working."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from .dice import Dice, Source, TypedDice, secure_dice
from .errors import TooLarge
from .markup import framed
from .numbers import show
from .working import Rolled, Step, working_html, working_text

MOST_DICE = 10_000

Value = TypeVar("Value", bound=int | Fraction | str)


@dataclass(frozen=True)
class Modifier:
    """A bonus or penalty with its label."""

    label: str
    amount: int


class Table:
    """Hands a rule its dice and records them, with each step of the working.

    Args:
        dice: A list of faces from real dice, `seeded(n)`, or nothing for secure random dice.

    Raises:
        NeedDice: From a roll, when the faces have run out.
        BadInput: From a roll, when its die has no such face.

    Examples:
        >>> table = Table([4, 2])
        >>> table.roll(2, 6, "movement")
        6
        >>> print(table)
        Movement: 2d6 [4, 2]
    """

    def __init__(self, dice: Dice | Iterable[int] | None = None) -> None:
        if dice is None:
            dice = secure_dice
        self._dice = dice if callable(dice) else TypedDice(dice)
        self.rolls: list[Rolled] = []
        self.steps: list[Step] = []

    def faces(self, count: int, sides: int, purpose: str) -> tuple[int, ...]:
        """Roll dice whose single faces matter, as for doubles.

        `purpose` completes "Need 2d4 for …".
        """
        if count > MOST_DICE:
            raise TooLarge(f"That is more than {MOST_DICE:,} dice for {purpose}.")
        faces = tuple(self._dice(count, sides, purpose)) if count > 0 else ()
        if faces:
            self.rolls.append(Rolled(purpose, sides, faces))
        return faces

    def roll(self, count: int, sides: int, purpose: str) -> int:
        """Roll dice and add them up."""
        return sum(self.faces(count, sides, purpose))

    def roll_wild(self, count: int, sides: int, purpose: str, bonus: str, enough: int) -> int:
        """Roll and add dice of which the first explodes; `bonus` is the purpose of its extra dice.

        The rule must treat all totals from `enough` up alike. That is what makes its odds finite.
        """
        faces = self.faces(count, sides, purpose)
        total, last = sum(faces), faces[0] if faces else 0
        while last == sides:
            last = self.roll(1, sides, bonus)
            total += last
        return total

    def step(self, rule: str, label: str, working: str, value: Value) -> Value:
        """Record a line of working under its rule's id, and give `value` back.

        `table.step("galaxy.saber-forms", "Base", "10 × Strength 30", 300)` reads "Base: 10 ×
        Strength 30 = 300".
        """
        self.steps.append(
            Step(rule, label, working, value if isinstance(value, str) else show(value))
        )
        return value

    @property
    def source(self) -> Source:
        """Whether the dice so far were `typed`, `drawn` or `mixed`. Blank if there were none."""
        if not self.rolls:
            return ""
        return self._dice.source if isinstance(self._dice, TypedDice) else "drawn"

    def finish(self) -> None:
        """Refuse typed faces that are left over."""
        if isinstance(self._dice, TypedDice):
            self._dice.finish()

    def __repr__(self) -> str:
        return working_text(self.rolls, self.steps)

    def _repr_html_(self) -> str:
        return framed(working_html(self.rolls, self.steps))


class QuietTable(Table):
    """A table that keeps nothing, for a rule whose working no one will read."""

    def faces(self, count: int, sides: int, purpose: str) -> tuple[int, ...]:
        return Table(self._dice).faces(count, sides, purpose)

    def step(self, rule: str, label: str, working: str, value: Value) -> Value:
        return value


QUIET: Table = QuietTable()
"""The default `table` of every rule: secure dice, and no working kept."""
