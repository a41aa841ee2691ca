from dataclasses import replace

from rpgtools import House
from rpgtools.games import d6
from rpgtools.games.d6.rulings import rulings

from .worked import SHEET, item


def test_a_sheet_within_the_rules_has_none():
    assert rulings(SHEET, house=House({"d6.maximum": "hard"})) == []


def test_each_number_outside_the_rules_says_what_follows():
    sheet = d6.replace_item(replace(SHEET, health=60), "Dodge", item("Dodge", "skill", "2D"))
    sheet = d6.replace_item(sheet, "Strength", item("Strength", "attribute", "5D"))
    assert rulings(sheet, house=House({"d6.maximum": "hard"})) == [
        "Health 60 is over its cap of 50, so no more can be bought.",
        "Strength 5D is over its maximum of 4D, so it cannot be raised.",
        "Dodge 2D is below Dexterity 3D+1, where it would start. It is priced and rolled from 2D.",
    ]
    assert not any("Strength" in said for said in rulings(sheet))
