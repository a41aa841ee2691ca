"""Characters and gear for the combat tests."""

from rpgtools import Table
from rpgtools.games.galaxy import Ability, Character, Weapon

RIFLE = Weapon("Cycler rifle", "Medium blasters", reload=2)
PISTOL = Weapon("Pistol", "Pistols", damage_mod=10)
ION = Weapon("Ion pistol", "Pistols", damage_mod=4, ion=True)
STAFF = Weapon("Staff", "Melee")
BOMB = Weapon("Bomb", "Explosives", blast_radius=2, blast_damage="2d6 + 40")
PUSH = Ability(
    "Push", stamina=30, refresh=2, damage="1d20 * Force Sensitivity + Wisdom", force=True
)
STORM = Ability(
    "Storm", damage="1d10 + 10", force=True, dark_side=True, lightning=True, uses="Rage"
)


def someone(name="Ila", /, **given):
    """Capitalized keywords are skills, with `_` for a space; the rest are fields."""
    skills = {key.replace("_", " "): given.pop(key) for key in list(given) if key[0].isupper()}
    return Character(name, skills, **given)


def rolled(rule, *arguments, dice=(), **options):
    """A rule's result from exactly these faces."""
    table = Table(dice)
    result = rule(*arguments, table=table, **options)
    table.finish()
    return result
