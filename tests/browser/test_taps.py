"""Taps as fingers make them, and as two devices cross them."""

import pytest
from playwright.sync_api import expect

from rpgtools.campaign import Campaign

from .bridge import BridgedTab, Saved


def entries(server):
    with Campaign(server.path if isinstance(server, Saved) else server.campaign) as campaign:
        return campaign.journal(limit=-1)


def double_tap(tab, name, apart):
    """Two touches on one spot. Gives whether they really fell within a double tap's time."""
    tab.page.wait_for_timeout(450)
    button = tab.button(name, 0)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tab.page.evaluate(
        "() => { window.touches = []; window.onpointerup = (e) => touches.push(e.timeStamp); }"
    )
    tab.page.touchscreen.tap(**spot)
    tab.page.wait_for_timeout(apart)
    tab.page.touchscreen.tap(**spot)
    first, second = tab.settle().page.evaluate("touches")
    return second - first < 380


def acts_once(tab, name, apart):
    """A busy machine can put the touches too far apart. Such a try is undone, and made again."""
    for _ in range(8):
        before = entries(tab.server)
        in_time = double_tap(tab, name, apart)
        made = len(entries(tab.server)) - len(before)
        if in_time:
            return made == 1
        for _ in range(made):
            tab.tap("Redo" if name == "Undo" else "Undo")
        apart *= 0.7
    pytest.fail("The machine is too busy to make a double tap.")


@pytest.fixture
def phone(browser, saved):
    context = browser.new_context(has_touch=True, viewport={"width": 390, "height": 844})
    yield BridgedTab(context.new_page(), saved("--demo"))
    context.close()


def test_a_double_tap_acts_once(phone):
    phone.open("dice").tap("Roll").tap("Roll")
    for apart in (110, 300):
        assert acts_once(phone, "Roll", apart)
        assert acts_once(phone, "Undo", apart)
    assert acts_once(phone.open("karma_tracker"), "Roll Rage", 200)
    assert acts_once(phone.open("party", tab="XP").fill("Turns taken", 1), "Award XP", 200)
    phone.open("upgrade_calculator", tab="Plan").tab("Tonight")
    next_attempt = phone.page.locator("main .item [data-tap]").get_attribute("aria-label")
    assert acts_once(phone, next_attempt, 200)
    phone.open("encounter").tap("Line up").tap("Add NPCs").fill("Start from", "Patrol trooper")
    assert acts_once(phone.tap("Add").tap("Begin the fight"), "Next turn", 200)


def test_a_second_tap_misses_the_tray_but_the_keypad_stays_quick(phone):
    phone.open("dice").fill("Dice", "4d20").fill("Real dice", True)
    while not double_tap(phone, "Roll", 150):
        phone.tap("Close")
    assert phone.field("Faces").input_value() == ""
    double_tap(phone, "8", 110)
    assert phone.field("Faces").input_value() == "8 8"
    phone.tap("Roll these for me")
    latest = entries(phone.server)[0]
    assert (latest.rolls[0].faces[:2], len(latest.rolls[0].faces)) == ((8, 8), 4)
    assert latest.dice == "mixed"


def test_each_tap_of_a_stepper_counts(phone):
    phone.open("ladders").tap("New pool").fill("Name", "Ambush").tap("Create").tap("Failure")
    before = len(entries(phone.server))
    double_tap(phone, "Upgrade Result", 110)
    assert len(entries(phone.server)) == before + 2


def test_all_of_a_devices_tabs_follow_real_dice(serve, new_tab):
    server = serve()
    first, second = new_tab(server).open("dice"), new_tab(server).open("dice")
    first.fill("Real dice", True)
    expect(second.field("Real dice")).to_be_checked()
    assert "Need 2d6" in second.settle().tap("Roll").text
    second.tap("Close").fill("Real dice", False)
    expect(first.field("Real dice")).not_to_be_checked()
    assert "Rolled" in first.settle().tap("Roll").result


def test_a_tap_as_another_tab_switches_campaign_is_refused(serve, new_tab):
    server = serve()
    dice, journal = new_tab(server).open("dice"), new_tab(server).open("journal", tab="Campaigns")
    dice.page.evaluate(
        """() => new MutationObserver((_, observer) => {
            if (!document.querySelector(".brand").textContent.includes("Side story")) return;
            observer.disconnect();
            document.querySelector("main .primary").click();
        }).observe(document.body, { subtree: true, childList: true, characterData: true })"""
    )
    journal.tap("New campaign").fill("Name", "Side story").tap("Start it")
    dice.shows("switched campaign, so nothing was done")
    assert "Rolled" not in journal.tab("History").text
    assert len(entries(server)) == 1


def test_copied_shows_only_when_it_is_true(saved, new_tab):
    tab = new_tab(saved()).open("dice").tap("Roll")
    tab.page.evaluate(
        """() => {
            navigator.clipboard.writeText = () => Promise.reject();
            document.execCommand = () => false;
        }"""
    )
    tab.button("Copy for chat").click()
    expect(tab.page.locator("[data-copy]")).to_have_attribute("data-copied", "no")
    assert tab.page.get_by_label("Text to copy").input_value().startswith("Rolled 2d6+3")


def test_earlier_results_move_down_in_order(saved, new_tab):
    tab = new_tab(saved()).open("dice")
    for roll in ["d%", "1d20", "2d6", "2d6", "2d20", "1d20"]:
        tab.tap(f"Roll {roll}")
    shown = tab.page.locator(".earlier li").all_inner_texts()
    assert [line.split()[1] for line in shown] == ["2d20", "2d6", "2d6", "1d20"]
    assert tab.result == new_tab(tab.server).open("dice").result
