"""The Table rules tab: what the GM chooses for all the seats."""

from ...campaign.seats import TableRules
from ...commands.seats import APPROVALS, ENEMY_NUMBERS, SetTableRules
from ..kit import Page
from ..screen.preview import players_see_button


def rules_panel(ui: Page) -> None:
    """Choose whether players wait for approval, and how much they see of an enemy's numbers."""
    rules = ui.campaign.one(TableRules)
    with ui.card("What a player does"):
        with ui.row():
            for approval, words in APPROVALS.items():
                command = SetTableRules(approval=approval)
                ui.do(words, command, pressed=approval == rules.approval)
        ui.hint(
            "A request shows above the latest result in every workbook, to approve or decline. "
            "Healing, fleeing and running a wish list always wait."
        )
    with ui.card("Players see enemies’ Health"):
        with ui.row():
            for numbers, words in ENEMY_NUMBERS.items():
                command = SetTableRules(enemy_numbers=numbers)
                ui.do(words, command, pressed=numbers == rules.enemy_numbers)
        ui.hint("As words, a player reads “hurt” and no number.")
        players_see_button(ui)
