"""Which journal entries are wanted, as a condition in SQL."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

from ..reading.text import APOSTROPHES, QUOTATION_MARKS, folded

_MOST_WORDS = 20
_LONGEST_WORD = 1_000
_ALIKE = {"'": f"['{APOSTROPHES}]", '"': f'["{QUOTATION_MARKS}]'}

Condition = tuple[str, tuple[object, ...]]


def stored_time(day: date, hour: int = 0) -> str:
    """An hour of a day on this machine's clock, as the journal writes times."""
    return datetime.combine(day, time(hour)).astimezone(UTC).isoformat()


def _holds(word: str) -> Condition:
    """Entries keep their text with its quotes as typed, so a quote matches each of its forms."""
    if not _ALIKE.keys() & set(word):
        return "instr(search, ?)", (word,)
    pattern = re.sub(r"""['"*?[]""", lambda sign: _ALIKE.get(sign[0], f"[{sign[0]}]"), word)
    return "search GLOB ?", (f"*{pattern}*",)


@dataclass(frozen=True, kw_only=True)
class Filter:
    """What an entry must be. Whatever is blank asks nothing.

    Attributes:
        search: Words that must all be in its text, or in its reason among `reasons`.
        but_commands: Commands whose entries are left out.
        character: The id of a character whom it concerns.
        document: The id of a document that it changed.
        first: With `last`, the range of its number.
        only_actions: Leave out undos and redos.
    """

    search: str = ""
    reasons: Mapping[int, str] = field(default_factory=dict)
    workbook: str = ""
    command: str = ""
    but_commands: tuple[str, ...] = ()
    character: str = ""
    document: str = ""
    day: date | None = None
    first: int = 1
    last: int
    only_actions: bool = False

    def where(self) -> Condition:
        """The SQL for a row of `entries`, and its values."""
        conditions = list(self._conditions())
        sql = " AND ".join(condition for condition, _ in conditions)
        return sql, tuple(value for _, values in conditions for value in values)

    def _conditions(self) -> Iterator[Condition]:
        yield "number BETWEEN ? AND ?", (self.first, self.last)
        if self.workbook:
            yield "workbook = ?", (self.workbook,)
        if self.command:
            yield "command = ?", (self.command,)
        for command in self.but_commands:
            yield "command != ?", (command,)
        if self.character:
            yield "number IN (SELECT entry FROM characters WHERE id = ?)", (self.character,)
        if self.document:
            yield "number IN (SELECT entry FROM changes WHERE id = ?)", (self.document,)
        if self.day:
            hours = stored_time(self.day), stored_time(self.day + timedelta(days=1))
            yield "number IN (SELECT number FROM entries WHERE time >= ? AND time < ?)", hours
        if self.only_actions:
            yield "target IS NULL", ()
        for word in folded(self.search).split()[:_MOST_WORDS]:
            sql, values = _holds(word[:_LONGEST_WORD])
            explained = [number for number, text in self.reasons.items() if word in folded(text)]
            if explained:
                sql = f"({sql} OR number IN (SELECT value FROM json_each(?)))"
                values = (*values, json.dumps(explained))
            yield sql, values
