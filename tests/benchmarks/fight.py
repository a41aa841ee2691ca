"""A drop in a fight of 60 on the large map, in Chromium against a real server on loopback."""

from statistics import median

from playwright.sync_api import sync_playwright

from rpgtools.campaign import Campaign, add_samples
from rpgtools.commands import galaxy, ref, run
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.combat import Encounter, quick_npc
from tests.browser.harness import Server, Tab, launch_chromium

from .dashboards import ROUNDS, TIME_TAP
from .maps import large_map

GUARD = quick_npc("Guard", {"Accuracy": 27, "Luck": 3}, weapons=[Weapon("Pistol", "Pistols")])

WATCH_DROP = """() => {
  const entry = () => document.querySelector("[data-entry]").dataset.entry;
  const before = entry();
  window.dropped = new Promise((done) => {
    addEventListener("pointerup", () => {
      const start = performance.now();
      const watcher = new MutationObserver(() => {
        if (entry() === before) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
      });
      watcher.observe(document.body, { subtree: true, childList: true });
    }, { once: true, capture: true });
  });
}"""


def begin(campaign, name, guards, map=None):
    """A fight that has come to Dax's turn."""
    party = [ref(one) for one in campaign.all(Character) if one.in_party]
    started = run(campaign, galaxy.StartEncounter(name, tuple(party), map)).one(Encounter)
    encounter = ref(started, latest=True)
    run(campaign, galaxy.AddNpcs(encounter, GUARD, guards))
    for _ in range(2):
        run(campaign, galaxy.NextTurn(encounter))
    return encounter


def build(path):
    """An ordinary fight, and one of 60 in which Dax has rolled 12 squares with a guard in sight."""
    with Campaign(path) as campaign:
        add_samples(campaign, "galaxy")
        ordinary = begin(campaign, "Ordinary", 6)
        large = begin(campaign, "Large", 56, ref(large_map(campaign)))
        run(campaign, galaxy.PlaceCombatant(large, "Dax Morrow", (50, 50)))
        run(campaign, galaxy.PlaceCombatant(large, "Guard 1", (54, 50)))
        run(campaign, galaxy.RollMove(large, "Dax Morrow"), dice=[6, 6], workbook="encounter")
    return ordinary.id, large.id


def time_drop(tab, square):
    tab.page.evaluate(WATCH_DROP)
    tab.drag("Dax Morrow", square)
    milliseconds = tab.page.evaluate("window.dropped")
    assert tab.page.locator(".map-lit").count() and tab.page.locator(".map-shaded").count()
    return milliseconds


def measure(folder):
    ordinary, large = build(folder / "fight.sqlite")
    server = Server(folder / "fight.sqlite")
    taps, drops = [], []
    try:
        with sync_playwright() as playwright:
            tab = Tab(launch_chromium(playwright).new_page(), server)
            tab.open("encounter", fight=ordinary)
            for _ in range(ROUNDS):
                taps.append(tab.button("Roll the attack").evaluate(TIME_TAP))
                tab.tap("Undo")
            tab.open("encounter", fight=large)
            for number in range(ROUNDS):
                drops.append(time_drop(tab, (48 + number % 5, 49)))
                tab.tap("Undo")
    finally:
        server.stop()
    ratio = median(drops) / median(taps)
    yield (
        "A drop among 60 tokens on that map, saved and shown with its reach, against a tap",
        f"{ratio:.2f}× ({median(drops):.0f} ms against {median(taps):.0f} ms)",
        "2×",
        ratio <= 2,
    )
