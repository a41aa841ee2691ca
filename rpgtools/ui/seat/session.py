"""One open seat, or the table screen. Nothing that its phone sends is trusted."""

import secrets
from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup

from ...campaign import Campaign, CampaignError, Entry
from ...campaign.journal import now
from ...campaign.seats import Seat
from ...commands import Command, Outcome
from ...commands.command import COMMANDS, name_of
from ...core.errors import NeedDice, RpgError
from ...core.markup import Content, tag
from ...seats.acting import NO_SEAT, KnownRequest, act, next_dice, requests_of
from ...seats.allowed import ALLOWED, NOT_FOR_A_SEAT, with_refs
from ...seats.known.refusals import SeatRefusal, refusal_for
from ...seats.known.view import View
from ...seats.known.viewing import view_of
from .. import tray
from ..base_session import BaseSession
from ..screen.table import screen_page
from ..seen import Seen
from ..shell import REAL_DICE
from ..tray import Tray
from .page import SEAT, SeatPage
from .shell import draw_seat

_PAGES_KEPT = 12  # a phone can be several changes behind when its tap arrives


@dataclass(frozen=True)
class _Shown:
    view: View
    requests: tuple[KnownRequest, ...] = ()


class SeatSession(BaseSession):
    """The page of the seat with this id, or with None the table screen, which takes no taps.

    Any number of sessions can share one campaign, on one thread.
    """

    def __init__(self, campaign: Campaign, seat_id: str | None, *, strict: bool = False) -> None:
        super().__init__(SEAT, Seen(secrets.randbits(48), _PAGES_KEPT), strict=strict)
        self.campaign = campaign
        self._seat_id = seat_id
        self._latest: tuple[object, _Shown | None] = None, None
        self._shown: _Shown | None = None
        self._changes = 0  # of what is shown: the journal's numbers would count secrets too

    @property
    def _seat(self) -> Seat | None:
        """None for the table screen."""
        if self._seat_id is None:
            return None
        seat = self.campaign.get(Seat, self._seat_id)
        if not seat:
            raise SeatRefusal(NO_SEAT)
        return seat

    def _to_show(self) -> _Shown | None:
        """What may be shown now. None once the seat has been taken away."""
        with self.campaign._reading() as state:
            if state != self._latest[0]:
                self._latest = state, self._work_out()
        return self._latest[1]

    def _work_out(self) -> _Shown | None:
        if self._seat_id is None:
            return _Shown(view_of(self.campaign, None))
        seat = self.campaign.get(Seat, self._seat_id)
        if not seat:
            return None
        return _Shown(view_of(self.campaign, seat), requests_of(self.campaign, seat))

    def follow(self) -> bool:
        """Take in what others did, and say whether any of it shows here."""
        self.campaign.refresh()
        return self._to_show() != self._shown

    def _draw(self) -> SeatPage:
        shown = self._to_show()
        if shown != self._shown:
            self._changes += 1
        self._shown, self._page = shown, None
        if not shown:
            raise SeatRefusal(NO_SEAT)
        page = SeatPage(
            shown.view,
            self.state,
            self.files,
            self._remembered,
            seat_id=self._seat_id or "",
            requests=shown.requests,
        )
        if self._seat_id is None:
            page.add(screen_page(shown.view, page.sent_once))
        else:
            draw_seat(page)
            page.steady_maps()
            self._draw_tray(page)
        self._page, self._remembered = page, page.remembered
        self._seen.drew(self._changes, page.taps)
        return page

    def html(self) -> Markup:
        """The page as it now stands."""
        try:
            self.campaign.refresh()
            return self._draw().finish(self._notice)
        except Exception as error:
            self._page = None
            return tag("main", tag("div.note.bad", self._explained(error), role="alert"))

    def _explained(self, error: Exception) -> Content:
        # Any other error was raised by the page, from its View, or has been reworded by `act`.
        if isinstance(error, CampaignError):
            return refusal_for(self.campaign, None, error)
        return super()._explained(error)

    def _draw_tray(self, page: SeatPage) -> None:
        """Only the command and the faces are taken from the phone. The rest is worked out anew."""
        stored = Tray.stored(self.state)
        if not stored:
            return
        held = Tray(stored.tap, stored.kind, stored.fields, stored.faces)
        try:
            title, need = next_dice(self.campaign, self._seat, _command_in(held), held.faces)
            if not need:
                raise SeatRefusal("It needs other dice now.")
        except RpgError as error:
            words = ["This roll is no longer possible. ", self._explained(error)]
            page.overlay(tray.KEY, "Real dice", partial(page.note, words, "warn"))
        else:
            ask = partial(tray.ask_for_faces, page, held.needing(need), self._resume)
            page.overlay(tray.KEY, title, ask)

    def _start(self, key: str, command: Command) -> None:
        # The tray goes to the phone, and a revision would count the GM's secret actions.
        command = with_refs(command, lambda reference: replace(reference, revision=None))
        if self.state.get(REAL_DICE) == "yes":
            self._resume(Tray.holding(key, command))
        else:
            act(self.campaign, self._seat, command)
            self._acted(key, command)

    def _resume(self, held: Tray) -> None:
        """Faces that the tray drew are drawn again by `act`, so none can pass for drawn."""
        command, typed = _command_in(held), held.faces[: len(held.faces) - held.drawn]
        try:
            act(self.campaign, self._seat, command, typed, draw_rest=held.drawn > 0)
        except NeedDice as need:
            held.ask(self.state, need)
        else:
            self._acted(held.tap, command)

    def _acted(self, key: str, command: Command) -> None:
        """The page learns which command it was, and all else from its next View."""
        self._seen.spend(key)
        entry = Entry(0, now(), "action", "", "", command=name_of(type(command)))
        self._finish(key, Outcome(entry))


def _command_in(held: Tray) -> Command:
    if COMMANDS[held.kind] not in ALLOWED:
        raise SeatRefusal(NOT_FOR_A_SEAT)
    return held.command
