"""The damage workbook: one attack or block at a time, with its odds and its working."""

from ...kit import tabbed
from .charts import forms_panel
from .rolls import blaster_panel, block_panel, force_panel, lightsaber_panel, melee_panel

__all__ = [
    "blaster_panel",
    "block_panel",
    "force_panel",
    "forms_panel",
    "lightsaber_panel",
    "melee_panel",
]

draw = tabbed(
    {
        "Lightsaber": lightsaber_panel,
        "Melee": melee_panel,
        "Blaster": blaster_panel,
        "Force": force_panel,
        "Block": block_panel,
        "Compare forms": forms_panel,
    }
)
