"""The pages that need no kernel: home, and the one for problems."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import segno
from markupsafe import Markup
from tornado.web import RequestHandler

from ..campaign.folder import CampaignFolder
from ..core.errors import RpgError
from ..core.markup import Content, html, tag
from ..ui.catalog import GAMES, WORKBOOKS
from ..ui.header import navigation
from ..ui.hosts.widget import STATIC, STYLES
from ..ui.workbook import Workbook

OWN_STATIC = Path(__file__).parent / "static"

HEAD = html(
    tag("meta", charset="utf-8"),
    tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
    [
        tag("link", rel="preload", href=f"/static/fonts/{font}.woff2", as_="font", crossorigin=True)
        for font in ("inter", "barlow")
    ],
    tag("link", rel="icon", href="/static/icon.svg"),
    tag("style", Markup(STYLES + (OWN_STATIC / "server.css").read_text(encoding="utf-8"))),
    tag("script", Markup((OWN_STATIC / "search.js").read_text(encoding="utf-8"))),
    tag("script", Markup((STATIC / "theme.js").read_text(encoding="utf-8"))),
)
_KEEP_CURRENT = tag("script", Markup((OWN_STATIC / "home.js").read_text(encoding="utf-8")))


def _document(title: str, *body: Content) -> str:
    page = tag(
        "html",
        tag("head", HEAD, tag("title", title)),
        tag("body", tag("div.rpg.app", body)),
        lang="en",
        data_rpgtools=True,
    )
    return f"<!DOCTYPE html>{page}"


def problem_page(message: str) -> str:
    """A page that says what went wrong, and nothing of the campaign."""
    card = tag(
        "section.card",
        tag("h1", "That did not open"),
        tag("p", message),
        tag("a.button", "Home", href="/"),
    )
    return _document("rpgtools", tag("main", card))


class Problem(RequestHandler):
    """Answers any request with a status and a message."""

    def initialize(self, status: int, message: str) -> None:
        self._status, self._message = status, message

    def prepare(self) -> None:
        self.set_status(self._status)
        self.finish(problem_page(self._message))


def _card(title: str, purpose: str, url: str) -> Markup:
    return tag("a.card", tag("b", title), " ", tag("span.hint", purpose), href=url)


def _section(title: str, workbooks: Iterable[Workbook], *more: Content) -> Markup:
    cards = [_card(one.title, one.purpose, one.url()) for one in workbooks]
    return tag("section", tag("h2", title), tag("div.books", cards, more))


def _games(own: Sequence[Workbook]) -> Markup:
    sections = [_section("Your workbooks", own)] if own else []
    rules = _card("Rules and guide", "Every rule, with worked examples.", "/docs/")
    for game, title in GAMES.items():
        workbooks = [one for one in WORKBOOKS.values() if one.game == game]
        sections.append(_section(title, workbooks, None if game else rules))
    return tag("div.games", sections)


def _invitation(urls: Sequence[str]) -> Markup:
    code = segno.make(urls[0], micro=False).svg_data_uri(scale=5, light="#fff")
    return tag(
        "section.card",
        tag("h2", "Open this on a phone"),
        tag("img", src=code, alt="QR code of the address below", width=200, height=200),
        [tag("p", url) for url in urls],
        tag(
            "p.hint",
            "Join the same network first. Whoever has this address can change the campaign.",
        ),
    )


class Home(RequestHandler):
    """The workbooks by game, and the QR code when shared."""

    def initialize(
        self, folder: CampaignFolder, shared_at: Sequence[str], own: Callable[[], list[Workbook]]
    ) -> None:
        self._own = own
        self._folder, self._shared_at = folder, shared_at

    def get(self, *_: Any) -> None:
        try:
            with self._folder.open() as campaign:
                name, last = campaign.name, campaign.undoable
            status = tag(
                "p.hint",
                f"Last: {last.summary}" if last else "A new campaign. Pick a workbook to begin.",
            )
        except RpgError as error:
            mend = tag("a.button", "Restore or open a campaign", href=WORKBOOKS["journal"].url())
            name, status = "No campaign", html(tag("p.note.bad", str(error)), mend)
        self.set_header("Cache-Control", "no-store")
        main = tag(
            "main",
            tag("div", tag("h1", name), status, id="campaign"),
            _games(self._own()),
            _invitation(self._shared_at) if self._shared_at else None,
        )
        header = tag("header.top", navigation(name))
        self.finish(_document(f"{name} · rpgtools", header, main, _KEEP_CURRENT))
