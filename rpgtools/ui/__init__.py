"""The dashboards. Their pieces are in `rpgtools.ui.kit`, and each workbook has its panels."""

from typing import TYPE_CHECKING

from .opening import dashboard

if TYPE_CHECKING:
    from .hosts.player import Player

__all__ = ["Player", "dashboard"]


def __getattr__(name: str) -> object:
    """Import `Player` when it is asked for: it needs an HTML parser, and pages do not."""
    if name == "Player":
        from .hosts.player import Player

        return Player
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
