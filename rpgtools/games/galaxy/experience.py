"""XP and levels."""

from collections.abc import Iterable
from dataclasses import replace
from math import isqrt

from ...core.errors import Refused
from ...core.house import DEFAULTS, House, HouseRule
from ...core.numbers import counted, show
from ...core.table import QUIET, Modifier, Table
from .character import Character, proficiency_bonus
from .rounding import round_down, with_modifiers

XP_COUNTING = HouseRule(
    "galaxy.xp-counting",
    "galaxy.experience",
    "Is XP spent on each level?",
    {
        "per-level": "Yes: leaving level L costs 1,000 × L, and the rest carries over",
        "total": "No: a level comes with every 1,000 XP of the lifetime total",
    },
    "The original asks 1,000 XP for level 2 and 2,000 for level 3, and does not say whether the "
    "count starts again. Spending it makes each level longer than the last.",
)


def xp_needed(level: int, *, house: House = DEFAULTS) -> int:
    """The XP to earn between reaching this level and leaving it."""
    return 1000 * level if house[XP_COUNTING] == "per-level" else 1000


def level_is_due(character: Character, *, house: House = DEFAULTS) -> bool:
    """Whether the character holds enough XP for a level that they have not taken."""
    return character.xp >= xp_needed(character.level, house=house)


def _xp_to_reach(level: int, house: House) -> int:
    if house[XP_COUNTING] == "per-level":
        return 500 * level * (level - 1)
    return 1000 * (level - 1)


def _level_at(lifetime: int, house: House) -> int:
    """The inverse of `_xp_to_reach`, rounded down."""
    if house[XP_COUNTING] == "per-level":
        return (1 + isqrt(1 + 4 * (lifetime // 500))) // 2
    return lifetime // 1000 + 1


def lifetime_xp(character: Character, *, house: House = DEFAULTS) -> int:
    """The XP that the character's levels stand for, and what they have toward the next."""
    return _xp_to_reach(character.level, house) + character.xp


def points_per_level(character: Character) -> int:
    """The skill points that each new level gives: 5 + Knowledge."""
    return round_down(5 + character.skill("Knowledge"))


def gain_levels(character: Character, levels: int, *, table: Table = QUIET) -> Character:
    """Raise a character by some levels, each with its skill points, 100 Health and 100 Stamina."""
    if levels < 0:
        raise Refused("Levels are never lost.", "galaxy.level-up")
    if not levels:
        return character
    working = f"{counted(levels, 'level')} × (5 + {character.term('Knowledge')[0]})"
    points = levels * points_per_level(character)
    after = replace(
        character, level=character.level + levels, skill_points=character.skill_points + points
    )
    name = character.name
    table.step(
        "galaxy.level-up",
        f"{name}'s level",
        f"{show(character.level)} + {show(levels)}",
        after.level,
    )
    table.step("galaxy.level-up", "New skill points", working, points)
    table.step(
        "galaxy.level-up",
        "More Health, and Stamina",
        f"{counted(levels, 'level')} × 100",
        100 * levels,
    )
    if (bonus := proficiency_bonus(after.level)) != proficiency_bonus(character.level):
        table.step(
            "galaxy.proficiency",
            "Proficiency bonus",
            "2 + 1 for each five levels past the first",
            bonus,
        )
    return after


def party_level(characters: Iterable[Character]) -> int:
    """The highest level among the party's living members."""
    return max(
        (character.level for character in characters if character.in_party and not character.dead),
        default=1,
    )


def catch_up(character: Character, level: int, *, table: Table = QUIET) -> Character:
    """Raise a late joiner or an absent player to the party's level."""
    if character.level >= level:
        raise Refused(
            f"{character.name} is already level {show(character.level)}.", "galaxy.level-up"
        )
    return gain_levels(character, level - character.level, table=table)


def enemy_xp(character: Character, turns: int, *, table: Table = QUIET) -> int:
    """The XP for defeating an enemy, or several, in so many of this character's turns."""
    working = f"{counted(turns, 'turn')} × {character.term('Knowledge')[0]}"
    earned = round_down(turns * character.skill("Knowledge"))
    return table.step("galaxy.experience", f"{character.name} earns", working, earned)


def award_xp(
    character: Character, xp: int, *, house: House = DEFAULTS, table: Table = QUIET
) -> Character:
    """Give XP, and every level that it pays for. Both count toward the present mission.

    >>> after = award_xp(Character("Tavi", {"Knowledge": 25}), 2999)
    >>> after.level, after.xp, after.skill_points, after.max_health
    (2, 1999, 30, 200)
    """
    if xp < 0:
        raise Refused("An award of XP cannot be less than 0.", "galaxy.experience")
    lifetime = max(lifetime_xp(character, house=house) + xp, 0)
    level = max(_level_at(lifetime, house), character.level)
    left, levels = lifetime - _xp_to_reach(level, house), level - character.level
    working = f"{show(character.xp)} + {show(xp)}"
    if levels:
        working += f" − {show(character.xp + xp - left)} for {counted(levels, 'level')}"
    table.step(
        "galaxy.experience", f"{character.name}'s XP toward level {show(level + 1)}", working, left
    )
    return replace(
        gain_levels(character, levels, table=table),
        xp=left,
        mission_levels=character.mission_levels + levels,
        mission_xp=character.mission_xp + xp,
    )


def mission_xp(
    character: Character, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> int:
    """The XP for completing the mission: its levels gained × its XP gained, and modifiers."""
    gained = f"{counted(character.mission_levels, 'level')} × {show(character.mission_xp)} XP"
    working, total = with_modifiers(
        (gained, character.mission_levels * character.mission_xp), modifiers
    )
    return table.step("galaxy.experience", f"{character.name} earns", working, round_down(total))


def start_mission(character: Character) -> Character:
    """Begin counting a mission's levels and XP afresh."""
    return replace(character, mission_levels=0, mission_xp=0)


def complete_mission(
    character: Character,
    *,
    modifiers: Iterable[Modifier] = (),
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Character:
    """Award the mission's XP, and start counting for the next."""
    earned = mission_xp(character, modifiers=modifiers, table=table)
    return start_mission(award_xp(character, earned, house=house, table=table))
