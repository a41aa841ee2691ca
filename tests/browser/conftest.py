import os
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from .bridge import URL, BridgedTab, Saved
from .harness import ForkedServer, Server, SharedServer, Tab, launch_chromium

NO_BROWSER = (
    "No Chromium or Chrome was found. "
    "Install one (`apt install chromium`, or `uv run playwright install chromium`), "
    "or set RPGTOOLS_CHROMIUM to its path."
)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # Tabs that share a process share the scripts that it has compiled.
        chromium = launch_chromium(playwright, "--process-per-site")
        if not chromium:
            (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(NO_BROWSER)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def shared_server(browser, tmp_path_factory):
    server = SharedServer(tmp_path_factory.mktemp("home"))
    yield server
    server.stop()


@pytest.fixture
def serve(shared_server, tmp_path):
    """`serve("--demo")` gives a running server, on a new campaign."""
    yield partial(shared_server.play, tmp_path / "campaign.sqlite")
    errors = shared_server.errors()
    assert "Traceback" not in errors, errors


@pytest.fixture
def launch(browser, tmp_path):
    """`launch("--share")` starts a server of the test's own, with any flags.

    With `forked=False`, it and its kernels start from nothing, as a user's do.
    """
    servers = []

    def start(*flags, forked=True):
        kind = ForkedServer if forked else Server
        servers.append(kind(tmp_path / "campaign.sqlite", *flags))
        return servers[-1]

    yield start
    for errors in [server.stop() for server in servers]:
        assert "Traceback" not in errors, errors


@pytest.fixture
def saved(tmp_path):
    """As `serve`, with no server or kernel. It is for what a page does, not how it arrives."""
    return lambda *flags: Saved(tmp_path / "campaign.sqlite", *flags)


def new_device(browser):
    """A browser profile. Each frame of an animation would be drawn by the processor."""
    clipboard = ["clipboard-read", "clipboard-write"]
    return browser.new_context(permissions=clipboard, reduced_motion="reduce")


@pytest.fixture(scope="package")
def first_tab(browser, shared_server):
    """A tab that stays open on the shared server, so that later ones find Voilà compiled."""
    with new_device(browser) as device:
        page = device.new_page()
        page.goto(f"{shared_server.url}/static/icon.svg")
        yield page


def forget_all(first_tab):
    """Leave its device as good as new, but for the cache."""
    device = first_tab.context
    for page in device.pages:
        if page is not first_tab:
            page.close()
    device.set_offline(False)
    device.clear_cookies()
    first_tab.evaluate("localStorage.clear()")


@pytest.fixture
def new_tab(browser, launch, request):
    """`new_tab(server)` opens a tab, on what `serve`, `launch` or `saved` gave.

    A test's tabs are on one device. The test fails on a script error, or a request that leaves the
    server.
    """
    first_tab = request.getfixturevalue("first_tab") if "serve" in request.fixturenames else None
    device = first_tab.context if first_tab else new_device(browser)
    tabs = []

    def open_tab(server, width=1280):
        kind = BridgedTab if isinstance(server, Saved) else Tab
        tabs.append(kind(device.new_page(), server))
        tabs[-1].page.set_viewport_size({"width": width, "height": 844})
        return tabs[-1]

    yield open_tab
    if first_tab:
        forget_all(first_tab)
    else:
        device.close()
    assert not [problem for tab in tabs for problem in tab.problems]


@pytest.fixture
def bridged(browser):
    """`bridged(draw, campaign)` shows a page function with no server. Options are Playwright's."""
    contexts, tabs = [], []

    def open_tab(draw, campaign, width=1280, reduced_motion="reduce", **options):
        server = SimpleNamespace(url=URL, campaign=campaign)
        size = {"width": width, "height": 844}
        contexts.append(
            browser.new_context(viewport=size, reduced_motion=reduced_motion, **options)
        )
        tabs.append(BridgedTab(contexts[-1].new_page(), server, draw))
        return tabs[-1]

    yield open_tab
    for context in contexts:
        context.close()
    assert not [problem for tab in tabs for problem in tab.problems]
