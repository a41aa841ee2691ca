"""The GM's own lists: what the rules leave out."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from ...core.document import Document
from ...core.errors import BadInput
from ...core.notation import parse
from ...reading.text import folded
from .character import Ability, Character, Weapon
from .names import COMBAT_PROFICIENCIES, SKILLS, Size, Trait

ClassGroup = Literal[
    "Civilian", "Scum and Villainy", "Rebel", "Imperial", "Jedi", "Dark side", "Other"
]
CLASS_GROUPS: tuple[ClassGroup, ...] = get_args(ClassGroup)


@dataclass(frozen=True)
class Species:
    """A species, with its bonuses to skills and the languages that it speaks besides Basic."""

    name: str
    bonuses: dict[str, int] = field(default_factory=dict)
    languages: tuple[str, ...] = ()
    speaks_basic: bool = True
    droid: bool = False
    size: Size = "medium"


@dataclass(frozen=True)
class CharacterClass:
    """A class, with its bonuses to skills. `karma` is where a character who begins in it starts."""

    name: str
    group: ClassGroup = "Other"
    bonuses: dict[str, int] = field(default_factory=dict)
    traits: tuple[Trait, ...] = ()
    karma: int = 0
    stamina_substitute: str = ""
    diplomatic_immunity: int = 0


@dataclass(frozen=True)
class Homeworld:
    """A homeworld, with its bonuses to skills."""

    name: str
    bonuses: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Skill:
    """A skill that the GM has added."""

    name: str


Entry = Species | CharacterClass | Homeworld | Skill | Weapon | Ability
"""Anything on the lists."""

NAMED_CLASSES = (
    CharacterClass(
        "Administrator", "Civilian", traits=("Open to Senators", "Calls reinforcements")
    ),
    CharacterClass("Clone", traits=("Clone",)),
    CharacterClass("Cultist", "Dark side", traits=("Dark-sider", "Rival or Cultist")),
    CharacterClass("Fallen Jedi", "Dark side", traits=("Dark-sider",)),
    CharacterClass(
        "Imperial Officer", "Imperial", traits=("Open to Senators", "Calls reinforcements")
    ),
    CharacterClass("Jedi", "Jedi", traits=("Jedi",)),
    CharacterClass("Nobility", "Civilian", traits=("Open to Senators", "Calls reinforcements")),
    CharacterClass("Radical", "Jedi", traits=("Jedi", "Radical")),
    CharacterClass("Rival", traits=("Rival or Cultist",)),
    CharacterClass("Senator", "Civilian", traits=("Senator", "Calls reinforcements")),
    CharacterClass("Sith Cultist", "Dark side", traits=("Dark-sider", "Rival or Cultist")),
    CharacterClass("Veteran", traits=("Veteran", "Calls reinforcements")),
)
"""The classes that the rules mention, with no bonuses: those are the GM's to add."""


@dataclass(frozen=True)
class Lists(Document, kind="galaxy.lists"):
    """What characters are made from. A campaign has one: `campaign.one(Lists)`."""

    species: tuple[Species, ...] = ()
    classes: tuple[CharacterClass, ...] = NAMED_CLASSES
    homeworlds: tuple[Homeworld, ...] = ()
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    abilities: tuple[Ability, ...] = ()

    @property
    def skill_names(self) -> tuple[str, ...]:
        """The rules' skills and the GM's, in alphabetical order."""
        return tuple(sorted({*SKILLS, *(skill.name for skill in self.skills)}, key=str.casefold))

    def character_class(self, name: str) -> CharacterClass:
        """A class by name. One that is not on the list gives nothing."""
        return next((entry for entry in self.classes if entry.name == name), CharacterClass(name))

    @property
    def proficiency_names(self) -> tuple[str, ...]:
        """Everything that a character can be proficient in."""
        return tuple(dict.fromkeys((*COMBAT_PROFICIENCIES, *self.skill_names)))

    def check_formula(self, formula: str) -> str:
        """Give a damage formula back if it is dice notation that names only these skills.

        Raises:
            BadInput: It is not.
        """
        if not formula:
            return formula
        comment = parse(formula, dict.fromkeys(self.skill_names, 1)).comment
        if comment and "#" not in formula:
            raise BadInput(f"“{comment[:40]}” is not a skill. Put a # before a remark.")
        return formula


def check_entry(entry: Entry, lists: Lists) -> None:
    """Refuse an entry that could not be played with."""
    if isinstance(entry, Skill):
        if folded(entry.name) in map(folded, (*SKILLS, *COMBAT_PROFICIENCIES)):
            raise BadInput(f"The rules already have “{entry.name}”. Choose another name.")
    elif isinstance(entry, Weapon):
        if entry.weapon_class == "Explosives" and not entry.blast_damage.strip():
            raise BadInput("An explosive needs its blast damage, such as 4d20 + 60.")
        if min(entry.stamina, entry.reload, entry.weight, entry.blast_radius, entry.range) < 0:
            raise BadInput("A weapon's cost, reload, weight, radius and range cannot be below 0.")
        lists.check_formula(entry.blast_damage)
    elif isinstance(entry, Ability):
        if min(entry.stamina, entry.refresh, entry.range) < 0:
            raise BadInput("An ability's cost, refresh and range cannot be below 0.")
        lists.check_formula(entry.damage)


def species_of(character: Character, lists: Lists) -> Species:
    """A character's species. One that is not on the list gives nothing."""
    name = character.species
    return next((entry for entry in lists.species if entry.name == name), Species(name))


def homeworld_of(character: Character, lists: Lists) -> Homeworld:
    """A character's homeworld. One that is not on the list gives nothing."""
    name = character.homeworld
    return next((entry for entry in lists.homeworlds if entry.name == name), Homeworld(name))
