"""The lists' entries: their fields, and what a copy makes of one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ....core.errors import BadInput
from ....reading.text import folded, plain
from ..character import Ability, Weapon
from ..lists import CLASS_GROUPS, CharacterClass, Entry, Homeworld, Species
from ..names import EMOTIONS, SIZES, TRAITS, WEAPON_CLASSES
from . import fields
from .facts import Fact, Kind, Stated, spread, stated
from .fields import by_skill, choice, chosen, flag, formula, number, several, spellings
from .known import LEAVE_OUT, Known
from .phrases import key

WEAPON_SPELLINGS = spellings(
    WEAPON_CLASSES,
    {
        "Lightsaber": "Saber|Lightsabre",
        "Melee": "Melee weapon",
        "Pistols": "Blaster pistol",
        "Medium blasters": "Medium|Rifle|Blaster rifle|Sniper|Sniper rifle|Carbine",
        "Heavy blasters": "Heavy|Turret",
        "Explosives": "Grenade|Detonator",
    },
)
_GROUPS = spellings(CLASS_GROUPS, {group: f"{group} group" for group in CLASS_GROUPS})
_TRAITS = spellings(TRAITS)

BONUSES = by_skill("Bonuses|Bonus|Skill bonuses|Modifiers", "bonuses")
SIZE = choice("Size", "size", spellings(SIZES), "medium")
DROID = flag("Droid|Cyborg|Droid or cyborg", "droid")
SPEAKS_BASIC = flag("Speaks Basic", "speaks_basic", "Cannot speak Basic|Can't speak Basic|No Basic")
COUNTS_AS = replace(
    several("Counts as|Traits", "traits", lambda words, _: chosen(words, _TRAITS)),
    alone=lambda words: _TRAITS.get(key(words)),
)
IMMUNITY = number("Diplomatic immunity|Immunity", "diplomatic_immunity")
_COST = number("Stamina|Stamina cost|Cost|Usage", "stamina")
_RANGE = number("Range", "range")
_BLAST = formula("Blast damage", "blast_damage")

SPECIES = Kind(
    "Species", "Species", "species", (BONUSES, fields.LANGUAGES, SPEAKS_BASIC, DROID, SIZE), True
)
CLASSES = Kind(
    "Classes",
    "Class",
    "classes",
    (
        choice("Group", "group", _GROUPS, "Other"),
        BONUSES,
        COUNTS_AS,
        number("Karma|Starting karma|Starts at karma", "karma", None),
        fields.STAMINA_SUBSTITUTE,
        IMMUNITY,
    ),
    True,
)
HOMEWORLDS = Kind("Homeworlds", "Homeworld", "homeworlds", (BONUSES,), True)
SKILLS = Kind("Skills", "Skill", "skills", ())
WEAPONS = Kind(
    "Weapons",
    "Weapon",
    "weapons",
    (
        choice("Kind|Type|Class|Weapon class|Category", "weapon_class", WEAPON_SPELLINGS, None),
        number("Damage|Damage mod|Damage modifier|Damage bonus|Mod|Dmg", "damage_mod", None),
        _COST,
        number("Reload|Reloads in|Reload time|Turns to reload", "reload"),
        _RANGE,
        number("Weight", "weight"),
        flag("Ion|Electro|Ion or electro", "ion"),
        number("Blast radius|Radius", "blast_radius"),
        _BLAST,
    ),
)
ABILITIES = Kind(
    "Abilities",
    "Ability",
    "abilities",
    (
        _COST,
        formula("Damage|Damage formula|Formula", "damage"),
        number("Refresh|Refreshes in|Refresh time|Turns to refresh|Cooldown", "refresh"),
        _RANGE,
        flag("Force|Force ability", "force"),
        flag("Dark side", "dark_side"),
        flag("Lightning", "lightning"),
        choice("Uses|Moves karma by", "uses", spellings(EMOTIONS), None),
    ),
)
LISTS = (SKILLS, SPECIES, CLASSES, HOMEWORLDS, WEAPONS, ABILITIES)
"""The kinds of entry. Skills come first, since the others name them."""


def blank_entry(kind: Kind, name: str) -> Entry:
    """An entry about which nothing has been said."""
    if kind is WEAPONS:
        return Weapon(name, "Melee")
    makers = {SPECIES: Species, CLASSES: CharacterClass, HOMEWORLDS: Homeworld, ABILITIES: Ability}
    entry: Entry = makers[kind](name)
    return entry


def find(entries: Iterable[Any], name: str) -> Any:
    """The entry of this name, in any case, or None."""
    sought = folded(name)
    return next((entry for entry in entries if folded(entry.name) == sought), None)


def ask_weapon_class(name: str, known: Known) -> str:
    """Ask what kind a weapon is. One that its name suggests comes first."""
    words = [plain(word) for word in reversed(name.split())]
    suggested = [WEAPON_SPELLINGS[word] for word in words if word in WEAPON_SPELLINGS]
    options = list(dict.fromkeys((*suggested, LEAVE_OUT, *WEAPON_CLASSES)))
    answer = known.ledger.ask(f"weapon/{folded(name)}", f"What kind of weapon is {name}?", options)
    if answer == LEAVE_OUT:
        raise BadInput(f"Say what kind of weapon {name} is.")
    return answer


def entry_facts(facts: Iterable[Fact], kind: Kind, known: Known) -> Stated:
    """Read an entry's facts. An explosive's dice are its blast damage, whatever their label."""
    each = list(spread(facts, kind, known))
    if kind is WEAPONS and any(
        WEAPON_SPELLINGS.get(key(one.value)) == "Explosives" for one in each
    ):
        each = [
            replace(one, label=_BLAST.label) if _BLAST.alone(one.value) else one for one in each
        ]
    return stated(each, kind, known)


def updated_entry(kind: Kind, name: str, old: Entry | None, found: Stated, known: Known) -> Entry:
    """An entry, or a new one, with what a copy states."""
    entry: Any = old or blank_entry(kind, name)
    values = dict(found.values)
    if kind is WEAPONS and not values.get("weapon_class"):
        values["weapon_class"] = entry.weapon_class if old else ask_weapon_class(name, known)
    if found.skills:
        bonuses = values.get("bonuses", entry.bonuses) | found.skills
        values["bonuses"] = {skill: amount for skill, amount in bonuses.items() if amount}
    changed: Entry = replace(entry, **values)
    return changed
