"""The ipywidgets widget that carries a session to the browser."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from anywidget import AnyWidget

from ...core.errors import RpgError
from ...core.markup import linked
from ..session import Session

STATIC = Path(__file__).parent.parent / "static"
STYLES = "".join(path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.css")))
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
FOLLOW_SECONDS = 0.25
MOST_KEPT = 200_000  # characters of one field that the browser keeps for a reload


class Dashboard(AnyWidget):
    """A workbook's whole page as one widget.

    Nothing is opened or drawn until a browser shows it.
    """

    _esm = "".join((STATIC / name).read_text(encoding="utf-8") for name in SCRIPTS)
    _css = STYLES

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lock = threading.Lock()
        self._handled: dict[str, int] = {}
        self._embedded = False  # in JupyterLab, where links must name their server
        self._closed = threading.Event()
        self.on_msg(self._receive)

    def _receive(
        self, _widget: object, event: dict[str, Any], buffers: Sequence[memoryview]
    ) -> None:
        with self._lock:
            if "content" in event:
                self._send_content(event["content"])
                return
            if not self._handled:
                threading.Thread(target=self._follow, daemon=True).start()
            if event["number"] <= self._handled.get(event["view"], 0):
                return  # delivered again after a reconnection
            self._handled[event["view"]] = event["number"]
            self._embedded = event.get("embedded", False)
            if buffers:
                self._session.files[event["file"]] = (
                    event["values"][event["file"]],
                    bytes(buffers[0]),
                )
            download = self._session.handle(
                event["values"],
                event.get("tap", ""),
                event.get("stamp", ""),
                event.get("gesture", ()),
            )
            answer = {"view": event["view"]}
            if download:
                answer["download"] = {"name": download.name, "type": download.media_type}
            self._show(answer, [download.data] if download else [])

    def _send_content(self, hash: str) -> None:
        if found := self._session.content(hash):
            self.send({"content": hash, "type": found.type}, [found.data])
        else:
            self.send({"content": hash})

    def _show(self, answer: dict[str, Any], buffers: list[bytes]) -> None:
        page = str(self._session.html())
        if self._embedded:
            page = linked(page, self._session.path)
        state = {
            key: value for key, value in self._session.state.items() if len(value) <= MOST_KEPT
        }
        self.send({"html": page, "state": state, "stamp": self._session.stamp, **answer}, buffers)

    def _follow(self) -> None:
        failing = False
        while not self._closed.wait(FOLLOW_SECONDS):
            with self._lock:
                try:
                    changed, failing = self._session.follow() or failing, False
                except RpgError:
                    changed, failing = not failing, True
                if changed:
                    self._show({}, [])

    def close(self) -> None:
        """Stop following the campaign."""
        self._closed.set()
        super().close()

    def __repr__(self) -> str:
        return f"<{self._session.workbook.title} dashboard>"
