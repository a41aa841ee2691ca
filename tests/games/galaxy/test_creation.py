from dataclasses import replace
from fractions import Fraction

import pytest

from rpgtools import BadInput, House, Modifier, Refused, Table
from rpgtools.games import galaxy
from rpgtools.games.galaxy import (
    Ability,
    Character,
    CharacterClass,
    Homeworld,
    Lists,
    Skill,
    Species,
    rounding,
)
from rpgtools.games.galaxy.list_edits import follow_edit


def test_bonuses_come_on_top_of_300_points():
    tavi = galaxy.create_character(
        "Tavi",
        {"Health": 200, "Stamina": 70, "Luck": 30},
        species=Species(
            "Vorr", {"Luck": 1, "Tech": -4}, ("Vorrish",), speaks_basic=False, size="large"
        ),
        character_class=CharacterClass(
            "Zealot", bonuses={"Luck": 2}, traits=("Dark-sider",), karma=-500
        ),
        homeworld=Homeworld("Ash", {"Luck": 4}),
    )
    assert (tavi.max_health, tavi.max_stamina, tavi.skill("Luck"), tavi.skill("Tech")) == (
        300,
        170,
        37,
        0,
    )
    assert (tavi.karma, tavi.skill_points, tavi.traits, tavi.size) == (
        -500,
        0,
        ("Dark-sider",),
        "large",
    )
    assert galaxy.create_character("Plain", {}) == Character("Plain", skill_points=300)


def test_a_bonus_and_a_penalty_cancel_in_any_order():
    weak, strong = {"Strength": -5}, {"Strength": 5}
    for first, second in ((weak, strong), (strong, weak)):
        tavi = galaxy.create_character(
            "Tavi", {}, species=Species("A", first), homeworld=Homeworld("B", second)
        )
        assert tavi.skill("Strength") == 0


@pytest.mark.parametrize(
    ("placed", "proficiencies"),
    [
        ({"Luck": 301}, ()),
        ({"Luck": 310, "Tech": -10}, ()),
        ({"Luck": 300}, galaxy.SKILLS[:4]),
        ({}, galaxy.SKILLS[:16]),
        ({}, ["Trakata"]),
        ({}, ["Luck", "Luck"]),
    ],
)
def test_creations_that_are_refused(placed, proficiencies):
    with pytest.raises(Refused):
        galaxy.create_character("Tavi", placed, proficiencies=proficiencies)


def test_three_proficiencies_are_free():
    left = [
        galaxy.create_character("Tavi", {}, proficiencies=galaxy.SKILLS[:n]).skill_points
        for n in (3, 4, 15)
    ]
    assert left == [300, 299, 288]


def test_placing_points():
    tavi = Character("Tavi", {"Luck": 1}, skill_points=5)
    assert galaxy.place_points(tavi, {"Luck": 2, "Tech": 3}) == Character(
        "Tavi", {"Luck": 3, "Tech": 3}
    )
    for placed in ({"Luck": 6}, {"Luck": -1}):
        with pytest.raises(Refused):
            galaxy.place_points(tavi, placed)


def test_the_fixed_bonus():
    assert [galaxy.proficiency_bonus(level) for level in (1, 5, 6, 100)] == [2, 2, 3, 21]


def test_the_rolled_bonus_is_kept_and_grows():
    tavi = galaxy.roll_bonuses(
        Character("Tavi", level=4, proficiencies=("Juyo", "Tech")), table=Table([7])
    )
    assert galaxy.roll_bonuses(tavi, table=Table([])) == tavi
    tavi = galaxy.roll_bonuses(replace(tavi, level=10), table=Table([1, 2, 10, 10, 20]))
    assert (
        galaxy.check_bonus(tavi, "Tech"),
        galaxy.check_bonus(tavi, "Luck"),
        tavi.prof("Tech"),
    ) == (50, 0, 3)
    assert (
        galaxy.check_bonus(galaxy.reroll_bonus(tavi, "Tech", 5, table=Table([9, 9])), "Tech") == 65
    )
    assert galaxy.check_bonus(replace(tavi, level=9), "Tech") == 10
    with pytest.raises(Refused):
        galaxy.reroll_bonus(tavi, "Tech", 15)


def test_the_table_house_rule_rolls_nothing():
    house, tavi = (
        House({"galaxy.skill-proficiency": "table"}),
        Character("Tavi", level=6, proficiencies=("Tech",)),
    )
    assert (
        galaxy.check_bonus(
            galaxy.roll_bonuses(tavi, house=house, table=Table([])), "Tech", house=house
        )
        == 3
    )


def test_formulas_name_only_known_skills():
    assert Lists().check_formula("1d20 * Force Sensitivity + 10 # a remark")
    for formula in ("1d20 * Slicing", "1d20 Slicing"):
        with pytest.raises(BadInput):
            Lists().check_formula(formula)


def test_renaming_a_skill_leaves_longer_names_alone():
    tavi = Character(
        "Tavi", {"Force": 2}, abilities=(Ability("Push", damage="force * Force Sensitivity"),)
    )
    after = follow_edit(tavi, Skill("Force"), Skill("Might"), Lists(skills=(Skill("Force"),)))
    assert (after.skills, after.abilities[0].damage) == ({"Might": 2}, "Might * Force Sensitivity")


def test_rounding_and_the_readings_for_zero():
    assert [rounding.settle(Table(), "Damage", value) for value in (Fraction(59, 10), -2)] == [5, 0]
    assert rounding.distance_over_luck(0, 0)[1] == 1
    assert rounding.with_modifiers(("1", 1), [Modifier("a", -3)]) == ("1 − a 3", -2)


@pytest.mark.parametrize(("choice", "value"), [("ordinary", 14), ("grouped", 20)])
def test_precedence(choice, value):
    assert (
        rounding.add_and_multiply(("", 2), ("", 3), ("", 4), House({"galaxy.precedence": choice}))[
            1
        ]
        == value
    )
