"""One of the GM's pages, open on a campaign. It needs no browser."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from ..campaign import Campaign, CampaignError, Stale
from ..campaign.folder import CampaignFolder
from ..campaign.past import Past
from ..commands import Command, Outcome, run
from ..core.dice import Dice
from ..core.errors import BadInput, NeedDice
from ..core.markup import tag
from . import tray
from .base_session import PAGE_CHANGED, BaseSession
from .catalog import GAMES, WORKBOOKS, page_of
from .header import navigation
from .kit import Download, Page, Panel
from .no_campaign import no_campaign_page
from .secrecy import SECRET
from .seen import Seen
from .shell import REAL_DICE, draw_shell
from .tray import Tray
from .workbook import Workbook


class Session(BaseSession):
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
        super().__init__(workbook, Seen(), strict=strict)
        self._panel = draw
        self._campaign = campaign
        self._folder = None if campaign else CampaignFolder()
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
            lasting = (REAL_DICE, SECRET, "tab")
            kept = {key: self.state[key] for key in lasting if key in self.state}
            self.state.clear()
            self.state.update(kept, campaign=path.name)
        return True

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
        self._seen.drew(Past(self.campaign).head, page.taps)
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
            return self._page_now().finish(self._notice)
        except Exception as error:
            self._page = None
            alert = tag("div.note.bad", self._explained(error), role="alert")
            return tag("header.top", navigation("No campaign")) + tag("main", alert)

    def _mend(self, key: str) -> None:
        tap = self._page_now().taps.get(key)
        if not self._trouble or not tap or isinstance(tap.does, Command):
            raise Stale(PAGE_CHANGED)
        if tap.faults:
            raise BadInput(tap.faults[0])
        tap.does()

    def _tap(
        self, key: str, stamp: str, gesture: Sequence[object], *, redraw: bool
    ) -> Download | None:
        if self._trouble:
            self._mend(key)
            return None
        path = self.campaign.path
        left_behind = self._folder and self._folder.current != path
        if left_behind or not self._seen.same_campaign(stamp or self.stamp):
            raise Stale(
                "Another tab has just switched campaign, so nothing was done. "
                "Check which campaign this is, then retry."
            )
        return super()._tap(key, stamp, gesture, redraw=redraw)

    def _start(self, key: str, command: Command) -> None:
        if self.state.get(REAL_DICE) == "yes":
            self._resume(Tray.holding(key, command))
        else:
            self._ran(key, self._run(command))

    def _resume(self, held: Tray) -> None:
        try:
            outcome = self._run(held.command, held.dice())
        except NeedDice as need:
            held.ask(self.state, need)
        else:
            self._ran(held.tap, outcome)

    def _run(self, command: Command, dice: Dice | None = None) -> Outcome:
        secret = self.state.get(SECRET) == "yes"
        return run(self.campaign, command, dice=dice, workbook=self.workbook.name, secret=secret)

    def _ran(self, key: str, outcome: Outcome) -> None:
        self._seen.made(outcome.entry)
        self._finish(key, outcome)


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
