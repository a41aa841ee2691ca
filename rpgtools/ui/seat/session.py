"""One open seat, or the table screen. Nothing that its phone sends is trusted."""

import secrets

from markupsafe import Markup

from ...campaign import Campaign
from ...campaign.seats import Seat
from ...commands import Command
from ...core.errors import Refused
from ...core.markup import tag
from ...seats.known.view import View
from ...seats.known.viewing import view_of
from ..base_session import BaseSession
from ..screen.table import screen_page
from ..seen import Seen
from .page import SEAT, SeatPage
from .shell import draw_seat

_PAGES_KEPT = 12  # a phone can be several changes behind when its tap arrives
_GONE = "The GM has taken this seat away."


class SeatSession(BaseSession):
    """The page of the seat with this id, or with None the table screen, which takes no taps.

    Any number of sessions can share one campaign, on one thread.
    """

    def __init__(self, campaign: Campaign, seat_id: str | None, *, strict: bool = False) -> None:
        super().__init__(SEAT, Seen(secrets.randbits(48), _PAGES_KEPT), strict=strict)
        self.campaign = campaign
        self._seat_id = seat_id
        self._shown: View | None = None
        self._changes = 0  # of what is shown: the journal's numbers would count secrets too

    def _view(self) -> View | None:
        """What may be shown now. None once the seat has been taken away."""
        if self._seat_id is None:
            return view_of(self.campaign, None)
        seat = self.campaign.get(Seat, self._seat_id)
        return view_of(self.campaign, seat) if seat else None

    def follow(self) -> bool:
        """Take in what others did, and say whether any of it shows here."""
        self.campaign.refresh()
        return self._view() != self._shown

    def _draw(self) -> SeatPage:
        view = self._view()
        if view != self._shown:
            self._changes += 1
        self._shown, self._page = view, None
        if not view:
            raise Refused(_GONE)
        page = SeatPage(view, self.state, self.files, self._remembered)
        if self._seat_id is None:
            page.add(screen_page(view, page.sent_once))
        else:
            draw_seat(page)
        self._page, self._remembered = page, page.remembered
        self._seen.drew(self._changes, page.taps)
        return page

    def html(self) -> Markup:
        """The page as it now stands."""
        try:
            self.campaign.refresh()
            return self._draw()._finish(self._notice)
        except Exception as error:
            return tag("main", tag("div.note.bad", self._explained(error), role="alert"))

    def _start(self, key: str, command: Command) -> None:
        raise Refused("That cannot be done from a seat.")
