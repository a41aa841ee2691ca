"""The workbooks, by game."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING
from urllib.parse import urlencode

if TYPE_CHECKING:
    from .kit import Page

GAMES = {
    "d6": "Star Wars D6",
    "galaxy": "Galaxy RPG",
    "minis": "Star Wars Miniatures",
    "ladders": "Ladders",
    "astronomicon": "Astronomicon",
    "": "Any game",
}


@dataclass(frozen=True)
class Workbook:
    """A notebook in `workbooks/`, and the module in this package whose `draw` makes its dashboard."""

    name: str
    game: str
    title: str
    purpose: str
    has_dice: bool = True

    def url(self, **state: str) -> str:
        """The dashboard's address. `state` presets its controls by key, as in `tab="Blasters"`."""
        return f"/voila/render/{self.name}.ipynb" + (f"?{urlencode(state)}" if state else "")

    def load(self) -> "Callable[[Page], None]":
        """The function that draws the dashboard."""
        draw: Callable[[Page], None] = import_module(
            ".".join(filter(None, [__package__, self.game, self.name]))
        ).draw
        return draw


WORKBOOKS = {
    workbook.name: workbook
    for workbook in (
        Workbook(
            "upgrade_calculator",
            "d6",
            "Upgrade calculator",
            "Price, roll and plan a sheet's upgrades.",
        ),
        Workbook("party", "galaxy", "Party", "Create characters, award XP and level up."),
        Workbook("karma_tracker", "galaxy", "Karma", "Follow everyone between light and dark."),
        Workbook(
            "damage", "galaxy", "Damage", "Sabers, blasters and the Force, one attack at a time."
        ),
        Workbook("encounter", "galaxy", "Encounter", "Run a fight from the first turn to the XP."),
        Workbook(
            "hyperspace", "galaxy", "Hyperspace", "Plot a route, see the risk and make the jump."
        ),
        Workbook(
            "space_combat",
            "galaxy",
            "Space combat",
            "Crew a ship through blockades and capital ships.",
        ),
        Workbook("contests", "galaxy", "Contests", "Talk your way through, or play sabacc."),
        Workbook(
            "squad_builder",
            "minis",
            "Squad builder",
            "Upgrade a squad and improve its main characters.",
        ),
        Workbook("ladders", "ladders", "Ladders", "Step results, dice and properties up and down."),
        Workbook(
            "upgrade_points",
            "astronomicon",
            "Upgrade Points",
            "Buy a character, then earn and spend its points.",
            has_dice=False,
        ),
        Workbook("dice", "", "Dice", "Roll anything, and compare exact odds."),
        Workbook(
            "journal", "", "Journal", "History, house rules, campaigns and exports.", has_dice=False
        ),
    )
}
