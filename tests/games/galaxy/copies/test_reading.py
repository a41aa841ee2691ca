from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import Refused, TooLarge
from rpgtools.commands import run
from rpgtools.commands.galaxy import ImportCopy
from rpgtools.games.galaxy import (
    Ability,
    Character,
    CharacterClass,
    Homeworld,
    Item,
    Lists,
    Skill,
    Species,
    Weapon,
)
from rpgtools.games.galaxy.copies import read_copy, write_csv, write_text
from tests.driver import sample_campaign
from tests.reading.accounts import check_every_line

SAMPLES = {
    name: (Path(__file__).parent / name).read_text(encoding="utf-8")
    for name in ("player.txt", "lists.txt", "party.csv", "weapons.csv")
}


@pytest.fixture
def campaign():
    return sample_campaign("galaxy")


def read(campaign, text, answers=None):
    return read_copy(text, campaign.one(Lists), campaign.all(Character), answers)


def changes(reading):
    return {
        (arrival.thing.name, change.what): (change.before, change.after)
        for arrival in reading.arrivals
        for change in arrival.changes
    }


def test_a_sheet_as_a_player_posts_it(campaign):
    reading = read(campaign, SAMPLES["player.txt"])
    tavi, slicing = reading.found
    assert slicing == Skill("Slicing")
    assert (tavi.name, tavi.player, tavi.species) == ("Tavi Oss", "Sam", "Human")
    assert tavi.classes == ("Jedi", "Cargo Runner") and tavi.is_jedi
    assert (tavi.level, tavi.karma, tavi.credits) == (2, -1200, 1500)
    assert (tavi.health, tavi.max_health) == (180, 260)
    stated = {"Strength": 30, "Force Sensitivity": 12, "Luck": 4, "Slicing": 8, "Health": 60}
    assert tavi.skills == stated | {"Diplomacy": 2, "Piloting": 5, "Armor": 10}
    assert tavi.proficiencies == ("Ataru", "Medium blasters", "Tech")
    assert tavi.weapons == (
        Weapon("Lightsaber", "Lightsaber", stamina=12, weight=2),
        Weapon("Holdout pistol", "Pistols", damage_mod=10, stamina=3),
    )
    vest = Item("Blast vest", bonuses={"Armor": 10}, note="dented")
    assert tavi.inventory == (Item("Medpac", 3), vest)
    assert tavi.notes == "Owes Dax a favour.\nHates sand."
    assert [one.text for one in reading.unused] == [
        "Here is my character for Friday!",
        "Eyes: grey",
    ]
    assert [one.key for one in reading.questions] == ["skill/slicing", "weapon/holdout pistol"]


def test_lists_of_one_line_each():
    reading = read_copy(SAMPLES["lists.txt"])
    assert not reading.unused and not reading.questions
    assert reading.found == (
        Skill("Slicing"),
        Skill("Cooking"),
        Species("Vorr", {"Strength": 5, "Charisma": -2}, ("Vorrish",), False, size="large"),
        Species("Gell"),
        Species("Droid", {"Tech": 5}, droid=True),
        CharacterClass("Courier", "Rebel", {"Piloting": 4}, ("Calls reinforcements",)),
        Homeworld("Ord Téa", {"Cooking": 3}),
        Weapon("DL-9", "Pistols", damage_mod=25, stamina=5, reload=1, ion=True),
        Weapon("Frag", "Explosives", blast_radius=2, blast_damage="4d20 + 60"),
        Ability("Shove", 30, 2, "1d10 * Wisdom", force=True, uses="Serenity"),
    )


def test_a_table_is_known_by_its_columns(campaign):
    tavi, bea = read(campaign, SAMPLES["party.csv"]).found
    assert (tavi.karma, len(tavi.weapons), bea.skill("Tech")) == (-1200, 2, 22)
    assert bea.calls_reinforcements and not bea.speaks_basic
    pistol, pike, frag = read_copy(SAMPLES["weapons.csv"].replace(",", ";")).found
    assert (pistol.ion, pike.damage_mod, frag.blast_damage) == (True, 1200, "4d20 + 60")


def test_sheets_down_the_columns_and_several_tables():
    tavi, bex = read_copy("Name\tTavi\tBex\nLevel\t2\t3\nSkills\t\t\nLuck\t4\t\nTech\t\t9").found
    assert (tavi.level, tavi.skills, bex.level, bex.skills) == (2, {"Luck": 4}, 3, {"Tech": 9})
    text = "NPCs,,\nName,Level,Luck\nGuard,2,1\nTotal,2,1\n,,\nHomeworlds,,\nName,Luck,\nOrd,3,"
    guard, home = read_copy(text).found
    assert (guard.in_party, guard.level, home) == (False, 2, Homeworld("Ord", {"Luck": 3}))


