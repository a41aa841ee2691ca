"""The atlas grid: squares, and the route between two of them."""

import re
from dataclasses import dataclass
from typing import Self

from ....core.errors import BadInput
from ....core.house import DEFAULTS, House, HouseRule

MOST_ROWS = 30

ROUTE = HouseRule(
    "galaxy.route",
    "galaxy.hyperspace",
    "How does a hyperspace route cross the grid?",
    {"diagonal": "A diagonal step is one square", "orthogonal": "Only along rows and columns"},
    "The original counts the squares of a route but never says whether a ship may cut a corner. "
    "Diagonal steps come closest to the straight line that players trace on the map.",
)

_SQUARE = re.compile(r"[(\[]?([A-Za-z]) ?[-‐‑‒–—−_/,:]? ?0?([0-9]{1,2})[)\]]?")


@dataclass(frozen=True, repr=False)
class Square:
    """A square of the atlas. Both numbers start at 1, so A-1 is `Square(1, 1)`.

    >>> Square.parse("m10"), Square.parse("M-10").column
    (M-10, 13)
    """

    column: int
    row: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a column's letter and a row's number, as in `M-10`, `m10` or `M 10`."""
        found = _SQUARE.fullmatch(text.strip())
        if not found or not 1 <= int(found[2]) <= MOST_ROWS:
            raise BadInput(f"“{text.strip()[:40]}” is not a square from A-1 to Z-{MOST_ROWS}.")
        return cls(ord(found[1].upper()) - ord("A") + 1, int(found[2]))

    @property
    def letter(self) -> str:
        """The column's letter."""
        return chr(ord("A") + (self.column - 1) % 26)

    def __repr__(self) -> str:
        return f"{self.letter}-{self.row}"


def distance(start: Square, end: Square, *, house: House = DEFAULTS) -> int:
    """How many squares a ship must fly."""
    across, down = abs(end.column - start.column), abs(end.row - start.row)
    return max(across, down) if house[ROUTE] == "diagonal" else across + down


def route(start: Square, end: Square, *, house: House = DEFAULTS) -> tuple[Square, ...]:
    """Of the shortest routes, the one nearest to a straight line, with both of its ends.

    >>> route(Square.parse("L-9"), Square.parse("O-7"))
    (L-9, M-8, N-8, O-7)
    """
    steps = distance(start, end, house=house)
    across, down = end.column - start.column, end.row - start.row

    def share(whole: int, step: int) -> int:
        return (2 * abs(whole) * step + steps) // (2 * steps)

    squares = [start]
    for step in range(1, steps + 1):
        columns = share(across, step)
        rows = share(down, step) if house[ROUTE] == "diagonal" else step - columns
        squares.append(
            Square(
                start.column + (columns if across > 0 else -columns),
                start.row + (rows if down > 0 else -rows),
            )
        )
    return tuple(squares)
