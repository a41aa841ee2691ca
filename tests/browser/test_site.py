"""The rules website in a browser: served by rpgtools, on a static host, and on paper."""

import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from rpgtools.ui.catalog import GAMES

from .audit import audit

pytestmark = pytest.mark.usefixtures("site")


@pytest.fixture(scope="module")
def static_host(site, tmp_path_factory):
    """The site's address on a plain file server, in a folder of the same name as rpgtools uses."""
    folder = tmp_path_factory.mktemp("host")
    shutil.copytree(site, folder / "docs")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/docs/"
        server.shutdown()


@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.close()


def test_search_finds_a_rule_that_links_to_its_dashboard_and_back(serve, new_tab):
    server = serve("--demo")
    tab = new_tab(server)
    page = tab.page
    page.goto(server.url + "/docs/")
    page.get_by_role("textbox", name="Search").press_sequentially("coaxium")
    page.locator(".md-search-result__link[href$='rules/galaxy/#galaxy-hyperspace']").click()
    expect(page.locator("h3:target")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Workbooks", exact=True)).to_have_attribute("href", "/")

    tried = page.locator("#galaxy-dark-aura ~ .live").get_by_role("link", name="Try it").first
    expect(tried).to_have_attribute("href", "/voila/render/karma_tracker.ipynb?tab=Aura")

    page.get_by_role("link", name="Damage › Blaster").click()
    tab.settle()
    expect(page.locator(".tabs [aria-pressed=true]").first).to_have_text("Blaster")

    with page.context.expect_page() as opened:
        page.locator("main a[href$='#galaxy-blaster-damage']").first.click()
    expect(opened.value.locator("h3:target")).to_contain_text("Blaster damage")


PLAYERS_WORDS = {
    "skill cost": "rules/d6/#d6-skill-cost",
    "attribute cost": "rules/d6/#d6-attribute-cost",
    "refund": "rules/d6/#d6-refund",
    "level up": "rules/galaxy/#galaxy-level-up",
    "lightsaber damage": "rules/galaxy/#galaxy-saber-damage",
    "dual wield": "rules/galaxy/#galaxy-dual-wield",
    "tractor beam": "rules/galaxy/#galaxy-tractor-beam",
    "GM screen": "screens/",
}


def test_a_players_words_find_the_rule_first_on_the_site_and_in_the_workbooks(serve, new_tab):
    tab = new_tab(serve("--demo"))
    page = tab.page
    page.goto(tab.server.url + "/docs/")
    box = page.get_by_role("textbox", name="Search")
    for words, address in PLAYERS_WORDS.items():
        box.fill(words[:-1])
        box.press(words[-1])
        first = page.locator(".md-search-result__item").first.locator("a").filter(visible=True)
        expect(first.nth(1 if "#" in address else 0)).to_have_attribute("href", re.compile(address))

    page.goto(tab.server.url)
    page.keyboard.press("/")
    first = page.get_by_role("navigation", name="Results").get_by_role("link").first
    for words, address in PLAYERS_WORDS.items():
        page.get_by_label("Search for").fill(words)
        expect(first).to_have_attribute("href", re.compile(address))
    page.get_by_label("Search for").fill("oru")
    assert audit(page) == []
    page.keyboard.press("Enter")
    assert "Oru Kesh" in tab.settle().text
    tab.tap("Search").page.keyboard.type("award cp\n")
    page.wait_for_url("**/upgrade_calculator.ipynb*")
    assert "Award CP" in tab.settle().text


def test_on_a_static_host_a_dashboard_link_leads_to_the_guide(page, static_host):
    failed = []
    page.on("response", lambda response: response.status < 400 or failed.append(response.url))
    page.goto(static_host + "rules/galaxy/", wait_until="networkidle")
    assert not page.locator(".app-home").count()
    page.get_by_role("link", name="Guide: Karma").click()
    expect(page).to_have_url(static_host + "guide/galaxy/#karma-tracker")
    assert failed == []


def test_the_site_and_the_app_share_light_or_dark(serve, new_tab):
    server = serve()
    page = new_tab(server).page
    page.goto(server.url + "/docs/")
    page.get_by_title("Switch to dark").click()
    page.get_by_role("link", name="Workbooks", exact=True).click()
    expect(page.locator("html")).to_have_attribute("data-rpg-theme", "dark")
    page.evaluate("localStorage.setItem('rpgtools-theme', 'light')")
    page.goto(server.url + "/docs/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


@pytest.mark.parametrize("game", [game for game in GAMES if game])
def test_a_gm_screen_prints_on_one_page(page, static_host, game):
    page.goto(f"{static_host}screens/{game}/")
    sheets = {
        paper: len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
        for paper in ("A4", "Letter")
    }
    assert sheets == {"A4": 1, "Letter": 1}
