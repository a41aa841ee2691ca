"""A roll in the making: its dice, properties and result, and the trail of who moved what."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from ...core.document import Document
from ...core.errors import Refused, TooLarge
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .dice import dice_text, roll_dice, sorted_dice, step_die
from .ladder import STEP_NAMES, SUCCESS, Direction, Ladder, Move, ladder_of, rule_of, step
from .properties import step_property

MOST_PROPERTIES = 40
TRAIL_LENGTH = 40


@dataclass(frozen=True)
class Character(Document, kind="ladders.character", character=True):
    """Someone whom the trail can name."""

    name: str


@dataclass(frozen=True)
class Event:
    """A line of a trail: who did it, what they did, and how things then stood."""

    by: str
    what: str
    outcome: str

    def __str__(self) -> str:
        return f"{self.by}: {self.what}" if self.by else self.what


def _key(ladder: Ladder) -> str:
    return ladder.id or ladder.name


@dataclass(frozen=True)
class Pool(Shown, Document, kind="ladders.pool"):
    """A named roll. Each method gives a new pool, whose trail has one more line; `by` is who did
    it.

    Attributes:
        dice: Each die's sides, as they now stand.
        properties: Each instance of a property, as they now stand.
        rungs: Where it stands on each ladder. Read it with `rung`.
        target: The total that it was last rolled against, or 0.
        usual_dice: The dice that `afresh` goes back to.
        usual_properties: The properties that `afresh` goes back to.
        earlier_dice: The dice before the latest step of one.
        trail: The latest 40 things done to it, oldest first.

    >>> attack = Pool.new("Attack", [6, 6]).step_die(6, "up", by="Ilsa")
    >>> attack = attack.place("Success").step("down", by="Brann")
    >>> attack.dice, attack.rung(), str(attack.trail[-1])
    ((6, 8), 'Failure', 'Brann: Downgrade, Success → Failure')
    """

    name: str
    dice: tuple[int, ...] = ()
    properties: tuple[str, ...] = ()
    rungs: dict[str, str] = field(default_factory=dict)
    target: int = 0
    usual_dice: tuple[int, ...] = ()
    usual_properties: tuple[str, ...] = ()
    earlier_dice: tuple[int, ...] = ()
    trail: tuple[Event, ...] = ()

    @classmethod
    def new(cls, name: str, dice: Iterable[int], properties: Iterable[str] = ()) -> Self:
        """A pool whose usual dice and properties are these."""
        held, having = sorted_dice(dice), tuple(properties)
        return cls(name, held, having, usual_dice=held, usual_properties=having)

    def _noted(self, by: str, what: str, outcome: str) -> Self:
        return replace(self, trail=(*self.trail, Event(by, what, outcome))[-TRAIL_LENGTH:])

    def _moved(self, by: str, move: Move, outcome: str, ladder: str = "") -> Self:
        name = STEP_NAMES[move.direction]
        what = f"{name} of {ladder}, {move}" if ladder else f"{name}, {move}"
        return self._noted(by, what, outcome if move.moved else "No change")

    def rung(self, ladder: Ladder = SUCCESS) -> str | None:
        """Where the pool stands on a ladder, if it has been placed there."""
        rung = self.rungs.get(_key(ladder))
        return rung if rung in ladder.rungs else None

    def place(
        self, rung: str, *, ladder: Ladder = SUCCESS, by: str = "", table: Table = QUIET
    ) -> Self:
        """Put the pool on a rung, as when a roll is first read."""
        table.step(rule_of(ladder_of(rung, [ladder])), ladder.name, "", rung)
        return replace(self, rungs={**self.rungs, _key(ladder): rung})._noted(
            by, f"{ladder.name} set to {rung}", rung
        )

    def step(
        self, direction: Direction, *, ladder: Ladder = SUCCESS, by: str = "", table: Table = QUIET
    ) -> Self:
        """Upgrade or Downgrade the result, or the pool's place on another ladder."""
        rung = self.rung(ladder)
        if rung is None:
            raise Refused("Choose the rung that it starts on first.", rule_of(ladder))
        move = step(rung, direction, ladder=ladder, table=table)
        stepped = replace(self, rungs={**self.rungs, _key(ladder): move.after})
        return stepped._moved(by, move, move.after, "" if ladder == SUCCESS else ladder.name)

    def step_die(
        self, sides: int, direction: Direction, *, by: str = "", table: Table = QUIET
    ) -> Self:
        """Upgrade or Downgrade one die."""
        dice, move = step_die(self.dice, sides, direction, table=table)
        stepped = replace(self, dice=dice, earlier_dice=self.dice) if move.moved else self
        return stepped._moved(by, move, dice_text(dice))

    def step_property(
        self,
        name: str,
        direction: Direction,
        *,
        own: Iterable[Ladder] = (),
        by: str = "",
        table: Table = QUIET,
    ) -> Self:
        """Upgrade or Downgrade one instance of a property. `own` are the GM's ladders."""
        properties, move = step_property(self.properties, name, direction, own=own, table=table)
        return replace(self, properties=properties)._moved(by, move, move.after)

    def with_dice(self, dice: Iterable[int], *, by: str = "") -> Self:
        """Change the dice outright."""
        held = sorted_dice(dice)
        text = dice_text(held) or "none"
        return replace(self, dice=held, earlier_dice=())._noted(by, f"Dice set to {text}", text)

    def add_property(self, name: str, *, by: str = "") -> Self:
        """Gain one instance of a property."""
        if len(self.properties) >= MOST_PROPERTIES:
            raise TooLarge(f"A pool can hold {MOST_PROPERTIES} properties at most.")
        return replace(self, properties=(*self.properties, name))._noted(by, f"Added {name}", name)

    def remove_property(self, name: str, *, by: str = "") -> Self:
        """Lose one instance of a property."""
        if name not in self.properties:
            raise Refused(f"The pool does not have {name}.", "ladders.properties")
        at = self.properties.index(name)
        left = self.properties[:at] + self.properties[at + 1 :]
        return replace(self, properties=left)._noted(by, f"Removed {name}", f"{name} removed")

    def roll(self, *, target: int = 0, by: str = "", table: Table = QUIET) -> tuple[Self, int]:
        """Roll the dice. Gives the pool, with the last roll's result cleared, and the total."""
        total = roll_dice(self.dice, table=table)
        what = f"Rolled {total} on {dice_text(self.dice)}"
        if target:
            verdict = table.step(
                "ladders.dice", f"Target {target}", "", "reached" if total >= target else "missed"
            )
            what += f", target {target} {verdict}"
        if self.properties:
            table.step("ladders.properties", "For the GM to apply", "", ", ".join(self.properties))
        rungs = {key: rung for key, rung in self.rungs.items() if key != _key(SUCCESS)}
        return replace(self, rungs=rungs, target=target)._noted(by, what, str(total)), total

    def as_usual(self) -> Self:
        """Make the present dice and properties the usual ones."""
        return replace(self, usual_dice=self.dice, usual_properties=self.properties)

    def afresh(self) -> Self:
        """Back to the usual dice and properties, with no result and no trail.

        The GM's own ladders stay put.
        """
        rungs = {key: rung for key, rung in self.rungs.items() if key != _key(SUCCESS)}
        return replace(
            self,
            dice=self.usual_dice,
            properties=self.usual_properties,
            rungs=rungs,
            earlier_dice=(),
            trail=(),
        )

    def __str__(self) -> str:
        parts = [dice_text(self.dice), ", ".join(self.properties), self.rung()]
        return "\n".join([" · ".join(filter(None, [self.name, *parts])), *map(str, self.trail)])


def usual_text(pool: Pool) -> str:
    """A pool's usual dice and properties, in words."""
    return (
        ", ".join(filter(None, [dice_text(pool.usual_dice), *pool.usual_properties])) or "nothing"
    )
