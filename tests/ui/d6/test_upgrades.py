"""The Upgrade, Quick price and Stipends tabs."""

from fractions import Fraction

import pytest

from rpgtools.campaign import Campaign
from rpgtools.games import d6
from tests.driver import Driver, sample_campaign, words

LOSE, WIN = "6 6 6 6 1 1 1 1", "1 1 1 1 5 5 5 5"


@pytest.fixture
def page():
    return Driver("upgrade_calculator", sample_campaign("d6"))


def sheet(page, at=0):
    return page.campaign.all(d6.Sheet)[at]


def line(page, name):
    return words(page.button(f"Odds for {name}").find_parent(class_="item"))


def test_an_evening_and_its_undo(page):
    assert line(page, "Blaster") == "Blaster 5D+2 5½ CP · 16.2% Odds Roll"
    page.tap("Roll for Dodge", dice=LOSE)
    assert (
        "Failed" in page.result
        and "18¾ left" in page.result
        and "2 attempts left" in line(page, "Dodge")
    )
    page.tap("Roll for Dodge", dice=WIN)
    assert "Raised to 4D+1" in page.result and "Risen" in line(page, "Dodge")
    assert "would lift Dodge" in line(page, "Dexterity")
    page.tap("Close session").fill("GM's name", "Mara").tap("Close and round up")
    assert "Stipend for Mara: 2 CP" in page.button("Copy the summary")["data-copy"]
    assert (sheet(page).cp, page.campaign.all(d6.GameMaster)[0].cp) == (17, 2)
    assert "Last session" in page.tap("Close").text and "Roll" in line(page, "Dexterity")
    page.tap("Undo")
    assert (sheet(page).cp, page.campaign.all(d6.GameMaster)) == (Fraction(65, 4), [])
    assert "Locked" in line(page, "Dexterity")


def test_the_tray_asks_for_the_exploding_die(page):
    page.fill("Real dice", True).tap("Roll for Dodge").fill("Faces", "4 4 4 4 6 1 1 1").tap(
        "Use these dice"
    )
    assert "Need a d6 for the GM's bonus" in page.text and sheet(page).cp == 20
    assert "against the GM's 20" in page.tap("6").tap("5").result


def test_two_tabs_cannot_spend_the_same_cp(page):
    other = Driver("upgrade_calculator", page.campaign)
    page.tap("Roll for Dodge")
    assert "changed somewhere else" in other.tap("Roll for Dexterity", refused=True).notice


def test_the_odds_dialog_and_an_overruled_price(page):
    page.tap("Odds for Blaster")
    assert (
        "So would Heavy Pistol" in page.text
        and "3½ + 2" in page.text
        and page.front.select(".chart")
    )
    page.fill("Overrule the price", True).fill("Price in CP", "3").tap("Roll", refused=True)
    page.fill("Reason", "A teacher").tap("Roll", dice="1 1 1 1 1 1 5 5 5 5")
    assert sheet(page).cp == 17 and "Reason: A teacher" in page.result


def test_buying_a_skill_that_the_sheet_lacks(page):
    page.tap("New under Dexterity").fill("Skill", "Another skill…").fill("Name", "Juggling")
    page.tap("Roll", dice="6 6 6 1 1 1 1")
    assert "Not bought 1½ CP · 68.6% · 2 attempts left" in line(page, "Juggling")
    page.tap("Roll for Juggling", dice="1 1 1 5 5 5 5")
    assert line(page, "Juggling").startswith("Juggling 3D+2 Risen")


def test_buying_specializations(page):
    page.tap("New under Dexterity").fill("Kind", "Specialization").fill(
        "Of the skill", "Bows"
    ).fill("Name", "Longbow")
    page.tap("Roll", dice="6 6 6 1 1 1 1 1").tap("Roll for Longbow", dice="1 1 1 5 5 5 5 5")
    assert str(d6.find(sheet(page), ("Dexterity", "Bows", "Longbow")).code) == "3D+2"
    page.fill("Not yet bought", True)
    assert "A new specialization 5D+2 1 CP" in page.text and "Not bought" in line(page, "Grenade")
    page.tap("New under Blaster").fill("Name", "heavy pistol")
    assert "already on the sheet" in page.text
    page.fill("Name", "Carbine").tap("Roll", dice="1 1 1 1 1 1 5 5 5 5 5")
    assert str(d6.find(sheet(page), "Carbine").code) == "6D"


def test_search_reaches_usual_skills(page):
    assert "Dodge" not in page.fill("Find a skill", "sneak").text
    assert "Raised to 3D+1" in page.tap("Roll for Sneak", dice="1 1 1 5 5 5 5").result
    assert "Nothing matches" in page.fill("Find a skill", "zzz").text


