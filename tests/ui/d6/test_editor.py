"""The Sheet and Species tabs."""

from fractions import Fraction

import pytest

from rpgtools.campaign import Campaign
from rpgtools.games import d6
from tests.driver import Driver, sample_campaign

HOSTILE = '<img src=x onerror="alert(1)"> $5/\'🎲'


@pytest.fixture
def page():
    return Driver("upgrade_calculator", sample_campaign("d6"), tab="Sheet")


def sheet(page, at=0):
    return page.campaign.all(d6.Sheet)[at]


def test_an_empty_campaign_offers_every_way_in():
    page = Driver("upgrade_calculator", Campaign())
    for tab in ("Plan", "Sheet", "Export", "Upgrade"):
        assert "No one here yet" in page.tab(tab).text
    assert page.tap("Paste a sheet").session.state["tab"] == "Import"
    assert "Tace Morrow" in page.tab("Upgrade").tap("Add a sample party").text


def test_creating_and_filling_a_sheet(page):
    page.tap("New character")
    page.fill("Name", "Vel").fill("Species", "Quarrok").fill("Strength", "4D+1").fill(
        "CP", "7½"
    ).tap("Create")
    page.tap("Add under Strength").fill("Name of the skill", "Lifting").fill("Code", "5D").tap(
        "Add, then another"
    )
    page.fill("Kind", "Advanced skill").fill("Name of the advanced skill", "Wrestling").tap("Add")
    page.tap("Add attribute").fill("Kind", "Force attribute").tap("Add")
    page.tap("Add under Control").fill("Name of the Force power", "Focus").tap("Add")
    made = sheet(page, 3)
    assert [str(d6.find(made, name).code) for name in ("Lifting", "Wrestling", "Focus")] == [
        "5D",
        "1D",
        "1D",
    ]
    assert (made.cp, str(d6.gm_code(made, "Lifting"))) == (Fraction(15, 2), "6D")


def test_a_game_with_other_attributes(page):
    page.tap("New character").fill("Name", "Vel").fill("This game has other attributes", True).fill(
        "CP", 30
    )
    page.fill("Attributes", "3D").tap("Create", refused=True)
    page.fill("Attributes", "Agility 3D, Might 2D+1").tap("Create")
    assert "has no Health yet" in page.tab("Upgrade").text
    page.tab("Sheet").tap("Edit details").fill("Health", 20).fill("Rolled for Health", "Might")
    page.fill("Force rank", "Knight (6D)").fill("Notes", "A rope\n\n12 credits").tap("Save")
    assert (sheet(page, 3).rank, sheet(page, 3).notes) == ("Knight", ("A rope", "12 credits"))
    assert "Raised to 23" in page.tab("Upgrade").tap("Roll for Health", dice="1 1").result


def test_editing_items(page):
    page.tap("Edit Blaster").fill("Code", "6D").fill("Reason", "A typo").tap("Save")
    assert "from 5D+2 to 6D. Reason: A typo" in page.result and "Heavy Pistol 7D+1" in page.text
    page.tap("Edit Dexterity").fill("Code", "4D").fill(
        "Move what is beneath it by the same amount", False
    )
    page.fill("Maximum", "5D").tap("Save")
    assert "Dexterity 4D own maximum 5D" in page.text and "Blaster 6D " in page.text
    page.tap("Edit Security").fill("Kind", "Advanced skill").fill("Under", "Knowledge")
    page.fill("It has a price of its own", True).fill("CP an attempt", 9).fill(
        "Adds to the Health cap", 5
    ).tap("Save")
    assert (d6.price(sheet(page), ("Knowledge", "Security")), d6.health_cap(sheet(page))) == (9, 55)
    assert "Heavy Pistol" not in page.tap("Edit Blaster").tap("Delete").text


def test_deleting_what_tonights_log_refers_to(page):
    page.tab("Upgrade").fill("Find a skill", "bows").tap(
        "Roll for Bows", dice="6 6 6 1 1 1 1"
    ).fill("Find a skill", "")
    page.tab("Sheet").tap("Edit Dexterity").tap("Delete")
    assert "Bows stays at 3D+1" in page.tab("Upgrade").text


def test_override_rename_and_delete(page):
    page.tap("Override a number").fill("New value", 12).fill("Reason", "Miscounted").tap("Override")
    page.tap("Override a number").fill("Number", "Health").fill("New value", 70).fill(
        "Reason", "Cyborg"
    )
    page.tap("Override").tap("Rename or delete").fill("Name", "Tace").tap("Rename")
    assert (sheet(page).name, sheet(page).cp) == ("Tace", 12)
    assert "Outside the rules: Health 70 is over its cap of 50" in page.text
    assert "cannot pass its cap of 50" in page.tab("Upgrade").text
    assert "Lightsaber" in page.tab("Sheet").tap("Rename or delete").tap("Delete").text


def test_traits(page):
    assert "Dodge 4D 5D with traits" in page.text
    page.tap("Edit Jumpy").fill("Modifier 2 is on", "Con").fill("Modifier 2", "-2")
    page.fill("Counts toward prices", True).tap("Save")
    assert "Dodge +1D · Con −2 · Initiative +2 · counts toward prices" in page.text
    assert d6.price(sheet(page), "Dodge") == Fraction(7, 2)
    page.tap("Edit Jumpy").fill("Modifier 1 is on", "Nothing").tap("Save")
    assert sheet(page).traits[0].bonuses == (d6.Bonus(("Perception", "Con"), -2),)
    assert not sheet(page.tap("Edit Jumpy").tap("Delete")).traits


def test_species(page):
    page.tab("Species").tap("Edit Quarrok").fill("Name", "Quarr").fill("Strength", "7D").tap("Save")
    assert (sheet(page, 2).species, str(d6.gm_code(sheet(page, 2), "Brawling"))) == ("Quarr", "7D")
    page.tap("Edit Quarr").tap("Delete")
    assert str(d6.gm_code(sheet(page, 2), "Brawling")) == "7D"
    page.tap("Add species").fill("Name", "Pell").fill("Dexterity", "5D").tap("More attributes")
    page.fill("Attributes and their maximums", "Luck 2D").tap("Save")
    assert "Luck 2D" in page.text
    page.tab("Sheet").tap("Edit details").fill("Species", "Pell").tap("Save")
    assert str(d6.gm_code(sheet(page), "Dodge")) == "5D"


def test_names_stay_text(page):
    page.tap("Rename or delete").fill("Name", HOSTILE).tap("Rename")
    page.tap("Edit Dodge").fill("Name", HOSTILE).tap("Save").tap("Edit Jumpy").fill(
        "Name", HOSTILE
    ).tap("Save")
    assert not page.soup.select("img")
    page.tab("Upgrade").tap(f"Odds for {HOSTILE}")
    assert not page.soup.select("img")
    page.tap("Roll").tap("Close session").fill("GM's name", HOSTILE).tap("Close and round up")
    assert page.text.count(HOSTILE) == 3 and not page.soup.select("img")
    assert not page.tap("Close").tab("Stipends").soup.select("img")
