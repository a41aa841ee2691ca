"""What a seat is told when something is refused or goes wrong."""

from ...campaign import CampaignError, Stale
from ...campaign.contents import Contents
from ...campaign.seats import Seat
from ...commands.command import Command, refs_in
from ...core.errors import NeedDice, Refused, RpgError
from .sheets import own_documents

_CHANGED = "Things have just changed, so nothing was done. Look again, then retry."
_TROUBLE = "That did not work, and nothing was changed. Tell the GM."
_NOT_NOW = "That cannot be done just now. The GM can say why."

_BY_RULE = {
    "galaxy.blaster-damage": "That weapon is not ready yet.",
    "galaxy.carrying": "Carrying someone does not allow that.",
    "galaxy.cover": "Cover does not allow that.",
    "galaxy.defeat": "Someone who is down, knocked out or gone cannot take part in that.",
    "galaxy.movement": "That does not fit the move that was rolled.",
    "galaxy.paths": "That is out of reach.",
    "galaxy.stamina": "That needs more stamina, or time to refresh.",
    "galaxy.walls": "That is out of range, or something is in the way.",
}


class SeatRefusal(Refused):
    """A refusal whose words come from a View and the seat's own request, so it is told as it is."""


def refusal_for(
    campaign: Contents, seat: Seat | None, error: Exception, command: Command | None = None
) -> str:
    """An error in words that a seat may be told.

    A rule's own words are the GM's: they can name the unseen, or give an enemy's numbers or a
    file's path. They are passed on only for a command about nothing but the seat's own documents.
    """
    if isinstance(error, SeatRefusal):
        return str(error)
    if isinstance(error, Stale):
        return _CHANGED
    if isinstance(error, CampaignError) or not isinstance(error, RpgError):
        return _TROUBLE
    if seat and command and _is_own_affair(campaign, seat, command):
        return str(error)
    if isinstance(error, NeedDice):
        return "That needs more dice."
    if isinstance(error, Refused):
        return _BY_RULE.get(error.rule, _NOT_NOW)
    return _NOT_NOW


def _is_own_affair(campaign: Contents, seat: Seat, command: Command) -> bool:
    own = {seat.id, *(document.id for document in own_documents(campaign, seat))}
    return all(reference.id in own for reference in refs_in(command))
