"""Taking walls, doors, cover and stations off a map."""

from dataclasses import replace
from math import dist, floor

from ....core.errors import BadInput
from .drawing import Point, cut
from .grid import Square
from .map import Map, Wall, check_map

_NEAR = 0.3  # of a square: how close to a line a tap must be
_SHORT = 1.5  # a tap takes the whole of a wall up to this long


def _nearest_share(wall: Wall, point: Point) -> float:
    """How far along a wall, from 0 to 1, it comes closest to a point."""
    across, down = wall.x2 - wall.x1, wall.y2 - wall.y1
    if not (across or down):
        return 0
    along = (point[0] - wall.x1) * across + (point[1] - wall.y1) * down
    return min(max(along / (across**2 + down**2), 0), 1)


def _gap(wall: Wall, point: Point) -> float:
    share = _nearest_share(wall, point)
    return dist(
        point, (wall.x1 + (wall.x2 - wall.x1) * share, wall.y1 + (wall.y2 - wall.y1) * share)
    )


def _without_a_square(wall: Wall, point: Point) -> list[Wall]:
    """A wall without the one square's length of it that is nearest to a point."""
    if dist(wall[:2], wall[2:]) <= _SHORT:
        return []
    start, end = (wall.x1, wall.x2)
    if abs(wall.y2 - wall.y1) > abs(wall.x2 - wall.x1):
        start, end = (wall.y1, wall.y2)
    share = min(max(_nearest_share(wall, point), 1e-6), 1 - 1e-6)  # just inside, at an end
    grid_line = floor(start + (end - start) * share)
    first, last = sorted((edge - start) / (end - start) for edge in (grid_line, grid_line + 1))
    return cut(wall, first, last)


def _without_squares(map: Map, squares: set[Square]) -> Map:
    return replace(
        map,
        cover=tuple(square for square in map.cover if square not in squares),
        stations=tuple(station for station in map.stations if station.square not in squares),
    )


def _erase_at(map: Map, point: Point) -> Map:
    door = min(map.doors, key=lambda door: _gap(door.line, point), default=None)
    wall = min(map.walls, key=lambda wall: _gap(wall, point), default=None)
    to_wall = _gap(wall, point) if wall else _NEAR
    if door and _gap(door.line, point) <= min(to_wall, _NEAR):
        return replace(map, doors=tuple(other for other in map.doors if other != door))
    if wall and to_wall <= _NEAR:
        others = [other for other in map.walls if other != wall]
        return replace(map, walls=(*others, *_without_a_square(wall, point)))
    return _without_squares(map, {(floor(point[0]), floor(point[1]))})


def _outside(wall: Wall, low: Point, high: Point) -> list[Wall]:
    """What lies of a wall outside a box. The box's own edges are inside it."""
    first, last = 0.0, 1.0
    for start, end, least, most in zip(wall[:2], wall[2:], low, high, strict=True):
        if start != end:
            enters, leaves = sorted((edge - start) / (end - start) for edge in (least, most))
            first, last = max(first, enters), min(last, leaves)
        elif not least <= start <= most:
            return [wall]
    return cut(wall, first, last)


def _erase_within(map: Map, low: Point, high: Point) -> Map:
    centres_inside = {
        (x, y)
        for x, y in (*map.cover, *(station.square for station in map.stations))
        if low[0] <= x + 0.5 <= high[0] and low[1] <= y + 0.5 <= high[1]
    }
    return replace(
        _without_squares(map, centres_inside),
        walls=tuple(piece for wall in map.walls for piece in _outside(wall, low, high)),
        doors=tuple(door for door in map.doors if _outside(door.line, low, high) == [door.line]),
    )


def erase(map: Map, start: Point, end: Point) -> Map:
    """A map without what is in the box between two points, taken to the nearest half square.

    Where the box has no size, one thing goes: a door, a square's length of wall, or whatever is
    on the square.

    Raises:
        BadInput: There is nothing there.
    """
    check_map(replace(map, walls=(Wall(*start, *end),)))
    xs = sorted(round(point[0] * 2) / 2 for point in (start, end))
    ys = sorted(round(point[1] * 2) / 2 for point in (start, end))
    low, high = (xs[0], ys[0]), (xs[1], ys[1])
    erased = _erase_at(map, start) if low == high else _erase_within(map, low, high)
    if erased == map:
        raise BadInput("There is nothing to erase there.")
    return check_map(erased)
