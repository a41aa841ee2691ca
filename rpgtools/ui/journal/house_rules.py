"""The House rules tab."""

from ..catalog import GAMES
from ..kit import Page, house_rule
from ..kit.house import rules_of


def house_rules_panel(ui: Page) -> None:
    """Every game's house rules."""
    for game, title in GAMES.items():
        if rules := rules_of(game):
            with ui.card(title):
                for rule in rules:
                    house_rule(ui, rule)
