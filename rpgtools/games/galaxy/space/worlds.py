"""The worlds on the atlas, and those that are closed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Self

from ....core.document import Document
from ....core.errors import BadInput, TooLarge
from ....core.house import DEFAULTS, House
from ....reading.tables import write_table
from ....reading.text import folded, plain
from ..character import Character
from .grid import Square, distance
from .world_lists import MOST_WORLDS, read_worlds

_ALWAYS_CLOSED = frozenset({"dagobah", "worldbetweenworlds", "theworldbetweenworlds"})
_DESTROYED = frozenset({"alderaan", "scarif", "jedha"})
_DEADLY = frozenset({"nur", "mustafar"})


@dataclass(frozen=True)
class Place:
    """Where a trip starts or ends: a world, or a bare square with no name."""

    square: Square
    name: str = ""

    def __str__(self) -> str:
        return self.name or str(self.square)


@cache
def standard_worlds() -> Mapping[str, str]:
    """The worlds that a new atlas has."""
    return read_worlds(files(__package__).joinpath("planets.csv").read_bytes()).worlds


@dataclass(frozen=True)
class Atlas(Document, kind="galaxy.atlas"):
    """A campaign's worlds, each name with its square. `Atlas()` has a short list to start from.

    >>> Atlas().place("hoth"), str(Atlas().place("c 4"))
    (Place(square=K-18, name='Hoth'), 'C-4')
    """

    worlds: dict[str, str] = field(default_factory=lambda: dict(standard_worlds()))

    @cached_property
    def by_square(self) -> Mapping[Square, list[str]]:
        """The names of the worlds in each square that has any."""
        grouped: dict[str, list[str]] = {}
        for name, text in self.worlds.items():
            grouped.setdefault(text, []).append(name)
        squares: dict[Square, list[str]] = {}
        for text, names in grouped.items():
            squares.setdefault(Square.parse(text), []).extend(names)
        return squares

    def place(self, text: str) -> Place:
        """The world of this name, or else this square."""
        sought = folded(text.strip())
        alike = (name for name in self.worlds if folded(name) == sought)
        name = text if text in self.worlds else next(alike, None)
        if name is not None:
            return Place(Square.parse(self.worlds[name]), name)
        try:
            return Place(Square.parse(text))
        except BadInput:
            raise BadInput(
                f"“{text.strip()[:40]}” is neither a world on the atlas nor a square like M-10."
            ) from None

    def closest(
        self, square: Square, *, from_0_bby: bool = False, house: House = DEFAULTS
    ) -> list[Place]:
        """The nearest worlds that are not closed to all, by name. Several can be equally near."""
        by_distance: dict[int, list[Square]] = {}
        for there in self.by_square:
            by_distance.setdefault(distance(square, there, house=house), []).append(there)
        for away in sorted(by_distance):
            found = [
                Place(there, name)
                for there in by_distance[away]
                for name in self.by_square[there]
                if not closed_world(name, from_0_bby=from_0_bby)
            ]
            if found:
                return sorted(found, key=str)
        return []

    def with_worlds(self, worlds: Mapping[str, str]) -> Self:
        """This atlas with more worlds. One that it has already moves to its new square."""
        spelling = {folded(name): name for name in self.worlds}
        added = {
            spelling.get(folded(name), name): str(Square.parse(square))
            for name, square in worlds.items()
        }
        merged = self.worlds | added
        if len(merged) > MOST_WORLDS:
            raise TooLarge(f"An atlas can hold {MOST_WORLDS:,} worlds at most.")
        return replace(self, worlds=merged)

    def without(self, name: str) -> Self:
        """This atlas less one world."""
        return replace(
            self, worlds={other: square for other, square in self.worlds.items() if other != name}
        )

    def to_csv(self) -> str:
        """The worlds as a table that `read_worlds` reads back."""
        return write_table([("Name", "Square"), *self.worlds.items()])


def closed_world(
    name: str, travellers: Iterable[Character] = (), *, from_0_bby: bool = False
) -> str:
    """Why these travellers should not go to a world; empty if they may.

    `from_0_bby` means 0 BBY or later.

    >>> closed_world("Alderaan"), closed_world("Alderaan", from_0_bby=True)
    ('', 'Alderaan is closed to everyone from 0 BBY on.')
    """
    world = plain(name)
    if world in _ALWAYS_CLOSED:
        return f"{name} is closed to everyone."
    if world in _DESTROYED and from_0_bby:
        return f"{name} is closed to everyone from 0 BBY on."
    light = [one.name for one in travellers if one.karma > 0 and not (one.dead or one.ghost)]
    if world in _DEADLY and light:
        return f"{name} kills light-side characters: {', '.join(light)} would die there."
    return ""
