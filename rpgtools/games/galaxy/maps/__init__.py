"""Maps for the galaxy game: the grid, walls and doors, sight, paths, blasts and ships' sides."""

from . import display as display  # registers how a map looks
from .drawing import set_door
from .grid import Area, Square, adjacent, distance, within
from .hulls import Facing, field_of_fire, sides_reaching
from .map import Door, Map, Picture, Station, Wall
from .paths import Path, cheapest_path, reach
from .pictures import read_picture
from .sight import blast, caught, clear_way, has_cover, in_sight
from .universal_vtt import read_map

__all__ = [
    "Area",
    "Door",
    "Facing",
    "Map",
    "Path",
    "Picture",
    "Square",
    "Station",
    "Wall",
    "adjacent",
    "blast",
    "caught",
    "cheapest_path",
    "clear_way",
    "distance",
    "field_of_fire",
    "has_cover",
    "in_sight",
    "reach",
    "read_map",
    "read_picture",
    "set_door",
    "sides_reaching",
    "within",
]
