"""What every request from a seat passes, and a seat's page."""

from functools import partial
from typing import Any

from tornado.web import RequestHandler

from .closings import NO_SEAT, TOO_OFTEN, Closed, Closing
from .hub import STRANGERS, Hub
from .page import content_policy, seat_page, version


class SeatHandler(RequestHandler):
    """Lets a request through only if the token in its address opens a seat, or the table screen."""

    token: str
    is_screen = False

    def initialize(self, hub: Hub) -> None:
        self.hub = hub

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")  # the address is the secret
        self.set_header("X-Content-Type-Options", "nosniff")

    def compute_etag(self) -> None:
        return None

    async def prepare(self) -> None:
        self.token = self.path_args[0]
        try:
            if not self.hub.knows(self.token):
                raise Closed(NO_SEAT)
            if not self.hub.allowance(self.token, "pages").take():
                raise Closed(TOO_OFTEN)
            seat_id = await self.hub.work(partial(self.hub.seating.seat_id, self.token))
            self.is_screen = seat_id is None
        except Closed as closed:
            self.set_status(closed.closing.status)
            self.refuse(closed.closing)

    def refuse(self, closing: Closing) -> None:
        """Say why the seat is not open."""
        self._say(closing.words)

    def _say(self, text: str) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(text)


class Standing(SeatHandler):
    """Answers a page that has lost its websocket, which cannot itself see why it is refused."""

    def get(self, *_: Any) -> None:
        self._say(version())


class SeatHome(SeatHandler):
    """The page, which holds nothing of the campaign: all of that comes by the websocket."""

    def initialize(self, hub: Hub, cookie: str = "") -> None:
        super().initialize(hub)
        self._cookie = cookie

    def _show(self, **options: Any) -> None:
        self.set_header("Content-Security-Policy", content_policy(self.request.host))
        self.finish(seat_page(**options))

    def refuse(self, closing: Closing) -> None:
        flood = closing == NO_SEAT and not self.hub.allowance(STRANGERS, "pages").take()
        if flood or closing == TOO_OFTEN:
            super().refuse(closing)
        else:
            self._show(closed=closing.words, waits=closing != NO_SEAT)

    def get(self, *_: Any) -> None:
        self.set_cookie(self._cookie, self.token, httponly=True, samesite="Lax")
        self._show(is_screen=self.is_screen)
