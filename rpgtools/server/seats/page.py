"""The document that a seat's address opens, and what the browser lets it do."""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from markupsafe import Markup

from ...core.markup import tag
from ...ui.hosts.frames import script
from ..pages import LOOK, OWN_STATIC
from .limits import MOST_MESSAGE


@cache
def _script() -> str:
    return script() + (OWN_STATIC / "seat.js").read_text(encoding="utf-8")


@cache
def _digest(text: str) -> str:
    return b64encode(sha256(text.encode()).digest()).decode()


@cache
def version() -> str:
    """Names the script and the styles. A page from before an update sees this, and reloads."""
    return _digest(_script() + LOOK)


def content_policy(host: str) -> str:
    """The page runs its one script, talks only to this server, and cannot be framed."""
    sources = {
        "default-src": "'none'",
        "script-src": f"'sha256-{_digest(_script())}'",
        "style-src": "'unsafe-inline'",  # maps and meters have style attributes
        "img-src": "'self' blob: data:",
        "font-src": "'self'",
        "connect-src": f"'self' ws://{host}",  # to older Safari, a websocket is not 'self'
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": "'none'",
    }
    return "; ".join(f"{kind} {allowed}" for kind, allowed in sources.items())


def seat_page(*, is_screen: bool = False, closed: str = "", waits: bool = True) -> str:
    """The page of a seat or the table screen.

    Args:
        is_screen: It is the table screen's.
        closed: Why the seat is not open, if it is not.
        waits: It keeps trying, and opens once it can.
    """
    card = tag("section.card", tag("h1", "rpgtools"), tag("p", closed or "Opening…", role="status"))
    body = tag(
        "body",
        tag("div.rpg.app", tag("main", card), id="standing"),
        tag("script", Markup(_script()), type="module") if waits else None,
        data_screen=is_screen,
        data_closed=bool(closed),
        data_version=version(),
        data_most_message=MOST_MESSAGE,
    )
    head = tag("head", LOOK, tag("title", "rpgtools"))
    return f"<!DOCTYPE html>{tag('html', head, body, lang='en', data_rpgtools=True)}"
