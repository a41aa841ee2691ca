"""Importing sheets and species from text."""

from dataclasses import KW_ONLY, dataclass, field

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import BadInput, Refused
from ...games.d6 import Sheet, Species
from ..command import Command
from ..editing import save_named
from .arrivals import Arrival, Arrivals, SheetChoice, labelled, named_blocks, read_pasted
from .characters import MOST_NAMED, who

NOTHING_NEW = "Nothing here is new."

_MOST_STEPS = 60


def _save(action: Action, arrival: Arrival) -> None:
    if arrival.fault:
        raise BadInput(arrival.fault)
    action.save(arrival.sheet)
    for change in arrival.differences[:_MOST_STEPS]:
        was = f"was {change.before}" if change.before else ""
        action.table.step("", change.what, was, change.after or "removed")


def _report(arrivals: Arrivals) -> str:
    said = []
    if added := [arrival.sheet for arrival in arrivals.characters if not arrival.old]:
        said.append(f"Imported {who(added)}")
    if changed := [arrival.sheet for arrival in arrivals.characters if arrival.old]:
        said.append(f"Updated {who(changed)}")
    names = [species.name for species in arrivals.species.values()]
    if len(names) > MOST_NAMED:
        said.append(f"Saved the maximums of {len(names):,} species")
    elif names:
        said.append(f"Saved the maximums of {', '.join(names)}")
    if reached := arrivals.reached:
        said.append(f"That reaches {who([arrival.sheet for arrival in reached])}")
    return ". ".join(said)


@dataclass(frozen=True)
class ImportSheets(Command):
    """Save the characters and species in a text, as `read_sheets` reads it.

    A character with a saved namesake updates it: only what the text states changes. A species'
    maximums reach its characters.

    Attributes:
        answers: The answers to the reading's questions, by their keys.
        choices: What to do with a character, by its name as read. A second Kel is `Kel #2`.
        species_names: The names, in order, of the species blocks that have none.
        save_species: Whether the species blocks are saved in the campaign.
        previewed: The sheets whose changes were shown. If one has changed since, this is refused.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import run
        >>> run(Campaign(), ImportSheets("Kel: Dexterity 3D, dodge 4D")).one(Sheet).name
        'Kel'
    """

    text: str = field(repr=False)
    answers: dict[str, str] = field(default_factory=dict)
    _: KW_ONLY
    choices: dict[str, SheetChoice] = field(default_factory=dict)
    species_names: tuple[str, ...] = ()
    save_species: bool = True
    previewed: tuple[Ref[Sheet], ...] = field(default=(), repr=False)

    def _arrivals(self, action: Action) -> Arrivals:
        campaign = action.campaign
        reading = read_pasted(self.text, campaign.all(Species), campaign.all(Sheet), self.answers)
        characters = dict(labelled(reading.characters))
        if unknown := self.choices.keys() - characters.keys():
            raise BadInput(f"That text has no character called “{min(unknown)}”.")
        arrivals = Arrivals(campaign)
        if self.save_species:
            for block in named_blocks(reading.species, self.species_names):
                if not block.name.strip():
                    raise BadInput("A species in that text has no name. Give it one.")
                arrivals.add_species(block)
        for label, found in characters.items():
            arrivals.add(found, self.choices.get(label, SheetChoice()))
        return arrivals

    def run(self, action: Action) -> None:
        arrivals = self._arrivals(action)
        if not (arrivals.characters or arrivals.species):
            raise Refused(NOTHING_NEW)
        for arrival in arrivals.characters:
            _save(action, arrival)
        for species in arrivals.species.values():
            save_named(action, species)
        for arrival in arrivals.reached:
            action.save(arrival.sheet)
        action.report(_report(arrivals))
