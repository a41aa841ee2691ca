"""A galaxy sample: a crew of four and two enemies, all invented, their lists and a fight."""

from dataclasses import replace
from typing import TypeVar

from ...games.galaxy.character import Ability, Character, Item, Weapon
from ...games.galaxy.lists import CharacterClass, Homeworld, Lists, Species
from ...games.galaxy.story import Story
from ...reading.text import folded
from ..action import Action
from ..contents import Contents
from .galaxy_fight import add_fight

_SABER = Weapon("Lightsaber", "Lightsaber", stamina=12, weight=2)
_PISTOL = Weapon("Dockside pistol", "Pistols", damage_mod=25, stamina=5, weight=2)
_ION_PISTOL = Weapon("Ion sparker", "Pistols", damage_mod=15, stamina=5, ion=True, weight=2)
_RIFLE = Weapon("Cycler rifle", "Medium blasters", damage_mod=60, reload=2, stamina=10, weight=6)
_CARBINE = Weapon("Patrol carbine", "Medium blasters", damage_mod=30, stamina=8, weight=4)
_WRENCH = Weapon("Shock wrench", "Melee", stamina=10, ion=True, weight=3)
_CHARGE = Weapon(
    "Mining charge", "Explosives", stamina=5, weight=1, blast_radius=2, blast_damage="4d20 + 60"
)

_SHOVE = Ability(
    "Force shove", 30, 2, "1d10 * Force Sensitivity + Wisdom", force=True, uses="Serenity"
)
_STORM = Ability(
    "Crackling storm",
    60,
    3,
    "1d20 * Force Sensitivity + 10",
    force=True,
    dark_side=True,
    lightning=True,
    uses="Rage",
)

_SPECIES = (
    Species("Human", {"Diplomacy": 2}),
    Species("Marsh Ullin", {"Survival": 5, "Stealth": 3}, ("Ullinese",), speaks_basic=False),
    Species("Utility droid", {"Tech": 5}, ("Binary",), droid=True, size="small"),
)
_CLASSES = (
    CharacterClass("Cargo Runner", "Scum and Villainy", {"Piloting": 5}),
    CharacterClass(
        "Cell Spy", "Rebel", {"Stealth": 4}, ("Calls reinforcements",), diplomatic_immunity=10
    ),
    CharacterClass("Dock Mechanic", "Civilian", {"Engineering": 5}),
    CharacterClass("Marsh Hunter", "Scum and Villainy", {"Accuracy": 5}),
)
_HOMEWORLDS = (Homeworld("Brinewell", {"Athletics": 3}), Homeworld("Tessim Yards", {"Crafting": 3}))


def _skills(text: str) -> dict[str, int]:
    """Read `Luck 2, Force Sensitivity 9`."""
    skills = {}
    for part in text.split(", "):
        name, value = part.rsplit(" ", 1)
        skills[name] = int(value)
    return skills


