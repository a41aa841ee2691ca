"""The players workbook: a seat for each player, the table screen, and the table's rules."""

from ..kit import tabbed
from .rules import rules_panel
from .screen import screen_panel
from .seats import seats_panel

__all__ = ["rules_panel", "screen_panel", "seats_panel"]

draw = tabbed({"Seats": seats_panel, "Table screen": screen_panel, "Table rules": rules_panel})
