"""What the GM's page and a seat's page share: typing and taps become commands and new pages."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from ..campaign import Stale
from ..commands import Command, Outcome
from ..core.errors import BadInput, RpgError
from ..core.markup import Content
from ..core.running import in_browser
from . import tray
from .kit import Download, Page, explanation
from .kit.canvas import State
from .kit.content import Sent
from .seen import Seen
from .workbook import Workbook

log = logging.getLogger("rpgtools")

PAGE_CHANGED = "The page changed just before that tap, so nothing was done. Look again, then retry."


def _fault() -> str:
    details = "the browser’s console" if in_browser() else "its terminal"
    return (
        "Something went wrong inside rpgtools. What was saved before is safe; "
        f"the details are in {details}."
    )


class BaseSession(ABC):
    """One open page. A subclass says what is drawn, and how a command is carried out.

    With `strict`, a bug raises instead of becoming a notice.
    """

    def __init__(self, workbook: Workbook, seen: Seen, *, strict: bool) -> None:
        self.workbook = workbook
        self.state: State = {}
        self.files: dict[str, tuple[str, bytes]] = {}
        self._strict = strict
        self._page: Page | None = None
        self._remembered: Mapping[Hashable, Any] = {}
        self._notice: Content = None
        self._seen = seen

    @abstractmethod
    def html(self) -> Markup:
        """The page as it now stands."""

    @abstractmethod
    def follow(self) -> bool:
        """Take in what others did, and say whether the page needs drawing again."""

    @abstractmethod
    def _draw(self) -> Page:
        """Draw the page, and keep it as `_page`."""

    @abstractmethod
    def _start(self, key: str, command: Command) -> None:
        """Carry out the command of the button with this key, or open the dice tray for it."""

    @property
    def stamp(self) -> str:
        """Names the page as last drawn. A tap brings back the stamp of the page that was seen."""
        return self._seen.stamp

    def commands(self) -> list[Command]:
        """The commands under the buttons of the page as last drawn."""
        taps = self._page.taps.values() if self._page else ()
        return [tap.does for tap in taps if isinstance(tap.does, Command)]

    def content(self, hash: str) -> Sent | None:
        """Large content that the present page names by this hash, such as a map's picture."""
        try:
            return self._page.sent_once.find(hash) if self._page else None
        except RpgError:
            return None  # the next page says what is wrong with the campaign

    def tell(self, notice: str) -> None:
        """Show a notice from the host, until the next event."""
        self._notice = notice

    def handle(
        self,
        values: Mapping[str, str | None],
        tap: str = "",
        stamp: str = "",
        gesture: Sequence[object] = (),
    ) -> Download | None:
        """Take changed fields (None resets one), then a tap on the page that had this `stamp`.

        A tap on a map comes with its `gesture`, such as `["square", 3, 4]`. Whatever goes wrong
        becomes the page's notice.
        """
        self._notice = None
        for key, value in values.items():
            if value is None:
                self.state.pop(key, None)
            else:
                self.state[key] = value
        if not tap:
            return None
        before = dict(self.state)
        try:
            return self._tap(tap, stamp, gesture, redraw=bool(values))
        except Exception as error:
            self.state.clear()
            self.state.update(before)
            self._notice = self._explained(error)
            return None

    def _tap(
        self, key: str, stamp: str, gesture: Sequence[object], *, redraw: bool
    ) -> Download | None:
        # Not refreshed first: the tap means the page that was seen.
        page = self._draw() if redraw or not self._page else self._page
        tap = page.taps.get(key)
        if not tap or not self._seen.means_the_same(stamp or self.stamp, key, tap):
            raise Stale(PAGE_CHANGED)
        if tap.faults:
            raise BadInput(tap.faults[0])
        wanted = tap.does if isinstance(tap.does, Command) else tap.does(*gesture)
        if isinstance(wanted, Command):
            self._start(key, wanted)
        return wanted if isinstance(wanted, Download) else None

    def _finish(self, key: str, outcome: Outcome) -> None:
        """Shut the dice tray, and do what a button does once its command has run."""
        assert self._page
        self._page.close(tray.KEY)
        tap = self._page.taps.get(key)
        if tap and tap.after:
            tap.after(outcome)

    def _explained(self, error: Exception) -> Content:
        if isinstance(error, RpgError):
            return explanation(error)
        if self._strict:
            raise error
        log.error("The %s workbook failed", self.workbook.name, exc_info=error)
        return _fault()
