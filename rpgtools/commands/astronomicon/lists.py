"""The GM's lists. A new name for an entry reaches every sheet."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ...campaign import Action
from ...core.errors import BadInput
from ...core.numbers import counted
from ...games.astronomicon import (
    Attribute,
    Character,
    Faction,
    Listed,
    Lists,
    Planet,
    Section,
    Skill,
    Trait,
    read_lists,
)
from ...games.astronomicon.lists import FIELDS, check_price
from ...reading.text import folded
from ..command import Command
from ..naming import checked_name, item_named, with_item, without_item

ListName = Literal["attributes", "skills", "factions", "planets", "traits"]

NOUNS = {
    Attribute: "Attribute",
    Skill: "Skill",
    Faction: "faction",
    Planet: "planet",
    Trait: "trait",
}


def _save_entry(action: Action, entry: Listed, replacing: str) -> None:
    entry = replace(entry, name=checked_name(entry.name))
    lists = action.campaign.one(Lists)
    list_name = FIELDS[type(entry)]
    entries = getattr(lists, list_name)
    change: dict[str, Any] = {list_name: with_item(entries, entry, replacing)}
    lists = replace(lists, **change)
    if replacing and replacing != entry.name:
        old = item_named(entries, replacing)
        lists = lists.renamed(old, entry.name)
        for character in action.campaign.all(Character):
            if (renamed := character.renamed(old, entry.name)) != character:
                action.save(renamed)
    lists.check()
    action.save(lists)
    verb = "Changed" if replacing else "Added"
    action.report(f"{verb} the {NOUNS[type(entry)]} {entry.name}")


@dataclass(frozen=True)
class SaveAttribute(Command):
    """Add an Attribute to the lists, or put it in the place of the one named `replacing`."""

    attribute: Attribute
    replacing: str = ""

    def run(self, action: Action) -> None:
        _save_entry(action, self.attribute, self.replacing)


@dataclass(frozen=True)
class SaveSkill(Command):
    """Add a Skill to the lists, or put it in the place of the one named `replacing`."""

    skill: Skill
    replacing: str = ""

    def run(self, action: Action) -> None:
        item_named(action.campaign.one(Lists).attributes, self.skill.attribute)
        _save_entry(action, self.skill, self.replacing)


@dataclass(frozen=True)
class SaveFaction(Command):
    """Add a faction to the lists, or put it in the place of the one named `replacing`."""

    faction: Faction
    replacing: str = ""

    def run(self, action: Action) -> None:
        _save_entry(action, self.faction, self.replacing)


@dataclass(frozen=True)
class SavePlanet(Command):
    """Add a planet to the lists, or put it in the place of the one named `replacing`."""

    planet: Planet
    replacing: str = ""

    def run(self, action: Action) -> None:
        if any(count < 0 for count in self.planet.levels.values()):
            raise BadInput("A planet's free levels cannot be below 0.")
        lists = action.campaign.one(Lists)
        spellings = {folded(entry.name): entry.name for entry in lists.rated}
        levels = {
            lists.find(spellings.get(folded(name), name)).name: count
            for name, count in self.planet.levels.items()
        }
        _save_entry(action, replace(self.planet, levels=levels), self.replacing)


@dataclass(frozen=True)
class SaveTrait(Command):
    """Add a trait to the lists, or put it in the place of the one named `replacing`."""

    trait: Trait
    replacing: str = ""

    def run(self, action: Action) -> None:
        check_price(self.trait)
        _save_entry(action, self.trait, self.replacing)


@dataclass(frozen=True)
class DeleteEntry(Command):
    """Take an entry off a list. An Attribute's Skills go with it; sheets keep their levels."""

    list_name: ListName
    name: str

    def run(self, action: Action) -> None:
        lists = action.campaign.one(Lists)
        entries = getattr(lists, self.list_name)
        change: dict[str, Any] = {self.list_name: without_item(entries, self.name)}
        action.save(replace(lists, **change).pruned())
        summary = f"Deleted the {NOUNS[type(item_named(entries, self.name))]} {self.name}"
        if self.list_name == "attributes" and (skills := lists.under(self.name)):
            summary += f", and its {counted(len(skills), 'Skill')}"
        action.report(summary)


@dataclass(frozen=True)
class ImportLists(Command):
    """Add pasted lists to the campaign's. `section` and `answers` are those of `read_lists`."""

    text: str = field(repr=False)
    section: Section | None = None
    answers: dict[str, str] = field(default_factory=dict)

    def run(self, action: Action) -> None:
        lists = action.campaign.one(Lists)
        reading = read_lists(self.text, into=lists, section=self.section, answers=self.answers)
        if not reading.found:
            raise BadInput("There is nothing new in it.")
        action.save(reading.lists)
        summary = "Pasted into the lists"
        if reading.unused:
            summary += f", leaving out {counted(len(reading.unused), 'line')}"
        action.report(summary, f"{len(reading.added)} new, {len(reading.changed)} changed")
