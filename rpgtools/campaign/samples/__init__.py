"""Invented characters to try the workbooks with. Each game's module has `present` and `add`."""

from ..store import Campaign
from . import astronomicon, d6, galaxy, ladders, minis

SAMPLES = {
    "d6": d6,
    "galaxy": galaxy,
    "minis": minis,
    "ladders": ladders,
    "astronomicon": astronomicon,
}


def add_samples(campaign: Campaign, *games: str, workbook: str = "journal") -> None:
    """Add a sample party, as one action, to each of these games that has no one yet. By default, to all five."""
    if lacking := [
        SAMPLES[game] for game in games or SAMPLES if not SAMPLES[game].present(campaign)
    ]:
        with campaign.action("Added a sample party", workbook=workbook) as action:
            for sample in lacking:
                sample.add(campaign, action)
