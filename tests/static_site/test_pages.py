"""Moving about, and what a page needs of its host."""

import pytest
from playwright.sync_api import expect

from rpgtools.games.galaxy.maps import Map
from rpgtools.ui.catalog import WORKBOOKS

from ..games.galaxy.maps.files import picture


def title(tab):
    return tab.page.locator("h1").inner_text()


def test_from_the_home_page_to_a_roll_and_back_with_one_python(gm):
    worker = gm.worker
    gm.open("home").page.get_by_role("button", name="Star Wars with karma").click()
    gm.shows("Your first roll").after(gm.button("Roll with a sample party").click)
    assert "used Rage" in gm.tap("Roll Rage").result
    gm.tab("History").page.get_by_label("Menu").click()
    assert "Players" not in gm.page.get_by_label("All workbooks").inner_text()
    assert title(gm.follow("Hyperspace")) == "Hyperspace"

    gm.after(gm.page.go_back)
    assert (title(gm), gm.page.title()) == ("Karma", "Karma · rpgtools")
    assert gm.page.locator(".tabs [aria-pressed=true]").inner_text() == "History"
    assert "2 changes not exported" in gm.after(gm.page.go_back).text
    gm.download(gm.button("Export now"))
    assert "not exported" not in gm.text
    assert title(gm.after(gm.page.go_forward)) == "Karma"
    assert gm.worker is worker


def test_every_workbook_opens(gm):
    gm.python("add_samples(campaign)")
    for name, workbook in WORKBOOKS.items():
        if not workbook.needs_server:
            assert title(gm.open(name)) == workbook.title
            assert "went wrong" not in gm.text


def test_search_finds_tabs_and_rules(gm):
    def search(words):
        gm.button("Search").click()
        gm.page.get_by_label("Search for").fill(words)
        return gm.page.get_by_label("Results").get_by_role("link")

    gm.after(search("import d6 sheets").first.click)
    assert gm.page.url.endswith("#upgrade_calculator?tab=Import")
    with gm.page.context.expect_page() as opened:
        search("sabacc").filter(has_text="Rule ·").first.click()
    expect(opened.value.locator(":target")).to_contain_text("abacc")
    opened.value.close()


def test_a_map_s_picture_is_uploaded_shown_and_exported(gm):
    data = picture("JPEG")
    gm.open("encounter", tab="Maps").tap("From a file")
    gm.upload("File", data, "Cave.jpg").tap("Add the map")
    shown = gm.page.locator(".map image").evaluate(
        "async (image) => (await (await fetch(image.href.baseVal)).blob()).size"
    )
    assert shown == len(data)
    campaign = gm.exported()
    (cave,) = campaign.all(Map)
    assert (cave.picture.width, campaign.picture(cave.picture.hash)) == (400, data)


def test_copying_and_printing(gm):
    gm.python("add_samples(campaign, 'd6')")
    gm.open("dice").fill("Dice", "2d6").tap("Roll").tap("Copy for chat")
    assert "2d6" in gm.page.evaluate("navigator.clipboard.readText()")
    gm.open("upgrade_calculator", tab="Sheet").tap("Print")
    gm.page.emulate_media(media="print")
    try:
        expect(gm.page.locator(".printed")).to_be_visible()
        expect(gm.page.locator(".top")).to_be_hidden()
    finally:
        gm.page.emulate_media(media="screen")


def test_a_panel_to_try_plays_on_samples_and_stores_nothing(gm, new_tab):
    stored = gm.stored()
    reader = new_tab().open("try/karma_tracker", tab="Karma").tap("Roll Rage")
    assert "used Rage" in reader.result
    expect(reader.page.locator("main > .tabs")).to_be_hidden()
    assert gm.stored() == stored


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete Navigator.prototype.locks", "too old"),
        ("delete window.WebAssembly", "too old"),
        ("Object.defineProperty(window, 'localStorage', {get() { throw 1 }})", "use its storage"),
    ],
)
def test_an_unfit_browser_is_told_why(new_tab, lack, words):
    tab = new_tab()
    tab.page.add_init_script(lack)
    tab.page.goto(tab.play)
    expect(tab.page.get_by_role("alert")).to_contain_text(words)
    assert not tab.page.workers
