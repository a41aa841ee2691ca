"""Content too large to send with every page. A page names it by hash, and the browser asks once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from markupsafe import Markup

from ...campaign import Campaign

Reader = Callable[[str], bytes | None]
"""Gives the picture that has a hash."""


@dataclass(frozen=True)
class Sent:
    """Bytes for the browser to keep. Their `type` is `markup`, or a picture's media type."""

    type: str
    data: bytes


@lru_cache(maxsize=8)
def _hash(markup: Markup) -> str:
    return sha256(markup.encode()).hexdigest()


def _media_type(picture: bytes) -> str:
    # Never SVG, which could hold a script: a browser shows any other picture by its content.
    if picture.startswith(b"\xff\xd8"):
        return "image/jpeg"
    return "image/webp" if picture.startswith(b"RIFF") else "image/png"


class SentOnce:
    """What one page names. A browser can have that, and nothing else that the campaign holds.

    Each method gives a hash, for the `data_content` of an empty element that the browser fills.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._markup: dict[str, Markup] = {}
        self._pictures: dict[str, Reader] = {}

    def markup(self, markup: Markup) -> str:
        """Name some HTML or SVG."""
        name = _hash(markup)
        self._markup[name] = markup
        return name

    def picture(self, hash: str, read: Reader | None = None) -> str:
        """Name one of the campaign's pictures, or one that `read` gives. It fills an `svg`."""
        self._pictures[hash] = read or self._campaign.picture
        return hash

    def find(self, hash: str) -> Sent | None:
        """What the page has named with this hash."""
        if hash in self._markup:
            return Sent("markup", self._markup[hash].encode())
        picture = self._pictures[hash](hash) if hash in self._pictures else None
        return Sent(_media_type(picture), picture) if picture else None
