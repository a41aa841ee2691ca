"""What a player has asked to do, at a table where that waits for the GM."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..core.document import Document
from ..core.working import Rolled
from .contents import Contents

Answer = Literal["waiting", "approved", "declined"]


@dataclass(frozen=True)
class Request(Document, kind="campaign.request"):
    """A command from a seat, with the player's own dice, and the GM's answer.

    Attributes:
        seat: The id of the seat that asked.
        command: With `fields`, its JSON, the command as it would run.
        title: What is asked, for the GM.
        known_title: The same with only the names that players know.
        ticket: The command's ticket, by which a page names the request.
        rolls: The player's own dice. No one sees those that were drawn until it is approved.
        typed: How many of their faces, from the first, the player typed.
        turn: The turn of a fight that it is for. Blank if it can be done at any time.
        reason: Why it was declined, for the player to read.
    """

    seat: str
    command: str
    fields: str
    _: KW_ONLY
    title: str = ""
    known_title: str = ""
    ticket: str = ""
    rolls: tuple[Rolled, ...] = ()
    typed: int = 0
    turn: str = ""
    answer: Answer = "waiting"
    reason: str = ""

    @property
    def typed_rolls(self) -> tuple[Rolled, ...]:
        """The rolls with only the faces that the player typed."""
        rolls, left = [], self.typed
        for rolled in self.rolls:
            if left > 0:
                rolls.append(Rolled(rolled.purpose, rolled.sides, rolled.faces[:left]))
            left -= len(rolled.faces)
        return tuple(rolls)


def requests_from(campaign: Contents, seat_id: str) -> list[Request]:
    """A seat's requests, oldest first."""
    return [request for request in campaign.all(Request) if request.seat == seat_id]


def waiting_in(campaign: Contents) -> list[Request]:
    """The requests that have no answer yet, oldest first."""
    return [request for request in campaign.all(Request) if request.answer == "waiting"]
