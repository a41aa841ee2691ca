"""Showing a journal entry to the players, and hiding one from them."""

from dataclasses import dataclass

from ..campaign import Action, Entry
from ..campaign.past import Past
from ..core.errors import BadInput, Refused
from .command import Command


def check_shareable(past: Past, number: int) -> Entry:
    """The action with this number, if the GM can say whether players see it."""
    entry = past.entry(number)
    if not entry or entry.type != "action":
        raise BadInput("Only something done in play can be shown or hidden.")
    if number in past.void:
        raise Refused("That has been undone or taken back, so no player sees it.")
    return entry


@dataclass(frozen=True)
class RevealEntry(Command):
    """Show the players a secret roll, a note, or any other entry of the journal.

    One that they would have seen but for being secret is worded as usual, without what the GM keeps
    back. Any other is shown whole, as the GM sees it.

    Args:
        entry: The number of its journal entry.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import RollDice, run
        >>> rolled = run(campaign := Campaign(), RollDice("1d6"), secret=True)
        >>> run(campaign, RevealEntry(rolled.entry.number))
        Showed the players: Rolled 1d6
    """

    entry: int

    def run(self, action: Action) -> None:
        past = Past(action.campaign)
        entry = check_shareable(past, self.entry)
        action.save(past.annotations.showing(entry.number, action.number))
        action.report(f"Showed the players: {entry.summary}")


@dataclass(frozen=True)
class HideEntry(Command):
    """Take an entry of the journal off the seats and the table screen. What it changed stays.

    Args:
        entry: The number of its journal entry.
    """

    entry: int

    def run(self, action: Action) -> None:
        past = Past(action.campaign)
        entry = check_shareable(past, self.entry)
        if entry.number in past.annotations.hidden:
            raise Refused("That is secret already.")
        action.save(past.annotations.hiding(entry.number, action.number))
        action.report(f"Hid from the players: {entry.summary}")
