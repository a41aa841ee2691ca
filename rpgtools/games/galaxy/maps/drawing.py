"""Changing a map: drawing walls, doors, cover and stations on it, and erasing them."""

from dataclasses import replace

from ....core.errors import BadInput
from .map import Map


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
