"""The sheet of the rules' worked example, with a few more kinds of item."""

from dataclasses import replace
from fractions import Fraction

from rpgtools import Table
from rpgtools.games import d6

code = d6.Code.parse


def item(name, kind, text, *children, **more):
    return d6.Item(name, kind, code(text), children, **more)


def power(name, text, *children):
    return item(name, "power", text, *children)


BLASTER = item("Blaster", "skill", "5D+2", item("Heavy Pistol", "specialization", "7D"))
MEDICINE = item("Medicine", "advanced", "3D", item("Surgery", "specialization", "4D"))
POWERS = power("Focus", "4D", power("Endure", "4D+1", power("Shrug", "5D")))
SHEET = d6.Sheet(
    "Tace",
    (
        item("Dexterity", "attribute", "3D+1", BLASTER, item("Dodge", "skill", "4D")),
        item("Perception", "attribute", "2D+1"),
        item("Strength", "attribute", "2D+2"),
        item("Technical", "attribute", "3D", MEDICINE),
        item("Control", "force-attribute", "3D", POWERS),
    ),
    Fraction(20),
    species="Human",
    rank="Knight",
    health=18,
    initiative=8,
)
RICH = replace(SHEET, cp=Fraction(200))


def loaded(player, gm):
    """A table on which all of the player's dice show one face, and all of the GM's another."""
    return Table(lambda count, _sides, purpose: [gm if "GM" in purpose else player] * count)


def win(sheet, target, **options):
    return d6.attempt(sheet, target, table=loaded(1, 5), **options).sheet


def lose(sheet, target, **options):
    return d6.attempt(sheet, target, table=loaded(6, 1), **options).sheet


def codes(sheet, *names):
    return [str(d6.find(sheet, name).code) for name in names]
