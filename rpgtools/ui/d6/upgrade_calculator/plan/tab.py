"""The Plan tab: tonight's attempts, the cheapest way to some goals, and one item's forecast."""

from .....games.d6 import Sheet
from ....kit import Page
from ..fields import show_assumptions
from .fields import VIEW
from .forecast import draw_forecast
from .goals import draw_goals
from .tonight import draw_tonight

_VIEWS = {"Tonight": draw_tonight, "Goals": draw_goals, "Forecast": draw_forecast}


def draw_planner(ui: Page, sheet: Sheet) -> None:
    """Draw the tab."""
    if not sheet.items:
        ui.note(f"{sheet.name} has nothing to raise yet. Add attributes on the Sheet tab.")
        return
    _VIEWS[ui.tabs(list(_VIEWS), key=VIEW)](ui, sheet)
    show_assumptions(ui, sheet)
