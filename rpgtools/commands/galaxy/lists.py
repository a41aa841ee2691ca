"""The GM's own species, classes, homeworlds, skills, weapons and abilities."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, ClassVar, Literal

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.numbers import counted
from ...games.galaxy.character import Ability, Character, Weapon
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.list_edits import follow_edit, rename_skill
from ...games.galaxy.lists import (
    CharacterClass,
    Entry,
    Homeworld,
    Lists,
    Skill,
    Species,
    check_entry,
)
from ..command import Command
from ..naming import checked_name, item_named, with_item, without_item
from .sheets import save_sheets

ListName = Literal["species", "classes", "homeworlds", "skills", "weapons", "abilities"]

NOUNS: dict[ListName, str] = {
    "species": "species",
    "classes": "class",
    "homeworlds": "homeworld",
    "skills": "skill",
    "weapons": "weapon",
    "abilities": "ability",
}


def _with_list(lists: Lists, name: ListName, entries: tuple[Entry, ...]) -> Lists:
    changes: dict[str, Any] = {name: entries}
    return replace(lists, **changes)


@dataclass(frozen=True)
class SaveEntry(Command):
    """Add an entry to a list, or change one there and on every sheet that has it.

    Attributes:
        replacing: The name of the entry to change.
        lists: The lists as they were seen, to refuse the change if they have moved on.
    """

    list_name: ClassVar[ListName]

    entry: Entry
    replacing: str = ""
    _: KW_ONLY
    lists: Ref[Lists] | None = None

    def run(self, action: Action) -> None:
        lists, noun = action.campaign.one(Lists), NOUNS[self.list_name]
        entries = getattr(lists, self.list_name)
        new = replace(self.entry, name=checked_name(self.entry.name))
        changed = with_item(entries, new, self.replacing)
        check_entry(new, lists)
        if not self.replacing:
            action.save(_with_list(lists, self.list_name, (new, *entries)))  # the newest first
            action.report(f"Added the {noun} {new.name}")
            return
        old = item_named(entries, self.replacing)
        if isinstance(old, Skill):
            action.save(rename_skill(lists, old.name, new.name))
        else:
            action.save(_with_list(lists, self.list_name, changed))
        followed = []
        for character in action.campaign.all(Character):
            after = follow_edit(character, old, new, lists)
            if after != character:
                followed.append(after)
        summary = f"Changed the {noun} {new.name}"
        if followed:
            summary += f", here and on {counted(len(followed), 'sheet')}"
        action.report(sentences(summary, save_sheets(action, *followed)))


@dataclass(frozen=True)
class SaveSpecies(SaveEntry):
    """Add a species, or change the one named `replacing`, here and on every sheet that has it."""

    list_name = "species"
    entry: Species


@dataclass(frozen=True)
class SaveClass(SaveEntry):
    """Add a class, or change the one named `replacing`, here and on every sheet that has it."""

    list_name = "classes"
    entry: CharacterClass


@dataclass(frozen=True)
class SaveHomeworld(SaveEntry):
    """Add a homeworld, or change the one named `replacing`, here and on every sheet that has it."""

    list_name = "homeworlds"
    entry: Homeworld


@dataclass(frozen=True)
class SaveSkill(SaveEntry):
    """Add a skill, or rename the one named `replacing` in every bonus, formula and sheet."""

    list_name = "skills"
    entry: Skill


@dataclass(frozen=True)
class SaveWeapon(SaveEntry):
    """Add a weapon, or change the one named `replacing`. An explosive needs its blast damage."""

    list_name = "weapons"
    entry: Weapon


@dataclass(frozen=True)
class SaveAbility(SaveEntry):
    """Add an ability, or change the one named `replacing`, here and on every sheet that has it."""

    list_name = "abilities"
    entry: Ability


@dataclass(frozen=True)
class DeleteEntry(Command):
    """Take an entry off a list: `DeleteEntry("species", "Human")`. Sheets stay as they are."""

    list_name: ListName
    name: str

    def run(self, action: Action) -> None:
        lists = action.campaign.one(Lists)
        left = without_item(getattr(lists, self.list_name), self.name)
        action.save(_with_list(lists, self.list_name, left))
        action.report(f"Deleted the {NOUNS[self.list_name]} {self.name}")
