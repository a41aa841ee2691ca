from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import TooLarge
from rpgtools.campaign.samples.astronomicon import LISTS
from rpgtools.games.astronomicon import (
    Attribute,
    Faction,
    Lists,
    Planet,
    Skill,
    Trait,
    read_lists,
    write_lists,
)
from tests.reading.accounts import check_every_line

FILES = Path(__file__).parent / "lists"
SKILLS = {
    Skill("Climb", "Might"),
    Skill("Destruction", "Might", special=True),
    Skill("Swim", "Might", secondary=True),
    Skill("Lore", "Intelligence"),
}
LAYOUTS = {
    "beside": "Primary Skills\nMight: Climb, Destruction*\nIntelligence: Lore\n"
    "Secondary Skills:\nMight: Swim.",
    "under": "PRIMARY SKILLS (40 points)\nMight\n  Climb\n  Destruction *\nIntelligence\n"
    "- Lore\nSECONDARY\n"
    "Might\n1. Swim",
    "nested": "Might\n  Primary: Climb; Destruction*\n  Secondary: Swim\nIntelligence\n"
    "  Primary: Lore",
    "markdown": "```\n# Might\n## Primary\n* Climb\n* Destruction\\*\n## Secondary\n* Swim\n"
    "# **Intelligence**\n* Lore\n```",
    "brackets": "Skills\nClimb (Might), Destruction* (Might)\nSwim (Might, secondary)\n"
    "Lore (Intelligence)",
    "flat": "Attributes\nMight\nIntelligence\nPrimary\nMight\nClimb\n*Destruction\n"
    "Intelligence\nLore\n"
    "Secondary\nMight\nSwim",
    "tree": "Attributes\nMight\n - Climb\n - Destruction (Special)\n - Swim (Secondary)\n"
    "Intelligence\n - Lore",
    "headless": "Attributes: Might, Intelligence\nSkills\nClimb\tMight\nDestruction\tMight\t*\n"
    "Might,Swim,Secondary\nLore - Intelligence",
    "grouped": "Attribute\tSkill\tType\nMight\tClimb\tPrimary\n\tDestruction*\tPrimary\n"
    "\tSwim\tSecondary\n"
    "Intelligence\tLore\t",
    "columns": 'Attribute,Primary Skills,Secondary Skills\nMight,"Climb, Destruction*",Swim\n'
    "Intelligence,Lore,-",
    "ticks": "sep=;\nName;Attribute;Secondary;Star\nClimb;Might;;\nDestruction;Might;0;TRUE\n"
    "Swim;Might.;x;\n"
    "Lore;Ｉntelligence;;",
    "bars": "| Skill | Attribute |\n|---|---|\n| Climb | Might |\n| Destruction* | Might |\n"
    "| Lore | Intelligence |\n"
    "Secondary Skills\n| Skill | Attribute |\n|---|---|\n| Swim | Might |",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_skills_in_any_layout(layout):
    reading = read_lists(LAYOUTS[layout])
    assert (set(reading.lists.skills), reading.unread) == (SKILLS, ())
    assert reading.lists.attributes == (Attribute("Might"), Attribute("Intelligence"))
    again = read_lists(LAYOUTS[layout], into=reading.lists)
    assert (again.added, again.changed, again.unread) == ((), (), ())


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("title", ["Our campaign\n", "# Our campaign\n\n"])
def test_a_title_is_reported_and_changes_nothing(layout, title):
    reading = read_lists(title + LAYOUTS[layout])
    assert (set(reading.lists.skills), len(reading.lists.attributes)) == (SKILLS, 2)
    assert [unread.line for unread in reading.unread] == [1]


@pytest.mark.parametrize("name", ["skills.csv", "planets.csv", "typed.txt"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_however_they_are_saved(name, encoding):
    text = (FILES / name).read_text(encoding="utf-8")
    reading = read_lists(text.replace("\n", "\r\n").encode(encoding))
    assert (reading.lists, reading.unread) == (read_lists(text).lists, ())


def test_planets_and_factions():
    typed = read_lists((FILES / "typed.txt").read_bytes()).lists
    assert typed.factions == (Faction("Lantern Fleet"), Faction("Ash Choir", "singers of the end"))
    assert typed.planets == (
        Planet("Cinderfall", primary_points=2, levels={"Might": 1}, talents=("Ash Lungs",)),
        Planet("Marrow Deep", attribute_points=2, equipment="Miner's lamp, rope"),
    )
    both = read_lists((FILES / "planets.csv").read_bytes(), into=typed)
    assert both.changed[0] == Planet(
        "Cinderfall",
        primary_points=2,
        levels={"Might": 1},
        talents=("Ash Lungs", "Night Eyes"),
        note="Hot",
    )
    assert both.added == (Planet("Vesper Nine", secondary_points=3),)


def test_details_may_stand_under_a_planet_and_name_a_later_skill():
    text = "Planets\nVael, the Drowned\n  +1 to swim\n  Talent: Gills\nOr, Dun\nSkills\nMight: Swim"
    assert read_lists(text).lists.planets == (
        Planet("Vael, the Drowned", levels={"Swim": 1}, talents=("Gills",)),
        Planet("Or"),
        Planet("Dun"),
    )


def test_a_list_a_column_and_a_list_with_no_heading():
    lists = read_lists("Attributes\tFactions\tImplants\nMight\tFleet\tEye\n\tChoir\t").lists
    assert lists == Lists(
        (Attribute("Might"),),
        (),
        (Faction("Fleet"), Faction("Choir")),
        (),
        (Trait("Eye", "implant"),),
    )
    assert read_lists("Name\nFleet\nChoir", section="faction").lists.factions == lists.factions


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("Fleet", 1, "Which list"),
        ("Skills\nClimb", 2, "Which Attribute is Climb under"),
        ("Skills\nMight: Climb\nWill: Climb", 3, "given twice"),
        ("Skills\nMight: Climb\nAttributes: Climb", 3, "already names"),
        ("Attributes: Free points", 1, "already names"),
        ("Planets\nCinder: Luck +1", 2, "“Luck” is not a listed"),
        ("Factions\nFleet\nWeapons:\n", 3, "names none of the lists"),
        ("Planet,Attribute points\nCinder,two", 2, "not a number"),
        ("Planet,Attribute points\nCinder,2\nTotal,2", 3, "totals"),
        ("Planet,Notes\n\nCinder,hot, dry", 3, "more cells"),
        ("Skill,Attribute,Special\nClimb,Might,maybe", 2, "yes or no"),
        ("Skill,Attribute,Type\nClimb,Might,Tertiary", 2, "not Primary"),
        ("Attribute,Special\nMight,no", 2, "no column of names"),
    ],
)
def test_what_is_not_read_is_reported(text, line, why):
    (unread,) = read_lists(text).unread
    assert unread.line == line
    assert why in unread.why


def test_assumptions_are_stated():
    assert read_lists("Skill,Attribute,Page\nClimb,Might,3\nSwim,,4").remarks == (
        "These columns are not used: Page.",
        "A Skill with no Attribute beside it is put under the Attribute above.",
        "Skills that are not said to be Secondary are taken as Primary.",
    )


def test_what_is_written_reads_back():
    awkward = Lists(
        (Attribute("=SUM(A1)", "two\nlines"),),
        (
            Skill("Equipment", "=SUM(A1)", secondary=True, special=True),
            Skill('Lore, "old"', "=SUM(A1)"),
        ),
        (Faction("Planets", "none of us"),),
        (
            Planet(
                "Total",
                attribute_points=-2,
                levels={"Equipment": 2},
                talents=("Odd, even", "Gear"),
                dichotomy="+1",
            ),
        ),
        (Trait("Ally", "augmentation", price=0),),
    )
    for lists in (read_lists(LISTS).lists, awkward):
        reading = read_lists(write_lists(lists))
        assert (reading.lists, reading.unread) == (lists, ())


@pytest.mark.parametrize(
    "text",
    [
        "x" * 20_000,
        "Factions: A, B, C\n" * 4_000,
        ("x" * 999 + "\n") * 1_001,
        "x\n" * 20_000,
        "Attributes: " + ", ".join(map(str, range(31))),
    ],
    ids=len,
)
def test_limits(text):
    with pytest.raises(TooLarge):
        read_lists(text)


WORDS = [
    "Skills",
    "Primary",
    "Planet",
    "Attribute",
    "Name",
    "Kind",
    "Talent",
    "Might",
    "Climb",
    "+1",
    "Price",
    "Levels",
]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*WORDS, *'\n\n\n,,;\t|:()*"-# '])).map("".join))
def test_any_text_gives_sound_lists_or_a_message(text):
    if reading := check_every_line(read_lists, text):
        assert reading.lists == reading.lists.pruned()
        assert {unread.line for unread in reading.unread} <= {one.line for one in reading.unused}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_line_of_a_sound_list_is_used(layout):
    assert check_every_line(read_lists, LAYOUTS[layout]).unused == ()


