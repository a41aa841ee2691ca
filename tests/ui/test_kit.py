from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.ui import dice
from rpgtools.ui.catalog import WORKBOOKS
from rpgtools.ui.kit import Spot, override, pick, rename_or_delete
from rpgtools.ui.session import Session
from rpgtools.ui.tray import Tray
from tests.campaign.purse import Purse, add, coins
from tests.driver import Driver


@pytest.fixture(autouse=True)
def purses(monkeypatch):
    """A small workbook, in the dice workbook's place."""

    def draw(ui):
        purse = pick(ui, "Purse", ui.campaign.all(Purse))
        amount = ui.number("Amount", 5, high=50)
        ui.action("Spend", lambda action: action.save(replace(purse, coins=purse.coins - amount)))
        ui.action("Break", lambda action: action.save(replace(purse, coins=0)) and 1 / 0)
        rename_or_delete(ui, purse)
        override(ui, purse, {"Coins": Spot(("coins",))})

    monkeypatch.setattr(dice, "draw", draw)


@pytest.fixture
def page(tmp_path):
    campaign = Campaign(tmp_path / "c.sqlite", live=False)
    add(campaign, "Ana", 20)
    add(campaign, "Bo", 20)
    return Driver("dice", campaign)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("lots", "not a number"), ("1.5", "whole"), ("-1", "at least 0"), ("51", "at most 50")],
)
def test_an_unreadable_field_stops_the_action(page, typed, fault):
    assert fault in page.fill("Amount", typed).text
    assert fault in page.tap("Spend", refused=True).notice
    assert coins(page.fill("Amount", "").tap("Spend").campaign)["Ana"] == 15


def test_a_tap_on_an_out_of_date_page_is_refused_and_the_page_catches_up(page):
    Driver("dice", Campaign(page.campaign.path, live=False)).tap("Spend")
    assert "changed somewhere else" in page.tap("Spend", refused=True).notice
    assert coins(page.tap("Spend").campaign)["Ana"] == 10


def test_override_needs_a_reason_and_journals_it(page):
    page.tap("Override a number").fill("New value", 7).tap("Override", refused=True)
    page.fill("Reason", "a tax").tap("Override")
    assert "Ana: Coins changed from 20 to 7. Reason: a tax" in page.result
    assert page.tap("Override a number").field("Reason")["value"] == ""


def test_rename_delete_and_undo(page):
    page.tap("Rename or delete").fill("Name", "bo").tap("Rename", refused=True).fill(
        "Name", "Cy"
    ).tap("Rename")
    assert list(coins(page.tap("Rename or delete").tap("Delete").campaign)) == ["Bo"]
    assert list(coins(page.tap("Undo").campaign)) == ["Cy", "Bo"]


def test_a_long_list_is_searched(page):
    with page.campaign.action() as action:
        for number in range(500):
            action.save(Purse(f"Extra {number}", 9))
    assert len(page.look().field("Purse").select("option")) <= 31
    assert coins(page.fill("Find: Purse", "extra 49").tap("Spend").campaign)["Extra 49"] == 4


def test_a_bug_is_raised_in_tests_but_shown_in_words_and_logged_in_play(page, caplog):
    with pytest.raises(ZeroDivisionError):
        page.tap("Break")
    session = Session(WORKBOOKS["dice"], page.campaign)
    session.handle({}, page.button("Break")["data-tap"])
    assert "Something went wrong" in session.html()
    assert "ZeroDivisionError" in caplog.text
    assert coins(page.campaign)["Ana"] == 20


def test_a_tray_whose_roll_is_gone_says_so(page):
    page.tap("Rename or delete").tap("Delete").tap("Rename or delete").tap("Delete")
    Tray("/Spend", need="Need a d6.").store(page.session.state)
    assert "no longer possible" in page.look().text
    assert not page.tap("Close").soup.select("dialog")
