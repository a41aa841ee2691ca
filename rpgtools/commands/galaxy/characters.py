"""Making a character, and the GM's free hand over a sheet."""

from dataclasses import KW_ONLY, dataclass, field, replace

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import ref
from ...core.errors import BadInput
from ...core.numbers import show
from ...core.table import QUIET, Table
from ...games.galaxy.backgrounds import equip, exchange_background
from ...games.galaxy.belongings import with_inventory
from ...games.galaxy.character import Character
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.creation import CREATION_POINTS, create_character, points_spent
from ...games.galaxy.experience import catch_up
from ...games.galaxy.lists import Lists
from ..command import Command
from ..editing import save_named
from ..naming import checked_name, item_named
from ..overriding import numbers_of
from .sheets import check_skills, save_ruling, with_ruled_skills


@dataclass(frozen=True)
class CreateCharacter(Command):
    """Make a character. Species, class, homeworld and gear are named from the campaign's lists.

    Attributes:
        placed: The points put in each skill: 300 at most, or any number for an NPC.
        level: A player's character who starts above 1 has those levels' points in hand.
    """

    name: str
    placed: dict[str, int] = field(default_factory=dict)
    _: KW_ONLY
    species: str = ""
    character_class: str = ""
    homeworld: str = ""
    proficiencies: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    level: int = 1
    npc: bool = False
    player: str = ""
    creed: str = ""

    def sheet(self, campaign: Contents, table: Table = QUIET) -> Character:
        """The character that this would make."""
        lists = campaign.one(Lists)
        check_skills(Character(self.name), self.placed, lists)
        for proficiency in self.proficiencies:
            check_proficiency(proficiency, lists)
        if self.level < 1:
            raise BadInput("A character starts at level 1 or higher.")
        career = self.character_class
        character = create_character(
            self.name or "This character",
            self.placed,
            species=item_named(lists.species, self.species) if self.species else None,
            character_class=item_named(lists.classes, career) if career else None,
            homeworld=item_named(lists.homeworlds, self.homeworld) if self.homeworld else None,
            proficiencies=self.proficiencies,
            budget=points_spent(self.placed, self.proficiencies) if self.npc else CREATION_POINTS,
            table=table,
        )
        if self.npc:
            character = replace(character, level=self.level, in_party=False)
        elif self.level > 1:
            character = catch_up(character, self.level, table=table)
        weapons = [item_named(lists.weapons, name) for name in self.weapons]
        abilities = [item_named(lists.abilities, name) for name in self.abilities]
        character = equip(character, weapons, abilities, lists)
        return replace(character, player=self.player, creed=self.creed)

    def run(self, action: Action) -> None:
        checked_name(self.name)
        character = save_named(action, self.sheet(action.campaign, action.table))
        action.report(f"Created {character.name}: {character.description}", character.name)


def check_proficiency(name: str, lists: Lists) -> None:
    """Refuse a name that is no skill, saber form or weapon class."""
    if name not in lists.proficiency_names:
        raise BadInput(f"“{name}” is not something that a character can be proficient in.")


def _check_numbers(before: Character, sheet: Character, campaign: Contents) -> None:
    """Refuse a changed number that `Override` would refuse."""
    old = {label: number.value_in(before) for label, number in numbers_of(before, campaign).items()}
    for label, number in numbers_of(sheet, campaign).items():
        if number.value_in(sheet) != old.get(label):
            number.check(label, number.value_in(sheet))


@dataclass(frozen=True)
class EditCharacter(Command):
    """Save a changed copy of a sheet: `EditCharacter(replace(vexa, species="Human"))`.

    Nothing costs points. A new species, homeworld, class or item exchanges its bonuses for the old
    one's, enough XP brings its levels, and 0 Health puts the character down.
    """

    sheet: Character = field(repr=False)

    def run(self, action: Action) -> None:
        before = action.load(ref(self.sheet))
        sheet = with_ruled_skills(before, self.sheet)
        if sheet.name != before.name:
            others = [one for one in action.campaign.all(Character) if one.id != sheet.id]
            sheet = replace(sheet, name=checked_name(sheet.name, others))
        _check_numbers(before, self.sheet, action.campaign)
        for skill, value in sheet.skills.items():
            if value != before.skill(skill):
                working = f"was {show(before.skill(skill))}, now"
                action.table.step("galaxy.skills", skill, working, value)
        if sheet.inventory != before.inventory:
            as_before = replace(sheet, inventory=before.inventory)
            sheet = with_inventory(as_before, sheet.inventory, table=action.table)
        sheet = exchange_background(before, sheet, action.campaign.one(Lists), table=action.table)
        action.report(sentences(f"Edited {before.name}'s sheet", save_ruling(action, sheet)))
