"""One open page: turns typing and taps into commands and new pages. It needs no browser."""

import logging
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ..campaign import Campaign, CampaignError, Stale
from ..campaign.folder import CampaignFolder
from ..commands import Command, Outcome, run
from ..core.errors import BadInput, NeedDice, RpgError
from ..core.markup import Content, tag
from . import tray
from .catalog import GAMES, WORKBOOKS, page_of
from .header import navigation
from .kit import Download, Page, Panel, explanation
from .kit.canvas import State
from .kit.content import Sent
from .no_campaign import no_campaign_page
from .seen import Seen
from .shell import REAL_DICE, draw_shell
from .tray import Tray
from .workbook import Workbook

log = logging.getLogger("rpgtools")

_FAULT = (
    "Something went wrong inside rpgtools. What was saved before is safe; "
    "the details are in its terminal."
)
_PAGE_CHANGED = (
    "The page changed just before that tap, so nothing was done. Look again, then retry."
)


class Session:
    """A page over a given campaign, or else over whichever is in play.

    With `strict`, a bug raises instead of becoming a notice.
    """

    def __init__(
        self,
        workbook: Workbook,
        campaign: Campaign | None = None,
        *,
        draw: Panel | None = None,
        strict: bool = False,
    ) -> None:
        self.workbook = workbook
        self.state: State = {}
        self.files: dict[str, tuple[str, bytes]] = {}
        self._panel = draw
        self._campaign = campaign
        self._folder = None if campaign else CampaignFolder()
        self._strict = strict
        self._page: Page | None = None
        self._remembered: Mapping[Hashable, Any] = {}
        self._notice: Content = None
        self._seen = Seen()
        self._trouble: CampaignError | None = None

    @property
    def campaign(self) -> Campaign:
        """The campaign shown."""
        if not self._campaign:
            self._take_in()
        assert self._campaign
        return self._campaign

    @property
    def path(self) -> Path | None:
        """The file of the campaign shown, if one is open."""
        return self._campaign.path if self._campaign else None

    @property
    def stamp(self) -> str:
        """Names the page as last drawn. A tap brings back the stamp of the page that the GM saw."""
        return self._seen.stamp

    def follow(self) -> bool:
        """Take in what other tabs did, and say whether the page needs drawing again."""
        before = self._campaign
        changed = self._take_in()
        if before and before.path != self.campaign.path:
            self._notice = f"Another tab has switched to the campaign “{self.campaign.name}”."
        return changed

    def _take_in(self) -> bool:
        if not self._folder or (self._campaign and self._campaign.path == self._folder.current):
            return self.campaign.refresh()
        path, previous = self._folder.current, self._campaign
        self._campaign = self._folder.open(live=False)
        self._seen.switched()
        if previous:
            previous.close()
        if self.state.setdefault("campaign", path.name) != path.name:
            # What was chosen in one campaign means nothing in another.
            kept = {key: self.state[key] for key in (REAL_DICE, "tab") if key in self.state}
            self.state.clear()
            self.state.update(kept, campaign=path.name)
        return True

    def _explained(self, error: Exception) -> Content:
        if isinstance(error, RpgError):
            return explanation(error)
        if self._strict:
            raise error
        log.error("The %s workbook failed", self.workbook.name, exc_info=error)
        return _FAULT

    def _middle(self, ui: Page) -> None:
        try:
            (self._panel or page_of(self.workbook))(ui)
        except Exception as error:  # the header still draws, so undo is at hand
            ui.note(self._explained(error), "warn")

    def _draw(self) -> Page:
        page = Page(
            self.workbook, self.campaign, self._folder, self.state, self.files, self._remembered
        )
        draw_shell(page, self._middle)
        tray.draw_tray(page, self._resume)
        self._page, self._remembered = page, page.remembered
        self._seen.drew(self.campaign, page.taps)
        return page

    def _page_now(self) -> Page:
        """The workbook, or the ways to mend things if the campaign in play will not open."""
        try:
            self._take_in()
            self._trouble = None
            return self._draw()
        except CampaignError as error:
            if not self._folder:
                raise
            self._trouble = error
            in_play = self._folder.in_play()
            self.state.setdefault("campaign", in_play.name if in_play else "")
            self._page = no_campaign_page(
                self.workbook, self._folder, self.state, self.files, error
            )
            return self._page

    def html(self) -> Markup:
        """The page as it now stands."""
        try:
            return self._page_now()._finish(self._notice)
        except Exception as error:
            self._page = None
            alert = tag("div.note.bad", self._explained(error), role="alert")
            return tag("header.top", navigation("No campaign")) + tag("main", alert)

    def content(self, hash: str) -> Sent | None:
        """Large content that the present page names by this hash, such as a map's picture."""
        try:
            return self._page.sent_once.find(hash) if self._page else None
        except RpgError:
            return None  # the next page says what is wrong with the campaign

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
            if self._trouble:
                self._mend(tap)
                return None
            # Not refreshed first: the tap means the page that the GM saw.
            page = self._draw() if values or not self._page else self._page
            return self._tap(page, tap, stamp or self.stamp, gesture)
        except Exception as error:
            self.state.clear()
            self.state.update(before)
            self._notice = self._explained(error)
            return None

    def _mend(self, key: str) -> None:
        tap = self._page_now().taps.get(key)
        if not self._trouble or not tap or isinstance(tap.does, Command):
            raise Stale(_PAGE_CHANGED)
        if tap.faults:
            raise BadInput(tap.faults[0])
        tap.does()

    def _tap(self, page: Page, key: str, stamp: str, gesture: Sequence[object]) -> Download | None:
        left_behind = self._folder and self._folder.current != self.campaign.path
        if left_behind or not self._seen.same_campaign(stamp):
            raise Stale(
                "Another tab has just switched campaign, so nothing was done. "
                "Check which campaign this is, then retry."
            )
        tap = page.taps.get(key)
        if not tap or not self._seen.means_the_same(stamp, key, tap):
            raise Stale(_PAGE_CHANGED)
        if tap.faults:
            raise BadInput(tap.faults[0])
        wanted = tap.does if isinstance(tap.does, Command) else tap.does(*gesture)
        if not isinstance(wanted, Command):
            return wanted if isinstance(wanted, Download) else None
        if self.state.get(REAL_DICE) == "yes":
            self._resume(Tray.holding(key, wanted))
        else:
            self._ran(key, run(self.campaign, wanted, workbook=self.workbook.name))
        return None

    def _resume(self, held: Tray) -> None:
        try:
            outcome = run(
                self.campaign, held.command, dice=held.dice(), workbook=self.workbook.name
            )
        except NeedDice as need:
            held.ask(self.state, need)
        else:
            self._ran(held.tap, outcome)

    def _ran(self, key: str, outcome: Outcome) -> None:
        assert self._page
        self._seen.made(outcome.entry)
        self._page.close(tray.KEY)
        tap = self._page.taps.get(key)
        if tap and tap.after:
            tap.after(outcome)


def open_session(
    page: str | Panel,
    campaign: Campaign | None,
    *,
    name: str = "",
    game: str = "",
    strict: bool = False,
) -> Session:
    """A session for a workbook's name, or for a function that draws a page."""
    if isinstance(page, str):
        if page not in WORKBOOKS:
            raise BadInput(f"There is no workbook “{page}”. There are: {', '.join(WORKBOOKS)}.")
        return Session(WORKBOOKS[page], campaign, strict=strict)
    if game not in GAMES:
        raise BadInput(f"There is no game “{game}”. There are: {', '.join(filter(None, GAMES))}.")
    title = name or "My workbook"
    workbook = WORKBOOKS.get(name) or Workbook(title, game, title)
    return Session(workbook, campaign, draw=page, strict=strict)
