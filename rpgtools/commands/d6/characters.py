"""Making a character, awarding CP, and a sheet's details and numbers."""

from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from typing import Literal

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import Number, show, signed
from ...games.d6 import Code, Rank, Sheet, Species, award, new_sheet, with_species
from ...games.d6.rulings import rulings
from ...games.d6.species import species_of
from ..command import Command
from ..editing import delete_document, save_named
from ..overriding import NumberField, numbers_of, save_overridden, with_reason
from .goals import goals_of
from .limits import CP, HEALTH, INITIATIVE, check_score
from .wishes import wishes_of

MOST_NAMED = 8


def who(sheets: list[Sheet]) -> str:
    """Some characters' names, or how many there are."""
    if len(sheets) > MOST_NAMED:
        return f"{len(sheets):,} characters"
    return ", ".join(sheet.name for sheet in sheets)


def save_edited(action: Action, sheet: Sheet) -> list[str]:
    """Save a sheet that the GM has changed. Gives a sentence for each rule newly broken."""
    old = action.campaign.get(Sheet, sheet.id)
    before = set(rulings(old, house=action.house)) if old else set()
    action.save(sheet)
    new = [said for said in rulings(sheet, house=action.house) if said not in before]
    return [said.removesuffix(".") for said in new[:MOST_NAMED]]


def _species_named(campaign: Contents, name: str) -> Species:
    known = [*campaign.all(Species), Species("Human")]
    species = species_of(Sheet("", species=name), known)
    if not species:
        raise BadInput(f"This campaign has no species “{name}”. Add it first.")
    return species


@dataclass(frozen=True)
class AddCharacter(Command):
    """Make a character with attributes and no skills yet.

    Attributes:
        attributes: Each one's code, as in `{"Dexterity": "3D+1"}`.
        species: The name of one of the campaign's species, whose maximums the character takes.
    """

    name: str
    attributes: dict[str, Code | str]
    _: KW_ONLY
    cp: Number = 0
    species: str = "Human"
    rank: Rank | None = None
    health: int | None = None
    initiative: int | None = None

    def run(self, action: Action) -> None:
        CP.check("CP", self.cp)
        check_score("health", self.health)
        check_score("initiative", self.initiative)
        sheet = new_sheet(
            self.name,
            self.attributes,
            cp=self.cp,
            species=_species_named(action.campaign, self.species),
            rank=self.rank,
            health=self.health,
            initiative=self.initiative,
        )
        action.report(f"Created {save_named(action, sheet).name}")


@dataclass(frozen=True)
class AwardCP(Command):
    """Give CP to each of some characters. A number below zero takes CP away."""

    sheets: tuple[Ref[Sheet], ...]
    cp: Number
    reason: str = ""

    def run(self, action: Action) -> None:
        if not self.sheets:
            raise BadInput("Choose at least one character.")
        if not self.cp:
            raise BadInput("Enter how many CP.")
        CP.check("An award", abs(Fraction(self.cp)))
        sheets = list({one.id: action.load(one) for one in self.sheets}.values())
        for sheet in sheets:
            action.save(award(sheet, self.cp))
        if self.cp > 0:
            summary = f"Awarded {show(self.cp)} CP to {who(sheets)}"
        else:
            summary = f"Took {show(-self.cp)} CP from {who(sheets)}"
        action.report(with_reason(summary, self.reason), f"{signed(self.cp)} CP")


@dataclass(frozen=True)
class EditDetails(Command):
    """Change what a sheet says beside its codes. Whatever is left as None stays as it is.

    Attributes:
        species: The name of one of the campaign's species. Another one brings its own maximums.
        rank: The Force rank, or `""` for none.
        health_attribute: What is rolled for Health.
        initiative_attribute: What is rolled for Initiative.
        notes_shared: Whether the character's player sees the notes from their seat.
    """

    sheet: Ref[Sheet]
    _: KW_ONLY
    species: str | None = None
    rank: Rank | Literal[""] | None = None
    health: int | None = None
    initiative: int | None = None
    health_attribute: str | None = None
    initiative_attribute: str | None = None
    notes: tuple[str, ...] | None = None
    notes_shared: bool | None = None

    def run(self, action: Action) -> None:
        old = sheet = action.load(self.sheet)
        check_score("health", self.health)
        check_score("initiative", self.initiative)
        if self.species is not None and self.species != old.species:
            sheet = with_species(sheet, _species_named(action.campaign, self.species))
        if self.rank is not None:
            sheet = replace(sheet, rank=self.rank or None)
        sheet = replace(
            sheet,
            health=old.health if self.health is None else self.health,
            initiative=old.initiative if self.initiative is None else self.initiative,
            health_attribute=self.health_attribute or old.health_attribute,
            initiative_attribute=self.initiative_attribute or old.initiative_attribute,
            notes=old.notes if self.notes is None else self.notes,
            notes_shared=old.notes_shared if self.notes_shared is None else self.notes_shared,
        )
        summary = f"Changed {old.name}'s details"
        if changes := _changed_details(old, sheet):
            summary += f": {', '.join(changes)}"
        action.report(". ".join([summary, *save_edited(action, sheet)]))


def _changed_details(old: Sheet, new: Sheet) -> list[str]:
    wording = {
        "species": f"species {new.species}",
        "rank": f"Force rank {new.rank or 'none'}",
        "health": f"Health {new.health}",
        "initiative": f"Initiative {new.initiative}",
        "health_attribute": f"{new.health_attribute} is rolled for Health",
        "initiative_attribute": f"{new.initiative_attribute} is rolled for Initiative",
        "notes": "notes",
        "notes_shared": "notes shared" if new.notes_shared else "notes private",
    }
    return [said for part, said in wording.items() if getattr(old, part) != getattr(new, part)]


@numbers_of.register
def _sheet_numbers(sheet: Sheet, campaign: Contents) -> dict[str, NumberField]:
    numbers = {"CP": CP}
    if sheet.health is not None:
        numbers["Health"] = HEALTH
    if sheet.initiative is not None:
        numbers["Initiative"] = INITIATIVE
    return numbers


@save_overridden.register
def _save_overridden_sheet(sheet: Sheet, action: Action) -> str:
    old = action.campaign.get(Sheet, sheet.id)
    followed = save_edited(action, replace(sheet, cp=Fraction(sheet.cp)))
    if sheet.session and old and old.cp != sheet.cp:
        followed.append("The open session's summary shows the difference")
    return ". ".join(followed)


@delete_document.register
def _delete_sheet(sheet: Sheet, action: Action) -> None:
    action.delete(sheet)
    for own in (goals_of(action.campaign, sheet), wishes_of(action.campaign, sheet)):
        if own.id:
            action.delete(own)
