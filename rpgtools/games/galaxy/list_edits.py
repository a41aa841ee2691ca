"""How the lists and the sheets follow when the GM edits an entry."""

import re
from dataclasses import replace
from typing import TypeVar

from .backgrounds import change_class, change_homeworld, change_species, equip
from .character import Ability, Character, Weapon
from .lists import CharacterClass, Entry, Homeworld, Lists, Skill, Species
from .penalties import with_penalties

Holder = TypeVar("Holder", Character, Lists)
Value = TypeVar("Value")


def _renamed(name: str, old: str, new: str) -> str:
    return new if name == old else name


def _rekeyed(values: dict[str, Value], old: str, new: str) -> dict[str, Value]:
    return {_renamed(name, old, new): value for name, value in values.items()}


def _reworded(formula: str, old: str, new: str, lists: Lists) -> str:
    # Longest first, as the notation reads them: renaming "Force" spares "Force Sensitivity".
    names = "|".join(map(re.escape, sorted({old, *lists.skill_names}, key=len, reverse=True)))
    return re.sub(
        rf"(?<!\w)(?:{names})(?!\w)",
        lambda found: new if found[0].casefold() == old.casefold() else found[0],
        formula,
        flags=re.IGNORECASE,
    )


def _formulas_reworded(holder: Holder, old: str, new: str, lists: Lists) -> Holder:
    return replace(
        holder,
        weapons=tuple(
            replace(one, blast_damage=_reworded(one.blast_damage, old, new, lists))
            for one in holder.weapons
        ),
        abilities=tuple(
            replace(one, damage=_reworded(one.damage, old, new, lists)) for one in holder.abilities
        ),
    )


def rename_skill(lists: Lists, old: str, new: str) -> Lists:
    """The lists with one of the GM's skills renamed in every bonus and formula."""
    return replace(
        _formulas_reworded(lists, old, new, lists),
        skills=tuple(Skill(new) if skill.name == old else skill for skill in lists.skills),
        species=tuple(
            replace(one, bonuses=_rekeyed(one.bonuses, old, new)) for one in lists.species
        ),
        homeworlds=tuple(
            replace(one, bonuses=_rekeyed(one.bonuses, old, new)) for one in lists.homeworlds
        ),
        classes=tuple(
            replace(
                one,
                bonuses=_rekeyed(one.bonuses, old, new),
                stamina_substitute=_renamed(one.stamina_substitute, old, new),
            )
            for one in lists.classes
        ),
    )


def _with_skill_renamed(character: Character, old: str, new: str, lists: Lists) -> Character:
    return replace(
        _formulas_reworded(character, old, new, lists),
        skills=_rekeyed(character.skills, old, new),
        kept_rolls=_rekeyed(character.kept_rolls, old, new),
        penalties_owed=_rekeyed(character.penalties_owed, old, new),
        inventory=tuple(
            replace(item, bonuses=_rekeyed(item.bonuses, old, new)) for item in character.inventory
        ),
        proficiencies=tuple(
            dict.fromkeys(_renamed(name, old, new) for name in character.proficiencies)
        ),
        stamina_substitute=_renamed(character.stamina_substitute, old, new),
    )


def follow_edit(character: Character, old: Entry, new: Entry, lists: Lists) -> Character:
    """The character after the GM has edited an entry. One who does not have it is unchanged.

    `lists` are as they stood before the edit.
    """
    weapons = [weapon.name for weapon in character.weapons]
    abilities = [ability.name for ability in character.abilities]
    match old, new:
        case Skill(), Skill():
            return _with_skill_renamed(character, old.name, new.name, lists)
        case (Species() as was, Species() as now) if character.species == old.name:
            return change_species(with_penalties(character, lists), was, now)
        case (Homeworld() as was, Homeworld() as now) if character.homeworld == old.name:
            return change_homeworld(with_penalties(character, lists), was, now)
        case (CharacterClass() as was, CharacterClass() as now) if old.name in character.classes:
            return change_class(with_penalties(character, lists), was, now, lists)
        case (Weapon(), Weapon() as now) if old.name in weapons:
            armed = [now if own.name == old.name else own for own in character.weapons]
            return equip(character, armed, character.abilities, lists)
        case (Ability(), Ability() as now) if old.name in abilities:
            able = [now if own.name == old.name else own for own in character.abilities]
            return equip(character, character.weapons, able, lists)
    return character
