"""A line of a sheet, as every stage sees it."""

from dataclasses import dataclass
from typing import Literal

Break = Literal["", "blank", "rule"]
Setting = Literal["", "underlined", "tagline", "caption"]


@dataclass(slots=True, eq=False)
class Line:
    """A line without its formatting.

    Attributes:
        depth: How far in it stands, by indent, bullets and nested lists. A heading's is negative.
        bullet: The marks that it starts with.
        after: The break that comes just before it.
        numbers: The lines of the source that it comes from.
        setting: How it is set apart, other than as a heading.
    """

    text: str
    depth: int = 0
    bullet: str = ""
    after: Break = ""
    numbers: tuple[int, ...] = ()
    setting: Setting = ""

    @property
    def heading(self) -> bool:
        """Whether it is set as a heading."""
        return self.depth < 0
