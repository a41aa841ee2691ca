"""Rolling a skill where the rules give no formula."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.house import DEFAULTS, House
from ...core.shown import Shown
from ...core.table import QUIET, Modifier, Table
from .character import Character, proficiency_bonus
from .karma import KARMA_DIE, karma_roll
from .lists import Lists
from .names import EMOTIONS
from .proficiency import check_bonus
from .rounding import with_modifiers

RULE = "galaxy.skill-check"


@dataclass(frozen=True)
class SkillCheck(Shown):
    """A check's total, and the `character` afterwards, with any new karma."""

    character: Character
    total: int


def skill_check(
    character: Character,
    skill: str,
    modifiers: Iterable[Modifier] = (),
    *,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> SkillCheck:
    """Roll 1d20 + the skill + its proficiency + modifiers. Rage and Serenity then move karma.

    >>> skill_check(Character("Tavi", {"Tech": 22}), "Tech", table=Table([9])).total
    31
    """
    face = table.roll(1, 20, f"the {skill} check")
    words, value = character.term(skill)
    proficiency = Modifier("proficiency", check_bonus(character, skill, house=house))
    working, total = with_modifiers(
        (f"1d20 ({face}) + {words}", face + value), [proficiency, *modifiers]
    )
    table.step(RULE, f"{skill} check", working, total)
    for emotion in EMOTIONS:
        if skill == emotion:
            character = karma_roll(character, emotion, table=table).character
    return SkillCheck(character, int(total))


def roll_names(character: Character, lists: Lists) -> dict[str, int]:
    """What a typed roll can name: every skill, `Level`, and `prof` for the proficiency bonus."""
    extras = {"Level": character.level, "prof": proficiency_bonus(character.level)}
    return extras | dict.fromkeys(lists.skill_names, 0) | character.skills


def check_odds(
    character: Character, skill: str, modifiers: Sequence[Modifier] = (), *, house: House = DEFAULTS
) -> Distribution:
    """The odds of a check's total."""
    return odds_of(
        lambda table: skill_check(character, skill, modifiers, house=house, table=table).total,
        ignore=[KARMA_DIE],
    )
