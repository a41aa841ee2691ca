"""Whatever is written reads back the same."""

from dataclasses import fields, replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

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
from rpgtools.games.galaxy.copies import entries, read_copy, sheets, write_csv, write_text
from rpgtools.games.galaxy.lists import CLASS_GROUPS
from rpgtools.games.galaxy.names import SIZES, TRAITS, WEAPON_CLASSES
from rpgtools.games.galaxy.sheet_rulings import within_maximums
from rpgtools.reading.text import folded

UNSHRUNK = [Phase.generate]  # shrinking a whole sheet takes minutes
AWKWARD = ["none", "Name", "Total", "Weapons", "Level: 3", "Luck 5", "=1+1", "Rope x3", "a, b (c"]
LETTERS = "abZé’'\" ,;:|()*#-=+/\\\t×1\u00a0🚀"
NAMES = (st.sampled_from(AWKWARD) | st.text(LETTERS, max_size=6)).map(str.strip).filter(bool)
TEXTS = st.sampled_from(AWKWARD) | st.text(LETTERS + "\n", max_size=8)
OWN_SKILLS = ("Slicing", "Level", "Odd, 1")
SKILLS = st.sampled_from(["Luck", "Health", "Armor", "Force Sensitivity", *OWN_SKILLS])
COUNTS, SIGNED, FLAGS = st.integers(0, 2000), st.integers(-(10**7), 10**7), st.booleans()
BONUSES = st.dictionaries(SKILLS, st.integers(-9, 9), max_size=2)
FORMULAS = st.sampled_from(["2d6", "(1d10 - 1) * Slicing / 2", "Luck # for, luck"])


def some(strategy, by=None):
    return st.lists(strategy, max_size=2, unique_by=by).map(tuple)


def named(strategy):
    return some(strategy, lambda entry: folded(entry.name))


def everything(kind, **special):
    """A strategy that fills in every field, so that a new one cannot be forgotten."""
    usual = {int: COUNTS, bool: FLAGS, str: TEXTS}
    given = {"name": NAMES} | special
    return st.builds(
        kind,
        **{
            one.name: given[one.name] if one.name in given else usual[one.type]
            for one in fields(kind)
            if one.compare
        },
    )


SHARED = {
    "bonuses": BONUSES,
    "languages": some(NAMES),
    "size": st.sampled_from(SIZES),
    "traits": some(st.sampled_from(TRAITS)),
    "karma": SIGNED,
    "stamina_substitute": st.just("") | SKILLS,
}
WEAPONS = everything(
    Weapon, weapon_class=st.sampled_from(WEAPON_CLASSES), damage_mod=SIGNED, blast_damage=FORMULAS
)
ABILITIES = everything(Ability, damage=st.just("") | FORMULAS, uses=st.sampled_from([None, "Rage"]))
LISTS = st.builds(
    Lists,
    named(everything(Species, **SHARED)),
    named(everything(CharacterClass, group=st.sampled_from(CLASS_GROUPS), **SHARED)),
    named(everything(Homeworld, **SHARED)),
    st.just(tuple(map(Skill, OWN_SKILLS))),
    named(WEAPONS),
    named(ABILITIES),
)
LISTED = st.sampled_from(["Vorr", "a/b, c", "none"])
CHARACTERS = everything(
    Character,
    **SHARED,
    skills=st.dictionaries(SKILLS, COUNTS, max_size=3).map(
        lambda skills: dict.fromkeys(OWN_SKILLS, 0) | skills
    ),
    level=st.integers(1, 30),
    credits=SIGNED,
    species=st.just("") | LISTED,
    homeworld=st.just("") | LISTED,
    classes=some(LISTED, str),
    proficiencies=some(SKILLS | st.just("Jar'Kai"), str),
    kept_rolls=st.dictionaries(SKILLS, st.lists(COUNTS, min_size=1, max_size=3).map(tuple)),
    penalties_owed=st.dictionaries(SKILLS, COUNTS, max_size=2),
    weapons=some(WEAPONS),
    abilities=some(ABILITIES),
    inventory=named(everything(Item, count=st.integers(1, 9), bonuses=BONUSES)),
    pets=some(NAMES),
    notes_shared=st.just(False),  # one table's choice, which a copy does not carry
).map(within_maximums)
BACKGROUNDS = Lists(
    (Species("Vorr", {"Tech": 5, "Luck": -3}, ("Vorrish",), False, True, "large"),),
    (CharacterClass("Vorr", "Jedi", {"Rage": 2}, ("Jedi",), 50, "Luck", 4),),
)


def trained(character):
    return replace(character, skills={name: n for name, n in character.skills.items() if n})


@pytest.mark.parametrize("write", [write_text, write_csv])
@settings(max_examples=30, phases=UNSHRUNK)
@given(lists=LISTS)
def test_lists_read_back_the_same(write, lists):
    reading = read_copy(write(lists=lists), Lists(classes=()))
    assert not reading.unused and not reading.questions
    assert reading.lists == lists


@pytest.mark.parametrize("write", [write_text, write_csv])
@settings(max_examples=25, phases=UNSHRUNK)
@given(party=named(CHARACTERS), other=CHARACTERS)
def test_sheets_read_back_the_same_afresh_and_over_a_namesake(write, party, other):
    party = party or (other,)
    for saved in ([], [replace(other, name=party[0].name)]):
        reading = read_copy(write(party), BACKGROUNDS, saved)
        found = {one.name: one for one in reading.found if isinstance(one, Character)}
        assert not reading.unused and len(found) == len(party)
        for character in party:
            assert trained(found[character.name]) == trained(character)


def test_no_two_fields_of_a_kind_share_a_label():
    for kind in (*entries.LISTS, sheets.CHARACTERS):
        for field in kind.fields:
            assert all(kind.field(label) is field for label in field.labels.split("|"))
