"""The upgrade calculator: price, roll and plan a D6 sheet's upgrades."""

from ....games.d6 import Sheet
from ...kit import Page, pick, welcome
from .characters import SHEET, new_character
from .exchange.tabs import draw_export, draw_import
from .plan.tab import draw_planner
from .quick import draw_quick
from .sheet.tab import draw_editor
from .species import draw_species
from .stipends import draw_stipends
from .upgrade.tab import draw_upgrades

_WITH_A_SHEET = {
    "Upgrade": draw_upgrades,
    "Plan": draw_planner,
    "Sheet": draw_editor,
    "Export": draw_export,
}
_WITHOUT = {
    "Quick price": draw_quick,
    "Import": draw_import,
    "Species": draw_species,
    "Stipends": draw_stipends,
}
_TABS = ("Upgrade", "Plan", "Sheet", "Quick price", "Import", "Export", "Species", "Stipends")


def draw(ui: Page) -> None:
    """Draw the workbook."""
    tab = ui.tabs(_TABS)
    if tab in _WITHOUT:
        _WITHOUT[tab](ui)
    elif sheets := ui.campaign.all(Sheet):
        with ui.row():
            sheet = pick(ui, "Character", sheets, key=SHEET)
            new_character(ui)
        with ui.scope(sheet.id):
            _WITH_A_SHEET[tab](ui, sheet)
    else:
        _empty(ui)


def _empty(ui: Page) -> None:
    def ways_in() -> None:
        new_character(ui)
        ui.button("Paste a sheet", lambda: ui.state.update(tab="Import"))
        ui.button("Price one upgrade", lambda: ui.state.update(tab="Quick price"))

    welcome(
        ui,
        "Add a D6 character to see the price and chance of every upgrade, and to roll for them.",
        ways_in,
    )
