import pytest

from rpgtools.campaign import Campaign
from rpgtools.games.ladders import Character, Pool
from tests.driver import Driver, sample_campaign, words


@pytest.fixture
def page():
    return Driver("ladders", sample_campaign("ladders"))


def pool(page):
    return page.campaign.all(Pool)[0]


def test_a_first_pool_from_an_empty_page():
    page = Driver("ladders", Campaign()).tap("New pool").fill("Name", "Leap").fill("Dice", "2d20")
    assert "not on the ladder" in page.tap("Create", refused=True).notice
    page.fill("Dice", "d4 d8").tap("Create")
    assert "Dice: d4 + d8" in page.text
    assert "Tap the rung that it starts on" in page.text
    assert "No one here yet" in page.tap("Rename or delete").tap("Delete").text
    assert "Tamsin's attack" in page.tap("Add a sample party").text


def test_the_trail_says_who_moved_what(page):
    page.tap("Critical Failure").fill("Who moves it", "The toll keeper").fill("With", "Mettle").tap(
        "Downgrade Result"
    )
    assert page.result.startswith("No change")
    page.fill("Who moves it", "Tamsin").tap("Upgrade Result")
    assert [words(line) for line in page.soup.select(".ladders-trail p")][:2] == [
        "Tamsin Upgrade, Critical Failure → Failure",
        "The toll keeper (Mettle) Downgrade, Critical Failure is already at the bottom, so "
        "nothing happens",
    ]
    assert "Tamsin: Upgrade" in page.button("Copy the trail")["data-copy"]
    assert pool(page.tap("Undo")).rung() == "Critical Failure"


def test_dice_are_advised_stepped_and_rolled(page):
    page.tap("Change the dice").fill("Dice", "d4 + d10").fill("Reason", "Wounded").tap("Change")
    assert "Best to upgrade d4" in page.fill("Target", 6).text
    assert "Best to upgrade d10" in page.fill("Target", 13).text
    assert "After: 13 or more 16.7% exactly 1/6" in page.fill("Before and after", "If d4 → d6").text
    assert "Downgrade a d10 instead" in words(page.button("Downgrade d4").parent)
    page.tap("Upgrade d10")
    assert "Before: 13 or more 7.5% exactly 3/40 After: 13 or more 20.8% exactly 5/24" in page.text
    assert "leave properties out" in page.text
    page.tap("Roll", dice="3 11")
    assert "Rolled 14 on d4 + d12, target 13 reached" in page.result
    assert Driver("ladders", page.campaign).field("Target")["value"] == "13"
    assert pool(page.fill("Target", "").tap("Roll")).target == 0


def test_a_pool_at_the_top_can_be_tapped_and_nothing_happens(page):
    page.tap("Change the dice").fill("Dice", "2d12").tap("Change").tap("Upgrade d12")
    assert "nothing happens" in page.result


def test_properties_and_their_meanings(page):
    page.tab("Properties").tap("Note on Reliable").fill(
        "What it does at your table", "<b>Reroll 1s"
    ).tap("Save")
    page.tab("Play").tap("Upgrade Advantage").tap("Remove Fickle").tap("Add a property").tap("Poor")
    assert pool(page.tap("Downgrade Poor")).properties == ("Reliable", "Advantage", "Unreliable")
    assert "<b>Reroll 1s" in page.text


def test_starting_afresh_and_keeping_as_usual(page):
    assert pool(page.tap("Upgrade d6").tap("Start afresh")).dice == (6, 6, 10)
    assert pool(page.tap("Upgrade d6").tap("Keep as usual").tap("Start afresh")).dice == (6, 8, 10)


def test_a_ladder_of_the_gms_own_is_added_renamed_and_deleted(page):
    page.tab("Ladders").tap("Add ladder").fill("Name", "Range").fill("Rungs, lowest first", "Near")
    assert "at least two" in page.tap("Save", refused=True).notice
    page.fill("Rungs, lowest first", "Near, Far, Remote").tap("Save").tab("Play").tap(
        "Range: Near"
    ).tap("Upgrade Range")
    page.tab("Ladders").tap("Edit Range").fill("Name", "Reach").tap("Save").tab("Play")
    assert page.button("Reach: Far")["aria-pressed"] == "true"
    page.tab("Ladders").tap("Edit Reach").tap("Delete").tab("Play")
    assert "Remote" not in page.text


def test_a_property_outlives_its_ladder(page):
    page.tab("Ladders").tap("Add ladder").fill("Name", "Edge").fill(
        "Rungs, lowest first", "Keen\nRazor"
    )
    page.fill("These are properties: a pool can hold several", True).tap("Save")
    page.tab("Play").tap("Add a property").tap("Keen").tap("Upgrade Keen")
    page.tab("Ladders").tap("Edit Edge").tap("Delete").tab("Play")
    assert "Razor No longer on a ladder" in page.text
    assert "Razor" not in pool(page.tap("Remove Razor")).properties


def test_characters_are_added_renamed_and_deleted(page):
    page.fill("Who moves it", "Tamsin").tab("Characters").tap("Edit Tamsin").tap("Delete")
    page.tap("Add character").fill("Name", "Wen").tap("Save").tap("Edit Wen").fill(
        "Name", "Wendel"
    ).tap("Save")
    assert [one.name for one in page.campaign.all(Character)] == [
        "Brother Ludo",
        "The toll keeper",
        "Wendel",
    ]
    assert pool(page.tab("Play").tap("Upgrade Result")).trail[-1].by == "GM"
