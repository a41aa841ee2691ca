from dataclasses import replace

import pytest

from rpgtools import Refused
from rpgtools.games import galaxy
from rpgtools.games.galaxy import CharacterClass, Lists, Story

LISTS = Lists(
    classes=(
        *Lists().classes,
        CharacterClass("Thief", "Scum and Villainy", {"Stealth": 3}),
        CharacterClass("Scout", "Rebel"),
        CharacterClass("Cook", "Civilian"),
        CharacterClass("Trooper", "Imperial"),
        CharacterClass("Knight", "Jedi", {"Wisdom": 5}, ("Jedi",)),
        CharacterClass("Sith", "Dark side", traits=("Dark-sider",)),
        CharacterClass("Local Rival", "Civilian", traits=("Rival or Cultist",)),
    )
)


def career(era, first, *others, force=0, dark=False):
    one = galaxy.create_character(
        "Tavi", {"Force Sensitivity": force}, character_class=LISTS.character_class(first)
    )
    for name in others:
        one = galaxy.add_class(
            one, LISTS.character_class(name), LISTS, Story(era), dark_allegiance=dark
        )
    return one


@pytest.mark.parametrize(
    ("era", "classes"),
    [
        ("order-66", "Jedi, Thief"),
        ("0-bby", "Sith, Scout"),
        ("earlier", "Rival, Cook"),
        ("clone-wars", "Cultist, Thief"),
        ("clone-wars", "Local Rival, Trooper"),
        ("0-bby", "Senator, Administrator"),
        ("0-bby", "Senator, Nobility"),
        ("0-bby", "Senator, Imperial Officer"),
        ("0-bby", "Senator, Scout"),
        ("order-66", "Clone, Veteran, Thief"),
        ("order-66", "Clone, Scout, Veteran"),
    ],
)
def test_open_classes(era, classes):
    assert career(era, *classes.split(", ")).classes == tuple(classes.split(", "))


@pytest.mark.parametrize(
    ("era", "classes"),
    [
        ("clone-wars", "Jedi, Thief"),
        ("order-66", "Jedi, Trooper"),
        ("order-66", "Jedi, Jedi"),
        ("order-66", "Jedi, Thief, Cook"),
        ("0-bby", "Thief, Cook"),
        ("order-66", "Senator, Nobility"),
        ("0-bby", "Senator, Thief"),
        ("clone-wars", "Clone, Veteran"),
        ("order-66", "Clone, Jedi"),
        ("order-66", "Clone, Thief, Cook"),
        ("order-66", "Clone, Veteran, Thief, Cook"),
    ],
)
def test_closed_classes(era, classes):
    with pytest.raises(Refused) as refusal:
        career(era, *classes.split(", "))
    assert refusal.value.rule == "galaxy.second-class"


def test_a_force_sensitive_with_dark_allegiance():
    assert "Dark-sider" in career("earlier", "Thief", "Sith Cultist", force=1, dark=True).traits
    assert career("earlier", "Sith", "Cook", force=1).classes == ("Sith", "Cook")
    for second, force, dark in (("Cook", 0, True), ("Cook", 1, False), ("Scout", 1, True)):
        with pytest.raises(Refused):
            career("earlier", "Thief", second, force=force, dark=dark)


def test_joining_the_inquisitorius():
    knight = career("order-66", "Knight", "Thief")
    fallen = galaxy.join_inquisitorius(knight, LISTS)
    assert (fallen.classes, fallen.is_jedi) == (("Fallen Jedi", "Thief"), False)
    assert (fallen.skill("Wisdom"), fallen.skill("Stealth")) == (0, 3)
    with pytest.raises(Refused):
        galaxy.join_inquisitorius(fallen, LISTS)
    unlisted = galaxy.join_inquisitorius(replace(knight, classes=("Knight",)), Lists(classes=()))
    assert (unlisted.classes, unlisted.traits) == (("Fallen Jedi",), ("Dark-sider",))
