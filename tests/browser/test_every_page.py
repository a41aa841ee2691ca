"""Every tab and kind of dialog, at a phone's width, with long and awkward names in it."""

import re
from functools import cache

import pytest
from selectolax.lexbor import LexborHTMLParser

from rpgtools.campaign import Campaign, import_campaign
from rpgtools.games.d6 import Sheet
from rpgtools.server.pages import HEAD
from rpgtools.ui.catalog import WORKBOOKS
from tests.evenings import MAIN_ACTIONS
from tests.wander import AWKWARD, awkward_tour, played, played_export

from .audit import audit, faint, in_view

_SHOW = """(html) => {
  document.querySelector(".rpg").innerHTML = html;
  document.querySelector("dialog")?.showModal();
}"""


def in_front(html):
    """Of a page with a dialog open, only that counts: the rest is inert, and had its own stop."""
    page = LexborHTMLParser(html)
    dialogs = page.css("dialog")
    if not dialogs:
        return html
    layout = page.css_first(".layout")  # which gives the game's colours
    opening = layout.html.partition(">")[0]
    # Its controls' keys begin with the way that led to it, which nobody sees or hears.
    dialog = dialogs[-1].html
    way = re.search(r'data-dialog="([^"]+)"', dialog)[1]
    dialog = dialog.replace(f'="{way}', '="dialog')
    return f"{opening}></{layout.tag}>{dialog}"


@pytest.fixture(scope="module")
def faults_of(browser):
    """Audits a page's HTML on a phone. Many tabs lead to the same dialog, which is audited once."""
    page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page.set_content(
        f'<!DOCTYPE html><html lang="en" data-rpgtools><head>{HEAD}'
        '<title>Test</title></head><div class="rpg app">'
    )

    @cache
    def faults_of(html, in_the_dark_too):
        page.evaluate(_SHOW, html)
        faults = audit(page)
        if in_the_dark_too:
            page.emulate_media(color_scheme="dark")
            faults += [f"in the dark, {fault}" for fault in faint(page)]
            page.emulate_media(color_scheme="light")
        return faults

    yield faults_of
    page.close()


@pytest.mark.parametrize("paint", ["color: #bbb", "background: #333", "opacity: 0.2"])
def test_the_audit_finds_faint_text_beside_its_like(faults_of, paint):
    lines = f'<div><p>Plain</p></div><div style="{paint}"><p>Faint</p></div>'
    card = f'<main><div class="card">{lines}</div></main>'
    assert faults_of(card, False) == ["color-contrast: <p>Faint</p>"]


@pytest.mark.parametrize("workbook", WORKBOOKS)
def test_nothing_is_clipped_small_unnamed_or_faint(faults_of, workbook):
    """The pages come straight from the session, so that all of them can be checked."""
    faults = [
        (stop.trail, fault)
        for stop in awkward_tour(workbook)
        for fault in faults_of(in_front(stop.html), not stop.is_dialog)
    ]
    assert not faults


def test_served_pages_keep_text_as_text_pass_the_audit_and_run_their_commands(
    serve, new_tab, tmp_path
):
    import_campaign(played_export(awkward=True), tmp_path / "campaign.sqlite").close()
    tab = new_tab(serve(), 390)
    tab.page.goto(tab.server.url)
    tab.page.get_by_label("Menu").click()
    assert audit(tab.page) == []
    for workbook in WORKBOOKS:
        assert AWKWARD in tab.open(workbook).page.locator(".rpg.app").text_content(), workbook
        assert tab.page.locator("img, mjx-container").count() == 0, workbook
        assert audit(tab.page) == [], workbook
        view, button = MAIN_ACTIONS[workbook]
        if view:
            tab.tab(view)
        awkward_name = re.compile(".*".join(re.findall(r"\w+", button)))
        named = tab.front.get_by_role("button", name=awkward_name)
        named.and_(tab.page.locator("main [data-tap]")).first.click()
        assert not tab.settle().notice, workbook
        with Campaign(tab.server.campaign) as campaign:
            latest = campaign.undoable
        assert (latest.workbook, bool(latest.command)) == (workbook, True)
        tab.tap("Undo")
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


@pytest.mark.parametrize(
    ("workbook", "tab", "button", "odds"),
    [
        ("upgrade_calculator", "Upgrade", "Roll for Blaster", "%"),
        ("party", "Sheet", "Roll", "Average"),
        ("karma_tracker", "Karma", "Roll Rage", "average"),
        ("damage", "Blaster", "Roll the attack", "%"),
        ("encounter", "Fight", "Roll the attack", "%"),
        ("hyperspace", "Plot", "Set course", "%"),
        ("space_combat", "Fight", "Break free", "%"),
        ("contests", "Social", "Roll the contest", "%"),
        ("squad_builder", "Attack", "Roll the attack", "%"),
        ("ladders", "Play", "Roll", "%"),
        ("dice", "Roll", "Roll", "Average"),
    ],
)
def test_the_main_action_and_its_odds_are_on_a_phones_first_screen(
    bridged, workbook, tab, button, odds
):
    gm = bridged(workbook, played(), width=390).tab(tab)
    if workbook == "encounter":  # in the fight played last, the shot has no chance to show
        gm.fill("Fight", "The fight")
    gm.page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")
    assert in_view(gm.button(button, 0))
    assert in_view(gm.page.locator("main").get_by_text(odds).first)
