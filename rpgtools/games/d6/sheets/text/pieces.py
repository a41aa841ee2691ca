"""What a line is cut into."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..literals import is_literal, revealed
from ..names import NO_NAME, Name
from ..words import Dice
from .line import Line

Role = Literal["entry", "field", "list", "all", "title", "text", "log"]

NO_LINE = Line("")
GEAR, REMARK = "gear", "remark"


@dataclass(slots=True, eq=False)
class Piece:
    """A stretch of a line.

    Attributes:
        role: An "entry" is a name with its dice; a "field" is a labelled value; a "list" is a
            heading such as Skills; "all" is `All stats are 2D`; a "title" is a name that the stats
            follow on the same line; a "log" is a line of a session's log; "text" is all else.
        key: Which field or list it is; for an entry, the attribute that it is. Text may be `GEAR`,
            or a `REMARK` on the entry before it.
        column: Where in the line it starts.
        brackets: How many brackets are open around it.
        value: A field's value or a title's text. An entry has True if a colon leads on from it to
            its specializations.
        most: An attribute's maximum, in pips.
        extras: The GM's own numbers.
    """

    role: Role
    text: str
    key: str = ""
    column: int = 0
    brackets: int = 0
    name: Name = NO_NAME
    dice: Dice | None = None
    line: Line = NO_LINE
    value: Any = None
    most: int | None = None
    extras: Mapping[str, Any] | None = None

    def on(self, line: Line) -> "Piece":
        """A copy that stands on a line."""
        return Piece(
            self.role,
            self.text,
            self.key,
            self.column,
            self.brackets,
            self.name,
            self.dice,
            line,
            self.value,
            self.most,
            self.extras,
        )

    @property
    def ranged(self) -> bool:
        """Whether its dice run from a minimum to a maximum, as a species' do."""
        return self.dice is not None and self.dice.most is not None

    @property
    def note(self) -> str:
        """Its text as a note keeps it."""
        if self.line.bullet and self.text == self.line.text and not is_literal(self.text):
            return revealed(f"{self.line.bullet} {self.text}")
        return revealed(self.text)
