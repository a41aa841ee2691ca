import pytest

from rpgtools.campaign import Campaign
from tests.driver import Driver, sample_campaign

from .test_party import who


@pytest.fixture
def page():
    return Driver("contests", sample_campaign("galaxy"))


def test_an_empty_campaign():
    assert "Who acts" in Driver("contests", Campaign()).tap("Add a sample party").text


def test_against_an_npc_with_no_sheet(page):
    page.fill("Who acts", "Dax Morrow").fill("Skill", "Charisma 22")
    assert "Wisdom usually opposes Charisma" in page.text and "2d20 × level 3" in page.text
    page.tap("Roll the contest", dice="9 4 6 5")
    assert "Success Dax Morrow's Charisma 198 against the NPC's Wisdom 150" in page.result


def test_each_skill_brings_its_own_opposite(page):
    page.fill("Against", "Warden Sarrow").fill("Opposing skill", "Luck 2").fill("Skill", "Rage 6")
    assert page.field("Opposing skill").select_one("[selected]").text == "Intuition 3"
    assert "Tie: the GM's call" in page.tap("Roll the contest", dice="1 2 10").result
    assert who(page, "Ilsa Varn").karma == 511_940


def test_a_typed_skill_and_an_opponents_rage(page):
    page.fill("Skill", "Diplomacy 14").fill("Against", "NPC, typed skill").fill("Their skill", 14)
    assert "Success 45% exactly 9/20 Tie 10%" in page.text
    page.fill("Against", "Warden Sarrow").fill("Opposing skill", "Rage 14").tap(
        "Roll the contest", dice="1 2 1"
    )
    assert "Failure" in page.result and who(page, "Warden Sarrow").karma == -1_200_014


def test_a_missing_skill_is_warned_of(page):
    assert "has no Tech" in page.fill("Skill", "Tech 0").text


def test_sabacc_against_npcs(page):
    page.tab("Sabacc").fill("Oru Kesh (Luck 3)", False).fill("NPCs with no sheet", 1).fill(
        "Their Luck", 3
    )
    page.tap("Deal", dice="1 17 2 17 5 4 10 20")
    assert "Dax Morrow wins 8,000" in page.result and "after 1 tie" in page.result


def test_sabacc_among_players(page):
    page.tab("Sabacc").tab("Among players").fill("Dax Morrow's bid", 250)
    assert "The pot 550" in page.text
    assert "K7-Tock wins 550" in page.tap("Deal", dice="1 2 3 20").result
    for name in ["Ilsa Varn (Luck 2)", "Dax Morrow (Luck 3)", "Oru Kesh (Luck 3)"]:
        page.fill(name, False)
    assert page.button("Deal").has_attr("disabled")


def test_a_bid_that_cannot_be_covered_needs_its_own_button(page):
    page.tab("Sabacc").tab("Among players").fill("K7-Tock's bid", 200)
    assert page.button("Deal").has_attr("disabled")
    assert "K7-Tock now owes 50" in page.tap("Deal, and let them owe", dice="20 1 2 3").summary
