"""The dashboards. Their pieces are in `rpgtools.ui.kit`, and each workbook has its panels."""

from .hosts.player import Player
from .opening import dashboard

__all__ = ["Player", "dashboard"]
