"""A pool's properties.

The game does not say what they do to a roll, so they are tracked and no more.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...core.document import Document
from ...core.errors import Refused
from ...core.table import QUIET, Table
from .ladder import Direction, Ladder, Move, ladder_of, property_ladders, step


@dataclass(frozen=True)
class Meanings(Document, kind="ladders.meanings"):
    """The GM's note on what each property does at their table. A campaign has one."""

    notes: dict[str, str] = field(default_factory=dict)


def step_property(
    properties: Iterable[str],
    name: str,
    direction: Direction,
    *,
    own: Iterable[Ladder] = (),
    table: Table = QUIET,
) -> tuple[tuple[str, ...], Move]:
    """Replace one instance of a property.

    Gives the new properties and the move. `own` are the GM's ladders.

    >>> step_property(["Advantage", "Advantage"], "Advantage", "up")[0]
    ('Reliable', 'Advantage')
    """
    held = list(properties)
    if name not in held:
        raise Refused(f"The pool does not have {name}.", "ladders.properties")
    move = step(name, direction, ladder=ladder_of(name, property_ladders(own)), table=table)
    held[held.index(name)] = move.after
    table.step("ladders.properties", "Properties", "", ", ".join(held))
    return tuple(held), move
