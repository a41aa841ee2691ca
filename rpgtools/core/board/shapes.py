"""Small pieces of SVG, in a board's own unit: one square."""

from collections.abc import Collection, Iterable, Iterator

from markupsafe import Markup

from ..markup import tag
from .description import Line, Square

INK, PAPER = "#1d2336", "#ffffff"


def short(number: float) -> str:
    """A coordinate with no more digits than can be seen."""
    return f"{round(number, 3):g}"


def lines_path(lines: Iterable[Line]) -> str:
    """A path's data for some lines."""
    return "".join(f"M{short(x1)} {short(y1)}L{short(x2)} {short(y2)}" for x1, y1, x2, y2 in lines)


def runs(squares: Iterable[Square]) -> Iterator[tuple[int, int, int]]:
    """Squares as unbroken stretches of a row: each one's first x, its y and its length."""
    first = row = length = 0
    for y, x in sorted((y, x) for x, y in squares):
        if length and y == row and x == first + length:
            length += 1
            continue
        if length:
            yield first, row, length
        first, row, length = x, y, 1
    if length:
        yield first, row, length


def filled_path(squares: Iterable[Square]) -> str:
    """A path's data that covers some squares."""
    return "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in runs(squares))


def border_path(squares: Collection[Square]) -> str:
    """A path's data for the edges between some squares and all others."""
    inside = set(squares)
    level = [(x, y) for x, y in inside if (x, y - 1) not in inside]
    level += [(x, y + 1) for x, y in inside if (x, y + 1) not in inside]
    upright = [(y, x) for x, y in inside if (x - 1, y) not in inside]
    upright += [(y, x + 1) for x, y in inside if (x + 1, y) not in inside]
    across = "".join(f"M{x} {y}h{length}" for x, y, length in runs(level))
    return across + "".join(f"M{x} {y}v{length}" for y, x, length in runs(upright))


def text(words: str, x: float, y: float, size: float, fill: str = INK) -> Markup:
    """Words centred on a point.

    Browsers lay out letters badly at sizes below 1, so they are set at size 10 and scaled down.
    """
    return tag(
        "text",
        words,
        transform=f"translate({short(x)} {short(y)})scale({short(size / 10)})",
        y=3.5,
        fill=fill,
    )


def pill(words: str, x: float, y: float, fill: str = INK, *, scale: float = 1) -> Markup:
    """Words on a small plate, centred on a point."""
    width, height = scale * (0.3 + 0.19 * len(words)), scale * 0.46
    plate = tag(
        "rect",
        x=short(x - width / 2),
        y=short(y - height / 2),
        width=short(width),
        height=short(height),
        rx=short(height / 2),
        fill=fill,
    )
    return tag("g.map-pill", plate, text(words, x, y, scale * 0.3, PAPER))
