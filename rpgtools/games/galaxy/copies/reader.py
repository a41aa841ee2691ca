"""Reading a copy against what a campaign has, and all that it would change there."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from ....core.errors import BadInput, RpgError, TooLarge
from ....reading import Reading
from ....reading.ledger import Ledger
from ....reading.text import decode, folded
from ..character import Character
from ..list_edits import follow_edit
from ..lists import Entry, Lists, check_entry
from ..sheet_rulings import within_maximums
from .entries import LISTS, SKILLS, SPECIES, WEAPONS, blank_entry, entry_facts, find, updated_entry
from .facts import SKILL_SUFFIX, Kind, Record, Stated, spread
from .from_lines import records_in_lines
from .from_tables import records_in_tables, table_separator
from .known import Known, checked
from .labels import KINDS
from .phrases import unquoted
from .sheets import CHARACTERS, NPCS, sheet_facts, updated_sheet
from .writer import written

MOST_CHARACTERS = 1_000_000
MOST_LINES = 20_000
MOST_RECORDS = 1_000

_SAMPLED = 30
_MOST_REASONS = 20


@dataclass(frozen=True)
class Change:
    """One field, as it is written before and after. For something new, `before` is empty."""

    what: str
    before: str
    after: str


@dataclass(frozen=True)
class Arrival:
    """A character or an entry as an import would leave it.

    Attributes:
        noun: What it is, such as `Weapon`.
        is_new: Whether the campaign has none of that name.
        is_stated: False for a sheet that only follows a change to the lists.
    """

    noun: str
    thing: Character | Entry
    is_new: bool
    changes: tuple[Change, ...]
    is_stated: bool = True

    @property
    def matters(self) -> bool:
        """Whether importing it would change anything."""
        return self.is_new or bool(self.changes)


@dataclass(frozen=True, kw_only=True)
class CopyReading(Reading[Character | Entry]):
    """What a copy holds, and what importing it would do.

    Attributes:
        arrivals: Each sheet, then each entry.
        lists: The lists as they would be.
    """

    arrivals: tuple[Arrival, ...]
    lists: Lists = field(repr=False)

    @property
    def found(self) -> Sequence[Character | Entry]:
        """The sheets and entries that the text names."""
        return tuple(arrival.thing for arrival in self.arrivals if arrival.is_stated)


def _changes(kind: Kind, old: Any, new: Any) -> tuple[Change, ...]:
    if kind is SKILLS:
        return ()
    blank = blank_entry(kind, "") if kind.list_name else Character("")
    before, after = written(kind, old or blank), written(kind, new)
    if kind is WEAPONS and not old:
        before["Kind"] = ""
    changes = []
    for label, value in after.items():
        was = before.get(label, "0")  # only a skill can be missing
        if value != was:
            what = unquoted(label.removesuffix(SKILL_SUFFIX))
            changes.append(Change(what, unquoted(was) if old else "", unquoted(value)))
    return tuple(changes)


def _likely_kinds(records: Sequence[Record], known: Known) -> list[Kind]:
    """The kinds that understand most of these records' labels, the likeliest first."""
    facts = [fact for record in records[:_SAMPLED] for fact in record.facts]
    scores = {
        kind: sum(kind.understands(fact.label, known) for fact in spread(facts, kind, known))
        for kind in KINDS
    }
    best = [kind for kind in KINDS if scores[kind] == max(scores.values())]
    are_bonuses = bool(facts) and all("+" in fact.value or "-" in fact.value for fact in facts)

    def likelihood(kind: Kind) -> tuple[bool, bool]:
        is_listed = kind.list_name and find(getattr(known.lists, kind.list_name), records[0].name)
        return bool(is_listed), are_bonuses and kind is SPECIES

    return sorted(best, key=likelihood, reverse=True)


def _settle_kinds(records: Sequence[Record], known: Known) -> None:
    """Give each record a kind: the one that its table's labels suit, or else the GM's answer."""
    tables: dict[int, list[Record]] = defaultdict(list)
    for record in records:
        if not record.kind:
            tables[record.table].append(record)
    for table in tables.values():
        kinds = {kind.title: kind for kind in _likely_kinds(table, known)}
        title = next(iter(kinds))
        if len(kinds) > 1:
            names = ", ".join(unquoted(record.name)[:40] for record in table[:3])
            key = f"kind/{folded(table[0].name)}"
            title = known.ledger.ask(key, f"Where do these go: {names}?", list(kinds))
        for record in table:
            record.kind = kinds[title]


