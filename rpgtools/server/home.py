"""Serves the home page, and takes what its buttons post."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup
from tornado.web import RequestHandler

from ..campaign.folder import CampaignFolder
from ..core.errors import RpgError
from ..core.markup import tag
from ..core.qr import qr_code
from ..ui.catalog import WORKBOOKS
from ..ui.home.page import home_in_trouble, home_of
from ..ui.hosts.home import submit
from ..ui.workbook import Workbook
from .pages import OWN_STATIC, document

_KEEP_CURRENT = tag("script", Markup((OWN_STATIC / "home.js").read_text(encoding="utf-8")))


def invitation(urls: Sequence[str]) -> Markup:
    """The QR code and the addresses that other devices use."""
    code = qr_code(urls[0]).svg_data_uri(scale=5, light="#fff")
    return tag(
        "section.card",
        tag("h2", "Open this on a phone"),
        tag("img", src=code, alt="QR code of the address below", width=200, height=200),
        [tag("p", url) for url in urls],
        tag(
            "p.hint",
            "Join the same network first. Whoever has this address can change the campaign, so "
            "give each player a seat instead.",
        ),
        tag("div.row", tag("a.button", "Seats for the players", href=WORKBOOKS["players"].url())),
    )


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
                home = home_of(campaign, own)
        except RpgError as error:
            home, notice = home_in_trouble(error, own), ""
        body = home.html(below=shared, notice=notice)
        self.set_header("Cache-Control", "no-store")
        self.finish(document(f"{home.name} · rpgtools", body, _KEEP_CURRENT))

    def get(self, *_: Any) -> None:
        self._show()

    def post(self, *_: Any) -> None:
        """Run a button's command. The gate has refused any form from another site."""
        try:
            with self._folder.open() as campaign:
                onward = submit(campaign, lambda name: self.get_body_argument(name, ""))
        except RpgError as error:
            self.set_status(409)
            self._show(str(error))
            return
        self.redirect(onward, status=303)
