"""Opening, tapping and memory, in Chromium against real servers on loopback.

Times are the browser's own.
"""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median, quantiles

import nbformat
import psutil
from playwright.sync_api import sync_playwright

from rpgtools.server.kernels import WARM
from rpgtools.ui.catalog import WORKBOOKS
from tests.browser.harness import Server, Tab, launch_chromium
from tests.evenings import MAIN_ACTIONS

from .campaigns import build

PAUSE = 3.5  # seconds between pages, in which a used kernel is replaced
ROUNDS = 20

WHEN_USABLE = """const usable = new MutationObserver(() => {
  if (document.querySelector(".rpg.app[aria-busy=false] main, button.jupyter-button")) {
    usable.disconnect();
    requestAnimationFrame(() => (window.usableAt = performance.now()));
  }
});
usable.observe(document, { subtree: true, childList: true, attributes: true });"""

TIME_TAP = """button => new Promise((done) => {
  if (button.disabled) throw new Error(`${button.textContent} cannot be tapped`);
  const entry = () => document.querySelector("[data-entry]")?.dataset.entry;
  const [before, start] = [entry(), performance.now()];
  const watcher = new MutationObserver(() => {
    if (entry() === before && !document.querySelector(".alert .note")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.body, { subtree: true, childList: true });
  button.click();
})"""


@contextmanager
def stock_voila(folder):
    cell = nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button(description='One')")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), folder / "one.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = [
        "--no-browser",
        f"--port={port}",
        "--Voila.ip=127.0.0.1",
        "--VoilaConfiguration.extension_denylist=anywidget",
    ]
    process = subprocess.Popen(
        [sys.executable, "-m", "voila", "one.ipynb", *flags], cwd=folder, stderr=subprocess.DEVNULL
    )
    try:
        time.sleep(2 * PAUSE)
        yield f"http://127.0.0.1:{port}/"
    finally:
        process.terminate()
        process.wait()


def time_to_open(page, go):
    go()
    return page.wait_for_function("window.usableAt").json_value()


def opening(browser, server, folder):
    page = browser.new_page()
    page.add_init_script(WHEN_USABLE)

    def from_home(name):
        page.goto(server.url)
        time.sleep(PAUSE)
        return time_to_open(page, page.locator(f"main a[href='{WORKBOOKS[name].url()}']").click)

    ours, stock = {}, []
    with stock_voila(folder) as stock_url:
        for name in ["dice", *WORKBOOKS]:  # the first round only warms the browser's cache
            ours[name] = median(from_home(name) for _ in range(3))
            time.sleep(PAUSE)
            stock.append(time_to_open(page, lambda: page.goto(stock_url)))
    page.close()
    usual, slowest, base = median(ours.values()), max(ours.values()), median(stock[1:])
    measured = (
        f"{usual / base:.2f} ({usual:,.0f} ms against {base:,.0f} ms); "
        f"slowest workbook {slowest / base:.2f}"
    )
    return (
        "Opening a workbook, against a one-button page on stock Voilà",
        measured,
        "0.6",
        slowest / base <= 0.6,
    )


def tapping(browser, servers):
    """For each server, each workbook's tap times.

    The servers take turns, so that noise falls on both.
    """
    times = [{name: [] for name in MAIN_ACTIONS} for _ in servers]
    for name, (view, button) in MAIN_ACTIONS.items():
        tabs = [Tab(browser.new_page(), server).open(name) for server in servers]
        for tab in tabs if view else ():
            tab.tab(view)
        time.sleep(PAUSE)
        for _ in range(ROUNDS):
            for tab, found in zip(tabs, times, strict=True):
                found[name].append(tab.button(button).evaluate(TIME_TAP))
                assert not tab.notice, tab.notice
                tab.tap("Undo")
        for tab in tabs:
            tab.page.close()
    return times


def memory(server):
    time.sleep(3 * PAUSE)
    main = psutil.Process(server.process.pid)
    megabytes = (
        sum(process.memory_info().rss for process in (main, *main.children(recursive=True))) / 1e6
    )
    spare = len(main.children()) - WARM
    measured = f"{megabytes:.0f} MB; {spare} kernels left behind"
    return (
        "Server and warm kernels, after every tab is closed",
        measured,
        "under 400 MB; none",
        megabytes < 400 and not spare,
    )


def measure(folder):
    servers = [
        Server(build(folder / "small.sqlite", 8, 0)),
        Server(build(folder / "large.sqlite", 500, 100_000)),
    ]
    try:
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            yield opening(browser, servers[0], folder)
            small, large = tapping(browser, servers)
        medians = {name: median(times) for name, times in small.items()}
        slowest, tail = (
            max(medians, key=medians.get),
            max(quantiles(times, n=20, method="inclusive")[-1] for times in small.values()),
        )
        measured = (
            f"medians {min(medians.values()):.0f} to {medians[slowest]:.0f} ms "
            f"({WORKBOOKS[slowest].title})"
        )
        measured += f"; worst 95th percentile {tail:.0f} ms"
        yield (
            "Tap to result on screen, each workbook",
            measured,
            "100 ms; 250 ms",
            medians[slowest] < 100 and tail < 250,
        )
        ratios = {name: median(large[name]) / medians[name] for name in MAIN_ACTIONS}
        worst = max(ratios, key=ratios.get)
        measured = (
            f"median {median(ratios.values()):.2f}×; "
            f"worst {ratios[worst]:.2f}× ({WORKBOOKS[worst].title})"
        )
        yield (
            "The same with 100,000 entries and 500 characters",
            measured,
            "1.5×",
            ratios[worst] <= 1.5,
        )
        yield memory(servers[0])
    finally:
        for server in servers:
            server.stop()
