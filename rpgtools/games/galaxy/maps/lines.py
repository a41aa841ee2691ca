"""Exact tests on straight lines.

A point is counted in millionths of a square. Whole numbers keep every test exact, so a way that
only grazes a wall's end touches it on every machine.
"""

from collections.abc import Iterator

from .grid import Area, Square
from .map import Wall

UNIT = 1_000_000

Line = tuple[int, int, int, int]


def exact(wall: Wall) -> Line:
    """A wall in whole units."""
    x1, y1, x2, y2 = wall
    return round(x1 * UNIT), round(y1 * UNIT), round(x2 * UNIT), round(y2 * UNIT)


def centre(square: Square) -> tuple[int, int]:
    """The middle of a square."""
    return square[0] * UNIT + UNIT // 2, square[1] * UNIT + UNIT // 2


def way(start: Square, end: Square) -> Line:
    """The line between the centres of two squares."""
    return centre(start) + centre(end)


def touch(first: Line, second: Line) -> bool:
    """Whether two lines have a point in common, an end too."""
    ax, ay, bx, by = first
    cx, cy, dx, dy = second
    # Each of these has the sign of the side of one line on which an end of the other lies.
    side_of_a = (dx - cx) * (ay - cy) - (dy - cy) * (ax - cx)
    side_of_b = (dx - cx) * (by - cy) - (dy - cy) * (bx - cx)
    if side_of_a * side_of_b > 0:
        return False
    side_of_c = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
    side_of_d = (bx - ax) * (dy - ay) - (by - ay) * (dx - ax)
    if side_of_c * side_of_d > 0:
        return False
    if side_of_a or side_of_b or side_of_c or side_of_d:
        return True
    # All four ends are on one straight line.
    return (
        min(ax, bx) <= max(cx, dx)
        and min(cx, dx) <= max(ax, bx)
        and min(ay, by) <= max(cy, dy)
        and min(cy, dy) <= max(ay, by)
    )


def enters(line: Line, area: Area) -> bool:
    """Whether a line comes inside an area. Lying on its edge is not enough."""
    left, top = area.x * UNIT + 1, area.y * UNIT + 1
    right, bottom = (area.right + 1) * UNIT - 1, (area.bottom + 1) * UNIT - 1
    if left <= line[0] <= right and top <= line[1] <= bottom:
        return True
    edges = (
        (left, top, right, top),
        (right, top, right, bottom),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
    )
    return any(touch(line, edge) for edge in edges)


def squares_touched(line: Line, width: int, height: int) -> Iterator[Square]:
    """Every square of a map that a line touches, if only at an edge or a corner."""
    x1, y1, x2, y2 = line
    if x2 < x1:
        x1, y1, x2, y2 = x2, y2, x1, y1
    for x in range(max((x1 - 1) // UNIT, 0), min(x2 // UNIT + 1, width)):
        enters_at, leaves_at = y1, y2
        if x1 != x2:
            enters_at = y1 + (y2 - y1) * (max(x * UNIT, x1) - x1) // (x2 - x1)
            leaves_at = y1 + (y2 - y1) * (min((x + 1) * UNIT, x2) - x1) // (x2 - x1)
        top, bottom = sorted((enters_at, leaves_at))
        for y in range(max((top - 1) // UNIT, 0), min(bottom // UNIT + 1, height)):
            yield x, y
