from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused, TooLarge
from rpgtools.games import d6
from rpgtools.games.d6.editing import recoded
from rpgtools.games.d6.session import lock
from rpgtools.games.d6.species import follow_species, rule_maximum, with_maximum

from .worked import BLASTER, RICH, SHEET, code, codes, item, lose, power, win

JUMPY = d6.Trait("Jumpy", (d6.Bonus(("Dexterity", "Dodge"), 3),), in_price=True)


def renamed(sheet, old, new):
    return d6.replace_item(sheet, old, replace(d6.find(sheet, old), name=new))


def test_renaming_keeps_locks_attempts_traits_and_maximums():
    sheet = replace(
        lose(win(RICH, "Blaster"), "Dodge"), traits=(JUMPY,), maximums={"Dexterity": code("5D")}
    )
    sheet = renamed(
        renamed(renamed(sheet, "Dexterity", "Agility"), "Dodge", "Evade"), "Strength", "Might"
    )
    assert [one.name for one in sheet.items] == [
        "Agility",
        "Perception",
        "Might",
        "Technical",
        "Control",
    ]
    assert lock(sheet, "Heavy Pistol").rule == "d6.one-pip"
    quoted = d6.quote(sheet, "Evade")
    assert (quoted.attempts_left, quoted.price * 2, quoted.gm) == (2, 7, code("5D"))
    assert d6.quote_vital(sheet, "health").roll == code("2D+2")


def test_moving_and_removing():
    moved = d6.replace_item(win(RICH, "Blaster"), "Blaster", BLASTER, under="Technical")
    assert d6.quote(moved, "Heavy Pistol").path == ("Technical", "Blaster", "Heavy Pistol")
    assert lock(moved, "Technical") and not lock(moved, "Dexterity")
    removed = d6.remove_item(replace(SHEET, traits=(JUMPY,)), "Dexterity")
    assert (d6.find(removed, "Dodge"), removed.traits[0].bonuses) == (None, ())


def test_a_new_code_can_carry_what_is_beneath():
    sheet = d6.replace_item(SHEET, "Blaster", recoded(BLASTER, code("4D")))
    assert codes(sheet, "Blaster", "Heavy Pistol") == ["4D", "5D+1"]


@pytest.mark.parametrize(
    "change",
    [
        lambda: d6.add_item(SHEET, "Dexterity", item("dodge", "skill", "4D")),
        lambda: d6.add_item(SHEET, "Dexterity", item(" ", "skill", "4D")),
        lambda: d6.add_item(SHEET, "Dexterity", power("Leap", "4D")),
        lambda: d6.add_item(SHEET, (), item("Bows", "skill", "4D")),
        lambda: d6.add_item(SHEET, "Dexterity", item("Bows", "skill", "4D", power("Leap", "4D"))),
        lambda: d6.replace_item(SHEET, "Focus", d6.find(SHEET, "Focus"), under="Shrug"),
        lambda: renamed(SHEET, "Dodge", "Blaster"),
    ],
)
def test_a_sheet_keeps_its_shape(change):
    with pytest.raises(BadInput):
        change()


def test_limits():
    deep = power("Deep", "1D")
    for _ in range(20):
        deep = power("Deep", "1D", deep)
    with pytest.raises(TooLarge):
        d6.add_item(SHEET, "Control", deep)
    with pytest.raises(TooLarge):
        d6.replace_item(SHEET, "Blaster", recoded(BLASTER, code("99D")))


def test_cp_never_go_below_zero():
    assert d6.award(SHEET, -20).cp == 0
    with pytest.raises(Refused):
        d6.award(SHEET, -21)


def test_an_edited_species_spares_a_characters_own_maximum():
    old = d6.Species("Quarrok", {"Dexterity": code("3D"), "Strength": code("6D")})
    new = d6.Species("Quarrokk", {"Dexterity": code("3D+1"), "Strength": code("5D")})
    sheet = follow_species(
        with_maximum(d6.with_species(SHEET, old), "Strength", code("7D")), old, new
    )
    assert (sheet.species, sheet.maximums) == (
        "Quarrokk",
        {"Dexterity": code("3D+1"), "Strength": code("7D")},
    )
    assert follow_species(SHEET, old, new) == SHEET


def strong(maximum, name="Velk"):
    return d6.Species(name, {"Strength": code(maximum)})


def test_the_gms_maximum_stays_though_the_species_passes_through_it():
    sheet = rule_maximum(d6.with_species(SHEET, strong("4D")), "Strength", code("5D"), strong("4D"))
    sheet = follow_species(sheet, strong("4D"), strong("5D"))
    sheet = follow_species(sheet, strong("5D"), strong("6D"))
    assert sheet.maximums == {"Strength": code("5D")}

    sheet = rule_maximum(sheet, "Strength", code("6D"), strong("6D"))
    assert follow_species(sheet, strong("6D"), strong("7D")).maximums == {"Strength": code("7D")}


@pytest.mark.parametrize("spelling", ["Twi'leks", "twi’lek", "TWILEK"])
def test_a_species_reaches_its_characters_however_they_spell_it(spelling):
    sheet = follow_species(replace(SHEET, species=spelling), None, strong("3D", "Twi'lek"))
    assert (sheet.species, sheet.maximums) == (spelling, {"Strength": code("3D")})
