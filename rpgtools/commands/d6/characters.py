"""Characters and their sheets."""

from ...campaign import Action
from ...games.d6 import Sheet
from ...games.d6.planner import Goals
from ..editing import delete_document


@delete_document.register
def _delete_sheet(sheet: Sheet, action: Action) -> None:
    action.delete(sheet)
    for goals in action.campaign.all(Goals):
        if goals.sheet == sheet.id:
            action.delete(goals)
