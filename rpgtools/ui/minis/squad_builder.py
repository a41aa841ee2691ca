"""The squad builder workbook."""

from ...campaign.samples.minis import present
from ..kit import Page, welcome
from . import attack, cards, collection, main_characters, optimizer, squads


def draw(ui: Page) -> None:
    """Draw the workbook."""
    if not present(ui.campaign):
        text = "Squads are built from your collection of figures. Paste a set list, or enter a figure from its card."
        welcome(ui, text, lambda: collection.ways_to_add(ui))
        return
    tabs = {
        "Squad": squads.draw,
        "Optimizer": optimizer.draw,
        "Attack": attack.draw,
        "Main characters": main_characters.draw,
        "Collection": collection.draw,
        "Cards": cards.draw,
    }
    tabs[ui.tabs(list(tabs))](ui)
