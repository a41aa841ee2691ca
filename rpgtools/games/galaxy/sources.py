"""Where each number on a sheet comes from. The parts always add up to that number."""

from ...core.table import Modifier
from .character import Ability, Character, Weapon
from .karma import karma_tier
from .lists import Lists, homeworld_of, species_of

PLACED = "placed points"


def _without_zeros(*parts: Modifier) -> tuple[Modifier, ...]:
    return tuple(part for part in parts if part.amount)


def skill_sources(character: Character, skill: str, lists: Lists) -> tuple[Modifier, ...]:
    """The parts of a skill: placed points, then species, classes, homeworld and gear.

    A sheet keeps final values, so the placed points are whatever the bonuses do not explain.

    >>> from rpgtools.games.galaxy import Species
    >>> lists = Lists(species=(Species("Ullin", {"Luck": 5}),))
    >>> tavi = Character("Tavi", {"Luck": 12}, species="Ullin")
    >>> [(part.label, part.amount) for part in skill_sources(tavi, "Luck", lists)]
    [('placed points', 7), ('Ullin species', 5)]
    """
    species, homeworld = species_of(character, lists), homeworld_of(character, lists)
    classes = [lists.character_class(name) for name in character.classes]
    givers = [
        (f"{species.name} species", species.bonuses),
        *((f"{entry.name} class", entry.bonuses) for entry in classes),
        (f"{homeworld.name} homeworld", homeworld.bonuses),
        *((item.name, item.bonuses) for item in character.inventory),
    ]
    bonuses = [Modifier(label, given.get(skill, 0)) for label, given in givers]
    net = sum(bonus.amount for bonus in bonuses)
    owed = 0
    if character.skill(skill) == 0 and net < 0:
        owed = min(character.penalties_owed.get(skill, -net), -net)
    rest = character.skill(skill) - net - owed
    return _without_zeros(
        Modifier(PLACED, max(rest, 0)),
        *bonuses,
        Modifier("by the GM's ruling", min(rest, 0)),
        Modifier("to hold it at 0", owed),
    )


def pool_sources(character: Character, pool: str, lists: Lists) -> tuple[Modifier, ...]:
    """The parts of the maximum Health or Stamina."""
    levels = Modifier(f"for level {character.level:,}", 100 * character.level)
    return levels, *skill_sources(character, pool, lists)


def _proficiencies_counted(means: Weapon | Ability) -> tuple[str, ...]:
    if isinstance(means, Ability):
        return ("Force Sensitivity",) if means.force else ()
    if means.weapon_class in ("Lightsaber", "Explosives"):
        return ()
    if means.weapon_class == "Melee":
        return ("Melee",)
    return "Accuracy", means.weapon_class


def damage_sources(character: Character, means: Weapon | Ability) -> tuple[Modifier, ...]:
    """What is added to the damage of a weapon or an ability, on top of its formula.

    A lightsaber's form may add more, and a shot from cover adds only karma.
    """
    if isinstance(means, Ability) and not means.damage:
        return ()
    tier = karma_tier(character.karma)
    from_karma = tier.damage_bonus
    if isinstance(means, Ability) and means.dark_side:
        from_karma += tier.dark_ability_bonus
    return _without_zeros(
        Modifier("weapon", means.damage_mod if isinstance(means, Weapon) else 0),
        *(
            Modifier(f"{name} proficiency", character.prof(name))
            for name in _proficiencies_counted(means)
        ),
        Modifier(f"karma tier {tier.name}", from_karma),
    )
