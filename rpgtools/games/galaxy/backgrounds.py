"""What a character takes from the GM's lists, and how it follows when an entry changes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from ...core.numbers import signed
from ...core.table import QUIET, Table
from .character import Ability, Character, Weapon
from .lists import CharacterClass, Homeworld, Lists, Skill, Species

Entry = Species | CharacterClass | Homeworld | Skill | Weapon | Ability
Holder = TypeVar("Holder", Character, Lists)
Value = TypeVar("Value")


def described(bonuses: Mapping[str, int]) -> str:
    """Bonuses in words: `Strength +5, Luck −1`."""
    return ", ".join(f"{skill} {signed(amount)}" for skill, amount in bonuses.items() if amount)


def _with_bonuses(
    character: Character,
    old: Species | CharacterClass | Homeworld,
    new: Species | CharacterClass | Homeworld,
    table: Table,
) -> Character:
    changes = {
        skill: new.bonuses.get(skill, 0) - old.bonuses.get(skill, 0)
        for skill in old.bonuses | new.bonuses
    }
    if any(changes.values()):
        table.step("galaxy.creation", new.name or f"No longer {old.name}", "", described(changes))
    changed = {
        skill: max(character.skill(skill) + change, 0)
        for skill, change in changes.items()
        if change
    }
    return replace(character, skills=character.skills | changed)


def _followed(own: Value, old: Value, new: Value) -> Value:
    """What the GM has set by hand stays, unless the entry itself changes it."""
    return own if old == new else new


def change_species(
    character: Character, old: Species | None, new: Species | None, *, table: Table = QUIET
) -> Character:
    """Take away what one species gave, and give what another does."""
    old, new = old or Species(""), new or Species("")
    learned = [language for language in character.languages if language not in old.languages]
    return replace(
        _with_bonuses(character, old, new, table),
        species=new.name,
        languages=_followed(
            character.languages, old.languages, tuple(dict.fromkeys((*new.languages, *learned)))
        ),
        speaks_basic=_followed(character.speaks_basic, old.speaks_basic, new.speaks_basic),
        droid=_followed(character.droid, old.droid, new.droid),
        size=_followed(character.size, old.size, new.size),
    )


def change_homeworld(
    character: Character, old: Homeworld | None, new: Homeworld | None, *, table: Table = QUIET
) -> Character:
    """Take away what one homeworld gave, and give what another does."""
    old, new = old or Homeworld(""), new or Homeworld("")
    return replace(_with_bonuses(character, old, new, table), homeworld=new.name)


def change_class(
    character: Character,
    old: CharacterClass | None,
    new: CharacterClass | None,
    lists: Lists,
    *,
    table: Table = QUIET,
) -> Character:
    """Swap one class for another, or with None add or drop one, whatever the rules allow. Karma stays as it is."""
    old, new = old or CharacterClass(""), new or CharacterClass("")
    names = [new.name if name == old.name else name for name in character.classes]
    others = [lists.character_class(name) for name in character.classes if name != old.name]
    lost = set(old.traits).difference(new.traits, *(other.traits for other in others))
    substitute = character.stamina_substitute
    if substitute in ("", old.stamina_substitute):
        substitute = next(
            (one.stamina_substitute for one in (new, *others) if one.stamina_substitute), ""
        )
    return replace(
        _with_bonuses(character, old, new, table),
        classes=tuple(filter(None, dict.fromkeys((*names, new.name)))),
        traits=tuple(
            trait for trait in dict.fromkeys((*character.traits, *new.traits)) if trait not in lost
        ),
        stamina_substitute=substitute,
        diplomatic_immunity=max(
            character.diplomatic_immunity + new.diplomatic_immunity - old.diplomatic_immunity, 0
        ),
    )


def equip(
    character: Character, weapons: Iterable[Weapon], abilities: Iterable[Ability], lists: Lists
) -> Character:
    """Set a character's weapons and abilities. The GM's own skills start at 0, so that any formula can name them."""
    skills = {skill.name: 0 for skill in lists.skills} | character.skills
    return replace(character, weapons=tuple(weapons), abilities=tuple(abilities), skills=skills)


def _rekeyed(values: dict[str, Value], old: str, new: str) -> dict[str, Value]:
    return {new if name == old else name: value for name, value in values.items()}


def _reworded(formula: str, old: str, new: str, lists: Lists) -> str:
    # Longest first, as the notation reads them: renaming "Force" leaves "Force Sensitivity" alone.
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
                stamina_substitute=new if one.stamina_substitute == old else one.stamina_substitute,
            )
            for one in lists.classes
        ),
    )


def _with_skill_renamed(character: Character, old: str, new: str, lists: Lists) -> Character:
    return replace(
        _formulas_reworded(character, old, new, lists),
        skills=_rekeyed(character.skills, old, new),
        kept_rolls=_rekeyed(character.kept_rolls, old, new),
        proficiencies=tuple(
            dict.fromkeys(new if name == old else name for name in character.proficiencies)
        ),
        stamina_substitute=new
        if character.stamina_substitute == old
        else character.stamina_substitute,
    )


def follow_edit(character: Character, old: Entry, new: Entry, lists: Lists) -> Character:
    """The character after the GM has edited an entry of `lists`. One who does not have it is unchanged."""
    match old, new:
        case Skill(), Skill():
            return _with_skill_renamed(character, old.name, new.name, lists)
        case (Species() as was, Species() as now) if character.species == old.name:
            return change_species(character, was, now)
        case (Homeworld() as was, Homeworld() as now) if character.homeworld == old.name:
            return change_homeworld(character, was, now)
        case (CharacterClass() as was, CharacterClass() as now) if old.name in character.classes:
            return change_class(character, was, now, lists)
        case (Weapon(), Weapon() as now) if any(own.name == old.name for own in character.weapons):
            weapons = [now if own.name == old.name else own for own in character.weapons]
            return equip(character, weapons, character.abilities, lists)
        case (Ability(), Ability() as now) if any(
            own.name == old.name for own in character.abilities
        ):
            abilities = [now if own.name == old.name else own for own in character.abilities]
            return equip(character, character.weapons, abilities, lists)
    return character
