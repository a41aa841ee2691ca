"""The workbooks that come with rpgtools, by game."""

from importlib import import_module

from .. import games
from ..core.running import in_browser
from .kit import Panel
from .workbook import Workbook

GAMES = {**games.GAMES, "": "Any game"}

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
        Workbook(
            "players",
            "",
            "Players",
            "A seat on each player’s phone, and a screen for the table.",
            has_dice=False,
            needs_server=True,
        ),
        Workbook("dice", "", "Dice", "Roll anything, and compare exact odds."),
        Workbook(
            "journal", "", "Journal", "Recaps, history, house rules and campaigns.", has_dice=False
        ),
    )
}


def offered() -> dict[str, Workbook]:
    """The workbooks that this host can show. The static site has no server, and so no seats."""
    if not in_browser():
        return WORKBOOKS
    return {name: one for name, one in WORKBOOKS.items() if not one.needs_server}


def folder_of(workbook: Workbook) -> str:
    """The name of the module that holds a workbook's panels."""
    if workbook.game in ("", workbook.name):
        return f"{__package__}.{workbook.name}"
    return f"{__package__}.{workbook.game}.{workbook.name}"


def page_of(workbook: Workbook) -> Panel:
    """A workbook's whole page."""
    draw: Panel = import_module(folder_of(workbook)).draw
    return draw
