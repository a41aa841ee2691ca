import subprocess
from itertools import count

import pytest

from ..browser.conftest import browser  # noqa: F401
from ..browser.harness import COMMAND
from .harness import SUB_PATH, FileServer, SiteTab

_NUMBERS = count(1)


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    """The folder that `rpgtools site` writes."""
    folder = tmp_path_factory.mktemp("published")
    done = subprocess.run([*COMMAND, "site", folder], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="package")
def files(built):
    """A plain file server for it."""
    server = FileServer(built)
    yield server
    server.stop()


@pytest.fixture(scope="package")
def context(browser, files):  # noqa: F811
    """One browser profile for all, since a first visit is slow. None may ask another host."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    yield context
    context.close()
    assert [url for url in asked if not url.startswith((f"{files.url}/", "blob:", "data:"))] == []


@pytest.fixture(scope="package")
def first_tab(context, files):
    return SiteTab(context.new_page(), files).open()


@pytest.fixture
def gm(first_tab):
    """The tab that stays open throughout, on a new campaign."""
    first_tab.page.bring_to_front()
    first_tab.page.evaluate("localStorage.removeItem('rpgtools-real-dice')")
    yield first_tab.new_campaign(f"Campaign {next(_NUMBERS)}")
    problems, first_tab.problems = first_tab.problems, []
    assert not problems


@pytest.fixture
def new_tab(context, files, first_tab):
    """`new_tab()` gives another tab, which starts Python again when it opens a page."""
    tabs = []

    def open_tab(path=SUB_PATH):
        tabs.append(SiteTab(context.new_page(), files, path))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.close()
    assert not [problem for tab in tabs for problem in tab.problems]
