"""Finding the records in lines of text."""

import re
from dataclasses import dataclass, field

from ....core.errors import RpgError
from .entries import ABILITIES, SKILLS, WEAPONS
from .facts import Fact, Kind, Record, spread
from .fields import Field
from .gear import GEAR
from .known import Known
from .labels import KINDS, is_label, is_name_label, kind_headed, kind_named
from .phrases import labelled, name_and_details, split
from .sheets import CHARACTERS, NOTES, SKILL_LIST

_MARKER = re.compile(r"(?:#{1,6} *|> *|[-*+•◦▪–] +|\d{1,3}[.)] +){1,4}")
_LONGEST_HEADING_NAME = 80


def _unmarked(line: str) -> str:
    """A line without Markdown's bullets, emphasis and table bars."""
    line = line.strip()
    if marker := _MARKER.match(line):
        line = line[marker.end() :]
    if line.startswith("|"):
        line = line.strip("| ").replace("|", ":", 1)
    before, quote, after = line.partition('"')
    return (before.replace("**", "").replace("__", "") + quote + after).strip()


@dataclass
class _Lines:
    """Takes a text a line at a time.

    Attributes:
        section: The kind that the last heading named.
        record: The one that further facts belong to. A one-line entry takes none.
        is_labelled: Whether that record began with a label, such as `Name:`.
        running: A field that the next lines may carry on.
        after_gap: Whether a blank line came just before.
    """

    known: Known
    records: list[Record] = field(default_factory=list)
    section: Kind | None = None
    record: Record | None = None
    is_labelled: bool = False
    running: Field | None = None
    after_gap: bool = True

    @property
    def in_list(self) -> bool:
        return bool(self.section and self.section.list_name)

    @property
    def in_sheet(self) -> bool:
        return bool(self.record and not (self.record.kind and self.record.kind.list_name))

    def start(self, number: int, name: str, kind: Kind | None, details: str = "") -> None:
        self.record, self.running = Record(name, kind, [number]), None
        self.is_labelled = False
        self.records.append(self.record)
        if details:
            self.record.facts.append(Fact("", details, [number]))

    def add(self, number: int, label: str, value: str) -> None:
        assert self.record
        if value:
            self.record.facts.append(Fact(label, value, [number]))
        one = (self.record.kind or CHARACTERS).field(label)
        runs_on = one is NOTES or not value or value.endswith((",", ";"))
        self.running = one if one and one.adds_up and runs_on else None

    def states_something(self, text: str, kind: Kind | None) -> bool:
        """Whether a line, or the first of its details, has a label that this kind knows."""
        if pair := labelled(text):
            return kind.understands(pair[0], self.known) if kind else is_label(pair[0], self.known)
        for one in [kind] if kind else KINDS:
            for fact in spread([Fact("", part) for part in split(text)[:1]], one, self.known):
                is_numbered = any(character.isdigit() for character in fact.value)
                if is_numbered and one.understands(fact.label, self.known):
                    return True
        return False

    def heading(self, number: int, text: str, following: str) -> bool:
        """Take a line that heads a list, or a part of a sheet."""
        kind, part = kind_headed(text), CHARACTERS.field(text)
        next_pair = labelled(following)
        before_a_name = bool(next_pair and is_name_label(next_pair[0]))
        if self.in_sheet and part:
            is_shared = kind in (SKILLS, WEAPONS, ABILITIES) or text.endswith(":")
            if not kind or (is_shared and not before_a_name):
                if part.alone(text) and not text.endswith(":"):
                    self.add(number, "", text)
                else:
                    self.add(number, part.label, "")
                return True
        if kind:
            self.section, self.record, self.running = kind, None, None
        return bool(kind)

    def name(self, number: int, text: str) -> bool:
        """Take a line such as `Name: Vexa` or `Weapon: Stun baton`."""
        label, value = labelled(text) or ("", "")
        is_field = self.record and (self.record.kind or CHARACTERS).field(label)
        if not (is_name_label(label) or (kind_named(label) and not is_field)):
            return False
        name, *details = split(value) or [""]
        if not all(self.states_something(one, None) for one in details):
            name, details = value, []
        self.start(number, name, kind_named(label) or self.section, ", ".join(details))
        self.is_labelled = True
        return True

    def carry_on(self, number: int, text: str) -> bool:
        """Take a line that goes on with a list, or with notes."""
        if not (self.running and self.record):
            return False
        pair = labelled(text)
        if pair and (self.record.kind or CHARACTERS).field(pair[0]):
            return False
        takes_skills = self.running is SKILL_LIST or self.running.attribute == "bonuses"
        if not takes_skills and self.states_something(text, self.record.kind):
            return False
        if self.running in GEAR and pair:
            text = f"{pair[0]} ({pair[1]})"
        self.record.facts.append(Fact(self.running.label, text, [number]))
        return True

    def is_a_new_entry(self, label: str, value: str) -> bool:
        """Whether `Droid: Tech +5` is the next entry of a list, and not a field of the last."""
        assert self.record and self.record.kind
        one = self.record.kind.field(label)
        if self.is_labelled or not one or one.adds_up:
            return False
        try:
            one.read(value, self.known)
        except RpgError:
            return True
        return False

    def fact(self, number: int, text: str) -> bool:
        """Take a line that says something about the present record."""
        if not self.record:
            return False
        pair = labelled(text)
        if not self.states_something(text, self.record.kind):
            is_stray = self.is_labelled or self.in_sheet
            if self.after_gap or not is_stray or (pair and self.states_something(pair[1], None)):
                return False
        elif pair and self.in_list and self.is_a_new_entry(*pair):
            return False
        parts = [labelled(part) for part in split(text)]
        is_several = len(parts) > 1 and all(one and is_label(one[0], self.known) for one in parts)
        if pair and not is_several:
            self.add(number, *pair)
        else:
            self.add(number, "", text)
        return True

    def entry(self, number: int, text: str, following: str) -> bool:
        """Take a line that starts with a name: a whole entry, or the top of a sheet."""
        if self.section is SKILLS:
            self.records += [Record(name, SKILLS, [number]) for name in split(text)]
            return True
        if not self.in_list and self.states_something(text, None):
            return False
        name, details = name_and_details(text)
        next_pair = labelled(following)
        heads_a_sheet = (
            len(name) <= _LONGEST_HEADING_NAME
            and not (next_pair and is_name_label(next_pair[0]))
            and (
                self.states_something(following, None) or CHARACTERS.field(following) is SKILL_LIST
            )
        )
        has_details = any(self.states_something(part, None) for part in split(details))
        if self.in_list or has_details or heads_a_sheet:
            self.start(number, name, self.section, details)
            return True
        return False

    def take(self, number: int, text: str, following: str) -> bool:
        """Take one line, and say whether it had a place."""
        if text.casefold() == "name":  # the header of a table with one column
            return True
        return (
            self.heading(number, text, following)
            or self.name(number, text)
            or self.carry_on(number, text)
            or self.fact(number, text)
            or self.entry(number, text, following)
        )


def records_in_lines(text: str, known: Known) -> list[Record]:
    """The records in a text. Its lines that have a place are noted as used."""
    lines = [(number, _unmarked(line)) for number, line in enumerate(text.split("\n"), start=1)]
    filled = [(number, line) for number, line in lines if any(map(str.isalnum, line))]
    filled = [(number, line) for number, line in filled if not line.startswith(("```", "~~~"))]
    reader, last = _Lines(known), -1
    for place, (number, line) in enumerate(filled):
        following = filled[place + 1][1] if place + 1 < len(filled) else ""
        reader.after_gap = number > last + 1
        facts = reader.record.facts if reader.record else []
        if reader.after_gap and facts and facts[-1].lines == [last]:
            reader.running = None  # a gap ends a list, but not one that has only its heading
        if reader.take(number, line, following):
            known.ledger.use([number])
        last = number
    return reader.records
