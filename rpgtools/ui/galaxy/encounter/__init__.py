"""The encounter workbook: a fight from the line-up to the XP."""

from ...kit import tabbed
from ..maps import maps_panel
from .care import recovery_panel
from .fight import fight_panel

__all__ = ["fight_panel", "recovery_panel"]

draw = tabbed({"Fight": fight_panel, "Between fights": recovery_panel, "Maps": maps_panel})
