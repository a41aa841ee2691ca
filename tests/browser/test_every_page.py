"""Every tab and kind of dialog, at a phone's width, with long and awkward names in it."""

import pytest

from rpgtools.campaign import Campaign, import_campaign
from rpgtools.games.d6 import Sheet
from rpgtools.server.pages import HEAD
from rpgtools.ui.catalog import WORKBOOKS
from tests.wander import AWKWARD, played_export, tour

from .audit import audit, faint


@pytest.mark.parametrize("workbook", WORKBOOKS)
def test_nothing_is_clipped_small_unnamed_or_faint(browser, workbook):
    """The pages come straight from the session, so that all of them can be checked."""
    page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page.set_content(
        f'<!DOCTYPE html><html lang="en" data-rpgtools><head>{HEAD}'
        '<title>Test</title></head><div class="rpg app">'
    )
    faults = {}
    for trail, drawn in tour(workbook, import_campaign(played_export(awkward=True))):
        page.locator(".rpg").evaluate(
            "(root, html) => { root.innerHTML = html; "
            "root.querySelectorAll('dialog').forEach(d => d.showModal()); }",
            str(drawn.html),
        )
        faults[trail, "light"] = audit(page)
        if drawn.front.name != "dialog":
            page.emulate_media(color_scheme="dark")
            faults[trail, "dark"] = faint(page)
            page.emulate_media(color_scheme="light")
    page.close()
    assert not {where: found for where, found in faults.items() if found}


def test_served_pages_keep_text_as_text_and_pass_the_audit(serve, new_tab, tmp_path):
    import_campaign(played_export(awkward=True), tmp_path / "campaign.sqlite").close()
    tab = new_tab(serve(), 390)
    tab.page.goto(tab.server.url)
    tab.page.get_by_label("Menu").click()
    assert audit(tab.page) == []
    for workbook in WORKBOOKS:
        assert AWKWARD in tab.open(workbook).page.locator(".rpg.app").text_content(), workbook
        assert tab.page.locator("img, mjx-container").count() == 0, workbook
        assert audit(tab.page) == [], workbook
    tab.open("dice").fill("Real dice", True).tap("Roll")
    assert audit(tab.page) == []


def test_two_tabs_spending_the_same_cp(serve, new_tab):
    server = serve("--demo")
    tabs = [new_tab(server).open("upgrade_calculator") for _ in range(2)]
    buttons = [
        tab.button(f"Roll for {name}").element_handle()
        for tab, name in zip(tabs, ("Dexterity", "Mechanical"), strict=True)
    ]
    moment = tabs[0].page.evaluate("Date.now() + 2000")
    for button in buttons:  # each costs 15 of the 20 CP
        button.evaluate(
            "(button, moment) => { setTimeout(() => button.click(), moment - Date.now()); }", moment
        )
    notices = sorted(tab.shows("CP paid").settle().notice for tab in tabs)
    assert notices[0] == "" and "so nothing was" in notices[1]
    with Campaign(server.campaign) as campaign:
        assert len(campaign.all(Sheet)[0].session.log) == 1