def test_what_stands_under_an_unread_entry_is_unused_too():
    reading = read_lists("Factions\nNavy: old\nNavy\n  new\n  and proud")
    assert [unused.line for unused in reading.unused] == [3, 4, 5]


def test_too_many_skills_are_refused_as_just_that():
    text = "Skill,Attribute\n" + "".join(f"Knack {number},Might\n" for number in range(5_100))
    with pytest.raises(TooLarge, match="5,100 Skills, and there can be 1,000 at most"):
        read_lists(text)


def test_an_empty_file_says_so():
    reading = read_lists(b"\r\n")
    assert (reading.added, reading.remarks) == (
        (),
        ("That is empty, so there is nothing to read.",),
    )


def test_questions_are_answered():
    text = "Factions: Navy, Salt and Iron\nSkills\nMight: Lift"
    answers = {question.key: question.options[1] for question in read_lists(text).questions}
    reading = read_lists(text, answers=answers)
    assert [faction.name for faction in reading.lists.factions] == ["Navy", "Salt", "Iron"]
    assert (reading.lists.skills, reading.remarks) == (
        (Skill("Lift", "Might", secondary=True),),
        (),
    )


def test_a_phones_apostrophe_names_the_same_entry():
    lists = Lists(factions=(Faction("King's Own"),))
    assert read_lists("Factions: King’s Own", into=lists).found == ()


