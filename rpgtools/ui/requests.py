"""Players' requests, beside the result on every one of the GM's pages until they are answered."""

from collections.abc import Iterable, Sequence
from functools import partial

from ..campaign.requests import Request
from ..campaign.seats import Seat
from ..commands import ref
from ..commands.bringing import Bringing
from ..commands.requests import LONGEST_REASON, DeclineRequest, asker
from ..core.markup import tag
from ..core.working import Rolled
from ..games.d6 import Sheet
from ..games.d6.sheets import write_sheet
from ..games.galaxy.character import Character
from ..games.galaxy.copies import write_text
from ..games.galaxy.lists import Lists
from ..seats.approving import ApproveRequest, command_in, why_stale
from ..seats.known.refusals import refusal_for
from .kit import Page

_SHOWN_AT_FIRST = 4


def typed_faces(rolls: Iterable[Rolled]) -> str:
    """The faces that a player typed, each after what it was for. Blank if there are none."""
    parts = [f"{one.label}: {', '.join(map(str, one.faces))} (d{one.sides})" for one in rolls]
    return f"Real dice. {'; '.join(parts)}" if parts else ""


def waiting_requests(ui: Page, waiting: Sequence[Request]) -> None:
    """A line for each request that waits."""
    if not waiting:
        return
    with ui.box("div.requests", role="alert"), ui.scope("requests"):
        for request in ui.some(waiting, _SHOWN_AT_FIRST):
            with ui.scope(request.id):
                _line(ui, request)


def _line(ui: Page, request: Request) -> None:
    seat, stale = ui.campaign.get(Seat, request.seat), why_stale(ui.campaign, request)
    player = asker(ui.campaign, request)
    # A seat is often named after its character, whom the title names.
    asks = "Request" if request.title.startswith(player) else f"{player} asks"
    detail = f"It is too late: {stale}" if stale else typed_faces(request.typed_rolls)
    with ui.box("div.note.request.bad" if stale else "div.note.request.warn"):
        words = tag("b", asks), ": ", request.title
        ui.add(tag("p", words, detail and tag("small", " ", detail)))
        if stale:
            reason = refusal_for(ui.campaign, seat, stale)[:LONGEST_REASON]
            decline = DeclineRequest(ref(request), reason)
            ui.do("Dismiss", decline, name=f"Dismiss: {request.title}", checked=False)
            return
        with ui.box("div.row"):
            _answers(ui, request, "")
            ui.dialog(
                "⋯",
                partial(_details, ui, request),
                name=f"More about: {request.title}",
                title=asks,
                look="quiet",
            )


def _answers(ui: Page, request: Request, reason: str) -> None:
    approve, decline = ApproveRequest(ref(request)), DeclineRequest(ref(request), reason)
    ui.do("Approve", approve, name=f"Approve: {request.title}", look="primary", checked=False)
    ui.do("Decline", decline, name=f"Decline: {request.title}", checked=bool(reason))


def _in_full(sheet: Sheet | Character) -> str:
    if isinstance(sheet, Sheet):
        return write_sheet(sheet)
    return write_text([sheet], Lists(classes=(), weapons=sheet.weapons, abilities=sheet.abilities))


def _details(ui: Page, request: Request) -> None:
    """The whole of any sheet that is brought, and a reason for declining."""
    ui.add(tag("p", request.title))
    command = command_in(request)
    if isinstance(command, Bringing):
        ui.add(tag("pre", _in_full(command.sheet(ui.campaign))))
    reason = ui.text("Why not", hint="The player reads this", most=LONGEST_REASON)
    with ui.row():
        _answers(ui, request, reason)
