"""Drawing on a map."""

from dataclasses import dataclass
from functools import partial
from math import floor

from ....commands import Command, ref
from ....commands.galaxy.maps import (
    DrawDoor,
    DrawRoom,
    DrawWall,
    EraseFromMap,
    PlaceCover,
    PlaceStation,
    SetDoor,
)
from ....core.markup import tag
from ....core.numbers import counted
from ....games.galaxy.maps import Map, Square
from ....games.galaxy.maps.display import board_of
from ....games.galaxy.maps.drawing import Point
from ....games.galaxy.maps.map import STATION_NAMES, StationName
from ...kit import Page, Pen, show_board
from .lining_up import line_up_grid

TOOL = "map-tool"


@dataclass(frozen=True)
class _Tool:
    shortcut: str
    hint: str


_TOOLS = {
    "Look": _Tool("L", "Drag to pan. Tap a door to open or shut it."),
    "Room": _Tool("R", "Drag from one corner to the opposite one."),
    "Wall": _Tool("W", "Drag, or tap each end."),
    "Door": _Tool("D", "Drag along a wall, or tap each end."),
    "Cover": _Tool("C", "Tap a square, or drag over several."),
    "Station": _Tool("S", "Tap a square of the deck."),
    "Erase": _Tool("E", "Tap one thing, or drag a box."),
    "Grid": _Tool("G", ""),
}


def _square(point: Point) -> Square:
    return floor(point[0]), floor(point[1])


def _choose_tool(ui: Page, map: Map) -> str:
    names = [name for name in _TOOLS if name != "Grid" or map.picture]
    chosen = ui.state[TOOL] if ui.state.get(TOOL) in names else "Look"
    with ui.box("div.map-tools", role="group", aria_label="Drawing tools"):
        for name in names:
            choose = partial(ui.state.__setitem__, TOOL, name)
            ui.button(name, choose, pressed=name == chosen, shortcut=_TOOLS[name].shortcut)
    return chosen


def _choose_station(ui: Page) -> StationName:
    key = ui.key("Station name")
    chosen = next((name for name in STATION_NAMES if name == ui.state.get(key)), STATION_NAMES[0])
    for name in STATION_NAMES:
        ui.button(
            name.capitalize(), partial(ui.state.__setitem__, key, name), pressed=name == chosen
        )
    return chosen


def _contents(map: Map) -> str:
    parts = [f"{map.width} × {map.height} squares", counted(len(map.walls), "wall")]
    parts.append(counted(len(map.doors), "door"))
    if map.stations:
        parts.append(counted(len(map.stations), "station"))
    return " · ".join(parts)


def _point_fields(ui: Page, map: Map, pen: Pen, end: str) -> Point:
    with ui.row():
        if pen.snap == "squares":
            column = ui.number(f"{end} column", 1, low=1, high=map.width)
            row = ui.number(f"{end} row", 1, low=1, high=map.height)
            return column - 0.5, row - 0.5
        across = ui.exact(f"{end}, across", high=map.width)
        down = ui.exact(f"{end}, down", high=map.height)
        return float(across), float(down)


def _by_numbers(ui: Page, map: Map, tool: str, pen: Pen) -> None:
    """A form that does what a drag does."""
    if tool == "Station":
        start = end = _point_fields(ui, map, pen, "At")
    else:
        start, end = _point_fields(ui, map, pen, "From"), _point_fields(ui, map, pen, "To")
    if pen.snap != "squares":
        ui.hint("Count in squares from the map's top left corner, which is 0 across and 0 down.")
    command = pen.draw(start, end)
    assert isinstance(command, Command)
    ui.do("Erase" if tool == "Erase" else "Draw", command, look="primary")


def _pen(ui: Page, map: Map, tool: str) -> Pen:
    """The pen for a tool that draws, with that tool's options."""
    if tool == "Cover":
        return Pen(lambda a, b: PlaceCover(ref(map), _square(a), _square(b)), "box", "squares")
    if tool == "Station":
        station = _choose_station(ui)
        return Pen(lambda _, end: PlaceStation(ref(map), _square(end), station), "box", "squares")
    if tool == "Erase":
        return Pen(partial(EraseFromMap, ref(map)), "box", "nothing")
    if tool == "Room":
        return Pen(partial(DrawRoom, ref(map)), "box")
    draw = partial(DrawWall if tool == "Wall" else DrawDoor, ref(map))
    return Pen(draw, "line", "corners" if ui.check("Snap to the grid", True) else "nothing")


def map_editor(ui: Page, map: Map) -> None:
    """A saved map, with tools to draw its walls, doors, cover and stations, and to line it up."""
    with ui.scope(map.id):
        tool = _choose_tool(ui, map)
        if tool == "Grid":
            line_up_grid(ui, map)
            return
        with ui.box("div.row.map-options"):
            pen = None if tool == "Look" else _pen(ui, map, tool)
            if pen:
                form = partial(_by_numbers, ui, map, tool, pen)
                ui.dialog("By numbers", form, title=f"{tool}, by numbers", look="quiet")
            else:
                ui.hint(_contents(map))
        with ui.box("div.printed"):
            ui.add(tag("h2.map-name", map.name))
            show_board(
                ui,
                board_of(map),
                on_door=lambda place: SetDoor(ref(map), place, not map.doors[place].open),
                pen=pen,
                hint=_TOOLS[tool].hint,
                editing=True,
            )