class _Import:
    """A campaign's sheets and lists, as each record changes them."""

    def __init__(self, known: Known, characters: Sequence[Character]) -> None:
        self.known, self.lists_before = known, known.lists
        self.saved = {folded(character.name): character for character in characters}
        self.sheets = dict(self.saved)
        self.named: dict[tuple[Kind, str], None] = {}
        self.faults: dict[int, dict[str, None]] = defaultdict(dict)

    def note_faults(self, found: Stated) -> None:
        for fact, why in found.faults:
            self.leave_out(fact.lines, why)

    def leave_out(self, lines: Iterable[int], why: str) -> None:
        for line in lines:
            self.faults[line][why] = None

    def take_entry(self, record: Record, kind: Kind, name: str) -> None:
        known = self.known
        found = entry_facts(record.facts, kind, known)
        self.note_faults(found)
        if kind is SKILLS:
            if not find(known.lists.skills, known.add_skill(name)):
                known.remark(f"The rules already have {name}.")
            return
        old = find(getattr(known.lists, kind.list_name), name)
        new = updated_entry(kind, name, old, found, known)
        if new == old:
            return
        check_entry(new, known.lists)
        entries = getattr(known.lists, kind.list_name)
        if old:
            for place, sheet in self.sheets.items():
                self.sheets[place] = follow_edit(sheet, old, new, known.lists)
            entries = tuple(new if entry is old else entry for entry in entries)
        else:
            entries = (*entries, new)
        changed: dict[str, Any] = {kind.list_name: entries}
        known.lists = replace(known.lists, **changed)

    def take_sheet(self, record: Record, name: str) -> None:
        old = self.sheets.get(folded(name))
        self.known.sheet = before = old or Character(name, in_party=record.kind is not NPCS)
        found = sheet_facts(record.facts, self.known)
        self.note_faults(found)
        if not (found.values or found.skills):
            raise BadInput(f"Nothing could be read about “{name[:40]}”.")
        self.sheets[folded(name)] = updated_sheet(before, found, self.known, is_new=not old)

    def take(self, record: Record, kind: Kind) -> None:
        try:
            name = checked(unquoted(record.name))
            if kind.list_name:
                self.take_entry(record, kind, name)
            else:
                self.take_sheet(record, name)
        except RpgError as error:
            lines = [*record.lines, *(line for fact in record.facts for line in fact.lines)]
            self.leave_out(lines, str(error))
            return
        if (kind, folded(name)) in self.named:
            self.known.remark(f"{name} is there twice. Where they differ, the later one counts.")
        self.named[kind, folded(name)] = None

    def arrivals(self) -> Iterable[Arrival]:
        for place, sheet in self.sheets.items():
            old, is_stated = self.saved.get(place), (CHARACTERS, place) in self.named
            if is_stated or sheet is not old:
                sheet = within_maximums(sheet)
                changes = _changes(CHARACTERS, old, sheet)
                if is_stated or changes:
                    yield Arrival(CHARACTERS.noun, sheet, not old, changes, is_stated)
        for kind in LISTS:
            before = {one.name: one for one in getattr(self.lists_before, kind.list_name)}
            for entry in getattr(self.known.lists, kind.list_name):
                was = before.get(entry.name)
                if not was or (kind, folded(entry.name)) in self.named:
                    yield Arrival(kind.noun, entry, not was, _changes(kind, was, entry))


def read_copy(
    text: str | bytes,
    lists: Lists | None = None,
    characters: Sequence[Character] = (),
    answers: Mapping[str, str] | None = None,
) -> CopyReading:
    """Read character sheets and lists, from text or a spreadsheet.

    Whatever has the name of a saved sheet or entry updates it, in only the fields that are stated.

    Args:
        text: What was pasted, or a file's bytes.
        lists: The campaign's lists.
        characters: The campaign's sheets.
        answers: The answers to an earlier reading's questions, by their keys.

    Raises:
        BadInput: It is empty, or not text.
        TooLarge: It has over 1,000 sheets and entries, 20,000 lines or a million characters.

    Examples:
        >>> tavi, = read_copy("Name: Tavi\\nLevel: 2\\nSkills: Tech 30, Luck 4").found
        >>> tavi.level, tavi.skill("Tech")
        (2, 30)
    """
    text = decode(text)
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
        raise TooLarge(
            f"That is over {MOST_LINES:,} lines or {MOST_CHARACTERS:,} characters. "
            "Import it in parts."
        )
    known = Known(Ledger(text, answers), lists or Lists(), characters)
    if separator := table_separator(text, known):
        records = records_in_tables(text, separator, known)
    else:
        records = records_in_lines(text, known)
    if len(records) > MOST_RECORDS:
        raise TooLarge(f"That has over {MOST_RECORDS:,} sheets and entries. Import it in parts.")
    _settle_kinds(records, known)
    taken = _Import(known, characters)
    for kind in (*LISTS, CHARACTERS):
        for record in records:
            if record.kind and record.kind.list_name == kind.list_name:
                taken.take(record, kind)
    for line, reasons in taken.faults.items():  # a table's row can have several
        known.ledger.leave_out([line], " ".join(islice(reasons, _MOST_REASONS)))
    used, unused = known.ledger.close("It is not part of a named sheet or entry.")
    return CopyReading(
        arrivals=tuple(taken.arrivals()),
        lists=known.lists,
        used=used,
        questions=known.ledger.questions,
        unused=unused,
        remarks=tuple(known.remarks),
    )
