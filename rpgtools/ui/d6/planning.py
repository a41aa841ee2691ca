"""The planner."""

from ...games.d6.sheet import Sheet
from ..kit import Page


def draw_planner(ui: Page, sheet: Sheet) -> None:
    """Forecast, goals and tonight."""
