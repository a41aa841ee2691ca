"""The snapshot, the storage and the service worker, in Firefox and in Safari's engine."""

from ..other_browsers.conftest import engine  # noqa: F401
from ..other_browsers.engines import wait_for
from ..other_browsers.tab import Tab
from .harness import SUB_PATH, FileServer

PROGRESS = """"offline" in document.documentElement.dataset
    ? "kept"
    : (document.querySelector("#opening progress")?.value ?? "drawn")"""


def test_a_roll_is_there_on_a_return_with_no_network(engine, built):  # noqa: F811
    files = FileServer(built)
    tab, play = Tab(engine, files), f"{files.url}{SUB_PATH}play/"
    try:
        engine.send("go", url=f"{play}#dice")
        while (progress := tab.ask(PROGRESS)) != "kept":  # so each step has the whole patience
            wait_for(lambda: tab.ask(PROGRESS) != progress, "the first visit to go on")
        tab.settle().tap("Roll")
    finally:
        files.stop()
    engine.send("go", url="about:blank")
    engine.send("go", url=f"{play}#journal?tab=History")
    assert "Rolled 2d6" in tab.settle().text
