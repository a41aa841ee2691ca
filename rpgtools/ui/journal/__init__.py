"""The journal workbook: history, game nights, house rules, and the campaigns themselves."""

from ..kit import tabbed
from .campaigns import campaigns_panel
from .history import history_panel
from .house_rules import house_rules_panel
from .nights import nights_panel

__all__ = ["campaigns_panel", "history_panel", "house_rules_panel", "nights_panel"]

draw = tabbed(
    {"History": history_panel, "Game nights": nights_panel},
    more={"House rules": house_rules_panel, "Campaigns": campaigns_panel},
)
