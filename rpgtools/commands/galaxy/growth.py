"""What a character gains by the rules: points, proficiencies, classes and pets."""

from dataclasses import KW_ONLY, dataclass, replace

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput, Refused
from ...games.galaxy.backgrounds import change_class, described
from ...games.galaxy.character import Character
from ...games.galaxy.classes import add_class, join_inquisitorius
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.company import adopt_pet
from ...games.galaxy.creation import place_points
from ...games.galaxy.lists import Lists
from ...games.galaxy.names import Size
from ...games.galaxy.proficiency import (
    add_proficiency,
    bonuses_to_roll,
    check_bonus,
    reroll_bonus,
    roll_bonuses,
)
from ...games.galaxy.story import Story
from ..command import Command
from ..naming import checked_name, item_named
from .characters import check_proficiency
from .sheets import check_skills, load_sheet, save_sheets


@dataclass(frozen=True)
class PlacePoints(Command):
    """Put skill points that a character has in hand into skills."""

    character: Ref[Character]
    placed: dict[str, int]

    def run(self, action: Action) -> None:
        character = load_sheet(action, self.character)
        check_skills(character, self.placed, action.campaign.one(Lists))
        if not any(self.placed.values()):
            raise BadInput("Type the points to add.")
        in_fights = save_sheets(action, place_points(character, self.placed, table=action.table))
        summary = f"{character.name} placed skill points: {described(self.placed)}"
        action.report(sentences(summary, in_fights))


@dataclass(frozen=True)
class AddProficiency(Command):
    """Take a proficiency in a skill, saber form or weapon class."""

    character: Ref[Character]
    proficiency: str

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        check_proficiency(self.proficiency, action.campaign.one(Lists))
        action.save(add_proficiency(character, self.proficiency, table=action.table))
        action.report(f"{character.name} is now proficient in {self.proficiency}")


@dataclass(frozen=True)
class RollBonuses(Command):
    """Roll and keep every proficiency bonus that a character's level has earned."""

    character: Ref[Character]

    def run(self, action: Action) -> None:
        character, house = action.load(self.character), action.house
        due = bonuses_to_roll(character, house=house)
        if not due:
            raise Refused(f"{character.name} has no bonus to roll.", "galaxy.rolled-proficiency")
        after = action.save(roll_bonuses(character, house=house, table=action.table))
        rolled = {skill: check_bonus(after, skill, house=house) for skill in due}
        action.report(f"{character.name} rolled proficiency bonuses for checks", described(rolled))

    def describe(self, campaign: Contents) -> str:
        return f"{self.character.name}'s proficiency bonuses"


@dataclass(frozen=True)
class RerollBonus(Command):
    """Roll again what a proficient skill gained at one level. The new roll stands."""

    character: Ref[Character]
    skill: str
    level: int = 1

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        after = action.save(reroll_bonus(character, self.skill, self.level, table=action.table))
        bonus = {self.skill: check_bonus(after, self.skill)}
        action.report(f"{character.name} rerolled {self.skill}", described(bonus))

    def describe(self, campaign: Contents) -> str:
        return f"{self.character.name} rerolls {self.skill} from level {self.level}"


@dataclass(frozen=True)
class AddClass(Command):
    """Add a class from the campaign's lists, with its bonuses.

    Attributes:
        dark_allegiance: The character has pledged to the dark side.
        anyway: The GM allows it, whatever the rules say.
    """

    character: Ref[Character]
    character_class: str
    _: KW_ONLY
    dark_allegiance: bool = False
    anyway: bool = False

    def run(self, action: Action) -> None:
        character, lists = load_sheet(action, self.character), action.campaign.one(Lists)
        new = item_named(lists.classes, self.character_class)
        summary = f"{character.name} added the class {new.name}"
        if self.anyway and new.name not in character.classes:
            after = change_class(character, None, new, lists, table=action.table)
            summary += ", by the GM's leave"
        else:
            after = add_class(
                character,
                new,
                lists,
                action.campaign.one(Story),
                dark_allegiance=self.dark_allegiance,
                table=action.table,
            )
        action.report(sentences(summary, save_sheets(action, after)))


@dataclass(frozen=True)
class JoinInquisitorius(Command):
    """Turn a Jedi's class into Fallen Jedi, exchanging the bonuses."""

    character: Ref[Character]

    def run(self, action: Action) -> None:
        character, lists = action.load(self.character), action.campaign.one(Lists)
        in_fights = save_sheets(action, join_inquisitorius(character, lists, table=action.table))
        summary = f"{character.name} joined the Inquisitorius"
        action.report(sentences(summary, in_fights), "Fallen Jedi")


@dataclass(frozen=True)
class AdoptPet(Command):
    """Give a character a pet. The rules allow only a small animal."""

    character: Ref[Character]
    pet: str
    _: KW_ONLY
    size: Size = "small"
    droid: bool = False

    def run(self, action: Action) -> None:
        character, pet = action.load(self.character), checked_name(self.pet)
        action.save(adopt_pet(character, pet, size=self.size, droid=self.droid))
        action.report(f"{character.name} has a new pet: {pet}")


@dataclass(frozen=True)
class ReleasePet(Command):
    """Take a pet off a character's sheet."""

    character: Ref[Character]
    pet: str

    def run(self, action: Action) -> None:
        character = action.load(self.character)
        if self.pet not in character.pets:
            raise BadInput(f"{character.name} has no pet called “{self.pet}”.")
        pets = list(character.pets)
        pets.remove(self.pet)
        action.save(replace(character, pets=tuple(pets)))
        action.report(f"{character.name} parted with {self.pet}")
