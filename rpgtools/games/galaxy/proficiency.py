"""Proficiencies: taking them, and the rolled bonus that a skill has outside the formulas."""

from dataclasses import replace

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.errors import Refused, TooLarge
from ...core.house import DEFAULTS, House, HouseRule
from ...core.numbers import show
from ...core.table import QUIET, Table
from ...reading.text import plain
from .character import Character
from .names import COMBAT_PROFICIENCIES

SKILL_PROFICIENCY = HouseRule(
    "galaxy.skill-proficiency",
    "galaxy.rolled-proficiency",
    "What does proficiency add to a check that the GM calls for?",
    {
        "rolled": "Dice, rolled and kept every five levels",
        "table": "The same fixed bonus as in combat",
    },
    "The original gives skills both the fixed bonus and a rolled one. The rolled one has a worked "
    "example, and would otherwise never be used.",
)

FREE_PROFICIENCIES = 3
MOST_PROFICIENCIES = 15
HIGHEST_ROLLED_LEVEL = 500


def proficiency_price(character: Character) -> int:
    """The skill points that one more proficiency costs."""
    return 0 if len(character.proficiencies) < FREE_PROFICIENCIES else 1


def add_proficiency(character: Character, name: str, *, table: Table = QUIET) -> Character:
    """Take a proficiency in a skill, saber form or weapon class.

    Three are free, and the rest cost a skill point each.
    """
    price = proficiency_price(character)
    if plain(name) == "trakata":
        raise Refused("Trakata cannot be a proficiency.", "galaxy.saber-forms")
    if name in character.proficiencies:
        raise Refused(f"{character.name} is already proficient in {name}.", "galaxy.proficiency")
    if len(character.proficiencies) >= MOST_PROFICIENCIES:
        raise Refused(
            f"No one has more than {MOST_PROFICIENCIES} proficiencies.", "galaxy.proficiency"
        )
    if price and character.skill_points < price:
        raise Refused(
            "Each proficiency past the third costs a skill point, and none is left.",
            "galaxy.proficiency",
        )
    table.step(
        "galaxy.proficiency", f"Proficient in {name}", "", "1 skill point" if price else "free"
    )
    return replace(
        character,
        proficiencies=(*character.proficiencies, name),
        skill_points=character.skill_points - price,
    )


def _rolls_earned(character: Character, skill: str) -> int:
    if skill not in character.proficiencies or skill in COMBAT_PROFICIENCIES:
        return 0
    return 1 + character.level // 5


def _level_of_roll(place: int) -> int:
    """The level that gives the first roll, the second and so on: 1, 5, 10."""
    return max(5 * place, 1)


def kept_rolls(character: Character, skill: str) -> dict[int, int]:
    """The rolls that count toward a skill's bonus, by the level that gave them."""
    rolls = character.kept_rolls.get(skill, ())[: max(_rolls_earned(character, skill), 0)]
    return {_level_of_roll(place): total for place, total in enumerate(rolls)}


def bonuses_to_roll(character: Character, *, house: House = DEFAULTS) -> tuple[str, ...]:
    """The proficient skills whose rolled bonus has fallen behind the character's level."""
    if house[SKILL_PROFICIENCY] != "rolled":
        return ()
    return tuple(
        skill
        for skill in character.proficiencies
        if len(character.kept_rolls.get(skill, ())) < _rolls_earned(character, skill)
    )


def bonus_roll(skill: str, level: int, *, table: Table = QUIET) -> int:
    """The roll that a proficient skill gains: 1d20 at level 1, 2d20 at 5, 3d20 at 10 and so on."""
    dice = 1 + level // 5
    total = table.roll(dice, 20, f"{skill} at level {level}")
    return table.step("galaxy.rolled-proficiency", f"{skill} at level {level}", f"{dice}d20", total)


def bonus_roll_odds(skill: str, level: int) -> Distribution:
    """The odds of `bonus_roll`."""
    return odds_of(lambda table: bonus_roll(skill, level, table=table))


def _keep(character: Character, skill: str, rolls: tuple[int, ...], table: Table) -> Character:
    after = replace(character, kept_rolls={**character.kept_rolls, skill: rolls})
    counted = kept_rolls(after, skill).values()
    if len(counted) > 1:
        table.step(
            "galaxy.rolled-proficiency",
            f"{skill} bonus",
            " + ".join(map(show, counted)),
            sum(counted),
        )
    return after


def roll_bonuses(
    character: Character, *, house: House = DEFAULTS, table: Table = QUIET
) -> Character:
    """Roll and keep every bonus that the character's level has earned.

    >>> medic = Character("Tavi", level=5, proficiencies=("Medical",))
    >>> check_bonus(roll_bonuses(medic, table=Table([7, 10, 3])), "Medical")
    20
    """
    for skill in bonuses_to_roll(character, house=house):
        if character.level > HIGHEST_ROLLED_LEVEL:
            raise TooLarge(f"Proficiency bonuses can be rolled up to level {HIGHEST_ROLLED_LEVEL}.")
        rolls = character.kept_rolls.get(skill, ())
        places = range(len(rolls), _rolls_earned(character, skill))
        rolls += tuple(bonus_roll(skill, _level_of_roll(place), table=table) for place in places)
        character = _keep(character, skill, rolls, table)
    return character


def reroll_bonus(
    character: Character, skill: str, level: int, *, table: Table = QUIET
) -> Character:
    """Roll again, as the GM may allow, what a skill gained at one level. The new roll stands."""
    if level not in kept_rolls(character, skill):
        raise Refused(
            f"{character.name} has no {skill} roll from level {level}.", "galaxy.rolled-proficiency"
        )
    rolls = list(character.kept_rolls[skill])
    rolls[level // 5] = bonus_roll(skill, level, table=table)
    return _keep(character, skill, tuple(rolls), table)


def check_bonus(character: Character, skill: str, *, house: House = DEFAULTS) -> int:
    """What proficiency adds to a check that the GM calls for. Formulas use `Character.prof`."""
    if house[SKILL_PROFICIENCY] == "table":
        return character.prof(skill)
    return sum(kept_rolls(character, skill).values())
