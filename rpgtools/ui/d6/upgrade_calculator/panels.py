"""The tabs that are about one character. Each starts with the choice of whom, which they share."""

from collections.abc import Callable

from ....games.d6 import Sheet
from ...kit import Page
from .characters import choose_character
from .exchange.export import draw_export
from .exchange.paste import draw_import
from .plan.tab import draw_planner
from .record import draw_record
from .sheet.tab import draw_editor
from .upgrade.tab import draw_upgrades
from .wishes.tab import draw_wishes


def _for_a_character(ui: Page, draw: Callable[[Page, Sheet], None]) -> None:
    if sheet := choose_character(ui):
        with ui.scope(sheet.id):
            draw(ui, sheet)


def upgrade_panel(ui: Page) -> None:
    """A character's upgrade session: each price and chance, a button to roll, and the log."""
    _for_a_character(ui, draw_upgrades)


def wishes_panel(ui: Page) -> None:
    """A character's ordered list of upgrades: its exact odds, and one button that runs it."""
    _for_a_character(ui, draw_wishes)


def record_panel(ui: Page) -> None:
    """Every upgrade session that a character has had, and the ledger of their CP."""
    _for_a_character(ui, draw_record)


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
