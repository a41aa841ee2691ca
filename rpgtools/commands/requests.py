"""Filing a player's request, withdrawing it, declining it, and undoing what came before it.

`seats/approving.py` approves.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..campaign import Action, Campaign, Entry, Stale
from ..campaign.contents import Contents
from ..campaign.refs import Ref
from ..campaign.requests import Request, requests_from, waiting_in
from ..campaign.seats import Seat
from ..core.errors import BadInput, Refused
from .command import Command, run

MOST_WAITING = 5
LONGEST_REASON = 200

ASKING = ("FileRequest", "WithdrawRequest")
"""The commands whose entries have a player as their actor, though nothing has been done."""


def asker(campaign: Contents, request: Request) -> str:
    """The name of the player who made a request."""
    seat = campaign.get(Seat, request.seat)
    return seat.name if seat else "A player who has left"


def check_waiting(request: Request) -> None:
    """Refuse a second answer."""
    if request.answer != "waiting":
        raise Stale(f"That has been {request.answer} already.")


@dataclass(frozen=True)
class FileRequest(Command):
    """Put a request before the GM. The seat's answered requests are cleared away."""

    request: Request = field(repr=False)

    def run(self, action: Action) -> None:
        request = replace(self.request, id="", answer="waiting", reason="")
        earlier = requests_from(action.campaign, request.seat)
        if sum(one.answer == "waiting" for one in earlier) >= MOST_WAITING:
            raise Refused(f"{MOST_WAITING} requests are waiting for the GM already.")
        for one in earlier:
            if one.answer != "waiting":
                action.delete(one)
        action.save(request)
        action.report(f"{asker(action.campaign, request)} asks: {request.title}")


@dataclass(frozen=True)
class WithdrawRequest(Command):
    """Take back a seat's request that has no answer yet. `asked` is that request's ticket."""

    seat: Ref[Seat]
    asked: str

    def run(self, action: Action) -> None:
        seat = action.load(self.seat)
        found = [one for one in requests_from(action.campaign, seat.id) if one.ticket == self.asked]
        if not found:
            raise Stale("That request is no longer there.")
        check_waiting(found[0])
        action.delete(found[0])
        action.report(f"{seat.name} withdraws: {found[0].title}")


@dataclass(frozen=True)
class DeclineRequest(Command):
    """Say no to a player's request. The player reads the `reason`."""

    request: Ref[Request]
    reason: str = ""

    def run(self, action: Action) -> None:
        request = action.load(self.request)
        check_waiting(request)
        if len(self.reason) > LONGEST_REASON:
            raise BadInput(f"A reason can have {LONGEST_REASON} characters at most.")
        action.save(replace(request, answer="declined", reason=self.reason.strip()))
        action.report(f"Declined what {asker(action.campaign, request)} asked: {request.title}")


def last_deed(campaign: Campaign) -> Entry | None:
    """The latest entry that can be undone, other than a player's asking or withdrawing."""
    entry, journal = campaign.undoable, campaign._journal
    while entry and entry.command in ASKING:
        undoable, _ = journal.tops(entry.number - 1)
        entry = journal.get(undoable)
    return entry


def _was_put_back(campaign: Campaign, request: Request) -> bool:
    """Whether a request waits only because the GM has undone its answer."""
    entry = campaign._journal.get(request.revision)
    return bool(entry and entry.type == "undo")


def undo_under_requests(campaign: Campaign, deed: Entry) -> Entry:
    """Undo the `last_deed`, and keep what players have asked or withdrawn since.

    The journal undoes only from its top, so their entries are undone first and then made again.
    A request whose answer was undone is not made again: the GM is stepping back past it.
    """
    waiting = {one.ticket: one for one in waiting_in(campaign)}
    wanted = [one for one in waiting.values() if not _was_put_back(campaign, one)]
    while (top := campaign.undoable) and top.command in ASKING:
        campaign.undo(top)
    earlier = {one.ticket: one for one in waiting_in(campaign)}
    again: list[tuple[Request, Command]] = []
    for one in earlier.values():
        if one.ticket not in waiting:
            again.append((one, WithdrawRequest(Ref(Seat.kind, one.seat), one.ticket)))
    again += [(one, FileRequest(one)) for one in wanted if one.ticket not in earlier]
    try:
        return campaign.undo(deed)
    finally:
        for request, command in again:
            with suppress(Refused):  # the seat has as many waiting as it may
                run(campaign, command, workbook="players", actor=asker(campaign, request))
