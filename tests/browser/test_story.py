"""A new campaign, played from the first page to its recap."""

import re

import pytest
from playwright.sync_api import expect

from .audit import audit


def upgrade(tab):
    tab.tap("Roll for Dodge", dice="4 4 3 5  6 1 2 3  5")
    return "Tace Morrow: Dodge 4D → 4D+1"


def karma(tab):
    tab.tap("Roll Serenity", dice="14")
    return "Ilsa Varn moved toward the light: +168"


@pytest.mark.parametrize(
    ("game", "first_roll", "width"), [("Star Wars D6", upgrade, 1280), ("Galaxy RPG", karma, 390)]
)
def test_from_the_first_page_to_the_recap(serve, new_tab, game, first_roll, width):
    tab = new_tab(serve(), width)
    page = tab.page
    page.goto(tab.server.url)
    assert audit(page) == []
    page.get_by_label("Name this campaign").fill("Outer Rim")
    page.get_by_role("button", name=re.compile(f"^{game}")).click()
    page.get_by_role("button", name="Start a game night").click()
    expect(page.get_by_text("Under way")).to_be_visible()
    page.get_by_role("button", name="Roll with a sample party").click()

    line = first_roll(tab.settle().fill("Real dice", True))
    tab.tap("Add a note").fill("What happened", "The vault was empty.").tap("Save the note")

    page.locator(".brand").click()
    page.get_by_role("button", name="End the night").click()
    expect(page.locator(".front-recap")).to_contain_text(line)
    expect(page.locator("h1")).to_have_text("Outer Rim")
    assert audit(page) == []

    page.get_by_role("link", name="Edit, copy or print").click()
    tab.settle().tap("Copy the recap")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Night 1") and "• The vault was empty." in copied and line in copied
    page.emulate_media(media="print")
    printed = page.locator(".rpg.app").inner_text()
    assert line in printed and "Start a game night" not in printed
