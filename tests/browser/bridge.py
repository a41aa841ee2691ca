"""The real widget and its scripts in a browser, joined directly: no server and no kernel."""

from base64 import b64decode, b64encode
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from rpgtools.campaign import Campaign, add_samples
from rpgtools.server.pages import OWN_STATIC
from rpgtools.ui.base_session import BaseSession
from rpgtools.ui.hosts.frames import STATIC, font_faces
from rpgtools.ui.hosts.widget import Dashboard
from rpgtools.ui.session import open_session

from .harness import Tab

URL = "http://127.0.0.1:8866"  # never connected to: the browser is handed each answer
_PAGE = """<!doctype html><html lang="en" data-rpgtools><title>Test</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/widget.css"><link rel="stylesheet" href="/server.css">
<script type="module">
import widget from "/widget.js";
const encoded = (buffer) =>
  btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
const decoded = (text) =>
  new DataView(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);
let listener;
const model = {
  on: (_, receive) => (listener = receive),
  async send(event, _, buffers = []) {
    await window.stalled;
    const answers = await toKernel(event, buffers.map(encoded));
    for (const [frame, data] of answers) listener(frame, data.map(decoded));
  },
};
widget.render({ model, el: document.body });
</script><body>"""
_FILES = {
    "widget.js": ("text/javascript", str(Dashboard._esm)),
    "widget.css": ("text/css", str(Dashboard._css)),
    "server.css": ("text/css", (OWN_STATIC / "server.css").read_text() + font_faces("/fonts")),
    **{font.name: ("font/woff2", font.read_bytes()) for font in STATIC.glob("fonts/*.woff2")},
}


class Saved:
    """Stands for a server: a campaign's file, which a restart closes and opens again."""

    url = URL

    def __init__(self, path, *flags):
        self.path, self.campaign = path, Campaign(path, live=False)
        if "--demo" in flags:
            add_samples(self.campaign)

    def restart(self):
        self.campaign.close()
        self.campaign = Campaign(self.path, live=False)


class BridgedTab(Tab):
    """A tab on any workbook by its address, or on the page or session `draw` at the root.

    `events` are what it has sent, and `frames` the answers.
    """

    def __init__(self, page, server, draw=None):
        super().__init__(page, server)
        self.events, self.frames = [], []
        self._draw = draw
        page.route(f"{URL}/**", self._answer)
        page.expose_function("toKernel", self._to_kernel)
        if draw:
            page.goto(URL)
            self.settle()

    def _answer(self, route):
        path = PurePosixPath(urlsplit(route.request.url).path)
        kind, body = _FILES.get(path.name, ("text/plain", ""))
        if route.request.is_navigation_request():
            kind, body = "text/html", _PAGE
            session = self._draw
            if not isinstance(session, BaseSession):
                session = open_session(path.stem or self._draw, self.server.campaign, strict=True)
            self._widget = Dashboard(session)
            self._widget._closed.set()  # or it would follow the campaign from another thread
        route.fulfill(content_type=f"{kind}; charset=utf-8", body=body)

    def _to_kernel(self, event, buffers):
        answers = []
        self._widget.send = lambda frame, data=(): answers.append((frame, data))
        self.events.append(event)
        self._widget._receive(None, event, [b64decode(buffer) for buffer in buffers])
        self.frames += [frame for frame, _ in answers]
        return [[frame, [b64encode(one).decode() for one in data]] for frame, data in answers]

    def stall(self):
        """Make the kernel stop answering, until `resume`."""
        self.page.evaluate("() => { window.stalled = new Promise(go => window.resume = go); }")

    def resume(self):
        self.page.evaluate("window.resume()")
        return self.settle()

    @property
    def view(self):
        """The part of the map in view: its left, top, width and height."""
        box = self.page.locator(".map-board").get_attribute("viewBox")
        return [float(number) for number in box.split()]

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()
