"""Ladders, and one step along one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ...core.document import Document
from ...core.errors import BadInput, Refused, TooLarge
from ...core.shown import Shown
from ...core.table import QUIET, Table
from ...reading.text import folded

Direction = Literal["up", "down"]

MOST_RUNGS = 30
STEP_NAMES: dict[Direction, str] = {"up": "Upgrade", "down": "Downgrade"}


@dataclass(frozen=True)
class Ladder(Shown, Document, kind="ladders.ladder"):
    """Named rungs, lowest first.

    A pool stands on one rung of a ladder, unless the rungs are `properties`, of which it can hold
    any number.
    """

    name: str
    rungs: tuple[str, ...]
    properties: bool = False


SUCCESS = Ladder("Result", ("Critical Failure", "Failure", "Success", "Critical Success"))
"""How well a roll went."""
DICE = Ladder("Dice", ("d4", "d6", "d8", "d10", "d12"))
"""The sizes of dice."""
HELPFUL = Ladder(
    "Helpful properties",
    ("Trusty", "Advantage", "Reliable", "Fine", "Exploding", "Doubles", "Perfection"),
    True,
)
"""The properties that get better as they go up."""
HARMFUL = Ladder(
    "Harmful properties",
    ("Fickle", "Disadvantage", "Unreliable", "Poor", "Imploding", "Troubles", "Imperfection"),
    True,
)
"""The properties that get worse as they go up."""
STANDARD = (SUCCESS, DICE, HELPFUL, HARMFUL)


@dataclass(frozen=True)
class Move(Shown):
    """One step. At a ladder's end, `after` is the same as `before`."""

    direction: Direction
    before: str
    after: str

    @property
    def moved(self) -> bool:
        """Whether anything happened."""
        return self.before != self.after

    def __str__(self) -> str:
        if self.moved:
            return f"{self.before} → {self.after}"
        end = "top" if self.direction == "up" else "bottom"
        return f"{self.before} is already at the {end}, so nothing happens"


def rule_of(ladder: Ladder) -> str:
    """The id of the rule that governs a ladder."""
    if ladder.properties:
        return "ladders.properties"
    return {SUCCESS: "ladders.success", DICE: "ladders.dice"}.get(ladder, "ladders.step")


def ladder_of(rung: str, ladders: Iterable[Ladder] = STANDARD) -> Ladder:
    """The first of `ladders` that has this rung."""
    for ladder in ladders:
        if rung in ladder.rungs:
            return ladder
    raise Refused(f"“{rung}” is not on a ladder, so it cannot be stepped.", "ladders.step")


def step(
    rung: str, direction: Direction, *, ladder: Ladder | None = None, table: Table = QUIET
) -> Move:
    """Upgrade or Downgrade once.

    The game's own ladders are found by the rung; give `ladder` for any other.

    >>> print(step("Exploding", "down"))
    Exploding → Fine
    >>> print(step("d12", "up"))
    d12 is already at the top, so nothing happens
    """
    if direction not in STEP_NAMES:
        raise BadInput(f"A step goes “up” or “down”, not “{direction}”.")
    ladder = ladder_of(rung, [ladder] if ladder else STANDARD)
    place = ladder.rungs.index(rung) + (1 if direction == "up" else -1)
    move = Move(direction, rung, ladder.rungs[place] if 0 <= place < len(ladder.rungs) else rung)
    if move.moved:
        table.step(
            rule_of(ladder), STEP_NAMES[direction], f"{rung}, one rung {direction}", move.after
        )
    else:
        table.step(
            "ladders.step", STEP_NAMES[direction], f"{rung} is the end of its ladder", "no change"
        )
    return move


def walk(
    start: str,
    directions: Iterable[Direction],
    *,
    ladder: Ladder | None = None,
    table: Table = QUIET,
) -> tuple[Move, ...]:
    """Take steps one at a time, in order.

    >>> [move.after for move in walk("Critical Failure", ["down", "up", "down"])]
    ['Critical Failure', 'Failure', 'Critical Failure']
    """
    moves: list[Move] = []
    for direction in directions:
        moves.append(
            step(moves[-1].after if moves else start, direction, ladder=ladder, table=table)
        )
    return tuple(moves)


def property_ladders(own: Iterable[Ladder] = ()) -> tuple[Ladder, ...]:
    """The game's two ladders of properties, then those among the GM's `own`."""
    return (HELPFUL, HARMFUL, *(ladder for ladder in own if ladder.properties))


def check_ladder(ladder: Ladder, others: Iterable[Ladder] = ()) -> None:
    """Refuse a ladder of the GM's on which a step would have no single meaning."""
    if len(ladder.rungs) < 2:
        raise BadInput("A ladder needs at least two rungs.")
    if len(ladder.rungs) > MOST_RUNGS or max(map(len, ladder.rungs)) > 100:
        raise TooLarge(
            f"A ladder can have {MOST_RUNGS} rungs at most, of up to 100 characters each."
        )
    rivals = property_ladders(others) if ladder.properties else ()
    taken = {folded(rung): other.name for other in rivals for rung in other.rungs}
    for rung in ladder.rungs:
        if folded(rung) in taken:
            raise BadInput(
                f"“{rung}” is already a rung of {taken[folded(rung)]}. Give each its own name."
            )
        taken[folded(rung)] = "this ladder"
