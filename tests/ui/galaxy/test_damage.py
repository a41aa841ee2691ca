from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.games.galaxy import Ability, Character, Weapon
from tests.driver import Driver, sample_campaign

FORM = "Form (★ proficient)"
TABS = ["Lightsaber", "Melee", "Blaster", "Force", "Block", "Compare forms"]


@pytest.fixture
def page():
    return Driver("damage", sample_campaign("galaxy"))


@pytest.fixture
def typed():
    return Driver("damage", Campaign())


def sheet(page, name):
    return next(character for character in page.campaign.all(Character) if character.name == name)


def test_an_empty_campaign_welcomes_and_still_rolls(typed):
    assert "No one here yet" in typed.text
    assert "301 to 320" in typed.text
    assert typed.tap("Roll the attack", dice="10").result.startswith("310 damage")
    assert typed.campaign.all(Character) == []
    assert "Ilsa Varn" in typed.tap("Add a sample party").text


def test_typed_skills_are_only_those_needed_and_stay_between_tabs(typed):
    assert "Acrobatics" not in typed.text
    typed.fill("Strength", 7).fill("Form", "IV Ataru").fill("Acrobatics", 24).fill(
        "Enemies attacked", 2
    )
    typed.fill("Proficient in Ataru", True).fill("Level", 6).fill("Karma", "-500,000").fill(
        "Modifiers", "+5 ledge"
    )
    assert typed.tap("Roll the attack", dice="1 3").result.startswith("339 damage")
    assert "Stamina spent 4" in typed.result
    assert [typed.field(label)["value"] for label in ("Modifiers", "Enemies attacked")] == ["", "1"]
    assert typed.tab("Melee").tap("Roll the attack", dice="10").result.startswith("90 damage")


def test_a_typed_radical_keeps_their_karma(typed):
    typed.fill("Form", "VII Juyo / Vaapad").fill("Proficient in Juyo", True).fill(
        "A Jedi of the Radical class", True
    )
    assert typed.tap("Roll the attack", dice="1 10").result.startswith("311 damage")
    assert "Karma −" not in typed.result


def test_niman_moves_karma_and_undo_takes_it_back(page):
    before = sheet(page, "Ilsa Varn")
    page.fill(FORM, "VI Niman").fill("Draws on", "Rage").tap("Roll the attack", dice="5 10")
    assert sheet(page, "Ilsa Varn") == replace(
        before, karma=before.karma - 10 * before.skill("Rage")
    )
    page.tap("Undo")
    assert sheet(page, "Ilsa Varn") == before


def test_the_snipers_example_and_the_dodger_warning(typed):
    typed.tab("Blaster").fill("Class", "Medium blasters").fill("Distance", 50).fill(
        "Target", "Type in skills"
    )
    assert "exactly 1/16" in typed.fill("Target's Intuition", 0).text
    assert typed.tap("Roll the attack", dice="1 2 1 2").result.startswith("300 damage")
    assert typed.tap("Roll the attack", dice="1 2 6 6").result.startswith("Dodged")
    assert typed.tap("Roll the attack", dice="3 3").result.startswith("Missed")
    assert "can never hit" in typed.fill("Target's Luck", 10).text
    assert "50 0% 300" in typed.tap("As a table").text


def test_dual_wielding_cover_and_droids(typed):
    typed.tab("Blaster").fill("Distance", 2).fill("Weapon mod", 3).fill(
        "Other hand", "The same pistol"
    )
    assert typed.tap("Roll the attack").result.startswith("30 damage")
    typed.fill("Other hand", "Other pistol").fill("Its weapon mod", 8).fill("Ion or electro", True)
    assert (
        typed.fill("The target is a droid or cyborg", True)
        .tap("Roll the attack")
        .result.startswith("50 damage")
    )
    typed.fill("Other hand", "Nothing").fill("Ion or electro", False).fill("From cover", True)
    assert typed.tap("Roll the attack", dice="5").result.startswith("40 damage")
    assert "same from any distance" in typed.text


def test_a_saved_targets_block_moves_their_karma(page):
    before = sheet(page, "Ilsa Varn")
    page.tab("Blaster").fill("Attacker", "Dax Morrow").fill("Target", "Ilsa Varn").tap(
        "Roll the attack", dice="1 2 4"
    )
    assert page.result.startswith("Deflected for")
    assert sheet(page, "Ilsa Varn").karma == before.karma + 4 * before.skill("Serenity")


def test_a_typed_ability(typed):
    typed.tab("Force").fill("Damage formula", "2d6 + Wisdom").fill("Wisdom", 4).fill(
        "Dark side", True
    )
    typed.fill("Karma", -10_000_000).fill("Draws on", "Rage")
    assert typed.tap("Roll the attack", dice="1 1 1").result.startswith("3,106 damage")
    assert "Formula's average" in typed.fill("Damage formula", "3d6!").text
    assert (
        "Damage formula"
        in typed.fill("Damage formula", "2d6 +").tap("Roll the attack", refused=True).notice
    )


def test_a_block_on_its_own(typed):
    typed.tab("Block").fill("Incoming damage", 49)
    assert "Blocks anything below 50" in typed.text
    assert typed.tap("Roll the block", dice="3").result.startswith("Deflected for 51")
    assert typed.fill("Against", "A lightsaber").tap("Roll the block").result.startswith("Blocked")
    assert typed.fill("Incoming damage", 50).tap("Roll the block").result.startswith("Not blocked")


def test_the_forms_are_compared(typed):
    assert "Ataru 401 to 420" in typed.tab("Compare forms").text


@pytest.mark.parametrize("tab", TABS)
def test_odd_sheets_and_deletions_break_no_tab(tab):
    campaign, name = Campaign(), "<img src=x onerror=alert(1)> $5 / 🎲"
    gear = {
        "weapons": (Weapon(name, "Explosives"),),
        "abilities": (Ability(name, damage="1 / Luck"),),
    }
    with campaign.action() as action:
        odd = action.save(Character(name, {"Strength": 10**12, "Accuracy": 10**12}, **gear))
    page = Driver("damage", campaign, tab=tab, character=odd.id, target=odd.id)
    assert name in page.text
    assert not page.soup.select("img")
    with campaign.action() as action:
        action.delete(odd)
    assert name not in page.look().text
