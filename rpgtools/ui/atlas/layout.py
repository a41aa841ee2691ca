"""Where things go on the atlas's picture: the part of the grid shown, and the names on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

from ...core.markup import Content, tag
from ...games.galaxy.space import Square

WIDTH, MARGIN = 340, 18  # a phone's card, in pixels; the margin holds the letters and numbers
INK, FAINT = "#ffffff", "#b4bfe0"

Point = tuple[float, float]


@dataclass(frozen=True)
class Window:
    """The part of the grid that is shown."""

    columns: range
    rows: range

    @property
    def cell(self) -> float:
        """The side of a square."""
        return (WIDTH - MARGIN) / len(self.columns)

    @property
    def height(self) -> float:
        """The picture's height."""
        return round(MARGIN + self.cell * len(self.rows), 1)

    def at(self, square: Square, across: float = 0.5, down: float = 0.5) -> Point:
        """A spot in a square, by default its middle."""
        return (
            round(MARGIN + (square.column - self.columns.start + across) * self.cell, 1),
            round(MARGIN + (square.row - self.rows.start + down) * self.cell, 1),
        )

    def star(self, square: Square, name: str) -> Point:
        """A world's own spot in its square, so that neighbours do not hide each other."""
        scatter = crc32(name.encode(errors="replace"))
        return self.at(square, 0.18 + scatter % 64 / 100, 0.18 + scatter // 64 % 64 / 100)


def _span(numbers: Sequence[int], least: int, last: int) -> range:
    size = min(max(max(numbers) - min(numbers) + 3, least), last)
    first = max(min((min(numbers) + max(numbers) - size + 1) // 2, last - size + 1), 1)
    return range(first, first + size)


def window_around(squares: Sequence[Square]) -> Window:
    """The part of the grid that holds some squares, with a little room round them."""
    columns, rows = [square.column for square in squares], [square.row for square in squares]
    down = _span(rows, 7, max(22, *rows))
    return Window(_span(columns, max(10, len(down)), max(24, *columns)), down)


class Labels:
    """Sets each name beside its spot, wherever it covers nothing that was set before."""

    def __init__(self, window: Window) -> None:
        self._bottom = window.height
        self._taken: list[tuple[float, float, float, float]] = []
        self.marks: list[Content] = []

    def reserve(self, spot: Point, radius: float) -> None:
        """Keep names off a spot."""
        self._taken.append((spot[0] - radius, spot[1] - radius, spot[0] + radius, spot[1] + radius))

    def _clear(self, left: float, top: float, right: float, bottom: float) -> bool:
        return not any(
            left < x2 and x1 < right and top < y2 and y1 < bottom for x1, y1, x2, y2 in self._taken
        )

    def put(self, name: str, spot: Point, *, main: bool = False) -> None:
        """Set a name if there is room. A `main` one is larger, and is set even if crowded."""
        text = name if len(name) <= 20 else name[:19] + "…"
        size, gap = (13, 12) if main else (10, 4)
        width, (x, y) = len(text) * size * (0.62 if main else 0.56), spot
        middle = min(max(x - width / 2, MARGIN + 2), WIDTH - width - 2)
        corners = [
            (x + gap, y - size / 2),
            (x - gap - width, y - size / 2),
            (middle, y + gap),
            (middle, y - gap - size),
        ]
        boxes = [
            (left, top, left + width, top + size)
            for left, top in corners
            if left > MARGIN and left + width < WIDTH and top > MARGIN and top + size < self._bottom
        ]
        box = next((box for box in boxes if self._clear(*box)), None)
        if not box and main and boxes:
            box = boxes[0]
        if box:
            self._taken.append(box)
            if box[0] > x:
                anchor, at = "start", box[0]
            elif box[2] < x:
                anchor, at = "end", box[2]
            else:
                anchor, at = "middle", middle + width / 2
            self.marks.append(
                tag(
                    "text",
                    text,
                    x=round(at, 1),
                    y=round(box[3] - size * 0.16, 1),
                    text_anchor=anchor,
                    font_size=size,
                    font_weight=700 if main else None,
                    fill=INK if main else FAINT,
                )
            )
