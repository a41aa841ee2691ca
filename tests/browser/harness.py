"""A real server on loopback, and a real browser tab driven by the names that a GM sees."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from rpgtools.campaign import Campaign, add_samples
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.ui.catalog import WORKBOOKS
from tests.forking import CAN_FORK, fork_server

expect.set_options(timeout=20_000)
watches_processes = pytest.mark.skipif(
    os.name == "nt", reason="On Windows a launcher starts Python, and terminating it is a kill"
)

INSTALLED = os.environ.get("RPGTOOLS_COMMAND")
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, "-m", "rpgtools"]
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
USUAL_BROWSERS = [
    "chromium-headless-shell",  # the same engine, with no windows to draw
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]

SETTLED = ".rpg.app[aria-busy=false] main"
# Playwright's own waiting asks again and again, which costs more than most taps do.
_SETTLES_SOON = """(settled) => new Promise((answer) => {
  const watcher = new MutationObserver(look);
  const timer = setTimeout(() => end(false), 10_000);
  function end(shown) {
    watcher.disconnect();
    clearTimeout(timer);
    answer(shown);
  }
  function look() {
    const main = document.querySelector(settled);
    if (main) end(main.offsetHeight > 0 && getComputedStyle(main).visibility === "visible");
  }
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  look();
})"""


def launch_chromium(playwright, *flags, profile=None):
    """A headless Chromium or Chrome, or None.

    RPGTOOLS_CHROMIUM names one that is somewhere unusual. With a folder for its `profile`, this
    gives a context whose storage is on disk.
    """
    named = os.environ.get("RPGTOOLS_CHROMIUM")
    path = next(
        filter(
            None,
            map(
                shutil.which,
                [named] if named else [*USUAL_BROWSERS, playwright.chromium.executable_path],
            ),
        ),
        None,
    )
    options = {"executable_path": path, "args": [*QUIET_FLAGS, *flags]}
    if path and profile:
        return playwright.chromium.launch_persistent_context(profile, **options)
    return path and playwright.chromium.launch(**options)


class Server:
    """`rpgtools` in a process of its own, on a free port."""

    def __init__(self, campaign, *flags):
        self.campaign, self.flags, self.port = Path(campaign), flags, 0
        self.start()

    def start(self):
        self._errors = tempfile.TemporaryFile("a+", encoding="utf-8", errors="replace")  # noqa: SIM115
        self.process = self._launch(["--no-browser", "--port", str(self.port), *self._options()])
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if "Ctrl+C" in line:
                break
        found = re.search(r"is at ((http://127\.0\.0\.1:(\d+))\S*)", self.banner)
        assert found, self.stop()
        self.entrance, self.url, self.port = found[1], found[2], int(found[3])

    def _launch(self, arguments):
        return subprocess.Popen(
            [*self._command(), *arguments],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            cwd=self.campaign.parent,
            env=self._environment(),
        )

    def _command(self):
        return COMMAND

    def _options(self):
        return ["--campaign", self.campaign, *self.flags]

    def _environment(self):
        return os.environ

    def stop(self):
        """Stop it, and return what it wrote to stderr."""
        if self._errors.closed:
            return ""
        self.process.terminate()
        self.process.communicate(timeout=60)
        with self._errors:
            return self.errors()

    def errors(self):
        """What it has written to stderr since this was last asked."""
        if self._errors.closed:
            return ""
        self._errors.seek(0)
        written = self._errors.read()
        self._errors.truncate(0)
        return written

    def restart(self):
        self.stop()
        self.start()


class ForkedServer(Server):
    """It and its kernels are spared their imports, unless the command is an installed one."""

    def _launch(self, arguments):
        if INSTALLED or not CAN_FORK:
            return super()._launch(arguments)
        return fork_server(arguments, self._environment(), self.campaign.parent, self._errors)


class SharedServer(ForkedServer):
    """A server that many tests take turns on, each with a campaign of its own."""

    def __init__(self, home):
        self._home = home
        super().__init__(home / "campaign.sqlite")

    def _options(self):
        return []

    def _environment(self):
        return {**os.environ, "RPGTOOLS_HOME": str(self._home)}

    def play(self, campaign, *flags):
        with Campaign(campaign) as opened:
            if "--demo" in flags:
                add_samples(opened)
        CampaignFolder(self._home / "in-play.txt").choose(campaign)
        self.campaign = campaign
        if self.process.poll() is not None:
            self.start()
        return self


class Tab:
    """A browser tab. Every verb waits until the page has answered."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.problems = []
        page.set_default_timeout(60_000)  # a busy machine is slow to start kernels
        page.on("pageerror", lambda error: self.problems.append(f"script error: {error}"))
        page.on("request", self._check_local)

    def _check_local(self, request):
        if not request.url.startswith((self.server.url, "blob:", "data:")):
            self.problems.append(f"left the machine: {request.url}")

    def open(self, workbook, **state):
        self.page.wait_for_function(
            "!('lost' in document.documentElement.dataset)"
        )  # let it come back from a restart
        self.page.goto(self.server.url + WORKBOOKS[workbook].url(**state))
        return self.settle()

    def settle(self):
        with suppress(Error):  # the tab went to another page meanwhile
            if self.page.evaluate(_SETTLES_SOON, SETTLED):
                return self
        self.page.locator(SETTLED).wait_for()
        return self

    @property
    def front(self):
        """The topmost dialog, or else the page."""
        dialogs = self.page.locator(".rpg dialog[open]")
        return dialogs.last if dialogs.count() else self.page.locator(".rpg.app[aria-busy]")

    @property
    def text(self):
        main = self.front.locator("main")
        return " ".join((main if main.count() else self.front).inner_text().split())

    @property
    def result(self):
        return " ".join(self.page.locator(".result").text_content().split())

    @property
    def notice(self):
        return self.page.locator(".alert").inner_text().strip()

    def button(self, name, nth=None):
        no_tab = self.page.locator("button:not(.tabs *), [role=button]:not(.tabs *)")
        found = self.front.get_by_role("button", name=name, exact=True).and_(no_tab)
        return found if nth is None else found.nth(nth)

    def tab(self, name):
        tab = self.front.locator(".tabs").get_by_role("button", name=name, exact=True)
        self._click(tab, name)
        return self.settle()

    def field(self, label, nth=None):
        named = self.page.locator(
            "> span", has_text=re.compile(f"^{re.escape(label)}$".replace("/", r"\/"))
        )
        found = self.front.locator("label", has=named).locator("input, select, textarea")
        return found if nth is None else found.nth(nth)

    def fill(self, label, value, nth=None):
        """Type in a field, choose an option by its wording, or set a tick box to True or False."""
        field = self.field(label, nth)
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=str(value))
        else:
            field.fill(str(value))
        return self.settle()

    def upload(self, label, data, name="file.txt"):
        self.field(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
        return self.settle()

    def _click(self, button, name):
        """Click it, first opening the menu that hides it, if one does."""
        hidden = self.page.get_by_role("button", name=name, exact=True, include_hidden=True)
        menus = self.front.locator(".dropdown:not([open])", has=hidden)
        if menus.count() and not button.count():
            menus.first.locator("summary").click()
        button.click()

    def tap(self, name, nth=None, dice=None, refused=False):
        """Tap a button. It must succeed, unless `refused`.

        `dice` go in the tray, if "Real dice" is ticked.
        """
        self._click(self.button(name, nth), name)
        self.settle()
        if dice is not None:
            self.fill("Faces", dice).tap("Use these dice", refused=refused)
            assert refused or not self.page.locator(".need").count(), self.text
        assert bool(self.notice) == refused, self.notice or "it was not refused"
        return self

    def pixel(self, x, y):
        """Where on screen a point of the first map is, with that map scrolled into view."""
        self.page.locator(".shield").wait_for(state="detached")  # or it would be a double tap
        return self.front.locator(".map-board").first.evaluate(
            """(board, [x, y]) => {
                const at = () => new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
                const onMap = () => document.elementFromPoint(at().x, at().y)?.closest(".map-view");
                if (!onMap()) board.scrollIntoView({ block: "center" });
                if (!onMap()) throw new Error(`${x}, ${y} is out of view`);
                return [at().x, at().y];
            }""",
            [x, y],
        )

    @property
    def tokens(self):
        """Each token's square, by its name."""
        found = self.front.locator(".map-token").evaluate_all(
            "all => all.map(one => ({...one.dataset}))"
        )
        return {token["name"]: tuple(map(int, token["at"].split()[:2])) for token in found}

    def _token_pixel(self, name):
        """The middle of a token's first square, or of the token where several share a square."""
        token = self.front.locator(f'.map-token[data-name="{name}"]')
        point = token.evaluate(
            """token => {
                const placing = token.transform.baseVal.consolidate().matrix;
                const { x, y } = new DOMPoint(0.5, 0.5).matrixTransform(placing);
                return [x, y];
            }"""
        )
        return self.pixel(*point)

    def _answered(self, dice):
        self.settle()
        if dice is not None:
            self.fill("Faces", dice).tap("Use these dice")
        assert not self.notice, self.notice
        return self

    def _drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def tap_square(self, x, y, dice=None):
        self.page.mouse.click(*self.pixel(x + 0.5, y + 0.5))
        return self._answered(dice)

    def tap_token(self, name, dice=None):
        self.page.mouse.click(*self._token_pixel(name))
        return self._answered(dice)

    def tap_door(self, place):
        middle = self.front.locator(f'[data-door="{place}"]').get_attribute("data-middle")
        self.page.mouse.click(*self.pixel(*map(float, middle.split())))
        return self._answered(None)

    def drag(self, name, to, dice=None):
        """Drag a token to a square, which must be in view."""
        end = self.pixel(to[0] + 0.5, to[1] + 0.5)
        self._drag(self._token_pixel(name), end)
        return self._answered(dice)

    def draw(self, start, end):
        """Drag between two points of the map."""
        self.pixel(*end)
        self._drag(self.pixel(*start), self.pixel(*end))
        return self._answered(None)

    def shows(self, text):
        """Wait for text to appear, as from another tab."""
        expect(self.page.locator(".rpg.app[aria-busy]")).to_contain_text(text)
        return self

    def screenshot(self, path, width=1280, whole=True):
        self.page.set_viewport_size({"width": width, "height": 844 if width < 600 else 800})
        self.page.screenshot(
            path=path,
            full_page=whole and not self.page.locator("dialog[open]").count(),
            animations="disabled",
        )
        return self
