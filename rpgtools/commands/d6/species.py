"""Species, and how a change to one reaches its characters."""

from dataclasses import dataclass, replace

from ...campaign import Action
from ...campaign.refs import Ref
from ...games.d6 import Code, Sheet, Species
from ...games.d6.code import as_code
from ...games.d6.species import follow_species, own_maximums, species_of
from ..command import Command
from ..editing import save_named, save_renamed
from ..naming import checked_name
from .characters import who


def _save_species(action: Action, species: Species) -> list[str]:
    """Save a species and bring its characters into line. Gives sentences that say who they are."""
    before = action.campaign.all(Species)
    old = action.campaign.get(Species, species.id)
    new = save_named(action, species)
    after = [new, *(other for other in before if other.id != new.id)]
    reached, apart = [], []
    for sheet in action.campaign.all(Sheet):
        was = species_of(sheet, before)
        if was and was.id == new.id:
            followed = follow_species(sheet, old, new)
        elif species_of(sheet, after) is new:
            followed = follow_species(sheet, was, new)
        else:
            continue
        if followed != sheet:
            reached.append(action.save(followed))
        if own_maximums(followed, new):
            apart.append(followed)
    said = []
    if reached:
        said.append(f"It reaches {who(reached)}")
    if apart:
        said.append(f"Maximums set apart from the species stay for {who(apart)}")
    return said


@dataclass(frozen=True)
class SaveSpecies(Command):
    """Add a species, or change the one given as `replacing`.

    Its maximums reach every character of that species, except where one has its own.
    """

    name: str
    maximums: dict[str, Code | str]
    replacing: Ref[Species] | None = None

    def run(self, action: Action) -> None:
        old = action.load(self.replacing) if self.replacing else Species("")
        maximums = {checked_name(name): as_code(code) for name, code in self.maximums.items()}
        followed = _save_species(action, replace(old, name=self.name, maximums=maximums))
        verb = "Changed" if self.replacing else "Added"
        action.report(". ".join([f"{verb} the species {self.name.strip()}", *followed]))


@save_renamed.register
def _rename_species(species: Species, action: Action) -> None:
    _save_species(action, species)
