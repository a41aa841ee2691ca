"""The space combat workbook: a fight from the first shot to the jump, and the ship between."""

from ...kit import tabbed
from ..maps import maps_panel
from .fight import fight_panel
from .reinforcements import reinforcements_panel
from .ship import ship_panel

__all__ = ["fight_panel", "reinforcements_panel", "ship_panel"]

draw = tabbed(
    {
        "Fight": fight_panel,
        "Ship": ship_panel,
        "Reinforcements": reinforcements_panel,
        "Maps": maps_panel,
    }
)
