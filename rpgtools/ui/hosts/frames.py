"""What passes between a browser and an open page, whichever host carries it.

The browser sends events: what was typed, and a tap. Each is answered by a frame, which holds the
whole page. `static/dashboard.js` is the other end.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from markupsafe import Markup

from ...core.errors import RpgError
from ..kit import Download
from ..kit.canvas import State
from ..kit.content import Sent

STATIC = Path(__file__).parent.parent / "static"
SCRIPTS = (
    "morph.js",
    "theme.js",
    "taps.js",
    "files.js",
    "content.js",
    "shortcuts.js",
    "menus.js",
    "board-view.js",
    "board-gestures.js",
    "board-input.js",
    "dashboard.js",
)
MOST_KEPT = 200_000  # characters of one field that the browser keeps for a reload


def script() -> str:
    """The browser's end, as one module. Its default export has `render({model, el})`."""
    return "".join((STATIC / name).read_text(encoding="utf-8") for name in SCRIPTS)


def styles() -> str:
    """Every page's styles, as one sheet."""
    return "".join(path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.css")))


def font_faces(folder: str) -> str:
    """The styles that load the typefaces, for a host that serves `STATIC/fonts` at this address."""
    faces = (STATIC / "fonts" / "fonts.css").read_text(encoding="utf-8")
    return faces.replace("url(fonts/", f"url({folder}/")


class OpenPage(Protocol):
    """What a host needs of a session. `Session` says what each member does."""

    state: State
    files: dict[str, tuple[str, bytes]]

    @property
    def stamp(self) -> str:
        """Names the page as last drawn."""

    def html(self) -> Markup:
        """The page as it now stands."""

    def handle(
        self, values: Mapping[str, str | None], tap: str, stamp: str, gesture: Sequence[object]
    ) -> Download | None:
        """Take changed fields, then a tap."""

    def content(self, hash: str) -> Sent | None:
        """Large content that the page names by its hash."""

    def follow(self) -> bool:
        """Take in what others did, and say whether the page needs drawing again."""


@dataclass(frozen=True)
class Frame:
    """One message for the browser: JSON, and the bytes of a download or of large content."""

    message: dict[str, Any]
    buffers: list[bytes] = field(default_factory=list)


class Frames:
    """Answers one page's events. It takes one call at a time, so a threaded host holds a lock."""

    def __init__(self, page: OpenPage) -> None:
        self._page = page
        self._handled: dict[str, int] = {}
        self._failing = False

    def answer(
        self, event: Mapping[str, Any], buffers: Sequence[bytes | memoryview] = ()
    ) -> Frame | None:
        """The frame for an event, or None if it was delivered again after a reconnection."""
        if "content" in event:
            return self._content(event["content"])
        view = event["view"]
        if event["number"] <= self._handled.get(view, 0):
            return None
        self._handled[view] = event["number"]
        values = event["values"]
        if buffers:
            self._page.files[event["file"]] = (values[event["file"]], bytes(buffers[0]))
        download = self._page.handle(
            values, event.get("tap", ""), event.get("stamp", ""), event.get("gesture", ())
        )
        message = {**self.drawn().message, "view": view}
        if not download:
            return Frame(message)
        message["download"] = {"name": download.name, "type": download.media_type}
        return Frame(message, [download.data])

    def follow(self) -> Frame | None:
        """A frame, if the campaign has changed elsewhere, or has begun or ceased to fail."""
        was_failing = self._failing
        try:
            changed = self._page.follow()
            self._failing = False
        except RpgError:
            changed = False
            self._failing = True
        if changed or self._failing != was_failing:
            return self.drawn()
        return None

    def drawn(self) -> Frame:
        """The page as it now stands, in answer to no event."""
        page = str(self._page.html())
        state = {key: text for key, text in self._page.state.items() if len(text) <= MOST_KEPT}
        return Frame({"html": page, "state": state, "stamp": self._page.stamp})

    def _content(self, hash: str) -> Frame:
        if found := self._page.content(hash):
            return Frame({"content": hash, "type": found.type}, [found.data])
        return Frame({"content": hash})
