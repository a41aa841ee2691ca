"""The party workbook: create characters, keep their sheets, award XP and level up."""

from ...games.galaxy.character import Character
from ..kit import Page, welcome
from .party_tabs.create import draw_create
from .party_tabs.lists import draw_lists
from .party_tabs.roster import draw_roster
from .party_tabs.sheet import draw_sheet
from .party_tabs.story import draw_story
from .party_tabs.xp import draw_xp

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
