"""The dashboards. Their pieces are in `rpgtools.ui.kit`, and each workbook's panels in its module."""

from .hosts.player import Player
from .opening import dashboard

__all__ = ["Player", "dashboard"]
