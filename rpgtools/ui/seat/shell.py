"""A seat's whole page."""

from ...core.markup import tag
from ...core.shown import display
from .page import SeatPage


def draw_seat(ui: SeatPage) -> None:
    """Draw the page."""
    view = ui.view
    ui.add(tag("header.top", tag("h1", view.player or view.campaign)))
    with ui.box("main"):
        for sheet in view.sheets:
            with ui.card(key=sheet.id):
                ui.add(display(sheet))
        for roll in view.rolls:
            ui.add(tag("p", roll.title, " ", tag("b", roll.headline)))
