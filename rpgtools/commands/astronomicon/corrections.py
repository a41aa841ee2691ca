"""The GM's corrections to a sheet. None of them costs anything."""

from dataclasses import dataclass, replace

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...games.astronomicon import FREE_POOL, Character, Lists, Trait
from ...games.astronomicon.earning import BOXES
from ...games.astronomicon.lists import check_price
from ...games.astronomicon.spending import past_caps
from ..command import Command
from ..naming import item_named, with_item, without_item
from ..overriding import NumberField, numbers_of, save_overridden, with_reason


@numbers_of.register
def _numbers(character: Character, campaign: Contents) -> dict[str, NumberField]:
    lists = campaign.one(Lists)
    numbers = {
        "Humanity": NumberField(("humanity",)),
        "Astronomicon Points": NumberField(("astronomicon_points",)),
    }
    for pool in (*character.pool_names(lists), FREE_POOL):
        numbers[f"{pool}: UP"] = NumberField(("pools", pool))
    listed = [entry.name for entry in lists.rated]
    for name in (*listed, *filter(character.level, character.levels)):
        numbers[f"{name}: level"] = NumberField(("levels", name), high=999)
    for skill in lists.skills:
        numbers[f"{skill.name}: boxes"] = NumberField(("boxes", skill.name), high=BOXES)
    return numbers


@save_overridden.register
def _overridden(character: Character, action: Action) -> str:
    before = action.campaign.get(Character, character.id) or character
    action.save(character)
    for name, cap in past_caps(character, action.campaign.one(Lists)).items():
        if character.level(name) != before.level(name):
            return f"That is past the {cap} at which {name} stops, so it cannot be raised"
    for skill, ticked in character.boxes.items():
        if ticked == BOXES and before.boxes.get(skill) != BOXES:
            return "An Intelligence test is due when the next session opens"
    return ""


@dataclass(frozen=True)
class EditDetails(Command):
    """Set the words on a sheet. A new planet neither gives nor takes gifts. None leaves one be."""

    character: Ref[Character]
    faction: str | None = None
    planet: str | None = None
    dichotomy: str | None = None
    allies: str | None = None
    equipment: str | None = None
    notes: str | None = None
    notes_shared: bool | None = None

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        for detail in ("faction", "planet", "dichotomy", "allies", "equipment", "notes"):
            if (text := getattr(self, detail)) is not None:
                character = replace(character, **{detail: text.strip()})
        if self.notes_shared is not None:
            character = replace(character, notes_shared=self.notes_shared)
        action.save(character)
        action.report(f"Changed the details of {character.name}")


@dataclass(frozen=True)
class CorrectMarks(Command):
    """Set outright what a character's tests have left on the sheet.

    Attributes:
        skills: In play, the Skills marked by a 6. In the Tactical Phase, those with a test due.
        used: The Secondary Skills that count as used.
    """

    character: Ref[Character]
    skills: tuple[str, ...]
    used: tuple[str, ...]
    reason: str = ""

    def run(self, action: Action) -> None:
        character, listed = action.load(self.character), action.campaign.one(Lists).skills
        skills = tuple(dict.fromkeys(item_named(listed, name).name for name in self.skills))
        secondary = {skill.name for skill in listed if skill.secondary}
        used = [name for name in character.used if name not in secondary]
        used += [item_named(listed, name).name for name in self.used]
        character = replace(character, used=tuple(dict.fromkeys(used)))
        if character.phase == "tactical":
            label, character = "Intelligence test due", replace(character, lessons=skills)
        else:
            label, character = "Marked by a 6", replace(character, marks=skills)
        action.save(character)
        now = f"{label}: {', '.join(skills) or 'none'}. Used: {', '.join(self.used) or 'none'}"
        action.report(with_reason(f"Corrected {character.name}. {now}", self.reason))


@dataclass(frozen=True)
class GiveTrait(Command):
    """Give a character a trait for nothing, or put it in the place of the one named `replacing`."""

    character: Ref[Character]
    trait: Trait
    replacing: str = ""

    def run(self, action: Action) -> None:
        check_price(self.trait)
        character = action.load(self.character)
        traits = with_item(character.traits, self.trait, self.replacing)
        action.save(replace(character, traits=traits))
        verb = "changed" if self.replacing else "added"
        action.report(f"{character.name}: {verb} {self.trait.name}")


@dataclass(frozen=True)
class RemoveTrait(Command):
    """Take a trait off a character's sheet. Nothing is paid back."""

    character: Ref[Character]
    name: str

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        action.save(replace(character, traits=without_item(character.traits, self.name)))
        action.report(f"{character.name}: removed {self.name}")
