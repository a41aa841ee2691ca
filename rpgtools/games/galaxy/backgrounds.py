"""What a character takes from the GM's lists: a species, classes, a homeworld and gear."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import TypeVar

from ...core.numbers import signed
from ...core.table import QUIET, Table
from .character import Ability, Character, Weapon
from .lists import CharacterClass, Homeworld, Lists, Species, homeworld_of, species_of
from .penalties import add_to_skill, with_penalties

Value = TypeVar("Value")


def described(bonuses: Mapping[str, int]) -> str:
    """Bonuses in words: `Strength +5, Luck −1`."""
    return ", ".join(f"{skill} {signed(amount)}" for skill, amount in bonuses.items() if amount)


def exchange_bonuses(
    character: Character, old: Mapping[str, int], new: Mapping[str, int], label: str, table: Table
) -> Character:
    """The character's skills with one set of bonuses in place of another."""
    changes = {skill: new.get(skill, 0) - old.get(skill, 0) for skill in {**old, **new}}
    if any(changes.values()):
        table.step("galaxy.creation", label, "", described(changes))
    for skill, change in changes.items():
        if change:
            character = add_to_skill(character, skill, change)
    return character


def _with_bonuses(
    character: Character,
    old: Species | CharacterClass | Homeworld,
    new: Species | CharacterClass | Homeworld,
    table: Table,
) -> Character:
    label = new.name or f"No longer {old.name}"
    return exchange_bonuses(character, old.bonuses, new.bonuses, label, table)


def _followed(own: Value, old: Value, new: Value) -> Value:
    """`new` if it differs from `old`, and otherwise what the character had."""
    return own if old == new else new


def change_species(
    character: Character, old: Species | None, new: Species | None, *, table: Table = QUIET
) -> Character:
    """Take away what one species gave, and give what another does."""
    old, new = old or Species(""), new or Species("")
    learned = [language for language in character.languages if language not in old.languages]
    languages = character.languages
    if old.languages != new.languages:
        languages = tuple(dict.fromkeys((*new.languages, *learned)))
    return replace(
        _with_bonuses(character, old, new, table),
        species=new.name,
        languages=languages,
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
    """Swap one class for another, or with None add or drop one, whatever the rules allow.

    Karma stays as it is.
    """
    old, new = old or CharacterClass(""), new or CharacterClass("")
    names = [new.name if name == old.name else name for name in character.classes]
    others = [lists.character_class(name) for name in character.classes if name != old.name]
    lost = set(old.traits).difference(new.traits, *(other.traits for other in others))
    substitute = character.stamina_substitute
    if substitute in ("", old.stamina_substitute):
        substitute = next(
            (one.stamina_substitute for one in (new, *others) if one.stamina_substitute), ""
        )
    traits = dict.fromkeys((*character.traits, *new.traits))
    immunity = character.diplomatic_immunity + new.diplomatic_immunity - old.diplomatic_immunity
    return replace(
        _with_bonuses(character, old, new, table),
        classes=tuple(name for name in dict.fromkeys((*names, new.name)) if name),
        traits=tuple(trait for trait in traits if trait not in lost),
        stamina_substitute=substitute,
        diplomatic_immunity=max(immunity, 0),
    )


def exchange_background(
    before: Character, sheet: Character, lists: Lists, *, table: Table = QUIET
) -> Character:
    """An edited sheet, with what its new species, homeworld and classes give in place of the old.

    A size, or a tick for droid or Basic, that the GM changed in the same edit stands.
    """
    unchanged = replace(
        sheet, species=before.species, homeworld=before.homeworld, classes=before.classes
    )
    if sheet == unchanged:
        return sheet
    after = with_penalties(unchanged, lists)
    was, now = species_of(before, lists), species_of(sheet, lists)
    after = change_species(after, was, now, table=table)
    home, new_home = homeworld_of(before, lists), homeworld_of(sheet, lists)
    after = change_homeworld(after, home, new_home, table=table)
    classes = tuple(dict.fromkeys(sheet.classes))
    dropped = [lists.character_class(name) for name in before.classes if name not in classes]
    added = [lists.character_class(name) for name in classes if name not in before.classes]
    for old_class, new_class in zip_longest(dropped, added):
        after = change_class(after, old_class, new_class, lists, table=table)
    return replace(
        after,
        classes=classes,
        size=_followed(after.size, before.size, sheet.size),
        droid=_followed(after.droid, before.droid, sheet.droid),
        speaks_basic=_followed(after.speaks_basic, before.speaks_basic, sheet.speaks_basic),
    )


def equip(
    character: Character, weapons: Iterable[Weapon], abilities: Iterable[Ability], lists: Lists
) -> Character:
    """Set a character's weapons and abilities.

    The GM's own skills start at 0, so that any formula can name them.
    """
    skills = {skill.name: 0 for skill in lists.skills} | character.skills
    return replace(character, weapons=tuple(weapons), abilities=tuple(abilities), skills=skills)
