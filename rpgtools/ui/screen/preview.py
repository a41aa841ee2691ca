"""What players see: the table screen, in a dialog on the GM's own page."""

from dataclasses import replace
from functools import partial

from ...games.galaxy.combat import Fight
from ...seats.known.fight import once_begun
from ...seats.known.viewing import view_of
from ..kit import Page
from .table import table_screen


def _preview(ui: Page, fight: Fight | None) -> None:
    view = view_of(ui.campaign, None)
    shown = view.fight.encounter if view.fight else None
    if fight and not fight.encounter.round:
        ui.note("Players see nothing of this fight until it begins. Then they will see this.")
        view = replace(view, fight=once_begun(ui.campaign, fight))
    elif fight and (not shown or shown.id != fight.encounter.id):
        ui.note("Players see the fight that was played last, until you play on in yours.", "warn")
    ui.add(table_screen(view, ui.sent_once))


def players_see_button(ui: Page, fight: Fight | None = None) -> None:
    """A button for what every player sees now, or will see once a lined-up `fight` begins."""
    ui.dialog("What players see", partial(_preview, ui, fight), shortcut="P")
