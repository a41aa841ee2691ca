"""Making a character, and placing skill points then or later."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from ...core.errors import Refused
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from .backgrounds import change_class, change_homeworld, change_species, described
from .character import Character
from .lists import CharacterClass, Homeworld, Lists, Species
from .proficiency import FREE_PROFICIENCIES, add_proficiency

CREATION_POINTS = 300


def points_spent(placed: Mapping[str, int], proficiencies: Collection[str] = ()) -> int:
    """What these points in skills come to, with a new character's proficiencies past the free three."""
    return sum(placed.values()) + max(len(proficiencies) - FREE_PROFICIENCIES, 0)


def points_left(budget: int, placed: Mapping[str, int], proficiencies: Collection[str] = ()) -> int:
    """What is left of a budget of skill points: less than 0 if it is overspent."""
    return budget - points_spent(placed, proficiencies)


def place_points(
    character: Character, placed: Mapping[str, int], *, table: Table = QUIET
) -> Character:
    """Put skill points that the character has in hand into skills."""
    if any(points < 0 for points in placed.values()):
        raise Refused("Points cannot be taken out of a skill.", "galaxy.skills")
    if (left := points_left(character.skill_points, placed)) < 0:
        raise Refused(f"That is {counted(-left, 'point')} too many.", "galaxy.level-up")
    raised = {
        skill: table.step(
            "galaxy.skills",
            skill,
            f"{show(character.skill(skill))} + {show(points)}",
            character.skill(skill) + points,
        )
        for skill, points in placed.items()
        if points
    }
    table.step(
        "galaxy.level-up",
        "Points left",
        f"{show(character.skill_points)} − {show(points_spent(placed))}",
        left,
    )
    return replace(character, skills=character.skills | raised, skill_points=left)


def create_character(
    name: str,
    placed: Mapping[str, int],
    *,
    species: Species | None = None,
    character_class: CharacterClass | None = None,
    homeworld: Homeworld | None = None,
    proficiencies: Iterable[str] = (),
    budget: int = CREATION_POINTS,
    table: Table = QUIET,
) -> Character:
    """A level 1 character, with the points `placed` in skills and every bonus. Points left over stay in hand.

    >>> tavi = create_character("Tavi", {"Strength": 30, "Health": 250}, species=Species("Ullin", {"Strength": 5}))
    >>> tavi.skill("Strength"), tavi.max_health, tavi.skill_points
    (35, 350, 20)
    """
    proficiencies = tuple(proficiencies)
    if any(points < 0 for points in placed.values()):
        raise Refused("A skill cannot start below 0.", "galaxy.creation")
    if (left := points_left(budget, placed, proficiencies)) < 0:
        raise Refused(
            f"That is {counted(-left, 'point')} over the {show(budget)} allowed.", "galaxy.creation"
        )
    table.step("galaxy.creation", "Points placed", described(placed), points_spent(placed))
    character = Character(
        name,
        skill_points=points_left(budget, placed),
        karma=character_class.karma if character_class else 0,
    )
    character = change_species(character, None, species, table=table)
    character = change_class(character, None, character_class, Lists(), table=table)
    character = change_homeworld(character, None, homeworld, table=table)
    # Added up first and only then kept from going below 0, so that a bonus can make up for a penalty.
    totals = Counter(placed)
    for entry in (species, character_class, homeworld):
        totals.update(entry.bonuses if entry else {})
    character = replace(
        character, skills={skill: total for skill, total in totals.items() if total > 0}
    )
    for proficiency in proficiencies:
        character = add_proficiency(character, proficiency, table=table)
    table.step(
        "galaxy.creation",
        "Health",
        f"100 + {show(character.skill('Health'))}",
        character.max_health,
    )
    table.step(
        "galaxy.creation",
        "Stamina",
        f"100 + {show(character.skill('Stamina'))}",
        character.max_stamina,
    )
    return character
