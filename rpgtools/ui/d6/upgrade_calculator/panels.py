"""The tabs that are about one character. Each starts with the choice of whom, which they share."""

from collections.abc import Callable

from ....games.d6 import Sheet
from ...kit import Page
from .characters import choose_character
from .exchange.export import draw_export
from .exchange.paste import draw_import
from .plan.tab import draw_planner
from .sheet.tab import draw_editor
from .upgrade.tab import draw_upgrades


def _for_a_character(ui: Page, draw: Callable[[Page, Sheet], None]) -> None:
    if sheet := choose_character(ui):
        with ui.scope(sheet.id):
            draw(ui, sheet)


def upgrade_panel(ui: Page) -> None:
    """A character's upgrade session: each price and chance, a button to roll, and the log."""
    _for_a_character(ui, draw_upgrades)


def plan_panel(ui: Page) -> None:
    """A character's best attempts tonight, their goals, and the forecast for one item."""
    _for_a_character(ui, draw_planner)


def sheet_panel(ui: Page) -> None:
    """A character's sheet, to read, print and edit at no cost."""
    _for_a_character(ui, draw_editor)


def export_panel(ui: Page) -> None:
    """A character's sheet and session log, as text for a forum, a chat or a spreadsheet."""
    _for_a_character(ui, draw_export)


def import_panel(ui: Page) -> None:
    """Sheets and species to paste or upload, with a preview of what was read."""
    draw_import(ui)
