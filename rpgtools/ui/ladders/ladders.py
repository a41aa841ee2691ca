"""The ladders workbook: step a result, dice and properties, and keep the trail."""

from ..kit import Page
from .play import draw_play
from .setup import draw_characters, draw_ladders, draw_meanings


def draw(ui: Page) -> None:
    """Draw the workbook."""
    tabs = {
        "Play": draw_play,
        "Ladders": draw_ladders,
        "Properties": draw_meanings,
        "Characters": draw_characters,
    }
    tabs[ui.tabs(list(tabs))](ui)
