"""Penalties that a skill cannot show, since it never goes below 0.

Charisma −3 with no points in it stands at 0, and 3 is still owed. Points and bonuses that come
later pay that first, so a skill ends the same in whatever order they came.
"""

from collections import Counter
from dataclasses import replace

from ...core.numbers import show
from .character import Character
from .lists import Lists, homeworld_of, species_of


def penalty_owed(character: Character, skill: str) -> int:
    """The points that must go into a skill before it rises from 0."""
    if character.skill(skill) > 0:
        return 0
    return character.penalties_owed.get(skill, 0)


def with_skill(character: Character, skill: str, value: int) -> Character:
    """The character with a skill at this value. Below 0, it stands at 0 and the rest is owed."""
    owed = {name: points for name, points in character.penalties_owed.items() if name != skill}
    if value <= 0:
        owed[skill] = -value
    skills = character.skills | {skill: max(value, 0)}
    return replace(character, skills=skills, penalties_owed=owed)


def add_to_skill(character: Character, skill: str, points: int) -> Character:
    """The character with points added to a skill, or taken from it."""
    if character.skill(skill) < 0:  # the GM has ruled a maximum below 100 a level
        return replace(
            character, skills=character.skills | {skill: character.skill(skill) + points}
        )
    value = character.skill(skill) - penalty_owed(character, skill)
    return with_skill(character, skill, value + points)


def before_adding(character: Character, skill: str) -> str:
    """A skill's value as the start of a line of working, with any penalty that is still owed."""
    if owed := penalty_owed(character, skill):
        return f"0 − penalty {show(owed)}"
    return show(character.skill(skill))


def with_penalties(character: Character, lists: Lists) -> Character:
    """The character owing what their species, classes, homeworld and gear take away, no more.

    A sheet that has no record for a skill at 0 is taken to have paid none of its penalty.
    """
    bonuses = Counter(species_of(character, lists).bonuses)
    bonuses.update(homeworld_of(character, lists).bonuses)
    bonuses.update(character.gear_bonuses)
    for name in character.classes:
        bonuses.update(lists.character_class(name).bonuses)
    owed = {
        skill: min(character.penalties_owed.get(skill, -bonus), -bonus)
        for skill, bonus in bonuses.items()
        if bonus < 0 and character.skill(skill) == 0
    }
    return replace(character, penalties_owed=owed)
