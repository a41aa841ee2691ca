"""What a line is cut into, and what the lines before it have established."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..literals import is_literal, revealed
from ..names import NO_NAME, Name
from ..words import Dice
from .line import Line

Role = Literal["entry", "field", "list", "all", "title", "text", "log"]
Form = Literal["plain", "bracketed", "dice first"]
"""`Dodge 4D`, `Dodge (4D)` or `4D Dodge`."""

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
    value: Any = None
    most: int | None = None
    extras: Mapping[str, Any] | None = None
    line: Line = NO_LINE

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
            self.value,
            self.most,
            self.extras,
            line,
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


class Context(NamedTuple):
    """What the text so far says about the dice that come next.

    Attributes:
        gear: They are under a heading such as Equipment.
        may_resume: That gear was a single line, so a usual skill after it is the sheet going on.
        after_prose: A paragraph of prose has come between them and the last stat.
        sentence: The line before stopped inside a sentence, perhaps on a word such as `the`.
        after_title: The line before could be a name.
        past_skills: A label such as Move, or some gear, has come since the last attribute.
        opener: The first name that had dice.
        attribute: The last attribute.
        form: How it was written.
        lower_case: Whether it had no capitals.
        in_a_row: How many attributes have come with no skill between them, up to two.
        in_skills: They are in one list of skills that follows all the attributes.
    """

    gear: bool = False
    may_resume: bool = False
    after_prose: bool = False
    sentence: Literal["", "open", "dangling"] = ""
    after_title: bool = False
    past_skills: bool = False
    opener: str = ""
    attribute: str = ""
    form: Form = "plain"
    lower_case: bool = False
    in_a_row: int = 0
    in_skills: bool = False
