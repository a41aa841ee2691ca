"""A player brings a character. It is always a new one, joins their seat, and changes no list."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, TypeVar

from ..campaign import Action
from ..campaign.contents import Contents
from ..campaign.refs import Ref
from ..campaign.seats import Seat, characters_of
from ..core.errors import BadInput, Refused
from ..core.table import QUIET, Table
from ..games.d6 import Sheet, Species
from ..games.d6.sheets import Reading, read_sheets
from ..games.d6.sheets.draft import UNNAMED
from ..games.galaxy.character import Character
from ..games.galaxy.copies import CopyReading, read_copy
from ..games.galaxy.experience import party_level
from ..games.galaxy.lists import Lists
from ..games.galaxy.starter.entries import with_kit
from .command import Command
from .d6.arrivals import Arrival
from .galaxy.starter import CreateKitHero
from .naming import checked_name, free_name

T = TypeVar("T")

MOST_CHARACTERS = 12
LONGEST_SHEET = 100_000


def _checked_text(text: str) -> str:
    if len(text) > LONGEST_SHEET:
        raise BadInput(f"A sheet can have {LONGEST_SHEET:,} characters at most.")
    return text


def _only(found: Sequence[T]) -> T:
    if not found:
        raise BadInput("No character was found in that.")
    if len(found) > 1:
        raise BadInput(f"That holds {len(found):,} characters. Bring one at a time.")
    return found[0]


def read_d6(text: str, species: Sequence[Species], answers: Mapping[str, str]) -> Reading:
    """Read a player's D6 sheet."""
    return read_sheets(_checked_text(text), species=species, answers=answers)


def d6_sheet_in(reading: Reading, name: str = "") -> Sheet:
    """The one character in a reading, under another name if one is given."""
    sheet = _only(reading.characters).sheet
    if fault := Arrival(sheet).fault:
        raise BadInput(fault)
    if not name.strip() and sheet.name == UNNAMED:
        raise BadInput("Give the character a name.")
    return replace(sheet, name=name.strip() or sheet.name)


def read_galaxy(text: str, lists: Lists, answers: Mapping[str, str]) -> CopyReading:
    """Read a player's galaxy sheet.

    The GM's weapons and abilities also arm the enemies, so gear that is only named is looked up in
    the starter kit.
    """
    kit = with_kit(Lists())
    known = replace(lists, weapons=kit.weapons, abilities=kit.abilities)
    return read_copy(_checked_text(text), known, (), answers)


def galaxy_sheet_in(reading: CopyReading) -> Character:
    """The one character in a reading, as a member of the party."""
    sheet = _only([found for found in reading.found if isinstance(found, Character)])
    return replace(sheet, in_party=True, played_by_gm=False)


def _join(action: Action, reference: Ref[Seat], character: Any) -> None:
    """Save a new character under a name that no other has, and give it to a seat."""
    seat, campaign = action.load(reference), action.campaign
    if len(characters_of(campaign, seat)) >= MOST_CHARACTERS:
        raise Refused(f"A seat can bring characters until it has {MOST_CHARACTERS}.")
    name = free_name(checked_name(character.name), campaign.all(type(character)))
    if isinstance(character, Character):
        character = replace(character, player=seat.name)
    saved = action.save(replace(character, id="", name=name, notes_shared=True))
    action.save(replace(seat, characters=(*seat.characters, saved.id)))
    action.report(f"{seat.name} brings {name}", name)


@dataclass(frozen=True)
class BringD6Sheet(Command):
    """Add the one D6 character in a text to a seat. `name` is for a text that gives none."""

    seat: Ref[Seat]
    text: str = field(repr=False)
    answers: dict[str, str] = field(default_factory=dict)
    name: str = ""

    def sheet(self, campaign: Contents) -> Sheet:
        """The character that this would add."""
        return d6_sheet_in(read_d6(self.text, campaign.all(Species), self.answers), self.name)

    def run(self, action: Action) -> None:
        _join(action, self.seat, self.sheet(action.campaign))


@dataclass(frozen=True)
class BringGalaxySheet(Command):
    """Add the one galaxy character in a text to a seat."""

    seat: Ref[Seat]
    text: str = field(repr=False)
    answers: dict[str, str] = field(default_factory=dict)

    def sheet(self, campaign: Contents) -> Character:
        """The character that this would add."""
        return galaxy_sheet_in(read_galaxy(self.text, campaign.one(Lists), self.answers))

    def run(self, action: Action) -> None:
        _join(action, self.seat, self.sheet(action.campaign))


@dataclass(frozen=True)
class BringHero(Command):
    """Add a hero of one of the starter kit's classes to a seat, at the party's level."""

    seat: Ref[Seat]
    name: str
    character_class: str
    _: KW_ONLY
    species: str = ""
    homeworld: str = ""

    def sheet(self, campaign: Contents, table: Table = QUIET) -> Character:
        """The character that this would add."""
        return CreateKitHero(
            self.name,
            self.character_class,
            species=self.species,
            homeworld=self.homeworld,
            level=party_level(campaign.all(Character)),
        ).sheet(campaign, table)

    def run(self, action: Action) -> None:
        checked_name(self.name)
        _join(action, self.seat, self.sheet(action.campaign, action.table))


Bringing = BringD6Sheet | BringGalaxySheet | BringHero
