"""The Maps tab: the campaign's maps and deck plans, and the editor for them."""

from .editor import map_editor
from .library import maps_panel

__all__ = ["map_editor", "maps_panel"]
