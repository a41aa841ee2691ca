"""Eight seats and the table screen on a fight of ten, in Chromium against a server on loopback."""

import time
from itertools import cycle
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from rpgtools.campaign import Campaign, Seat, add_samples
from rpgtools.commands import OfferSeat, galaxy, ref, run
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.seats.addresses import path_to
from tests.browser.harness import Server, Tab, launch_chromium

from .dashboards import PAUSE, ROUNDS, TIME_TAP

SEATS = 8
BETWEEN_TAPS = 0.7  # seconds, as at a table

# Each page notes, by the machine's clock, when it was last clicked and when it next changed.
NOTE_CLICK = 'addEventListener("click", () => (window.clickedAt = Date.now()), true)'
NOTE_CHANGE = """() => {
  window.shownAt = new Promise((done, fail) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => fail(new Error("This seat showed no change")), 30_000);
  });
}"""


def build(path):
    """The sample fight under fog, at Dax's turn. Gives the nine addresses."""
    with Campaign(path) as campaign:
        add_samples(campaign, "galaxy")
        party = cycle(one for one in campaign.all(Character) if one.in_party)
        for number in range(SEATS):
            run(campaign, OfferSeat((ref(next(party)),), f"Player {number + 1}"))
        encounter = ref(campaign.all(Encounter)[0], latest=True)
        run(campaign, galaxy.SetFog(encounter, "sight"))
        for _ in range(2):
            run(campaign, galaxy.NextTurn(encounter))
        return [path_to(campaign, seat) for seat in (*campaign.all(Seat), None)]


def open_seat(browser, server, address):
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.goto(server.url + address)
    return Tab(page, server).settle().page


def shown_to(seats, act):
    """Do something, and wait until every seat shows it. Gives its result, and when each did."""
    for seat in seats:
        seat.evaluate(NOTE_CHANGE)
    result = act()
    time.sleep(BETWEEN_TAPS)
    return result, [seat.evaluate("window.shownAt") for seat in seats]


def tap(gm, seats):
    """How long the GM waits for an attack, and how long until the last seat shows it."""
    button = gm.button("Roll the attack")
    assert button.is_enabled()
    own, shown = shown_to(seats, lambda: button.evaluate(TIME_TAP))
    assert not gm.notice, gm.notice
    clicked = gm.page.evaluate("window.clickedAt")
    shown_to(seats, lambda: gm.tap("Undo"))
    return own, max(shown, default=clicked) - clicked


def megabytes(server):
    main = psutil.Process(server.process.pid)
    return main.memory_info().rss / 1e6, len(main.children())


def measure(folder):
    addresses = build(folder / "seats.sqlite")
    server = Server(folder / "seats.sqlite")
    alone, watched, most = [], [], 0
    try:
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            gm = Tab(browser.new_page(), server).open("encounter")
            gm.page.evaluate(NOTE_CLICK)
            time.sleep(PAUSE)
            before, kernels = megabytes(server)
            for _ in range(2):  # in turns, so that noise falls on both
                alone += [tap(gm, []) for _ in range(ROUNDS // 2)]
                seats = [open_seat(browser, server, address) for address in addresses]
                time.sleep(PAUSE)
                watched += [tap(gm, seats) for _ in range(ROUNDS // 2)]
                now, processes = megabytes(server)
                assert processes == kernels, "a seat started a process"
                most = max(most, now)
                for seat in seats:
                    seat.close()
                time.sleep(PAUSE)
    finally:
        server.stop()
    without, with_seats = (median(own for own, _ in taps) for taps in (alone, watched))
    yield (
        "The GM's tap with eight seats and the table screen open, against none",
        f"{with_seats / without:.2f}× ({with_seats:.0f} ms against {without:.0f} ms)",
        "1.25×",
        with_seats / without <= 1.25,
    )
    last = [shown for _, shown in watched]
    tail = quantiles(last, n=20, method="inclusive")[-1]
    yield (
        "From that tap until the last of the nine shows it",
        f"median {median(last):.0f} ms; 95th percentile {tail:.0f} ms",
        "300 ms",
        tail <= 300,
    )
    yield "Memory that the nine add", f"{most - before:.0f} MB", "under 50 MB", most - before < 50
