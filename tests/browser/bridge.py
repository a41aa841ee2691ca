"""The real widget and its scripts in a browser, joined directly: no server and no kernel."""

from base64 import b64decode, b64encode
from types import SimpleNamespace

from rpgtools.ui.hosts.widget import Dashboard
from rpgtools.ui.session import open_session

from .harness import Tab

URL = "http://127.0.0.1:8866"  # never connected to: the browser is handed each answer
_PAGE = """<!doctype html><html lang="en" data-rpgtools><title>Test</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/widget.css">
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


class BridgedTab(Tab):
    """A tab on any page function. `events` are what it has sent, and `frames` the answers."""

    def __init__(self, page, draw, campaign):
        super().__init__(page, SimpleNamespace(url=URL))
        self.events, self.frames = [], []
        self._widget = Dashboard(open_session(draw, campaign, strict=True))
        self._widget._closed.set()  # so that it does not follow the campaign from another thread
        files = {
            "/": ("text/html", _PAGE),
            "/widget.js": ("text/javascript", str(self._widget._esm)),
            "/widget.css": ("text/css", str(self._widget._css)),
        }

        def answer(route):
            kind, body = files.get(route.request.url.removeprefix(URL), ("text/plain", ""))
            route.fulfill(content_type=f"{kind}; charset=utf-8", body=body)

        page.route(f"{URL}/**", answer)
        page.expose_function("toKernel", self._to_kernel)
        page.goto(URL)
        self.settle()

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
