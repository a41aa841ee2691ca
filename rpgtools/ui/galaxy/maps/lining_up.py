"""Lining a map's grid up on its picture."""

from dataclasses import replace
from fractions import Fraction

from ....commands import ref
from ....commands.galaxy.maps import LineUpGrid
from ....core.errors import RpgError
from ....core.numbers import about, parse_number
from ....games.galaxy.maps import Map, Picture
from ....games.galaxy.maps.display import board_of
from ....games.galaxy.maps.drawing import Point
from ....games.galaxy.maps.pictures import grid_from_box, line_up
from ...kit import Page, Pen, show_board

_BOX = 3  # squares each way: enough that a shaky hand matters little


def _decimal(ui: Page, label: str, value: float, places: int) -> float:
    """A field for a measurement, which is kept to its last digit unless the GM changes it."""
    shown = about(Fraction(value), places)
    return ui.parsed(
        label, shown, lambda text: value if text == shown else float(parse_number(text))
    )


def _typed_grid(ui: Page, picture: Picture) -> Picture:
    saved_across = picture.width / picture.square
    across = _decimal(ui, "Squares across", saved_across, 2)
    left = _decimal(ui, "Pixels right", picture.left, 1)
    top = _decimal(ui, "Pixels down", picture.top, 1)
    if across == saved_across:
        return replace(picture, left=left, top=top)
    return replace(picture, square=picture.width / max(across, 0.01), left=left, top=top)


def line_up_grid(ui: Page, map: Map) -> None:
    """The picture under a grid that follows what is typed, or a box dragged on it."""
    assert map.picture
    # The revision in the scope puts the fields back whenever the saved grid changes.
    with ui.row(), ui.scope(f"grid {map.revision}"):
        picture = _typed_grid(ui, map.picture)
        refusal: RpgError | None = None
        try:
            shown = line_up(map, picture)
        except RpgError as error:
            shown, picture, refusal = map, map.picture, error
        keep = LineUpGrid(ref(map), picture.square, picture.left, picture.top)
        if picture != map.picture or refusal:
            ui.do("Keep this grid", keep, look="primary", refusal=refusal, clear=True)
    if map.walls or map.doors:
        ui.hint("Walls and doors stay with the grid, so they will move over the picture.")

    def measure(corner: Point, opposite: Point) -> LineUpGrid:
        found = grid_from_box(picture, corner, opposite, _BOX)
        return LineUpGrid(ref(map), found.square, found.left, found.top)

    with ui.box("div.printed"):
        show_board(
            ui,
            board_of(shown),
            pen=Pen(measure, "box", "nothing"),
            hint=f"Drag a box round {_BOX} × {_BOX} of the picture's squares, or type above.",
            editing=True,
        )
