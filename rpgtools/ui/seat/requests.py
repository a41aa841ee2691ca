"""A seat's requests to the GM: those that wait, and the latest answer."""

from functools import partial

from ...commands.requests import WithdrawRequest
from ...core.markup import tag
from ...seats.acting import KnownRequest
from ..requests import typed_faces
from .page import SeatPage

_READ = "read"
"""The key of the ticket of the last answer that the player has put away."""

_STATES = {
    "waiting": ("Waiting for the GM", "warn"),
    "stale": ("Too late", "bad"),
    "approved": ("Approved", "good"),
    "declined": ("Declined", "bad"),
}


def request_lines(ui: SeatPage) -> None:
    """A line for each request that is open, after the latest answer."""
    still_open = [one for one in ui.requests if one.answer in ("waiting", "stale")]
    answered = [one for one in ui.requests if one not in still_open and _is_news(one)]
    with ui.box("div.seat-requests", aria_live="polite"):
        for request in [*answered, *still_open]:
            if request.ticket not in ui.state.get(_READ, "").split():
                _line(ui, request, is_open=request in still_open)


def _is_news(request: KnownRequest) -> bool:
    """An approved part of a turn shows in the fight itself."""
    return not (request.in_fight and request.answer == "approved")


def _put_away(ui: SeatPage, request: KnownRequest) -> None:
    read = {*ui.state.get(_READ, "").split(), request.ticket}
    ui.state[_READ] = " ".join(one.ticket for one in ui.requests if one.ticket in read)


def _line(ui: SeatPage, request: KnownRequest, *, is_open: bool) -> None:
    words, tone = _STATES[request.answer]
    detail = request.reason or (typed_faces(request.typed) if is_open else "")
    with ui.box(f"div.note.request.{tone}"), ui.scope(request.ticket):
        ui.add(tag("p", tag("b", words), ": ", request.title, detail and tag("small", " ", detail)))
        if is_open:
            withdraw = WithdrawRequest(ui.seat, request.ticket)
            ui.do("Withdraw", withdraw, name=f"Withdraw: {request.title}", checked=False)
        else:
            put_away = partial(_put_away, ui, request)
            ui.button("OK", put_away, name=f"OK: {request.title}", look="quiet")
