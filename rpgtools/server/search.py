"""Answers the search box on every page."""

from collections.abc import Callable
from pathlib import Path

from tornado.web import RequestHandler

from ..campaign.folder import CampaignFolder
from ..ui.search import everything, find, links_to
from ..ui.workbook import Workbook


class Search(RequestHandler):
    """Answers `?q=` with a list of links, for the page's search dialog."""

    def initialize(
        self, folder: CampaignFolder, site: Path, own: Callable[[], list[Workbook]]
    ) -> None:
        self._folder, self._site, self._own = folder, site, own

    def get(self) -> None:
        found = find(self.get_argument("q", ""), everything(self._folder, self._site, self._own()))
        self.set_header("Cache-Control", "no-store")
        self.finish(str(links_to(found)))
