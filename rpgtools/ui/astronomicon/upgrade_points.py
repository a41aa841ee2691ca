"""The Upgrade Points workbook: create characters, record their tests, and spend what they earn."""

from ...games.astronomicon import Lists
from ..kit import Page
from .creation import draw_creation
from .lists import draw_lists
from .party import CREATE, LISTS, PLAY, SHEET, TACTICAL
from .play import draw_play
from .sheet import draw_sheet
from .tactical import draw_tactical


def draw(ui: Page) -> None:
    """Draw the workbook."""
    tabs = {
        PLAY: draw_play,
        TACTICAL: draw_tactical,
        SHEET: draw_sheet,
        CREATE: draw_creation,
        LISTS: draw_lists,
    }
    with ui.box("div.upgrade-points"):
        tabs[ui.tabs(list(tabs))](ui, ui.campaign.one(Lists))
