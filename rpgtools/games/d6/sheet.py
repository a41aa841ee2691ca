"""A character sheet: a tree of things with die codes."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from ...core.document import Document
from .code import Code

Kind = Literal["attribute", "skill", "specialization", "advanced", "force-attribute", "power"]
Rank = Literal["Initiate", "Padawan", "Knight", "Master"]


@dataclass(frozen=True)
class Item:
    """Something with a die code, and the items under it.

    Two skills can each have a specialization of the same name, so an item is known by its path: the names from
    its attribute down. `price` is the GM's own price for an advanced skill.
    """

    name: str
    kind: Kind
    code: Code
    children: tuple["Item", ...] = ()
    price: Fraction | None = None


@dataclass(frozen=True)
class Species(Document, kind="d6.species"):
    """A species' maximum for each attribute."""

    name: str
    maximums: dict[str, Code] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet(Document, kind="d6.sheet"):
    """A character. `items` are the attributes and Force attributes; `notes` are lines that no rule uses."""

    name: str
    items: tuple[Item, ...] = ()
    cp: Fraction = Fraction(0)
    species: str = ""
    maximums: dict[str, Code] = field(default_factory=dict)
    rank: Rank | None = None
    health: int | None = None
    initiative: int | None = None
    notes: tuple[str, ...] = ()
