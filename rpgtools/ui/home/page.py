"""The whole home page, as every host shows it."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from ...campaign import Campaign
from ...campaign.glance import games_played
from ...core.errors import RpgError
from ...core.markup import Content, html, tag
from ..catalog import WORKBOOKS
from ..header import navigation
from ..workbook import Workbook
from .front import front_page
from .shelves import workbooks_by_game


def _part(name: str, content: Markup) -> Markup:
    """A part of the page that the browser replaces when its version changes."""
    return tag("div", content, id=name, data_version=crc32(content.encode()))


class HomePage(NamedTuple):
    """The campaign's name, its front page, and the workbooks."""

    name: str
    front: Markup
    workbooks: Markup

    def html(self, *, above: Content = None, below: Content = None, notice: str = "") -> Markup:
        """The header and all under it, with what its host adds."""
        alert = notice and tag("p.note.bad", notice, role="alert")
        parts = _part("campaign", self.front), _part("workbooks", self.workbooks)
        main = tag("main", alert, above, parts, below)
        return html(tag("header.top", navigation(self.name)), main)


def home_of(campaign: Campaign, own: Sequence[Workbook] = ()) -> HomePage:
    """A campaign's home page, with the GM's `own` workbooks."""
    games = games_played(campaign)
    return HomePage(campaign.name, front_page(campaign, games), workbooks_by_game(games, own))


def home_in_trouble(error: RpgError, own: Sequence[Workbook] = ()) -> HomePage:
    """The home page while the campaign in play will not open."""
    mend = tag("a.button", "Restore or open a campaign", href=WORKBOOKS["journal"].url())
    front = html(tag("h1", "No campaign"), tag("p.note.bad", str(error)), tag("div.row", mend))
    return HomePage("No campaign", front, workbooks_by_game([], own))
