"""The table screen as a browser lays it out, and fog lifted with the pointer."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from rpgtools.campaign import Campaign, add_samples
from rpgtools.commands import galaxy, ref, run
from rpgtools.core.dice import seeded
from rpgtools.games.galaxy.maps.pictures import read_picture
from rpgtools.games.galaxy.space import Trip
from rpgtools.games.galaxy.space.fleet import usual_vessel
from rpgtools.server.pages import HEAD
from rpgtools.ui.seat.session import SeatSession
from tests.seats.fights import CELLS, TROOPER, Cells

from .audit import audit

_CUT_OFF = """() => {
  const page = document.documentElement, faults = [];
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");
  for (const part of document.querySelectorAll(".screen :is(h2, .known-order li, .known-trip)")) {
    const box = part.getBoundingClientRect(), outer = part.parentElement.getBoundingClientRect();
    if (box.bottom > Math.min(outer.bottom, innerHeight) + 1 || box.right > innerWidth + 1) {
      faults.push(part.textContent);
    }
  }
  return faults;
}"""


def an_evening():
    """The campaign with nothing to show, on a trip, in a crowded fight, and in one in space."""
    cells = Cells("sight")
    campaign = cells.campaign
    yield campaign
    add_samples(campaign, "galaxy")
    trip = run(campaign, galaxy.SetCourse("Coruscant", "Tatooine")).one(Trip)
    run(campaign, galaxy.Fly(ref(trip)), dice=seeded(3))
    yield campaign
    wordy = replace(TROOPER, name="Honour guard of the Grand Vizier of the Outer Rim")
    cells.do(galaxy.AddNpcs, wordy, 15, "party")
    cells.do(galaxy.GiveTurn, f"{wordy.name} 2")
    cells.do(galaxy.MakeAttack, f"{wordy.name} 2", targets=("Trooper 3",), dice=seeded(1))
    yield campaign
    run(campaign, galaxy.StartSpaceFight((usual_vessel("capital ship"),) * 9, blockade=True))
    yield campaign


def test_the_screen_fits_a_tv_and_a_window_and_passes_the_audit(browser):
    page = browser.new_page()
    page.set_content(
        f'<!DOCTYPE html><html lang="en" data-rpgtools><head>{HEAD}'
        '<title>Test</title></head><div class="rpg app">'
    )
    for campaign in an_evening():
        html = str(SeatSession(campaign, None, strict=True).html())
        page.locator(".rpg").evaluate("(root, html) => { root.innerHTML = html; }", html)
        for width, height in ((1920, 1080), (1280, 600), (1280, 800)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(_CUT_OFF) == [], (width, height)
        assert audit(page) == []
    page.close()


def test_a_drag_lifts_the_fog_and_every_tile_of_a_large_picture_arrives(bridged):
    file, campaign = BytesIO(), Campaign()
    Image.new("RGB", (3600, 1600), "green").save(file, "JPEG")
    with campaign.action() as action:
        action.store_picture(file.getvalue())
    picture = replace(read_picture(file.getvalue()), square=450)
    cells = Cells("hand", replace(CELLS, height=4, picture=picture), campaign).begin()
    tab = bridged("encounter", campaign)
    tab.tap("Lift").draw((0.5, 0.5), (7.5, 3.5))
    assert len(cells.clear) == 32
    tab.tap("What players see")
    loaded = """images => Promise.all(
      images.map(async (image) => (await fetch(image.getAttribute("href"))).ok))"""
    assert tab.page.locator(".screen image").evaluate_all(loaded) == [True] * 32
