"""How a map looks: in a notebook, and as the start of what a workbook shows."""

from markupsafe import Markup

from ....core.board import Backdrop, Board, draw_board
from ....core.shown import display
from .map import Map, Picture


def _backdrop(picture: Picture) -> Backdrop:
    pixels = (-picture.left, -picture.top, picture.width, picture.height)
    return Backdrop(picture.hash, *(length / picture.square for length in pixels))


def board_of(map: Map) -> Board:
    """A map with no one on it. Add tokens and highlights with `dataclasses.replace`."""
    return Board(
        map.name,
        map.width,
        map.height,
        picture=_backdrop(map.picture) if map.picture else None,
        walls=map.walls,
        doors=map.doors,
        cover=map.cover,
        marks={station.square: station.name.capitalize() for station in map.stations},
    )


@display.register
def _map(map: Map) -> Markup:
    return draw_board(board_of(map))
