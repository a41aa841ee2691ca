"""Making a character, and placing skill points then or later."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from ...core.errors import Refused
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from .backgrounds import change_class, change_homeworld, change_species, described
from .character import Character
from .lists import CharacterClass, Homeworld, Lists, Species
from .penalties import add_to_skill, before_adding, penalty_owed
from .proficiency import FREE_PROFICIENCIES, add_proficiency

CREATION_POINTS = 300


def points_spent(placed: Mapping[str, int], proficiencies: Collection[str] = ()) -> int:
    """The sum of these points, and of a new character's proficiencies past the free three."""
    return sum(placed.values()) + max(len(proficiencies) - FREE_PROFICIENCIES, 0)


def points_left(budget: int, placed: Mapping[str, int], proficiencies: Collection[str] = ()) -> int:
    """What is left of a budget of skill points: less than 0 if it is overspent."""
    return budget - points_spent(placed, proficiencies)


def place_points(
    character: Character, placed: Mapping[str, int], *, table: Table = QUIET
) -> Character:
    """Put skill points that the character has in hand into skills.

    Points go first to buy back a penalty that is still owed.

    Raises:
        Refused: They are more than the character has, or one is below 0.
    """
    if any(points < 0 for points in placed.values()):
        raise Refused("Points cannot be taken out of a skill.", "galaxy.skills")
    if (left := points_left(character.skill_points, placed)) < 0:
        raise Refused(f"That is {counted(-left, 'point')} too many.", "galaxy.level-up")
    for skill, points in placed.items():
        if points:
            working = f"{before_adding(character, skill)} + {show(points)}"
            character = add_to_skill(character, skill, points)
            if owed := penalty_owed(character, skill):
                working += f", with {show(owed)} still to buy back"
            table.step("galaxy.skills", skill, working, character.skill(skill))
    working = f"{show(character.skill_points)} − {show(points_spent(placed))}"
    table.step("galaxy.level-up", "Points left", working, left)
    return replace(character, skill_points=left)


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
    """A level 1 character, with the points `placed` in skills and every bonus.

    Points left over stay in hand.

    Raises:
        Refused: The budget is overspent, or a proficiency is not allowed.

    >>> ullin = Species("Ullin", {"Strength": 5})
    >>> tavi = create_character("Tavi", {"Strength": 30, "Health": 250}, species=ullin)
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
        dict(placed),
        skill_points=points_left(budget, placed),
        karma=character_class.karma if character_class else 0,
    )
    character = change_species(character, None, species, table=table)
    character = change_class(character, None, character_class, Lists(), table=table)
    character = change_homeworld(character, None, homeworld, table=table)
    trained = {skill: value for skill, value in character.skills.items() if value > 0}
    character = replace(character, skills=trained)
    for proficiency in proficiencies:
        character = add_proficiency(character, proficiency, table=table)
    for pool, most in (("Health", character.max_health), ("Stamina", character.max_stamina)):
        table.step("galaxy.creation", pool, f"100 + {show(character.skill(pool))}", most)
    return character
