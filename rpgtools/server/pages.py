"""The frame of every page that needs no kernel, and the page for problems."""

from pathlib import Path

from markupsafe import Markup
from tornado.web import RequestHandler

from ..core.markup import Content, html, tag
from ..ui.hosts.frames import STATIC, font_faces, styles

OWN_STATIC = Path(__file__).parent / "static"
_OWN_STYLES = (OWN_STATIC / "server.css").read_text(encoding="utf-8")

LOOK = html(
    tag("meta", charset="utf-8"),
    tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
    [
        tag("link", rel="preload", href=f"/static/fonts/{font}.woff2", as_="font", crossorigin=True)
        for font in ("inter", "barlow")
    ],
    tag("link", rel="icon", href="/static/icon.svg"),
    tag("style", Markup(styles() + font_faces("/static/fonts") + _OWN_STYLES)),
)
"""The part of a page's head that runs no script."""

HEAD = html(
    LOOK,
    tag("script", Markup((STATIC / "search.js").read_text(encoding="utf-8"))),
    tag("script", Markup((STATIC / "theme.js").read_text(encoding="utf-8"))),
)


def document(title: str, *body: Content) -> str:
    """A whole page, with the styles that the workbooks have."""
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
    return document("rpgtools", tag("main", card))


class Problem(RequestHandler):
    """Answers any request with a status and a message."""

    def initialize(self, status: int, message: str) -> None:
        self._status, self._message = status, message

    def prepare(self) -> None:
        self.set_status(self._status)
        self.finish(problem_page(self._message))