def test_health_and_initiative(page):
    assert "Too few CP" in line(page, "Health")
    page.tap("Odds for Initiative").tap("Roll", dice="6 6 2")
    assert "Initiative 16 14 unmodified" in page.text and "already risen" in line(
        page, "Initiative"
    )
    page.fill("Character", "Old Brumm").tap("Roll for Health", dice="6 6 6 6 6")
    assert sheet(page, 2).health == 60


def test_automatic_upgrades_are_bought(page):
    page.tap("House rules").tap("Yes, when the new code is 5D or less").tap("Close")
    assert "Certain" in page.tap("Odds for Dodge").text
    assert "no roll" in page.tap("Close").fill("Real dice", True).tap("Buy Dodge").result


def test_adding_at_the_gms_price(page):
    add = "Add an advanced skill or Force power"
    assert "Add a Force attribute" in page.tap(add).fill("Kind", "Force power").text
    page.fill("Kind", "Force attribute").fill("Name", "Sense")
    page.fill("Price in CP", "10").tap("Add and pay")
    page.tap(add).fill("Kind", "Force power").fill("Name", "Hunch").fill("Price in CP", "2½").tap(
        "Add and pay"
    )
    assert sheet(page).cp == Fraction(15, 2) and "No Force rank is set" in page.text
    page.tap("Close session").tap("Close and round up")
    assert (sheet(page).cp, page.campaign.all(d6.GameMaster)) == (8, [])


def test_awarding_cp(page):
    page.tap("Award CP").fill("Ilune Sarr", True).fill("Reason", "The heist").tap("Award")
    assert [one.cp for one in page.campaign.all(d6.Sheet)] == [25, 39, 52]
    page.tap("Award CP").fill("Everyone", True).fill("CP to award", "-25").tap("Award")
    assert [one.cp for one in page.campaign.all(d6.Sheet)] == [0, 14, 27]


def test_the_ledger(page):
    assert "Close session" not in page.text
    page.tab("Stipends").tap("Add a GM").fill("Name", "Mara").tap("Add").tab("Upgrade")
    page.tap("Roll for Dodge").tap("Close session").tap("Close and round up").tap("Close")
    page.tap("Roll for Con").tap("Close session").fill("Presiding GM", "Another GM…").fill(
        "GM's name", "mara"
    )
    page.tap("Close and round up").tap("Close").tab("Stipends")
    assert "CP to pay out 4" in page.text and "Session for Tace Morrow +2" in page.text
    page.tap("Pay out Mara's stipend").fill("To", "Old Brumm").fill("CP", 3).tap("Pay")
    assert sheet(page, 2).cp == 55 and "Paid to Old Brumm −3" in page.text
    page.tap("Override a number of Mara's").fill("New value", 9).fill("Reason", "Last year's").tap(
        "Override"
    )
    assert "CP to pay out 9" in page.text


@pytest.mark.parametrize(
    ("what", "fields", "price"),
    [
        ("Skill", {"Code now": "5D+2", "Its specializations, if any": "7D"}, "5½"),
        ("Specialization", {"Code now": "7D", "Maximum": "5D"}, "2"),
        ("Attribute", {}, "20"),
        (
            "Advanced skill",
            {"The advanced skill has a price of its own": True, "CP an attempt": 7},
            "7",
        ),
        ("Specialization of an advanced skill", {"Advanced skill": "3D"}, "2¼"),
        ("Force attribute", {"Force rank": "Master (8D)"}, "20"),
        ("Force power", {"Powers directly beneath": 1, "Powers further down": 2}, "7"),
        ("Health", {"Health now": 30}, "30"),
        ("Initiative", {}, "10"),
    ],
)
def test_quick_prices_need_no_sheet(what, fields, price):
    page = (
        Driver("upgrade_calculator", Campaign())
        .tap("Price one upgrade")
        .fill("What to raise", what)
    )
    for label, value in fields.items():
        page.fill(label, value)
    assert f"Price {price} CP" in page.text
    assert f"{price} CP paid" in page.tap("Roll").result


def test_an_unreadable_code_has_no_quick_price():
    page = Driver("upgrade_calculator", Campaign(), tab="Quick price").fill("Code now", "9999D")
    assert "99 dice at most" in page.text and "CP" not in page.text
    assert not page.soup.select("main .card button")
    assert "1¼ back" in page.fill("Code now", "4D").tap("Roll", dice=LOSE).result


def test_a_quick_price_is_copied_without_a_roll():
    page = Driver("upgrade_calculator", Campaign(), tab="Quick price").fill("Code now", "5D+2")
    assert page.button("Copy the price")["data-copy"].splitlines()[:3] == [
        "Skill 5D+2 to 6D: 3½ CP, 1¾ back if it fails",
        "Chance 16.2%: 6D against 4D",
        "Price: Skill 5 − half of Attribute 3 = 3½",
    ]
    copied = page.fill("What to raise", "Health").button("Copy the price")["data-copy"]
    assert copied.startswith("Health 25: 25 CP to roll 3D\nChance of a gain 100%, to 35.5")
