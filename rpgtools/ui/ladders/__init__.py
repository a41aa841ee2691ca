"""The ladders workbook: step a result, dice and properties, and keep the trail."""

from ..kit import tabbed
from .play import play_panel
from .setup import characters_panel, ladders_panel, properties_panel

__all__ = ["characters_panel", "ladders_panel", "play_panel", "properties_panel"]

draw = tabbed(
    {
        "Play": play_panel,
        "Ladders": ladders_panel,
        "Properties": properties_panel,
        "Characters": characters_panel,
    }
)
