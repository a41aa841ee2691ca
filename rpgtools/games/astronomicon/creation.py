"""Point buy. A draft may break the rules; `finish_creation` is what holds it to them."""

from dataclasses import dataclass, replace

from ...core.errors import Refused
from ...core.numbers import counted
from ...core.shown import Shown
from ...core.table import QUIET, Table
from ...reading.text import folded
from .character import Character
from .lists import Attribute, Lists, Planet, Skill, Trait

ATTRIBUTES, PRIMARY, SECONDARY = "Attributes", "Primary Skills", "Secondary Skills"
POINTS = {ATTRIBUTES: 50, PRIMARY: 40, SECONDARY: 20}


@dataclass(frozen=True)
class Budget(Shown):
    """One of the three budgets. `points` includes the planet's."""

    name: str
    points: int
    spent: int

    @property
    def left(self) -> int:
        """What is still to spend; below zero when overspent."""
        return self.points - self.spent

    def __str__(self) -> str:
        return f"{self.left} left" if self.left >= 0 else f"{-self.left} over"


def budget_of(entry: Attribute | Skill) -> str:
    """The name of the budget that pays for it."""
    if isinstance(entry, Attribute):
        return ATTRIBUTES
    return SECONDARY if entry.secondary else PRIMARY


def point_cost(entry: Attribute | Skill) -> int:
    """What a level costs at creation."""
    return 2 if isinstance(entry, Skill) and entry.special else 1


def home_of(character: Character, lists: Lists) -> Planet:
    """The character's planet, or one that gives nothing."""
    return lists.planet(character.planet) or Planet("")


def starting_range(entry: Attribute | Skill, home: Planet) -> range:
    """The levels that it can start at. The lowest is what the planet gives."""
    most = 9 if isinstance(entry, Attribute) else 4
    return range(min(max(home.levels.get(entry.name, 0), 0), most), most + 1)


def starting_level(character: Character, entry: Attribute | Skill, home: Planet) -> int:
    """The level chosen, or the planet's if that is higher."""
    return max(character.level(entry.name), starting_range(entry, home).start)


def budgets(character: Character, lists: Lists) -> tuple[Budget, ...]:
    """The budgets for Attributes, Primary and Secondary Skills, as a character has spent them.

    >>> lists = Lists((Attribute("Might"),), (Skill("Destruction", "Might", special=True),))
    >>> oda = Character("Oda", levels={"Might": 9, "Destruction": 3})
    >>> [budget.left for budget in budgets(oda, lists)]
    [41, 34, 20]
    """
    home = home_of(character, lists)
    extra = {
        ATTRIBUTES: home.attribute_points,
        PRIMARY: home.primary_points,
        SECONDARY: home.secondary_points,
    }
    spent = dict.fromkeys(POINTS, 0)
    for entry in lists.rated:
        bought = starting_level(character, entry, home) - starting_range(entry, home).start
        spent[budget_of(entry)] += bought * point_cost(entry)
    return tuple(Budget(name, points + extra[name], spent[name]) for name, points in POINTS.items())


def creation_faults(character: Character, lists: Lists) -> list[Refused]:
    """All that keeps a new character from being finished, in order. Unspent points do not."""
    faults = []
    if lists.factions and character.faction not in (faction.name for faction in lists.factions):
        faults.append(Refused("Choose a faction.", "astronomicon.creation"))
    if lists.planets and not lists.planet(character.planet):
        faults.append(Refused("Choose a home planet.", "astronomicon.creation"))
    for budget in budgets(character, lists):
        if budget.left < 0:
            faults.append(
                Refused(
                    f"{budget.name} are {counted(-budget.left, 'point')} over.",
                    "astronomicon.point-buy",
                )
            )
    home = home_of(character, lists)
    for entry in lists.rated:
        most = starting_range(entry, home)[-1]
        if not 0 <= character.level(entry.name) <= most:
            faults.append(
                Refused(f"{entry.name} must start between 0 and {most}.", "astronomicon.point-buy")
            )
    if len(character.traits) != 1:
        faults.append(
            Refused("Choose one Talent, Implant or Augmentation.", "astronomicon.creation")
        )
    elif folded(character.traits[0].name) in map(folded, home.talents):
        message = f"{home.name} already gives {character.traits[0].name}. Choose something else."
        faults.append(Refused(message, "astronomicon.creation"))
    return faults


def check_draft(character: Character) -> None:
    """Refuse a character whose creation is over."""
    if character.phase != "creation":
        raise Refused(f"{character.name} has already been created.", "astronomicon.creation")


def finish_creation(
    character: Character, lists: Lists, *, waive: bool = False, table: Table = QUIET
) -> Character:
    """Bring a new character into play, with what the planet gives.

    With `waive`, the GM lets any fault pass.
    """
    check_draft(character)
    for fault in creation_faults(character, lists):
        if not waive:
            raise fault
        table.step(fault.rule, "Waived by the GM", str(fault), "")
    home = home_of(character, lists)
    if home.gifts:
        table.step("astronomicon.creation", f"From {home.name}", home.gifts, "")
    for budget in budgets(character, lists):
        table.step(
            "astronomicon.point-buy",
            budget.name,
            f"{budget.points} − {budget.spent} spent",
            str(budget),
        )
    notes = {trait.name: trait.note for trait in lists.traits}
    given = [Trait(name, "talent", note=notes.get(name, "")) for name in home.talents]
    return replace(
        character,
        phase="play",
        levels={
            entry.name: level
            for entry in lists.rated
            if (level := starting_level(character, entry, home))
        },
        traits=tuple({folded(trait.name): trait for trait in (*given, *character.traits)}.values()),
        dichotomy="; ".join(filter(None, [home.dichotomy, character.dichotomy])),
        equipment="\n".join(filter(None, [home.equipment, character.equipment])),
        allies="; ".join(filter(None, [home.allies, character.allies])),
    )
