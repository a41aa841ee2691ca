"""The encounter workbook: a fight from the line-up to the XP."""

from ...kit import tabbed
from ..maps import maps_panel
from .care import recovery_panel
from .fight import fight_panel
from .forecast import forecast_panel
from .prepared import prepare_panel

__all__ = ["fight_panel", "forecast_panel", "prepare_panel", "recovery_panel"]

draw = tabbed(
    {
        "Fight": fight_panel,
        "Forecast": forecast_panel,
        "Prepare": prepare_panel,
        "Maps": maps_panel,
    },
    more={"Between fights": recovery_panel},
)
