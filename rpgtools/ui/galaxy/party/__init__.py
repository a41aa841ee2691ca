"""The party workbook: create characters, keep their sheets, award XP and level up."""

from ...kit import tabbed
from .copies import export_panel, import_panel
from .create import create_panel
from .lists import lists_panel
from .roster import roster_panel
from .sheet import sheet_panel
from .story import era_panel
from .xp import xp_panel

__all__ = [
    "create_panel",
    "era_panel",
    "export_panel",
    "import_panel",
    "lists_panel",
    "roster_panel",
    "sheet_panel",
    "xp_panel",
]

draw = tabbed(
    {
        "Party": roster_panel,
        "Sheet": sheet_panel,
        "XP": xp_panel,
        "Create": create_panel,
        "Lists": lists_panel,
    },
    more={"Era": era_panel, "Import": import_panel, "Export": export_panel},
)
