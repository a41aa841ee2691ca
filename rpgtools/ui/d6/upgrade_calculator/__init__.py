"""The upgrade calculator: what a pip costs, its odds, and the sheets that it is bought for."""

from ...kit import tabbed
from .panels import (
    export_panel,
    import_panel,
    plan_panel,
    record_panel,
    sheet_panel,
    upgrade_panel,
    wishes_panel,
)
from .quick import quick_price_panel
from .species import species_panel
from .stipends import stipends_panel

__all__ = [
    "export_panel",
    "import_panel",
    "plan_panel",
    "quick_price_panel",
    "record_panel",
    "sheet_panel",
    "species_panel",
    "stipends_panel",
    "upgrade_panel",
    "wishes_panel",
]

draw = tabbed(
    {
        "Upgrade": upgrade_panel,
        "Wishes": wishes_panel,
        "Plan": plan_panel,
        "Sheet": sheet_panel,
        "Record": record_panel,
    },
    more={
        "Quick price": quick_price_panel,
        "Import": import_panel,
        "Export": export_panel,
        "Species": species_panel,
        "Stipends": stipends_panel,
    },
)
