"""The hyperspace workbook: plot a route, see the risk, and fly it."""

from ...kit import Page, tabbed
from .flight import fly_panel, trip_first_panel
from .plot import plot_panel
from .worlds import import_panel, worlds_panel

__all__ = ["fly_panel", "import_panel", "plot_panel", "trip_first_panel", "worlds_panel"]

_tabs = tabbed(
    {"Plot": plot_panel, "Fly": fly_panel, "Worlds": worlds_panel, "Import": import_panel}
)


def draw(ui: Page) -> None:
    """Draw the workbook."""
    trip_first_panel(ui)
    _tabs(ui)
