"""All that can be seen from one square.

This is `in_sight` for a whole map. It looks outward in ever wider rings, and leaves out the
directions that nearer walls have closed, so that a room costs the same on a map of any size.
"""

from bisect import bisect_right
from functools import lru_cache
from math import atan2

from .barriers import Layout, layout
from .grid import Area, Square
from .lines import UNIT, centre
from .map import Map
from .regions import Region
from .sight import in_sight

FURTHEST_SEEN = 50
"""Columns or rows. It bounds the time that a move takes, and what it adds to the journal."""

_FIRST_RING = 6  # squares from the eye
_SLACK = 1e-9  # radians
_BEYOND = 4.0  # radians: further round than any direction


def _box(eye: Square, radius: int, map: Map) -> Area:
    left, top = max(eye[0] - radius, 0), max(eye[1] - radius, 0)
    right, bottom = min(eye[0] + radius, map.width - 1), min(eye[1] + radius, map.height - 1)
    return Area(left, top, right - left + 1, bottom - top + 1)


def _shadows(walls: Layout, eye: Square, radius: int, box: Area) -> list[tuple[float, float]]:
    """The directions taken up by each wall that is wholly within some squares of the eye."""
    x, y = centre(eye)
    furthest = radius * UNIT + UNIT // 2
    shadows = []
    for x1, y1, x2, y2 in walls.near(box):
        x1, y1, x2, y2 = x1 - x, y1 - y, x2 - x, y2 - y
        if max(abs(x1), abs(y1), abs(x2), abs(y2)) > furthest or x1 * y2 == x2 * y1:
            continue
        if x1 * y2 < x2 * y1:
            x1, y1, x2, y2 = x2, y2, x1, y1
        first, last = atan2(y1, x1), atan2(y2, x2)
        if first <= last:
            shadows.append((first, last))
        elif first > 0 > last:  # it crosses the direction where angles start again
            shadows += [(first, _BEYOND), (-_BEYOND, last)]
    return shadows


def _edges(shadows: list[tuple[float, float]]) -> list[float]:
    """Where the joined shadows start and end, in turn. Each is a hair narrower than it could be."""
    joined: list[list[float]] = []
    for first, last in sorted(shadows):
        if joined and first <= joined[-1][1]:
            joined[-1][1] = max(joined[-1][1], last)
        else:
            joined.append([first, last])
    wide = [(first, last) for first, last in joined if last - first > 2 * _SLACK]
    return [edge for first, last in wide for edge in (first + _SLACK, last - _SLACK)]


@lru_cache(maxsize=64)
def _seen_from(map: Map, eye: Square) -> Region:
    seen: set[Square] = set()
    done, edges = Region(), list[float]()
    radius = _FIRST_RING
    while True:
        box = _box(eye, radius, map)
        whole = Region.filling(box)
        unshaded = [
            (x, y)
            for x, y in whole - done
            if not bisect_right(edges, atan2(y - eye[1], x - eye[0])) % 2
        ]
        seen |= in_sight(map, eye, unshaded)
        if box == map.area or radius == FURTHEST_SEEN:
            break
        edges = _edges(_shadows(layout(map), eye, radius, box))
        if edges == [-_BEYOND + _SLACK, _BEYOND - _SLACK]:
            break
        done, radius = whole, min(radius * 2, FURTHEST_SEEN)
    return Region.of(seen)


def seen_from(map: Map, eye: Square) -> Region:
    """A square, and every other that has a clear way to it, as far as can be seen.

    >>> from rpgtools.games.galaxy.maps import Wall
    >>> list(seen_from(Map("Ledge", 4, 1, (Wall(2, 0, 2, 1),)), (0, 0)))
    [(0, 0), (1, 0)]
    """
    return _seen_from(map, eye) | Region.of([eye])
