"""The starter kit's species, classes, homeworlds, weapons and abilities. All are invented."""

from dataclasses import replace
from typing import TypeVar

from ....reading.text import folded
from ..character import Ability, Weapon
from ..lists import CharacterClass, Entry, Homeworld, Lists, Species

Kind = TypeVar("Kind", bound=Entry)

SABER = Weapon("Salvaged lightsaber", "Lightsaber", stamina=8, weight=2)
PISTOL = Weapon("Frontier pistol", "Pistols", damage_mod=25, stamina=5, weight=2)
ION_PISTOL = Weapon("Ion snub", "Pistols", damage_mod=5, stamina=5, ion=True, weight=1)
CARBINE = Weapon("Line carbine", "Medium blasters", damage_mod=35, stamina=8, weight=4)
LONG_RIFLE = Weapon("Ridge rifle", "Medium blasters", damage_mod=130, reload=1, stamina=8, weight=6)
REPEATER = Weapon("Deck repeater", "Heavy blasters", damage_mod=55, stamina=14, weight=12)
BLADE = Weapon("Boarding blade", "Melee", damage_mod=10, stamina=8, weight=3)
BATON = Weapon("Arc baton", "Melee", stamina=8, ion=True, weight=2)
GRENADE = Weapon(
    "Scatter grenade",
    "Explosives",
    reload=3,
    stamina=10,
    weight=1,
    blast_radius=1,
    blast_damage="2d20 + 60",
)

PUSH = Ability(
    "Force wave", 30, 2, "1d6 * Force Sensitivity + 4 * Wisdom", force=True, uses="Serenity"
)
LIGHTNING = Ability(
    "Spite lightning",
    40,
    3,
    "1d10 * Force Sensitivity + 4 * Rage",
    force=True,
    dark_side=True,
    lightning=True,
    uses="Rage",
)
OVERLOAD = Ability("Overload", 25, 2, "1d6 * Tech", lightning=True)
CHARGE = Ability("Headlong charge", 25, 3, "2d6 * Strength + 5 * Athletics")

# No bonus goes to Luck or Intuition: a point of either can put a dodger out of every shot's reach.
KIT = Lists(
    species=(
        Species("Human", {"Diplomacy": 2}),
        Species("Korrag", {"Strength": 2, "Health": 15}, ("Korrag",), size="large"),
        Species("Veshi", {"Stealth": 3, "Agility": 3}, ("Veshi",), size="small"),
        Species("Olomar", {"Knowledge": 2, "Medical": 3}, ("Olomari",)),
        Species("Free droid", {"Tech": 4, "Armor": 15}, ("Binary",), droid=True),
    ),
    classes=(
        CharacterClass("Jedi Wayfarer", "Jedi", {"Serenity": 2}, ("Jedi",)),
        CharacterClass("Rim Gunslinger", "Scum and Villainy", {"Accuracy": 2, "Piloting": 3}),
        CharacterClass("Line Soldier", "Rebel", {"Armor": 10}, ("Veteran", "Calls reinforcements")),
        CharacterClass("Pit Fighter", "Scum and Villainy", {"Strength": 1, "Athletics": 3}),
        CharacterClass("Field Medic", "Civilian", {"Medical": 8}),
        CharacterClass("Ship's Tinker", "Civilian", {"Engineering": 5, "Tech": 3}),
    ),
    homeworlds=(
        Homeworld("Ashfall Reach", {"Survival": 3}),
        Homeworld("Meridian Spire", {"Charisma": 3}),
        Homeworld("The Drift", {"Piloting": 3}),
    ),
    weapons=(SABER, PISTOL, ION_PISTOL, CARBINE, LONG_RIFLE, REPEATER, BLADE, BATON, GRENADE),
    abilities=(PUSH, LIGHTNING, OVERLOAD, CHARGE),
)


def _joined(own: tuple[Kind, ...], kit: tuple[Kind, ...]) -> tuple[Kind, ...]:
    taken = {folded(entry.name) for entry in own}
    return (*own, *(entry for entry in kit if folded(entry.name) not in taken))


def with_kit(lists: Lists) -> Lists:
    """The lists with the starter kit added. An entry of the GM's with the same name stays as it is.

    >>> own = Lists(species=(Species("human", {"Luck": 1}),))
    >>> [species.name for species in with_kit(own).species]
    ['human', 'Korrag', 'Veshi', 'Olomar', 'Free droid']
    """
    return replace(
        lists,
        species=_joined(lists.species, KIT.species),
        classes=_joined(lists.classes, KIT.classes),
        homeworlds=_joined(lists.homeworlds, KIT.homeworlds),
        weapons=_joined(lists.weapons, KIT.weapons),
        abilities=_joined(lists.abilities, KIT.abilities),
    )


def is_from_kit(entry: Entry) -> bool:
    """Whether an entry is the kit's, just as it came."""
    return entry in (*KIT.species, *KIT.classes, *KIT.homeworlds, *KIT.weapons, *KIT.abilities)
