"""Keeps every open seat up to date, without holding up the GM."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Literal, Protocol, TypeVar

from ...campaign import CampaignError
from ...campaign.folder import CampaignFolder
from ...seats.keys import Keys
from .closings import CROWDED, Closing
from .limits import MOST_PAGES, Allowance
from .seating import Seating

T = TypeVar("T")
Asked = Literal["events", "content", "pages", "files"]

STRANGERS = ""
"""Stands for the token of all who have none, which share one allowance."""

log = logging.getLogger("rpgtools")

# In seconds. The GM's taps and the seats' own are noticed at once, and these are for other writers.
_LOOK_EVERY = 0.1
_LOOK_WHEN_EMPTY = 1.0
_HEAD_START = 0.01  # for the GM's answer to leave the server, and be drawn
_LONGEST_WAIT_FOR_THE_GM = 0.15


class Listener(Protocol):
    """An open connection."""

    token: str

    async def catch_up(self) -> None:
        """Send the page, if it has changed."""

    def shut(self, closing: Closing) -> None:
        """End the connection, and say why."""


class Hub:
    """The seats' thread, their connections, and what each may still send.

    The event loop also carries the GM's taps, so it only ever waits for that thread. And since two
    threads share one interpreter, seats are drawn once the GM has had an answer.

    Args:
        folder: Says which campaign is in play.
        gm_is_waiting: Whether a workbook is working on an answer.
    """

    def __init__(self, folder: CampaignFolder, gm_is_waiting: Callable[[], bool]) -> None:
        self.seating = Seating(folder)
        self._gm_is_waiting = gm_is_waiting
        self._thread = ThreadPoolExecutor(1, "seats")
        self._listeners: list[Listener] = []
        self._allowances: dict[tuple[str, str], Allowance] = defaultdict(Allowance)
        self._nudged = asyncio.Event()
        self._watching: asyncio.Task[None] | None = None

    def knows(self, token: str) -> bool:
        """Whether a token was made here. Only such a one is worth any of the thread's time."""
        try:
            return Keys.of_this_machine().made(token)
        except CampaignError:
            return False

    def is_seated(self, token: str) -> bool:
        """Whether a token opened a seat, or the screen, when the campaign was last looked at."""
        return token in self.seating.tokens

    def allowance(self, token: str, for_: Asked) -> Allowance:
        """What all the pages of a token that was made here may still ask for."""
        return self._allowances[token, for_]

    def work(self, job: Callable[[], T]) -> "asyncio.Future[T]":
        """Do something on the seats' thread, after all that was asked of it before."""
        loop = asyncio.get_running_loop()
        if not self._watching:
            self._watching = loop.create_task(self._watch())
        return loop.run_in_executor(self._thread, job)

    def join(self, listener: Listener) -> None:
        """Add a connection. A token's oldest gives way, as it is likely a sleeping phone's."""
        self._listeners.append(listener)
        for oldest in [one for one in self._listeners if one.token == listener.token][:-MOST_PAGES]:
            oldest.shut(CROWDED)
        self.nudge()

    def leave(self, listener: Listener) -> None:
        """Forget a connection."""
        with suppress(ValueError):
            self._listeners.remove(listener)

    def nudge(self) -> None:
        """Look at the campaign soon, since it may have just changed."""
        if self._listeners:
            self._nudged.set()

    async def _watch(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY if self._listeners else _LOOK_WHEN_EMPTY):
                    await self._nudged.wait()
            try:
                await self._bring_up_to_date()
            except Exception:
                log.exception("The seats could not follow the campaign")

    async def _bring_up_to_date(self) -> None:
        deadline = time.monotonic() + _LONGEST_WAIT_FOR_THE_GM
        await self._let_the_gm_go_first(deadline)
        if self._nudged.is_set():
            self._nudged.clear()
            await asyncio.sleep(_HEAD_START)
        await self.work(self.seating.refresh)
        for listener in list(self._listeners):
            await self._let_the_gm_go_first(deadline)
            await listener.catch_up()

    async def _let_the_gm_go_first(self, deadline: float) -> None:
        while self._gm_is_waiting() and time.monotonic() < deadline:
            await asyncio.sleep(0.005)

    async def stop(self) -> None:
        """End every connection's following, and let go of the campaign."""
        if self._watching:
            self._watching.cancel()
            await self.work(self.seating.close)
        self._thread.shutdown()
