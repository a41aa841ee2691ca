"""Choosing, adding, copying and printing maps."""

from functools import partial

from ....commands import Outcome, ref
from ....commands.galaxy.maps import CopyMap, CreateMap, ImportMap, ResizeMap
from ....games.galaxy.maps import Map
from ....games.galaxy.maps.files import read_map_file
from ....games.galaxy.maps.map import MOST_SQUARES
from ....games.galaxy.maps.universal_vtt import MOST_FILE_BYTES
from ....reading.text import folded
from ...kit import Page, pick, rename_or_delete
from .editor import TOOL, map_editor

CHOSEN = "map"


def _unused_name(ui: Page, name: str) -> str:
    taken = {folded(map.name) for map in ui.campaign.all(Map)}
    candidates = [name, *(f"{name} {number}" for number in range(2, len(taken) + 2))]
    return next(one for one in candidates if folded(one) not in taken)


def _open(ui: Page, tool: str, outcome: Outcome) -> None:
    ui.state[CHOSEN] = outcome.one(Map).id
    ui.state[TOOL] = tool


def _size_fields(ui: Page, width: int, height: int) -> tuple[int, int]:
    with ui.row():
        return (
            ui.number("Columns", width, low=1, high=MOST_SQUARES),
            ui.number("Rows", height, low=1, high=MOST_SQUARES),
        )


def _blank(ui: Page) -> None:
    name = ui.text("Name", _unused_name(ui, "New map"), required=True)
    create = CreateMap(name, *_size_fields(ui, 24, 16))
    ui.do("Make the map", create, look="primary", then=partial(_open, ui, "Room"))


def _from_file(ui: Page) -> None:
    ui.hint(
        "A PNG, JPEG or WebP picture, or a Universal VTT file (.dd2vtt, .df2vtt or .uvtt), "
        "which brings its own grid, walls and doors."
    )
    data = ui.upload("File", limit=MOST_FILE_BYTES)
    if data is None:
        return
    file_name = ui.uploaded_name("File")
    reading = ui.cached(read_map_file, data, file_name)
    map = reading.map
    ui.stats(
        ("Squares", f"{map.width} × {map.height}"),
        ("Walls", len(map.walls)),
        ("Doors", len(map.doors)),
    )
    for remark in reading.remarks:
        ui.hint(remark)
    name = ui.text("Name", _unused_name(ui, map.name[:100]), required=True)
    bare_picture = reading.picture == data
    then = partial(_open, ui, "Grid" if bare_picture else "Look")
    ui.do("Add the map", ImportMap(name, data, file_name), look="primary", then=then)


def _new_buttons(ui: Page, look: str) -> None:
    ui.dialog("Blank grid", partial(_blank, ui), title="A map from a blank grid", look=look)
    ui.dialog("From a file", partial(_from_file, ui), title="A map from a file", look=look)


def _resize(ui: Page, map: Map) -> None:
    resize = ResizeMap(ref(map), *_size_fields(ui, map.width, map.height))
    ui.hint("Columns come and go at the right, and rows at the bottom.")
    ui.do("Resize", resize, look="primary")


def _copy(ui: Page, map: Map) -> None:
    name = ui.text("Name", _unused_name(ui, map.name), required=True)
    ui.do("Copy", CopyMap(ref(map), name), look="primary", then=partial(_open, ui, "Look"))


def maps_panel(ui: Page) -> None:
    """The campaign's maps and deck plans: make one, draw on it, and print it."""
    saved = ui.campaign.all(Map)
    if not saved:
        with ui.card("No maps yet", "galaxy.grid"):
            ui.hint(
                "On a map, distances, paths and lines of fire are worked out for you. Draw one on "
                "a blank grid, or start from a picture or a map maker's Universal VTT file. "
                "Add stations, and it is a ship's deck plan."
            )
            with ui.row():
                _new_buttons(ui, "primary")
        return
    with ui.card(key="maps"):
        with ui.row():
            map = pick(ui, "Map", saved, key=CHOSEN, default=saved[-1])
            _new_buttons(ui, "")
        map_editor(ui, map)
        with ui.row():
            ui.print_button()
            with ui.scope(map.id):
                ui.dialog("Resize", partial(_resize, ui, map), title=f"Resize {map.name}")
                ui.dialog("Copy", partial(_copy, ui, map), title=f"Copy {map.name}")
            rename_or_delete(ui, map)
