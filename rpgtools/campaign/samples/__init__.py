"""Invented characters to try the workbooks with. Each game's module has `present` and `add`."""

from collections.abc import Sequence

from ...core.errors import BadInput
from ...games import GAMES
from ..action import Action
from ..contents import Contents
from ..store import Campaign
from . import astronomicon, d6, galaxy, ladders, minis

SAMPLES = {
    "d6": d6,
    "galaxy": galaxy,
    "minis": minis,
    "ladders": ladders,
    "astronomicon": astronomicon,
}


def lacking(campaign: Contents, games: Sequence[str]) -> list[str]:
    """Those of these games that have no one yet."""
    for game in games:
        if game not in SAMPLES:
            raise BadInput(f"There is no game “{game}”. There are: {', '.join(SAMPLES)}.")
    return [game for game in dict.fromkeys(games) if not SAMPLES[game].present(campaign)]


def save_samples(action: Action, games: Sequence[str]) -> None:
    """Save these games' samples."""
    for game in games:
        SAMPLES[game].add(action.campaign, action)
    action.report(f"Added a sample party for {', '.join(GAMES[game] for game in games)}")


def add_samples(campaign: Campaign, *games: str, workbook: str = "journal") -> None:
    """Add an invented party, as one action, to each game that has no one yet.

    Args:
        campaign: The campaign to add to.
        games: Any of `d6`, `galaxy`, `minis`, `ladders` and `astronomicon`. By default, all five.
        workbook: The workbook whose latest results should show it.

    Raises:
        BadInput: There is no such game.

    Examples:
        >>> campaign = Campaign()
        >>> add_samples(campaign, "d6", "ladders")
        >>> campaign.undoable
        Added a sample party for Star Wars D6, Ladders
    """
    if wanted := lacking(campaign, games or tuple(SAMPLES)):
        with campaign.action(workbook=workbook) as action:
            save_samples(action, wanted)
