"""The journal workbook: history, house rules, and the campaigns themselves."""

from ..kit import tabbed
from .campaigns import campaigns_panel
from .history import history_panel
from .house_rules import house_rules_panel

__all__ = ["campaigns_panel", "history_panel", "house_rules_panel"]

draw = tabbed(
    {"History": history_panel, "House rules": house_rules_panel, "Campaigns": campaigns_panel}
)
