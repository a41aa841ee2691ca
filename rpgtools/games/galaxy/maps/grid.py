"""Squares, and the distance between them."""

from typing import NamedTuple

from ....core.house import DEFAULTS, House, HouseRule

DIAGONALS = HouseRule(
    "galaxy.diagonals",
    "galaxy.grid",
    "How far is a diagonal step on a map?",
    {"one": "One square", "two": "Two squares"},
    "The original puts every map on a grid, and never says how to count across it. "
    "One square is the quickest to count at the table.",
)

Square = tuple[int, int]
"""A square as (x, y), counted from (0, 0) at the top left. Its centre is (x + ½, y + ½)."""


class Area(NamedTuple):
    """A rectangle of squares, such as a capital ship's hull. (x, y) is its top left square."""

    x: int
    y: int
    width: int = 1
    height: int = 1

    @property
    def right(self) -> int:
        """Its last column."""
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        """Its last row."""
        return self.y + self.height - 1

    @property
    def squares(self) -> list[Square]:
        """All of its squares, row by row."""
        columns, rows = range(self.x, self.right + 1), range(self.y, self.bottom + 1)
        return [(x, y) for y in rows for x in columns]

    def holds(self, square: Square) -> bool:
        """Whether a square is one of its own."""
        return self.x <= square[0] <= self.right and self.y <= square[1] <= self.bottom


def distance(start: Square | Area, end: Square | Area, *, house: House = DEFAULTS) -> int:
    """How many squares apart two things are, whatever stands between.

    An `Area` is measured from the nearest of its squares.

    >>> distance((0, 0), (3, 4)), distance(Area(7, 5, 2, 4), (13, 4))
    (4, 5)
    >>> distance((0, 0), (3, 4), house=House({"galaxy.diagonals": "two"}))
    7
    """
    first, second = Area(*start), Area(*end)
    across = max(first.x - second.right, second.x - first.right, 0)
    down = max(first.y - second.bottom, second.y - first.bottom, 0)
    return max(across, down) if house[DIAGONALS] == "one" else across + down


def adjacent(start: Square | Area, end: Square | Area) -> bool:
    """Whether two things share a square or are next to each other, as melee needs.

    A diagonal neighbour counts under either house rule.
    """
    return distance(start, end) <= 1


def within(
    centre: Square | Area, radius: int, bounds: Area, *, house: House = DEFAULTS
) -> list[Square]:
    """The squares of `bounds` that are no further than `radius` from something."""
    middle = Area(*centre)
    columns = range(max(middle.x - radius, bounds.x), min(middle.right + radius, bounds.right) + 1)
    rows = range(max(middle.y - radius, bounds.y), min(middle.bottom + radius, bounds.bottom) + 1)
    box = [(x, y) for y in rows for x in columns]
    if house[DIAGONALS] == "one":
        return box
    return [square for square in box if distance(middle, square, house=house) <= radius]


def square_name(square: Square) -> str:
    """A square as the GM reads it off the map's edges, where columns and rows count from 1.

    >>> square_name((0, 4))
    'column 1, row 5'
    """
    return f"column {square[0] + 1}, row {square[1] + 1}"
