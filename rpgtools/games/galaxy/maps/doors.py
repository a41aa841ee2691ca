"""Which doors someone can put a hand to."""

from math import hypot

from .grid import Square
from .map import Door, Map

_ARMS_LENGTH = 1.0  # from a square's centre, since a door need not lie on the grid


def _away(door: Door, square: Square) -> float:
    """How far a square's centre is from the nearest point of a door."""
    x, y = square[0] + 0.5 - door.x1, square[1] + 0.5 - door.y1
    across, down = door.x2 - door.x1, door.y2 - door.y1
    along = (x * across + y * down) / (across**2 + down**2 or 1)
    along = min(max(along, 0), 1)
    return hypot(x - along * across, y - along * down)


def doors_beside(map: Map, square: Square) -> list[int]:
    """The places, among a map's doors, of those within reach of a square.

    >>> doors_beside(Map("Hall", 9, 9, doors=(Door(5, 0, 5, 1), Door(5, 3, 5, 4))), (4, 3))
    [1]
    """
    return [place for place, door in enumerate(map.doors) if _away(door, square) <= _ARMS_LENGTH]


def door_square(door: Door) -> Square:
    """A square at a door, by which to name it."""
    return int((door.x1 + door.x2) / 2), int((door.y1 + door.y2) / 2)
