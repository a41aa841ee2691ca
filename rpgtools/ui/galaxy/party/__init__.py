"""The party workbook: create characters, keep their sheets, award XP and level up."""

from ....games.galaxy.character import Character
from ...kit import Page, welcome
from .create import draw_create
from .lists import draw_lists
from .roster import draw_roster
from .sheet import draw_sheet
from .story import draw_story
from .xp import draw_xp

_TABS = {
    "Party": draw_roster,
    "Sheet": draw_sheet,
    "XP": draw_xp,
    "Create": draw_create,
    "Lists": draw_lists,
    "Era": draw_story,
}


def draw(ui: Page) -> None:
    """Draw the workbook."""
    tab = ui.tabs(list(_TABS))
    if tab in ("Party", "Sheet", "XP") and not ui.campaign.all(Character):
        welcome(
            ui,
            "Every galaxy workbook shares the characters made here. Create the first, or try a ready-made crew.",
            lambda: ui.button("Create a character", lambda: ui.state.update(tab="Create")),
        )
    else:
        _TABS[tab](ui)
