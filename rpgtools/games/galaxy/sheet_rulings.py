"""What follows by the rules when the GM changes a sheet by hand."""

from dataclasses import replace

from ...core.house import DEFAULTS, House
from ...core.numbers import show
from ...core.table import QUIET, Table
from .character import Character
from .experience import award_xp, level_is_due, xp_needed
from .karma import set_karma


def follow_ruling(
    before: Character, after: Character, *, house: House = DEFAULTS, table: Table = QUIET
) -> Character:
    """The sheet `after` the GM's change, with its consequences, each as a step of working.

    Enough XP brings its levels, no one has lost more than they have, and karma takes its tier.

    >>> tavi = Character("Tavi", level=2)
    >>> risen = follow_ruling(tavi, replace(tavi, xp=5000))
    >>> risen.level, risen.xp, risen.skill_points
    (4, 0, 10)
    """
    if after.karma != before.karma:
        after = set_karma(replace(after, karma=before.karma), after.karma, table=table)
    if after.level != before.level:
        after = _at_ruled_level(after, house, table)
    elif after.xp != before.xp and level_is_due(after, house=house):
        after = award_xp(after, 0, house=house, table=table)
    after = within_maximums(after)
    _note_pools(before, after, table)
    return after


def within_maximums(character: Character) -> Character:
    """The character having lost no more Health, Stamina or armor than they can have."""
    return replace(
        character,
        wounds=_within(character.wounds, character.max_health),
        fatigue=_within(character.fatigue, character.max_stamina),
        armor_damage=_within(character.armor_damage, character.skill("Armor")),
    )


def _within(lost: int, most: int) -> int:
    return max(min(lost, most), 0)


def _at_ruled_level(character: Character, house: House, table: Table) -> Character:
    """A level that the GM sets gives no points, and stands whatever XP the character had."""
    table.step(
        "galaxy.level-up",
        f"{character.name}'s level",
        "The GM's ruling, which changes no skill points",
        character.level,
    )
    if not level_is_due(character, house=house):
        return character
    most = xp_needed(character.level, house=house) - 1
    working = f"{show(character.xp)}, held short of the next level"
    return replace(character, xp=table.step("galaxy.experience", "XP", working, most))


def _note_pools(before: Character, after: Character, table: Table) -> None:
    if (after.health, after.max_health) != (before.health, before.max_health):
        left = f"{show(after.health)} of {show(after.max_health)}"
        table.step("galaxy.protection", f"{after.name}'s Health", "", left)
    if (after.stamina, after.max_stamina) != (before.stamina, before.max_stamina):
        left = f"{show(after.stamina)} of {show(after.max_stamina)}"
        table.step("galaxy.stamina", f"{after.name}'s Stamina", "", left)
    if after.is_down and not before.is_down:
        table.step("galaxy.defeat", after.name, "0 Health", "down")
