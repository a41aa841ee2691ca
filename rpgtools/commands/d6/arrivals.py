"""What importing would do to a campaign. The preview and the command both go by this."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from ...campaign.contents import Contents
from ...core.numbers import show
from ...games.d6 import Code, Sheet, Species
from ...games.d6.code import as_code
from ...games.d6.sheets import Difference, Found, Reading, differences, read_sheets, updated
from ...games.d6.sheets.draft import UNNAMED
from ...games.d6.sheets.merging import saved_answers
from ...games.d6.species import follow_species, same_species, species_key, species_of
from ...reading.text import folded
from ..naming import LONGEST_NAME
from .limits import MOST_CP, MOST_SCORE

MOST_ITEMS = 2000
MOST_NOTES = 200_000


@dataclass(frozen=True)
class SheetChoice:
    """What the GM wants done with one character in a text.

    Attributes:
        name: Another name to save it under.
        plan: To "update" its saved namesake, if it has one; to "add" it anyway; or to "leave" it.
        remove_missing: In an update, remove the items that the new copy lacks.
        maximums: Its species' maximums, where the campaign does not know them.
        species: That species' name, if the sheet gives none.
    """

    name: str = ""
    plan: Literal["update", "add", "leave"] = "update"
    remove_missing: bool = False
    maximums: dict[str, Code | str] = field(default_factory=dict)
    species: str = ""


@dataclass(frozen=True)
class Arrival:
    """A sheet as it would be saved, over the `old` one if there is one."""

    sheet: Sheet
    old: Sheet | None = None

    @property
    def differences(self) -> tuple[Difference, ...]:
        """All that changes on the saved sheet."""
        return differences(self.old, self.sheet) if self.old else ()

    @property
    def fault(self) -> str:
        """Why the sheet is too large to save, if it is."""
        sheet = self.sheet
        if any(islice(sheet.walk(), MOST_ITEMS, None)):
            return f"{sheet.name} has over {show(MOST_ITEMS)} skills, the most that a sheet holds."
        if sum(map(len, sheet.notes)) > MOST_NOTES:
            too_many = f"{sheet.name} has over {show(MOST_NOTES)} letters of notes"
            return f"{too_many}. Paste the sheet without them."
        if sheet.cp > MOST_CP:
            return f"{sheet.name} has over {show(MOST_CP)} CP, the most that a sheet holds."
        if max(sheet.health or 0, sheet.initiative or 0) > MOST_SCORE:
            return f"{sheet.name} has a Health or an Initiative over {show(MOST_SCORE)}."
        return ""


def read_pasted(
    text: str, species: Sequence[Species], sheets: Sequence[Sheet], answers: Mapping[str, str]
) -> Reading:
    """Read a text. Where a saved sheet has a doubtful name as an attribute, it is read as one."""
    reading = read_sheets(text, species=species, answers=answers)
    saved = {folded(sheet.name): sheet for sheet in sheets}
    settled: dict[str, str] = {}
    for found in reading.characters:
        if old := saved.get(folded(found.sheet.name)):
            settled.update(saved_answers(old, found))
    if settled:
        return read_sheets(text, species=species, answers={**settled, **answers})
    return reading


def labelled(characters: Iterable[Found]) -> Iterator[tuple[str, Found]]:
    """Each character with its name as read. Later namesakes are `Kel #2`, `Kel #3` and so on."""
    seen: Counter[str] = Counter()
    for found in characters:
        name = found.sheet.name
        seen[name] += 1
        yield (name if seen[name] == 1 else f"{name} #{seen[name]}"), found


def named_blocks(blocks: Iterable[Species], names: Iterable[str]) -> list[Species]:
    """Species blocks, with these names given in order to the ones that have none."""
    given = iter(names)
    return [
        replace(block, name=next(given, "")) if block.name == UNNAMED else block for block in blocks
    ]


class Arrivals:
    """Takes in species, then characters. No two characters take one name, or one saved sheet.

    Attributes:
        species: The species that are new or changed, by `species_key`.
    """

    def __init__(self, campaign: Contents) -> None:
        self._saved_species = {species_key(one.name): one for one in campaign.all(Species)}
        self._unclaimed = {folded(sheet.name): sheet for sheet in campaign.all(Sheet)}
        self._taken = set(self._unclaimed)
        self._copies: Counter[str] = Counter()
        self._arrivals: list[Arrival] = []
        self.species: dict[str, Species] = {}

    def saved_species(self, name: str) -> Species | None:
        """The campaign's species of this name, in the singular or the plural."""
        return self._saved_species.get(species_key(name))

    def saved_sheet(self, name: str) -> Sheet | None:
        """The saved character that one of this name would update."""
        return self._unclaimed.get(folded(name.strip()))

    def add_species(self, block: Species) -> Species:
        """Take in a species, and give it as it would be saved. Maximums that it omits stay."""
        old = self.saved_species(block.name)
        new = replace(old, maximums=old.maximums | block.maximums) if old else block
        if new == old:
            self.species.pop(species_key(block.name), None)
        else:
            self.species[species_key(block.name)] = new
        return new

    def _followed(self, sheet: Sheet) -> Sheet:
        new = self.species.get(species_key(sheet.species)) if sheet.species else None
        return follow_species(sheet, self.saved_species(new.name), new) if new else sheet

    def _with_typed_maximums(self, found: Found, choice: SheetChoice) -> Found:
        typed = {name: as_code(code) for name, code in choice.maximums.items()}
        name = found.sheet.species or choice.species.strip()
        if name and not (same_species(name, "Human") or self.saved_species(name)):
            self.add_species(Species(name, typed))
        sheet = replace(found.sheet, species=name, maximums=typed | found.sheet.maximums)
        return replace(found, sheet=sheet, stated=found.stated | {"species", "maximums"})

    def _free_name(self, wanted: str) -> str:
        name = wanted
        while folded(name) in self._taken:
            self._copies[wanted] += 1
            name = f"{wanted[: LONGEST_NAME - 10]} ({self._copies[wanted] + 1})"
        self._taken.add(folded(name))
        return name

    def add(self, found: Found, choice: SheetChoice) -> Arrival | None:
        """Take in a character, unless it is to be left out."""
        if choice.plan == "leave":
            return None
        if choice.maximums:
            found = self._with_typed_maximums(found, choice)
        name = (choice.name.strip() or found.sheet.name.strip() or UNNAMED)[:LONGEST_NAME]
        if choice.plan == "update" and (old := self._unclaimed.pop(folded(name), None)):
            keep = not choice.remove_missing
            arrival = Arrival(updated(self._followed(old), found, keep_missing=keep), old)
        else:
            sheet = replace(found.sheet, name=self._free_name(name))
            if species := species_of(sheet, list(self.species.values())):
                sheet = replace(sheet, maximums=species.maximums | sheet.maximums)
            arrival = Arrival(sheet)
        self._arrivals.append(arrival)
        return arrival

    @property
    def characters(self) -> list[Arrival]:
        """The characters in the text that are new or changed."""
        return [arrival for arrival in self._arrivals if arrival.sheet != arrival.old]

    @property
    def reached(self) -> list[Arrival]:
        """The other saved characters whose maximums change with their species."""
        followed = (Arrival(self._followed(old), old) for old in self._unclaimed.values())
        return [arrival for arrival in followed if arrival.sheet != arrival.old]
