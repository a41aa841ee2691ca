"""The static site: its download, a return visit and a tap, in Chromium on loopback."""

import time
from statistics import median

from playwright.sync_api import sync_playwright

from rpgtools.campaign import Campaign, export_campaign
from rpgtools.publish.site import write_site
from rpgtools.ui.catalog import WORKBOOKS
from tests.browser.harness import Server, Tab, launch_chromium
from tests.evenings import MAIN_ACTIONS
from tests.static_site.harness import FileServer, SiteTab

from .campaigns import build
from .dashboards import PAUSE, ROUNDS, TIME_TAP, WHEN_USABLE, stock_voila, time_to_open

OFFERED = [name for name in MAIN_ACTIONS if not WORKBOOKS[name].needs_server]
RETURNS = ("dice", "upgrade_calculator", "encounter")
RETURN_ROUNDS = 5

# A page that is drawn but cannot answer yet does not count, so this taps it at once.
WHEN_ANSWERED = """label => {
  const entry = () => document.querySelector("[data-entry]")?.dataset.entry;
  let before = null;
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(".rpg.app[aria-busy=false] main")) return;
    if (before === null) {
      before = entry();
      const named = (button) => (button.ariaLabel ?? button.textContent) === label;
      [...document.querySelectorAll("main button[data-tap]")].find(named).click();
    } else if (entry() !== before) {
      watcher.disconnect();
      requestAnimationFrame(() => (window.answeredAt = performance.now()));
    }
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
}"""


def first_visit(tab, files):
    seconds = tab.open().page.wait_for_function("window.usableAt").json_value() / 1000
    tab.page.wait_for_selector("html[data-offline]")
    megabytes = sum(size for _, size in files.sent) / 1e6
    measured = f"{megabytes:.1f} MB; usable after {seconds:.0f} s"
    return "The site's first visit, until it works offline", measured, "under 10 MB", megabytes < 10


def returning(profile, files, folder):
    def ours(name):
        tab = SiteTab(profile.new_page(), files)
        tab.page.add_init_script(f"({WHEN_ANSWERED})({MAIN_ACTIONS[name][1]!r})")
        time.sleep(PAUSE)
        tab.page.goto(f"{tab.play}#{name}")
        answered = tab.page.wait_for_function("window.answeredAt").json_value()
        tab.tap("Undo").page.close()
        return answered

    def theirs(address):
        page = profile.new_page()
        time.sleep(PAUSE)
        shown = time_to_open(page, lambda: page.goto(address))
        page.close()
        return shown

    times, stock = {name: [] for name in RETURNS}, []
    with stock_voila(folder) as address:
        theirs(address)  # to warm the browser's cache
        for _ in range(RETURN_ROUNDS):
            stock.append(theirs(address))
            for name in RETURNS:
                times[name].append(ours(name))
    medians, base = [median(found) for found in times.values()], median(stock)
    usual, slowest = median(medians), max(medians)
    measured = f"{usual / base:.2f} ({usual:,.0f} ms against {base:,.0f} ms); "
    measured += f"slowest workbook {slowest / base:.2f}"
    what = "A return to the site and its first tap, against a one-button page on stock Voilà"
    return what, measured, "under 1", slowest < base


def tapping(ours, theirs):
    """The two tabs take turns, so that noise falls on both."""
    medians = {}
    for name in OFFERED:
        view, button = MAIN_ACTIONS[name]
        times = {tab.open(name): [] for tab in (ours, theirs)}
        for tab in times if view else ():
            tab.tab(view)
        time.sleep(PAUSE)
        for _ in range(ROUNDS):
            for tab, found in times.items():
                tab.page.bring_to_front()
                found.append(tab.button(button).evaluate(TIME_TAP))
                assert not tab.notice, tab.notice
                tab.tap("Undo")
        medians[name] = median(times[ours]), median(times[theirs])
    ratios = {name: here / there for name, (here, there) in medians.items()}
    worst = max(ratios, key=ratios.get)
    measured = f"median {median(ratios.values()):.2f}×; worst {ratios[worst]:.2f}× "
    measured += "({}: {:.0f} ms against {:.0f} ms)".format(WORKBOOKS[worst].title, *medians[worst])
    return "A tap in the site, against the same under Voilà", measured, "2×", ratios[worst] <= 2


def measure(folder):
    write_site(folder / "site", say=lambda _: None)
    path = build(folder / "site.sqlite", 8, 0)
    with Campaign(path) as campaign:
        export = export_campaign(campaign).encode()
    files = FileServer(folder / "site")
    with sync_playwright() as playwright:
        profile = launch_chromium(playwright, profile=folder / "profile")
        profile.add_init_script(WHEN_USABLE)
        tab = SiteTab(profile.new_page(), files)
        yield first_visit(tab, files)
        tab.bring_in(export).page.close()
        yield returning(profile, files, folder)
        server = Server(path)
        try:
            yield tapping(SiteTab(profile.new_page(), files), Tab(profile.new_page(), server))
        finally:
            server.stop()
    files.stop()
