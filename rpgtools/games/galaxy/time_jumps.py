"""Skipping years of the story."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.errors import Refused, TooLarge
from ...core.numbers import counted
from ...core.table import MOST_DICE, QUIET, Table
from .character import Character
from .experience import gain_levels, points_per_level
from .penalties import add_to_skill, before_adding
from .story import Story

RULE = "galaxy.time-jump"
MOST_LISTED = 20

Fate = Literal["continues", "descendant", "padawan", "dies"]

FATES: dict[Fate, str] = {
    "continues": "Continues, 1d20 levels higher",
    "descendant": "Gives way to a descendant",
    "padawan": "Gives way to a Padawan",
    "dies": "Dies; the player starts at level 1",
}


@dataclass(frozen=True)
class JumpPlan:
    """What becomes of one character. With no `skills` listed, their new points stay in hand."""

    character: Character
    fate: Fate = "continues"
    skills: tuple[str, ...] = ()


def fates(character: Character, story: Story) -> tuple[Fate, ...]:
    """What can become of this character in a jump that starts in the story's era."""
    padawan = character.is_jedi and story.era in ("high-republic", "clone-wars")
    return "continues", "padawan" if padawan else "descendant", "dies"


def strongest_skills(character: Character) -> tuple[str, ...]:
    """A list to start from: the best skills, as many as share a d20 evenly, up to ten."""
    best = sorted(
        (name for name, value in character.skills.items() if value > 0),
        key=character.skill,
        reverse=True,
    )
    for count in (10, 5, 4, 2):
        if count <= len(best):
            return tuple(sorted(best[:count]))
    return tuple(best)


def skill_faces(skills: Sequence[str]) -> dict[str, range]:
    """The faces of the d20 that pick each listed skill.

    A short list starts again, until all twenty are used.

    >>> list(skill_faces(["Luck", "Tech", "Rage", "Armor"])["Tech"])
    [2, 6, 10, 14, 18]
    """
    listed = dict.fromkeys(skills)
    if len(listed) > MOST_LISTED:
        raise Refused(f"A player lists twenty skills at most, not {len(listed)}.", RULE)
    return {skill: range(place, 21, len(listed)) for place, skill in enumerate(listed, start=1)}


def jump_levels(character: Character, *, table: Table = QUIET) -> Character:
    """A continuing character with their 1d20 levels, and the points from them still in hand."""
    levels = table.step(
        RULE,
        f"{character.name} gains",
        "1d20 levels",
        table.roll(1, 20, f"{character.name}'s levels"),
    )
    return gain_levels(character, levels, table=table)


def level_odds() -> Distribution:
    """The odds of the levels that a continuing character gains."""
    return odds_of(lambda table: jump_levels(Character(""), table=table).level - 1)


def check_plan(plan: JumpPlan, story: Story) -> None:
    """Refuse a plan that the rules do not allow, or whose dice might be too many."""
    character = plan.character
    if plan.fate not in fates(character, story):
        raise Refused(
            "Jedi of the High Republic and the Clone Wars leave Padawans; "
            "everyone else, descendants.",
            RULE,
        )
    if (
        plan.fate == "continues"
        and skill_faces(plan.skills)
        and 20 * points_per_level(character) > MOST_DICE
    ):
        raise TooLarge(
            f"{character.name} could gain over {MOST_DICE:,} points, too many to roll for. "
            "List no skills, and place them by hand."
        )


def _continued(plan: JumpPlan, table: Table) -> Character:
    before, faces = plan.character, skill_faces(plan.skills)
    after = jump_levels(before, table=table)
    if not faces:
        return after
    rolled = Counter(
        table.faces(after.skill_points - before.skill_points, 20, f"{before.name}'s skill points")
    )
    for skill, picks in faces.items():
        if points := sum(rolled[face] for face in picks):
            rolls = f"{counted(points, 'roll')} of {', '.join(map(str, picks))}"
            working = f"{before_adding(after, skill)} + {rolls}"
            after = add_to_skill(after, skill, points)
            table.step(RULE, skill, working, after.skill(skill))
    return replace(after, skill_points=before.skill_points)


def time_jump(
    plans: Iterable[JumpPlan], story: Story, *, agreed: bool, table: Table = QUIET
) -> tuple[Character, ...]:
    """The characters after a jump.

    Those who do not continue leave the party, and their players make new sheets.
    """
    plans = tuple(plans)
    if not agreed:
        raise Refused("Every player must agree to a time jump.", RULE)
    for plan in plans:
        check_plan(plan, story)
    after = []
    for plan in plans:
        if plan.fate == "continues":
            after.append(_continued(plan, table))
        else:
            table.step(RULE, plan.character.name, FATES[plan.fate], "new sheet")
            dead = plan.character.dead or plan.fate == "dies"
            after.append(replace(plan.character, in_party=False, dead=dead))
    return tuple(after)
