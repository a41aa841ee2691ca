"""What walls and shut doors do to sight, blasts and cover."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from math import atan2, pi

from ....core.house import DEFAULTS, House
from .barriers import layout
from .grid import Area, Square, distance, within
from .lines import Line, centre, enters, touch, way
from .map import Map

_SLACK = 1e-9  # radians: far more than rounding can move an angle


def _around(squares: Sequence[Square]) -> Area:
    columns, rows = zip(*squares, strict=True)
    left, top = min(columns), min(rows)
    return Area(left, top, max(columns) - left + 1, max(rows) - top + 1)


def clear_way(map: Map, start: Square, end: Square) -> bool:
    """Whether the line between two squares' centres touches no wall and no shut door.

    Touching a wall's very end counts, so nothing slips through a corner. For many squares,
    `in_sight` is far quicker.

    >>> from rpgtools.games.galaxy.maps import Wall
    >>> yard = Map("Yard", 4, 4, (Wall(2, 0, 2, 2),))
    >>> clear_way(yard, (1, 1), (2, 2)), clear_way(yard, (1, 2), (2, 2))
    (False, True)
    """
    line = way(start, end)
    return not any(touch(line, wall) for wall in layout(map).near(_around([start, end])))


def _angles_hidden(wall: Line, eye: tuple[int, int]) -> list[tuple[float, float]]:
    """Ranges of directions, from −π to π, that hold every one in which a wall lies."""
    x1, y1, x2, y2 = wall[0] - eye[0], wall[1] - eye[1], wall[2] - eye[0], wall[3] - eye[1]
    low, high = sorted((atan2(y1, x1), atan2(y2, x2)))
    if x1 * y2 == x2 * y1 or abs(high - low - pi) < _SLACK:  # in line with the eye
        return [(-pi, pi)]
    if high - low > pi:
        return [(high, pi), (-pi, low)]
    return [(low, high)]


def in_sight(map: Map, origin: Square, squares: Iterable[Square]) -> set[Square]:
    """Those of some squares that have a clear way to one square, and so from it.

    The squares are sorted by direction, so that each wall is tested only against the few that
    lie its way and are not hidden already.
    """
    left, top = origin
    by_angle = sorted((atan2(y - top, x - left), (x, y)) for x, y in squares)
    angles = [angle for angle, _ in by_angle]
    seen = [square for _, square in by_angle]
    eye = centre(origin)
    for wall in layout(map).near(_around([origin, *seen])):
        for low, high in _angles_hidden(wall, eye):
            first, last = bisect_left(angles, low - _SLACK), bisect_right(angles, high + _SLACK)
            for place in reversed(range(first, last)):
                if touch(eye + centre(seen[place]), wall):
                    del angles[place], seen[place]
        if not seen:
            break
    return set(seen)


def blast(map: Map, at: Square, radius: int, *, house: House = DEFAULTS) -> set[Square]:
    """The squares that an explosive reaches: within its radius, and with a clear way from `at`."""
    return in_sight(map, at, within(at, radius, map.area, house=house))


def caught(
    map: Map, at: Square, radius: int, figures: Sequence[Square], *, house: House = DEFAULTS
) -> list[int]:
    """The places in `figures` of everyone whom an explosive catches, friend or foe.

    >>> caught(Map("Yard", 9, 9), (4, 4), 2, [(0, 0), (6, 6), (4, 4)])
    [1, 2]
    """
    near = [square for square in figures if distance(at, square, house=house) <= radius]
    reached = in_sight(map, at, near)
    return [place for place, square in enumerate(figures) if square in reached]


def has_cover(map: Map, square: Square) -> bool:
    """Whether someone on a square can take cover.

    They need a wall, a shut door or a piece of cover on that square or one of the eight next to
    it. A wall on the far edge of one of those is a whole square away, and is no use.
    """
    beside = Area(square[0] - 1, square[1] - 1, 3, 3)
    if any(beside.holds(piece) for piece in map.cover):
        return True
    return any(enters(wall, beside) for wall in layout(map).near(beside))
