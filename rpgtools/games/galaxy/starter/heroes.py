"""The starter kit's ready-made heroes: for each of its classes, the points placed and the gear."""

from dataclasses import dataclass

from ....core.table import QUIET, Table
from ....reading.text import folded
from ..character import Ability, Character, Weapon
from ..creation import place_points
from ..lists import Lists
from . import entries


@dataclass(frozen=True)
class Hero:
    """A whole character but for name, species and homeworld.

    Attributes:
        name: The class.
        role: What they are good at, for a player who is choosing.
        placed: Where the 300 points go.
        growth: The shares in which later levels' points are placed.
    """

    name: str
    role: str
    placed: dict[str, int]
    growth: dict[str, int]
    proficiencies: tuple[str, ...]
    weapons: tuple[Weapon, ...]
    abilities: tuple[Ability, ...] = ()


def _placed(skills: dict[str, int]) -> dict[str, int]:
    """Some skills, and what every hero has unless those say otherwise."""
    shared = {
        "Health": 100,
        "Stamina": 30,
        "Armor": 50,
        "Knowledge": 15,
        "Fighting Stamina": 4,
        "Luck": 2,
        "Intuition": 1,
        "Sprint": 2,
    }
    return shared | skills


HEROES = (
    Hero(
        "Jedi Wayfarer",
        "A lightsaber that turns weak shots back, and the Force",
        _placed(
            {"Strength": 10, "Force Sensitivity": 14, "Serenity": 10, "Wisdom": 12, "Intuition": 2}
            | {"Accuracy": 8, "Acrobatics": 8, "Athletics": 10, "Diplomacy": 13, "Medical": 10}
        ),
        {"Strength": 2, "Force Sensitivity": 3, "Wisdom": 3, "Serenity": 3, "Armor": 9},
        ("Shii-Cho", "Soresu", "Force Sensitivity"),
        (entries.SABER,),
        (entries.PUSH,),
    ),
    Hero(
        "Rim Gunslinger",
        "A quick pistol, a quicker tongue, and the pilot's seat",
        _placed(
            {"Accuracy": 36, "Strength": 5, "Piloting": 16, "Charisma": 20, "Stealth": 8}
            | {"Agility": 11}
        ),
        {"Accuracy": 7, "Piloting": 2, "Charisma": 3, "Armor": 8},
        ("Pistols", "Accuracy", "Piloting"),
        (entries.PISTOL,),
    ),
    Hero(
        "Line Soldier",
        "A carbine, a grenade, heavy armor, and friends to call on",
        _placed({"Accuracy": 34, "Strength": 8, "Armor": 70, "Leadership": 20, "Survival": 14}),
        {"Accuracy": 7, "Leadership": 2, "Armor": 11},
        ("Medium blasters", "Accuracy", "Leadership"),
        (entries.CARBINE, entries.GRENADE),
    ),
    Hero(
        "Pit Fighter",
        "Hits hardest up close, and lasts longest",
        _placed(
            {"Strength": 11, "Health": 140, "Athletics": 15, "Martial Arts": 12, "Rage": 8}
            | {"Accuracy": 10}
        ),
        {"Strength": 2, "Athletics": 2, "Health": 10, "Armor": 6},
        ("Melee", "Athletics", "Martial Arts"),
        (entries.BLADE,),
        (entries.CHARGE,),
    ),
    Hero(
        "Field Medic",
        "Heals the others, and can hold a pistol",
        _placed({"Accuracy": 28, "Strength": 4, "Medical": 42, "Diplomacy": 12, "Wisdom": 10}),
        {"Accuracy": 6, "Medical": 9, "Armor": 5},
        ("Medical", "Pistols", "Diplomacy"),
        (entries.PISTOL,),
    ),
    Hero(
        "Ship's Tinker",
        "Keeps the ship flying, and takes droids apart",
        _placed(
            {"Accuracy": 32, "Strength": 5, "Tech": 22, "Engineering": 20, "Crafting": 10}
            | {"Piloting": 7}
        ),
        {"Accuracy": 6, "Tech": 5, "Engineering": 3, "Armor": 6},
        ("Tech", "Engineering", "Pistols"),
        (entries.ION_PISTOL,),
        (entries.OVERLOAD,),
    ),
)


def heroes_on(lists: Lists) -> list[Hero]:
    """The heroes whose class is on a campaign's lists."""
    classes = {folded(entry.name) for entry in lists.classes}
    return [hero for hero in HEROES if folded(hero.name) in classes]


def grown(character: Character, hero: Hero, *, table: Table = QUIET) -> Character:
    """The character with the points in hand placed in the hero's shares. Any odd ones are kept."""
    whole = sum(hero.growth.values())
    points = character.skill_points
    placed = {skill: points * share // whole for skill, share in hero.growth.items()}
    return place_points(character, placed, table=table) if points else character
