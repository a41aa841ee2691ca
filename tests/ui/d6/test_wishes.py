"""The Wishes and Record tabs."""

import pytest

from rpgtools.commands import d6, ref, run
from rpgtools.games.d6 import Sheet
from tests.driver import Driver, sample_campaign


@pytest.fixture
def page():
    return Driver("upgrade_calculator", sample_campaign("d6"), tab="Wishes")


def saved(page):
    listed = d6.wishes_of(page.campaign, page.campaign.all(Sheet)[0])
    return [(wish.name, wish.attempts) for wish in listed.wishes]


def test_a_pasted_list_is_put_in_order_run_and_posted(page):
    page.tap("Paste a list").fill("What the player wants", "Dogde x2, then Dex if I have the CP")
    page.fill("What is “Dogde”?", "Dexterity › Dodge").tap("Use this list")
    assert "If Dodge rises first, Dexterity is locked out." in page.text
    page.tap("Use that order")
    assert saved(page) == [("Dexterity", 1), ("Dodge", 2)] and "locked out" not in page.text
    page.tap("Run the list", dice="1 1 1  5 5 5 5")
    assert page.headline == "2 of 2 raised" and "Dodge rose with another line" in page.text
    chat, forum = (button["data-copy"] for button in page.front.select("main [data-copy]"))
    assert "1. **Dexterity**: raised to 3D+2" in chat and "[b]Dexterity[/b]" in forum
    assert "Left, rounded up: 5 CP" in page.tap("Close session").tap("Close and round up").text


def test_picking_on_the_sheet(page):
    page.tap("Pick on the sheet").tap("Add Dodge").tap("Add Initiative").tap("Close")
    page.tap("Move up Initiative").tap("1 attempt at Dodge")
    assert saved(page) == [("Initiative", 3), ("Dodge", 1)]
    page.tap("CP to keep").fill("CP to keep", 19).tap("Save")
    assert "Every line is locked for this session, or costs too much." in page.text


def test_taking_the_planners_advice(page):
    run(page.campaign, d6.SetGoal(ref(page.campaign.all(Sheet)[0]), "Dodge", "5D"))
    page.tap("Ask the planner").tap("Make this the wish list")
    assert saved(page) == [("Dodge", 3)] and page.session.state["tab"] == "Wishes"


def test_the_record_shows_faces_and_a_ledger_to_download(page):
    run(page.campaign, d6.RollVital(ref(page.campaign.all(Sheet)[0]), "initiative"), dice=[1, 2, 3])
    page.tab("Record")
    assert "1 2 3" in page.text and "Real dice, typed in" in page.text
    assert "Started with +20 Spending −11 Refunds +5½ Balance 14½ CP" in page.text
    page.tap("Download the ledger")
    assert "Refunds,Initiative failed,5.5,0,14.5" in page.download.data.decode()
