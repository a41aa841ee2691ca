"""What reading gives."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from .... import reading
from ..sheet import Sheet, Species
from .draft import Question
from .node import Node


@dataclass(frozen=True)
class Unstated:
    """What a sheet as read holds that its text does not say, and so a saved sheet may know better.

    Attributes:
        places: The items that the text gives no place, each with the notes that it became.
        codes: The `skill_key` of each skill that has no dice of its own.
        maximums: The attributes whose maximums come from the species.
    """

    places: tuple[tuple[Node, Sequence[str]], ...] = ()
    codes: frozenset[str] = frozenset()
    maximums: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Found:
    """A character as read.

    Attributes:
        questions: What the text leaves open.
        remarks: What was odd about it, and what was done.
        stated: The names of the sheet's fields that the text gives; the rest are defaults.
    """

    sheet: Sheet
    questions: tuple[Question, ...] = ()
    remarks: tuple[str, ...] = ()
    stated: frozenset[str] = frozenset()
    _: KW_ONLY
    unstated: Unstated = field(default=Unstated(), repr=False, compare=False)

    @property
    def unread(self) -> tuple[str, ...]:
        """The lines, and parts of lines, that were not read. The sheet keeps them as its notes."""
        return self.sheet.notes


@dataclass(frozen=True)
class Reading(reading.Reading[Found | Species]):
    """All that a text holds.

    `questions` are those of all the characters. `unused` lists each line that gave nothing, even
    if a character keeps it as a note.

    Attributes:
        unread: What belongs to no character: a heading above them, or a species' story.
    """

    characters: tuple[Found, ...]
    species: tuple[Species, ...] = ()
    unread: tuple[str, ...] = ()

    @property
    def found(self) -> tuple[Found | Species, ...]:
        """The characters, then the species."""
        return (*self.characters, *self.species)

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """Each character's sheet."""
        return tuple(found.sheet for found in self.characters)
