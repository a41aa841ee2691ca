"""The starter kit's enemies, each at any level. All are invented."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from ....core.errors import BadInput
from ....reading.text import folded
from ..character import Ability, Character, Weapon
from ..combat.lineup import quick_npc
from . import entries

HIGHEST_LEVEL = 100


@dataclass(frozen=True)
class Enemy:
    """An enemy for a party of any level.

    Attributes:
        for_four: How many of them give four of the kit's heroes, of the same level, a hard fight.
        health: At level 1, and what each further level adds. Each of `skills` is such a pair too.
    """

    name: str
    role: str
    for_four: int
    health: tuple[int, int]
    skills: dict[str, tuple[int, int]]
    weapons: tuple[Weapon, ...]
    abilities: tuple[Ability, ...] = ()
    like: Character = field(default_factory=lambda: Character(""))

    def number_for(self, heroes: int) -> int:
        """How many of them give so many heroes a hard fight."""
        return max(round(Fraction(self.for_four * heroes, 4)), 1)


# Luck and Intuition never grow, so that the heroes' shots land at every level.
_DODGE = {"Luck": (2, 0), "Intuition": (1, 0)}

ENEMIES = (
    Enemy(
        "Dock raider",
        "Falls to one good hit, and comes in a crowd",
        8,
        (85, 16),
        {"Accuracy": (24, 11), "Strength": (4, 1), **_DODGE},
        (entries.PISTOL,),
    ),
    Enemy(
        "Garrison trooper",
        "Armored, with a carbine",
        6,
        (110, 20),
        {"Accuracy": (24, 12), "Armor": (40, 8), "Strength": (5, 1), **_DODGE},
        (entries.CARBINE,),
    ),
    Enemy(
        "Sentry droid",
        "A heavy blaster behind thick plate. Ion weapons deal it double",
        4,
        (140, 25),
        {"Accuracy": (30, 22), "Armor": (120, 22), "Fighting Stamina": (14, 0), **_DODGE},
        (entries.REPEATER,),
        like=Character("", droid=True),
    ),
    Enemy(
        "Tunnel stalker",
        "A beast that must close in to bite",
        4,
        (280, 48),
        {"Strength": (8, 3), "Stealth": (8, 0), "Sprint": (2, 0), **_DODGE},
        (Weapon("Fangs", "Melee"),),
        like=Character("", size="large"),
    ),
    Enemy(
        "Bounty hunter",
        "Works in pairs, and each is worth two heroes",
        2,
        (400, 74),
        {"Accuracy": (96, 44), "Armor": (150, 25), "Strength": (8, 1), **_DODGE},
        (entries.CARBINE, entries.GRENADE),
        like=Character("", proficiencies=("Accuracy", "Medium blasters")),
    ),
    Enemy(
        "Dark adept",
        "A match for the whole party, with a lightsaber and lightning",
        1,
        (1080, 200),
        {
            "Strength": (25, 11),
            "Armor": (200, 30),
            "Force Sensitivity": (24, 10),
            "Rage": (12, 1),
            "Accuracy": (10, 1),
            **_DODGE,
        },
        (entries.SABER,),
        (entries.LIGHTNING,),
        like=Character("", karma=-100_000, proficiencies=("Shii-Cho", "Force Sensitivity")),
    ),
)
"""The kit's enemies, from the weakest to the strongest."""


def kit_enemy(name: str, level: int = 1) -> Character:
    """One of the `ENEMIES` as a quick NPC, fit to meet heroes of this level.

    Raises:
        BadInput: There is no such enemy, or the level is not from 1 to 100.

    Examples:
        >>> kit_enemy("Garrison trooper", 3).description
        'Level 3'
    """
    enemy = next((one for one in ENEMIES if folded(one.name) == folded(name)), None)
    if not enemy:
        known = ", ".join(one.name for one in ENEMIES)
        raise BadInput(f"The starter kit has no “{name}”. Its enemies are {known}.")
    if not 1 <= level <= HIGHEST_LEVEL:
        raise BadInput(f"The starter kit's enemies have levels from 1 to {HIGHEST_LEVEL}.")

    def at_level(first: int, step: int) -> int:
        return first + step * (level - 1)

    return quick_npc(
        enemy.name,
        {skill: at_level(*numbers) for skill, numbers in enemy.skills.items()},
        health=at_level(*enemy.health),
        stamina=100 * level,
        weapons=enemy.weapons,
        abilities=enemy.abilities,
        like=replace(enemy.like, level=level),
    )
