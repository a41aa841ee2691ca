"""Serves the home page, and carries out what its buttons post."""

from collections.abc import Callable, Sequence
from typing import Any
from zlib import crc32

from markupsafe import Markup
from tornado.web import RequestHandler

from ...campaign import Campaign
from ...campaign.folder import CampaignFolder
from ...campaign.glance import games_played
from ...commands import AddSamples, run
from ...core.errors import Refused, RpgError
from ...core.markup import Content, html, tag
from ...ui.catalog import WORKBOOKS
from ...ui.header import navigation
from ...ui.workbook import Workbook
from ..pages import OWN_STATIC, document
from .beginning import BEGINNINGS
from .forms import command_of
from .front import front_page
from .shelves import invitation, workbooks_by_game

_KEEP_CURRENT = tag("script", Markup((OWN_STATIC / "home.js").read_text(encoding="utf-8")))


def _part(name: str, content: Markup) -> Markup:
    """A part of the page that the browser replaces when its version changes."""
    return tag("div", content, id=name, data_version=crc32(content.encode()))


def _page(name: str, front: Markup, workbooks: Markup, *more: Content, notice: str = "") -> str:
    alert = notice and tag("p.note.bad", notice, role="alert")
    main = tag("main", alert, _part("campaign", front), _part("workbooks", workbooks), more)
    return document(f"{name} · rpgtools", tag("header.top", navigation(name)), main, _KEEP_CURRENT)


def home_page(
    campaign: Campaign, own: Sequence[Workbook] = (), *more: Content, notice: str = ""
) -> str:
    """The whole home page of a campaign, with the GM's `own` workbooks and `more` at its foot."""
    games = games_played(campaign)
    front, workbooks = front_page(campaign, games), workbooks_by_game(games, own)
    return _page(campaign.name, front, workbooks, more, notice=notice)


def _trouble_page(error: RpgError, own: Sequence[Workbook], *more: Content) -> str:
    mend = tag("a.button", "Restore or open a campaign", href=WORKBOOKS["journal"].url())
    front = html(tag("h1", "No campaign"), tag("p.note.bad", str(error)), tag("div.row", mend))
    return _page("No campaign", front, workbooks_by_game([], own), more)


class Home(RequestHandler):
    """The campaign's front page, the workbooks by game, and the QR code when shared."""

    def initialize(
        self, folder: CampaignFolder, shared_at: Sequence[str], own: Callable[[], list[Workbook]]
    ) -> None:
        self._own = own
        self._folder, self._shared_at = folder, shared_at

    def _show(self, notice: str = "") -> None:
        own = self._own()
        shared = invitation(self._shared_at) if self._shared_at else None
        try:
            with self._folder.open(live=False) as campaign:
                page = home_page(campaign, own, shared, notice=notice)
        except RpgError as error:
            page = _trouble_page(error, own, shared)
        self.set_header("Cache-Control", "no-store")
        self.finish(page)

    def get(self, *_: Any) -> None:
        self._show()

    def post(self, *_: Any) -> None:
        """Run a button's command. The gate has refused any form from another site."""
        onward = "/"
        try:
            with self._folder.open() as campaign:
                command = command_of(campaign, lambda name: self.get_body_argument(name, ""))
                if isinstance(command, AddSamples) and command.game in BEGINNINGS:
                    onward = BEGINNINGS[command.game].first_url
                run(campaign, command, workbook="journal")
        except RpgError as error:
            if onward == "/" or not isinstance(error, Refused):  # a second tap goes on all the same
                self.set_status(409)
                self._show(str(error))
                return
        self.redirect(onward, status=303)
