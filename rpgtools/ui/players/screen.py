"""The Table screen tab: how to get it onto a TV or into a second window."""

from ...commands.seats import RenewSeat
from ...seats.addresses import serving
from ..kit import Page
from ..screen.preview import players_see_button
from .address import open_link, show_address, warn_if_unreachable


def screen_panel(ui: Page) -> None:
    """Open the table screen in a new window, or show its address for another device."""
    server = serving(ui.campaign)
    with ui.columns():
        with ui.card("On this computer"):
            ui.hint(
                "The table screen shows the map, the turn order, the trip and the last roll, as "
                "the players know them. It has no controls. Drag its window to a TV, and "
                "double-click it to fill the screen."
            )
            with ui.row():
                open_link(ui, "Open in a new window", None, primary=True)
                players_see_button(ui)
        with ui.card("On another device"):
            warn_if_unreachable(ui, server)
            show_address(ui, server, None)
            with ui.box("div.row.centred"):
                ui.do("New address", RenewSeat(), look="quiet")
