"""The squad builder workbook, a panel for each tab."""

from ...kit import tabbed
from .attack import attack_panel
from .cards import cards_panel
from .collection import collection_panel
from .main_characters import main_characters_panel
from .optimizer import optimizer_panel
from .squads import squad_panel

draw = tabbed(
    {
        "Squad": squad_panel,
        "Optimizer": optimizer_panel,
        "Attack": attack_panel,
        "Main characters": main_characters_panel,
    },
    more={"Collection": collection_panel, "Cards": cards_panel},
)

__all__ = [
    "attack_panel",
    "cards_panel",
    "collection_panel",
    "main_characters_panel",
    "optimizer_panel",
    "squad_panel",
]
