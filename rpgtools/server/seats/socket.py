"""A seat's websocket: events come in, and pages go out."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...ui.hosts.frames import Frame
from .closings import TOO_OFTEN, Closed, Closing
from .handlers import SeatHandler
from .limits import MOST_MESSAGE, cost
from .seating import Visit
from .wire import Wanted, pack, unpack

HEARTBEAT = 3.0  # seconds. A page that hears nothing for longer knows that it has been cut off


def _made(frame: Callable[[], Frame | None]) -> tuple[str | bytes, float]:
    """A frame ready to send, or blank, and how much of the processor's time it took."""
    began = time.thread_time()
    made = frame()
    return pack(made) if made else "", time.thread_time() - began


class SeatSocket(SeatHandler, WebSocketHandler):
    """One page's connection.

    A message is read only when the last has been answered, and a page is drawn only when the last
    has left. So neither a flood nor a phone that has stopped reading piles anything up here.
    """

    # Tornado refuses a longer message by its header, before reading it.
    max_message_size = MOST_MESSAGE
    ping_interval = ping_timeout = 30.0

    _visit: Visit | None = None
    _sending: "asyncio.Future[None] | None" = None
    _sent_at = 0.0

    async def open(self, *_: str, **__: str) -> None:
        assert self.ws_connection
        self.set_nodelay(True)
        self._stream = self.ws_connection.stream
        try:
            self._visit = await self.hub.work(partial(Visit, self.hub.seating, self.token))
        except Closed as closed:
            self.shut(closed.closing)
        else:
            self.hub.join(self)

    def on_close(self) -> None:
        self._visit = None
        self.hub.leave(self)

    def shut(self, closing: Closing) -> None:
        """End the connection, and say why. Nothing that it still sends is acted on."""
        self.on_close()
        self.close(4000 + closing.status, closing.words)

    def _send(self, message: str | bytes) -> None:
        if not message:
            return
        try:
            self._sending = self.write_message(message, binary=isinstance(message, bytes))
        except WebSocketClosedError:
            return
        self._sending.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._sent_at = time.monotonic()

    def _hang_up(self) -> None:
        """For a sender that goes on after it was shut out, which tornado would go on reading."""
        if self._stream:
            self._stream.close()

    def on_ping(self, data: bytes) -> None:
        if not self.hub.allowance(self.token, "events").take():
            self._hang_up()

    on_pong = on_ping

    async def on_message(self, message: str | bytes) -> None:
        if not self._visit:
            self._hang_up()
            return
        try:
            await self._answer(self._visit, message)
        except Closed as closed:
            self.shut(closed.closing)
        if self._sending:
            await asyncio.wait([self._sending])

    async def _answer(self, visit: Visit, message: str | bytes) -> None:
        allowance = self.hub.allowance(self.token, "events")
        if allowance.wait():
            raise Closed(TOO_OFTEN)
        allowance.spend(cost(len(message)))
        sent, file = unpack(message)
        if isinstance(sent, Wanted):
            # One map can need many pieces, through no fault of the player's: those only wait.
            allowance = self.hub.allowance(self.token, "content")
            await asyncio.sleep(allowance.wait())
        allowance.spend(1)
        answer, seconds = await self.hub.work(partial(_made, partial(visit.answer, sent, file)))
        allowance.spend(cost(len(answer), seconds))
        self._send(answer)
        if visit.behind:
            self.hub.nudge()

    async def catch_up(self) -> None:
        """Send the page if it has changed, or else now and then a sign of life."""
        visit = self._visit
        if not visit:
            return
        stalled = self._sending and not self._sending.done()
        if visit.behind and not (stalled and self.hub.is_seated(self.token)):
            try:
                page, _ = await self.hub.work(partial(_made, visit.follow))
            except Closed as closed:
                self.shut(closed.closing)
            else:
                self._send(page)
        elif not stalled and time.monotonic() - self._sent_at > HEARTBEAT:
            self._send("{}")
