"""A sample for Astronomicon. Its lists are invented, and used only where the GM has none."""

from dataclasses import replace

from ...games.astronomicon import (
    Character,
    Lists,
    Outcome,
    Trait,
    budgets,
    finish_creation,
    read_lists,
    record_test,
)
from ...games.astronomicon.creation import (
    budget_of,
    home_of,
    point_cost,
    starting_level,
    starting_range,
)
from ..action import Action
from ..contents import Contents

LISTS = """
Primary Skills
Might: Brawl, Climb, Destruction*
Agility: Aim, Sneak
Grit: Endure
Intelligence: Lore, Machines*
Senses: Notice, Track
Presence: Command, Bargain
Will: Resolve
Secondary Skills
Might: Swim
Agility: Drive
Grit: Carouse
Intelligence: Ciphers, Surgery*
Presence: Sing
Will: Meditate
Factions: Lantern Fleet, Ash Choir, Tollmasters, Grey Orchard, The Unlisted
Planets
Cinderfall: Grit +1; Primary points +2; Talent: Ash Lungs
Marrow Deep: Attribute points +2; Equipment: Miner's lamp
Vesper Nine: Secondary points +3; Allies: A retired archivist
Talents
Ash Lungs: Breathes smoke unharmed
Light Sleeper: Is never caught asleep
Implants
Brass Eye: Sees in the dark
Memory Coil: Forgets nothing read
Augmentations
Third Arm: 6 UP; needs a willing surgeon
"""
PEOPLE = (
    Character(
        "Oda Renk",
        humanity=8,
        traits=(Trait("Light Sleeper", "talent"),),
        equipment="Shotgun\nRope",
    ),
    Character(
        "Silas Thorne", humanity=5, traits=(Trait("Brass Eye", "implant"),), equipment="Tool roll"
    ),
    Character(
        "Mother Quill", humanity=10, traits=(Trait("Memory Coil", "implant"),), equipment="Ledger"
    ),
)
TESTS: tuple[tuple[int, Outcome], ...] = (
    (0, "pass-with-six"),
    (1, "fail"),
    (1, "fail"),
    (1, "fail"),
    (-1, "pass"),
)


def present(campaign: Contents) -> bool:
    """Whether the campaign already has someone in this game."""
    return bool(campaign.all(Character))


def _built(person: Character, lists: Lists, turn: int) -> Character:
    """Spends the budgets on any lists. `turn` shifts what the character is good at."""
    faction, planet = (
        each[turn % len(each)].name if each else "" for each in (lists.factions, lists.planets)
    )
    draft = replace(person, phase="creation", faction=faction, planet=planet, astronomicon_points=1)
    home, left = (
        home_of(draft, lists),
        {budget.name: budget.left for budget in budgets(draft, lists)},
    )
    for lap in range(40):
        for place, entry in enumerate(lists.rated):
            level, budget = starting_level(draft, entry, home) + 1, budget_of(entry)
            favoured = lap % (1 + (place + turn) % 3) == 0
            if (
                favoured
                and level in starting_range(entry, home)
                and left[budget] >= point_cost(entry)
            ):
                left[budget] -= point_cost(entry)
                draft = draft.with_level(entry.name, level)
    return finish_creation(draft, lists, waive=True)


def add(campaign: Contents, action: Action) -> None:
    """Save the sample: three characters near the end of a session."""
    lists = campaign.one(Lists)
    if not lists.attributes:
        lists = action.save(read_lists(LISTS, into=lists).lists)
    for turn, person in enumerate(PEOPLE):
        character = replace(
            _built(person, lists, turn), pools={a.name: 3 for a in lists.attributes[turn::3]}
        )
        for place, outcome in TESTS if lists.skills else ():
            character = record_test(
                character, lists, lists.skills[(place + 3 * turn) % len(lists.skills)].name, outcome
            )
        action.save(character)