@pytest.mark.parametrize(
    ("text", "question", "answer", "first", "second"),
    [
        ("Name: A\nLevel: 1\nHealth: 150", "pools", "Points on top of 100 a level", 50, 150),
        ("Name: A\nLevel: 1\nHelth: 7", "skill/helth", "Read it as Health", 0, 7),
    ],
)
def test_a_doubt_is_asked(text, question, answer, first, second):
    assert read_copy(text).found[0].skill("Health") == first
    assert read_copy(text, answers={question: answer}).found[0].skill("Health") == second


def test_a_table_that_could_be_several_lists_is_asked_about():
    reading = read_copy("Name,Luck\nOrd,+3")
    assert reading.found == (Species("Ord", {"Luck": 3}),)
    answers = {reading.questions[0].key: "Homeworlds"}
    assert read_copy("Name,Luck\nOrd,+3", answers=answers).found == (Homeworld("Ord", {"Luck": 3}),)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Luck: lots", "“lots” is not a number"),
        ("Credits: 1.200", "a comma, not a point"),
        ("Level: 0", "from 1 to"),
        ("Tech: 9", "given already, as 3"),
        ("Size: huge", "not one of: small, medium"),
        ("Weapons: Thingummy", "what kind of weapon"),
        ("Abilities: Zap (1d4 * Nothing)", "Nothing"),
        ("Max Health: 40", "at least 100"),
    ],
)
def test_a_line_that_cannot_be_read_says_why_and_spoils_no_other(line, why):
    reading = read_copy(f"Character: A\nTech: 3\n{line}")
    assert reading.found == (Character("A", {"Tech": 3}, penalties_owed={}),)
    assert [one.line for one in reading.unused] == [3] and why in reading.unused[0].why


def test_importing_again_changes_only_what_is_stated(campaign):
    before = campaign.named(Character, "Oru Kesh")
    text = "Name: oru kesh\nLuck: 9\nCredits: 5\nLevel: 3\nInventory: Reed cloak, Ration x2"
    assert set(changes(read(campaign, text))) == {
        ("Oru Kesh", what) for what in ("Luck", "Credits", "Inventory")
    }
    after = run(campaign, ImportCopy(text)).one(Character)
    inventory = (before.inventory[0], Item("Ration", 2))
    skills = before.skills | {"Luck": 9}
    assert after == replace(before, skills=skills, credits=5, inventory=inventory)
    with pytest.raises(Refused, match="Nothing here is new"):
        run(campaign, ImportCopy(text))


@pytest.mark.parametrize(
    ("weapon", "remarks"),
    [
        ("Popper (Explosives)", 1),
        ("Mining charge (Weight: 2)", 1),
        ("Popper (Explosives, Blast damage: 2d20)", 0),
    ],
)
def test_a_sheets_explosive_with_no_damage_is_pointed_out(campaign, weapon, remarks):
    reading = read(campaign, f"Name: Zed\nLevel: 1\nWeapons: {weapon}")
    assert sum("no blast damage" in remark for remark in reading.remarks) == remarks


def test_a_changed_entry_shows_on_the_sheets_that_it_reaches(campaign):
    text = "Homeworlds\nTessim Yards: Luck +1"
    assert changes(read(campaign, text)) == {
        ("Tessim Yards", "Bonuses"): ("Crafting +3", "Crafting +3, Luck +1"),
        ("Dax Morrow", "Luck"): ("3", "4"),
        ("K7-Tock", "Luck"): ("2", "3"),
    }
    assert run(campaign, ImportCopy(text)).entry.summary == (
        "Updated Dax Morrow, K7-Tock, Tessim Yards"
    )
    assert campaign.named(Character, "K7-Tock").skill("Luck") == 3


@pytest.mark.parametrize("write", [write_text, write_csv])
def test_a_campaigns_own_copy_changes_nothing(campaign, write):
    reading = read(campaign, write(campaign.all(Character), campaign.one(Lists)))
    assert len(reading.found) > 30 and not any(arrival.matters for arrival in reading.arrivals)
    assert not (reading.unused or reading.questions or reading.remarks)


def test_a_row_gives_every_fault_and_keeps_the_rest(campaign):
    reading = read(campaign, "Name;Level;Luck;Credits;Tech\n**K7-Tock**;#REF!;few;1 500;N/A")
    assert changes(reading) == {("K7-Tock", "Credits"): ("150", "1500")}
    assert "#REF!" in reading.unused[0].why and "few" in reading.unused[0].why


def test_too_many_are_refused():
    with pytest.raises(TooLarge, match="1,000 sheets and entries"):
        read_copy("Species\n" + "\n".join(f"Kind {n}: Luck +1" for n in range(1001)))


LINES = st.sampled_from([line for text in SAMPLES.values() for line in text.split("\n")])


@given(st.lists(LINES | st.text('Name:,;|"()x1 -\t', max_size=12), max_size=14))
def test_every_line_is_accounted_for(lines):
    check_every_line(read_copy, "\n".join(lines))
