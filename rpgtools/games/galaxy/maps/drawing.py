"""Changing a map: drawing walls, doors, cover and stations on it."""

from dataclasses import replace

from ....core.errors import BadInput
from .grid import Area, Square, square_name
from .lines import exact
from .map import Door, Map, Station, StationName, Wall, check_map

Point = tuple[float, float]
"""A place on a map, in squares from its top left corner."""


def _point_on(wall: Wall, share: float) -> Point:
    x1, y1, x2, y2 = wall
    return round(x1 + (x2 - x1) * share, 6), round(y1 + (y2 - y1) * share, 6)


def cut(wall: Wall, first: float, last: float) -> list[Wall]:
    """What is left of a wall without a stretch of it, whose ends are shares of its length."""
    if min(last, 1) <= max(first, 0):
        return [wall]
    pieces = [
        Wall(wall.x1, wall.y1, *_point_on(wall, max(first, 0))),
        Wall(*_point_on(wall, min(last, 1)), wall.x2, wall.y2),
    ]
    return [piece for piece in pieces if piece[:2] != piece[2:]]


def _without(wall: Wall, other: Wall) -> list[Wall]:
    """What is left of a wall where another line does not lie along it."""
    x1, y1, x2, y2 = exact(wall)
    ax, ay, bx, by = exact(other)
    across, down = x2 - x1, y2 - y1
    ends = ((ax - x1, ay - y1), (bx - x1, by - y1))
    if not (across or down) or any(across * y != down * x for x, y in ends):
        return [wall]
    first, last = sorted((across * x + down * y) / (across**2 + down**2) for x, y in ends)
    return cut(wall, first, last)


def _line(start: Point, end: Point) -> Wall:
    if start == end:
        raise BadInput("A wall or door needs two different ends.")
    return Wall(*start, *end)


def _with_walls(map: Map, walls: list[Wall]) -> Map:
    check_map(replace(map, walls=tuple(walls)))
    for other in (*map.walls, *(door.line for door in map.doors)):
        walls = [piece for wall in walls for piece in _without(wall, other)]
    if not walls:
        raise BadInput("There is a wall or a door there already.")
    return check_map(replace(map, walls=(*map.walls, *walls)))


def add_wall(map: Map, start: Point, end: Point) -> Map:
    """A map with one more wall, which leaves a gap for each door on its line."""
    return _with_walls(map, [_line(start, end)])


def add_room(map: Map, corner: Point, opposite: Point) -> Map:
    """A map with walls round a rectangle."""
    (left, top), (right, bottom) = corner, opposite
    if left == right or top == bottom:
        raise BadInput("A room needs two opposite corners. Drag from one to the other.")
    sides = [
        Wall(left, top, right, top),
        Wall(right, top, right, bottom),
        Wall(left, bottom, right, bottom),
        Wall(left, top, left, bottom),
    ]
    return _with_walls(map, sides)


def add_door(map: Map, start: Point, end: Point) -> Map:
    """A map with one more door, shut. It takes the place of any wall or door on its line."""
    line = _line(start, end)
    check_map(replace(map, walls=(line,)))
    walls = tuple(piece for wall in map.walls for piece in _without(wall, line))
    doors = [door for door in map.doors if _without(door.line, line) == [door.line]]
    return check_map(replace(map, walls=walls, doors=(*doors, Door(*line))))


def set_door(map: Map, place: int, *, open: bool) -> Map:
    """A map with one door opened or shut. `place` is the door's place in `map.doors`.

    Raises:
        BadInput: There is no such door.
    """
    if not 0 <= place < len(map.doors):
        raise BadInput(f"{map.name} has no such door.")
    doors = list(map.doors)
    doors[place] = doors[place]._replace(open=open)
    return replace(map, doors=tuple(doors))


def _check_on_map(map: Map, *squares: Square) -> None:
    for square in squares:
        if not map.holds(square):
            raise BadInput(f"{map.name} has no {square_name(square)}.")


def add_cover(map: Map, corner: Square, opposite: Square) -> Map:
    """A map with a piece of cover on each square of a rectangle."""
    _check_on_map(map, corner, opposite)
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    area = Area(left, top, right - left + 1, bottom - top + 1)
    return replace(map, cover=tuple(dict.fromkeys([*map.cover, *area.squares])))


def set_station(map: Map, square: Square, name: StationName) -> Map:
    """A map with a station on a square, in the place of any that was there."""
    _check_on_map(map, square)
    others = [station for station in map.stations if station.square != square]
    return replace(map, stations=(*others, Station(square, name)))


def resize(map: Map, width: int, height: int) -> Map:
    """A map with more or fewer columns and rows. Cover and stations that fall outside it go."""
    resized = check_map(replace(map, width=width, height=height))
    return replace(
        resized,
        cover=tuple(square for square in map.cover if resized.holds(square)),
        stations=tuple(station for station in map.stations if resized.holds(station.square)),
    )