_CAST = (
    Character(
        "Ilsa Varn",
        _skills(
            "Accuracy 12, Acrobatics 8, Armor 40, Athletics 15, Diplomacy 14, Fighting Stamina 4, "
            "Force Sensitivity 9, Health 110, Intuition 4, Knowledge 20, Luck 2, Medical 15, "
            "Rage 6, Serenity 12, Sprint 2, Stamina 50, Stealth 6, Strength 12, Wisdom 14"
        ),
        level=3,
        xp=2400,
        karma=512_000,
        karma_trail=(511_268, 511_364, 511_568, 511_496, 511_724, 511_844, 512_000),
        species="Human",
        homeworld="Brinewell",
        classes=("Jedi",),
        traits=("Jedi",),
        creed="Never strike first",
        languages=("Ullinese",),
        proficiencies=("Shii-Cho", "Soresu", "Ataru", "Force Sensitivity"),
        kept_rolls={"Force Sensitivity": (13,)},
        weapons=(_SABER,),
        abilities=(_SHOVE, _STORM),
        credits=350,
        inventory=(Item("Medpac", 2), Item("Cracked holocron", note="It will not open for her")),
    ),
    Character(
        "Dax Morrow",
        _skills(
            "Accuracy 24, Agility 12, Armor 50, Charisma 22, Crafting 3, Diplomacy 12, "
            "Fighting Stamina 3, Health 100, Intuition 2, Knowledge 15, Leadership 16, Luck 3, "
            "Piloting 13, Serenity 3, Sprint 2, Stamina 45, Stealth 9, Strength 8, Wisdom 7"
        ),
        level=3,
        xp=2650,
        karma=40,
        karma_trail=(0, 21, 12, -5, 31, 25, 40),
        species="Human",
        homeworld="Tessim Yards",
        classes=("Cell Spy",),
        traits=("Calls reinforcements",),
        diplomatic_immunity=10,
        renown=2,
        proficiencies=("Piloting", "Pistols", "Charisma"),
        weapons=(_PISTOL, _ION_PISTOL),
        credits=1_200,
        inventory=(Item("Lined flight jacket", bonuses={"Armor": 10}), Item("Forged permit")),
    ),
    Character(
        "Oru Kesh",
        _skills(
            "Accuracy 35, Armor 60, Athletics 14, Fighting Stamina 5, Health 110, Intuition 3, "
            "Knowledge 12, Luck 3, Piloting 4, Rage 18, Sprint 3, Stamina 36, Stealth 10, "
            "Strength 14, Survival 20"
        ),
        level=3,
        xp=1900,
        karma=-85,
        karma_trail=(0, -126, -396, -380, -367, -120, -102, -85),
        species="Marsh Ullin",
        homeworld="Brinewell",
        classes=("Marsh Hunter",),
        languages=("Ullinese",),
        speaks_basic=False,
        pets=("Pib, a reed lizard",),
        proficiencies=("Accuracy", "Medium blasters", "Survival"),
        kept_rolls={"Accuracy": (9,), "Survival": (16,)},
        weapons=(_RIFLE, _PISTOL, _CHARGE),
        credits=480,
        inventory=(Item("Reed cloak", bonuses={"Stealth": 2}), Item("Ration", 6)),
    ),
    Character(
        "K7-Tock",
        _skills(
            "Accuracy 14, Armor 80, Crafting 18, Engineering 20, Health 70, Intuition 2, "
            "Knowledge 30, Luck 2, Medical 40, Piloting 7, Stamina 55, Strength 9, Tech 22"
        ),
        level=3,
        xp=2900,
        species="Utility droid",
        homeworld="Tessim Yards",
        classes=("Dock Mechanic",),
        languages=("Binary",),
        droid=True,
        size="small",
        shields=30,
        shield_refresh=3,
        proficiencies=("Tech", "Medical", "Melee"),
        kept_rolls={"Tech": (18,), "Medical": (6,)},
        weapons=(_WRENCH,),
        credits=150,
        inventory=(Item("Slicing spike", bonuses={"Tech": 3}),),
    ),
    Character(
        "Warden Sarrow",
        _skills(
            "Accuracy 10, Armor 80, Charisma 12, Force Sensitivity 10, Health 120, Intuition 3, "
            "Knowledge 10, Leadership 20, Luck 2, Rage 14, Stamina 60, Strength 11, Wisdom 10"
        ),
        level=4,
        karma=-1_200_000,
        in_party=False,
        species="Human",
        classes=("Fallen Jedi",),
        traits=("Dark-sider",),
        proficiencies=("Juyo", "Makashi", "Force Sensitivity"),
        weapons=(_SABER,),
        abilities=(_STORM,),
    ),
    Character(
        "Patrol trooper",
        _skills("Accuracy 24, Armor 40, Intuition 1, Leadership 5, Luck 2, Strength 6, Wisdom 4"),
        in_party=False,
        proficiencies=("Medium blasters",),
        weapons=(_CARBINE,),
    ),
)

_Entry = TypeVar("_Entry", bound=Species | CharacterClass | Homeworld | Weapon | Ability)


def _joined(own: tuple[_Entry, ...], *sample: _Entry) -> tuple[_Entry, ...]:
    taken = {folded(entry.name) for entry in own}
    return (*(entry for entry in sample if folded(entry.name) not in taken), *own)


def present(campaign: Contents) -> bool:
    """Whether the campaign already has a party in this game."""
    return any(character.in_party for character in campaign.all(Character))


def add(campaign: Contents, action: Action) -> None:
    """Save the sample, beside whatever the GM has entered."""
    taken = {character.name for character in campaign.all(Character) if not character.in_party}
    cast = [action.save(one) for one in _CAST if one.in_party or one.name not in taken]
    add_fight(campaign, action, [one for one in cast if one.in_party])
    own = campaign.one(Lists)
    action.save(
        replace(
            own,
            species=_joined(own.species, *_SPECIES),
            classes=_joined(own.classes, *_CLASSES),
            homeworlds=_joined(own.homeworlds, *_HOMEWORLDS),
            weapons=_joined(
                own.weapons, _SABER, _PISTOL, _ION_PISTOL, _RIFLE, _CARBINE, _WRENCH, _CHARGE
            ),
            abilities=_joined(own.abilities, _SHOVE, _STORM),
        )
    )
    if not (story := campaign.one(Story)).faction:
        action.save(replace(story, faction="The Lantern Cell"))
