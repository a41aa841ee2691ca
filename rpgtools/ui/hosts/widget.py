"""The ipywidgets widget that carries a session to the browser."""

import threading
from collections.abc import Sequence
from typing import Any

from anywidget import AnyWidget

from ...core.markup import linked
from ..session import Session
from .frames import Frame, Frames, script, styles

FOLLOW_SECONDS = 0.25


class Dashboard(AnyWidget):
    """A workbook's whole page as one widget.

    Nothing is opened or drawn until a browser shows it.
    """

    _esm = script()
    _css = styles()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._frames = Frames(session)
        self._lock = threading.Lock()
        self._following = False
        self._embedded = False  # in JupyterLab, where links must name their server
        self._closed = threading.Event()
        self.on_msg(self._receive)

    def _receive(
        self, _widget: object, event: dict[str, Any], buffers: Sequence[memoryview]
    ) -> None:
        with self._lock:
            if not self._following:
                self._following = True
                threading.Thread(target=self._follow, daemon=True).start()
            self._embedded = event.get("embedded", self._embedded)
            self._show(self._frames.answer(event, buffers))

    def _show(self, frame: Frame | None) -> None:
        if not frame:
            return
        message = frame.message
        if self._embedded and "html" in message:
            message = {**message, "html": linked(message["html"], self._session.path)}
        self.send(message, frame.buffers)

    def _follow(self) -> None:
        while not self._closed.wait(FOLLOW_SECONDS):
            with self._lock:
                self._show(self._frames.follow())

    def close(self) -> None:
        """Stop following the campaign."""
        self._closed.set()
        super().close()

    def __repr__(self) -> str:
        return f"<{self._session.workbook.title} dashboard>"
