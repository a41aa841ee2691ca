import os

import pytest

from tests.browser.harness import Server

from .engines import Firefox, WebKit
from .tab import Tab


@pytest.fixture(scope="package", params=[Firefox, WebKit], ids=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    kind = request.param
    if not kind.program():
        missing = f"{kind.__name__} was not found. On Debian: apt install {kind.package}"
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(missing)
        pytest.skip(missing)
    started = kind(tmp_path_factory.mktemp(kind.__name__))
    try:
        started.connect()
        started.send("resize", width=1280, height=900)
        yield started
    finally:
        started.stop()


@pytest.fixture(scope="package")
def server(engine, tmp_path_factory):
    """One sample campaign for each browser. No play depends on what another changes."""
    started = Server(tmp_path_factory.mktemp("server") / "campaign.sqlite", "--demo")
    yield started
    errors = started.stop()
    assert "Traceback" not in errors, errors


@pytest.fixture
def gm(engine, server, tmp_path):
    """A tab, which leaves a screenshot. The test fails on any script error."""
    tab = Tab(engine, server)
    yield tab
    tab.screenshot(tmp_path / "last.png")
    errors = tab.script_errors
    engine.send("go", url="about:blank")
    assert errors == []
