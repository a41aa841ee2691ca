"""Each kind of list entry, in a line."""

from ....core.numbers import counted, show, signed
from ....games.galaxy.backgrounds import described
from ....games.galaxy.character import Ability, Weapon
from ....games.galaxy.lists import CharacterClass, Entry, Homeworld, Species
from ..shared.pieces import dotted


def entry_line(entry: Entry) -> str:
    """An entry's figures, for the line under its name."""
    match entry:
        case Species():
            return dotted(*_species(entry))
        case CharacterClass():
            return dotted(*_class(entry))
        case Homeworld():
            return described(entry.bonuses)
        case Weapon():
            return dotted(*_weapon(entry))
        case Ability():
            return dotted(*_ability(entry))
    return ""


def _species(species: Species) -> list[str]:
    parts = [described(species.bonuses), ", ".join(species.languages)]
    if not species.speaks_basic:
        parts.append("cannot speak Basic")
    if species.droid:
        parts.append("droid")
    if species.size != "medium":
        parts.append(species.size)
    return parts


def _class(entry: CharacterClass) -> list[str]:
    parts = []
    if entry.group != "Other":
        parts.append(f"{entry.group} group")
    parts.append(described(entry.bonuses) or "no bonuses yet")
    if entry.karma:
        parts.append(f"starts at karma {show(entry.karma)}")
    if "Calls reinforcements" in entry.traits:
        parts.append("calls reinforcements")
    return parts


def _weapon(weapon: Weapon) -> list[str]:
    parts = [weapon.weapon_class, weapon.blast_damage]
    if weapon.weapon_class == "Explosives" and not weapon.blast_damage:
        parts.append("needs its blast damage")
    if weapon.blast_radius:
        parts.append(f"radius {show(weapon.blast_radius)}")
    if weapon.range:
        parts.append(f"range {show(weapon.range)}")
    if weapon.damage_mod:
        parts.append(f"{signed(weapon.damage_mod)} damage")
    if weapon.stamina:
        parts.append(f"{show(weapon.stamina)} stamina")
    if weapon.reload:
        parts.append(f"reloads in {counted(weapon.reload, 'turn')}")
    if weapon.ion:
        parts.append("ion or electro")
    return parts


def _ability(ability: Ability) -> list[str]:
    parts = [ability.damage]
    if ability.range:
        parts.append(f"range {show(ability.range)}")
    if ability.stamina:
        parts.append(f"{show(ability.stamina)} stamina")
    if ability.refresh:
        parts.append(f"refreshes in {counted(ability.refresh, 'turn')}")
    if ability.dark_side:
        parts.append("dark side")
    elif ability.force:
        parts.append("Force")
    if ability.lightning:
        parts.append("lightning")
    if ability.uses:
        parts.append(f"uses {ability.uses}")
    return parts
