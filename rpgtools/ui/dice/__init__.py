"""The dice workbook: roll any expression, and compare the odds of several."""

from ..kit import tabbed
from .comparing import compare_panel
from .rolling import roll_panel

__all__ = ["compare_panel", "roll_panel"]

draw = tabbed({"Roll": roll_panel, "Compare": compare_panel})
