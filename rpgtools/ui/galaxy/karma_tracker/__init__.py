"""The karma workbook: the party between light and dark."""

from ...kit import tabbed
from .extremes import aura_panel, ghost_panel
from .history import history_panel
from .standing import karma_panel, tiers_panel

__all__ = ["aura_panel", "ghost_panel", "history_panel", "karma_panel", "tiers_panel"]

draw = tabbed(
    {
        "Karma": karma_panel,
        "History": history_panel,
        "Aura": aura_panel,
        "Ghost": ghost_panel,
        "Tiers": tiers_panel,
    }
)