@pytest.mark.parametrize(
    "rest", ["## Psychic powers\n* Rope\n* Lamp", "Equipment\nRope\nLamp", "Gear:\n- Rope\n- Lamp"]
)
def test_a_list_that_the_game_lacks_does_not_join_the_one_above(rest):
    reading = read_lists(f"## Talents\n* Iron Jaw\n{rest}")
    assert reading.added == (Trait("Iron Jaw", "talent"),)
    assert [unread.line for unread in reading.unread] == [3, 4, 5]


@pytest.mark.parametrize(
    "text",
    [
        "Cinder (+1 Might, Equipment: Lamp)",
        "Cinder\nBonus: Might +1\nGear: Lamp",
        "### Cinder\n- Might +1\n- Gear: Lamp",
    ],
)
def test_a_planets_gifts_stay_out_of_the_names(text):
    planets = read_lists(f"Attributes: Might\n## Planets\n{text}\nVael (the Drowned)").lists.planets
    assert planets == (
        Planet("Cinder", levels={"Might": 1}, equipment="Lamp"),
        Planet("Vael (the Drowned)"),
    )


def test_a_list_that_ends_in_and():
    reading = read_lists(
        "Attributes: Might, Wits and Will\nFactions: Navy, Salt and Iron\nSkills\n"
        "Might: Lift, and Run"
    )
    assert [entry.name for entry in reading.added] == [
        "Might",
        "Wits",
        "Will",
        "Navy",
        "Salt and Iron",
        "Lift",
        "Run",
    ]
    assert "“Salt and Iron” is read as one name" in reading.remarks[0]
