"""The Upgrade Points workbook, a panel for each tab."""

from ...kit import tabbed
from .creation import create_panel
from .lists import lists_panel
from .party import CREATE, LISTS, PLAY, SHEET, TACTICAL
from .play import play_panel
from .sheet import sheet_panel
from .tactical import tactical_panel

draw = tabbed(
    {
        PLAY: play_panel,
        TACTICAL: tactical_panel,
        SHEET: sheet_panel,
        CREATE: create_panel,
        LISTS: lists_panel,
    }
)

__all__ = ["create_panel", "lists_panel", "play_panel", "sheet_panel", "tactical_panel"]
