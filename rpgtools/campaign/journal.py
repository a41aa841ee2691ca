"""The journal: entries that are only ever appended, each with the changes that it made."""

from dataclasses import KW_ONLY, dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Literal

from pydantic import ValidationError
from pydantic_core import from_json

from ..core.dice import Source
from ..core.markup import framed, tag
from ..core.working import Rolled, Step, working_html, working_text
from .database import Database
from .documents import adapter
from .errors import damaged
from .filters import Filter
from .history import History, States

_WORKING = tuple[tuple[Rolled, ...], tuple[Step, ...]]
_SELECT = """SELECT number, time, type, workbook, summary, headline, working, target,
    command, arguments, ticket, actor, dice,
    (SELECT json_group_array(json_array(place, id)) FROM characters WHERE entry = number)
    FROM entries"""


def now() -> datetime:
    """The time for an entry."""
    return datetime.now(UTC).replace(microsecond=0)


def title(type_: str, summary: str) -> str:
    """An entry's summary, marked if the entry undid or redid it."""
    return {"undo": "Undone: ", "redo": "Redone: "}.get(type_, "") + summary


@lru_cache(maxsize=16)  # a page shows the same few entries after every tap
def _read_working(text: str) -> _WORKING:
    rolls, steps = adapter(_WORKING).validate_json(text)
    return rolls, steps


@dataclass(frozen=True)
class Cause:
    """What an action came from, for its journal entry. `Entry` describes most of the fields.

    Attributes:
        secret: If the action rolls any dice, the players are not to see it.
    """

    command: str = ""
    arguments: str = ""
    ticket: str = ""
    actor: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Entry:
    """One thing that happened. An undo or a redo takes back the entry numbered `target`.

    Attributes:
        command: The command that was run, such as `galaxy.RollKarma`, or blank.
        arguments: That command's arguments as compact JSON, or blank.
        ticket: Marks one request, so that it is done at most once. Blank on an undo or a redo.
        actor: Who acted. Blank for the GM.
        characters: The ids of the characters that it concerns.
        dice: Whether its faces were `typed`, `drawn` or `mixed`. Blank where that is not known.
    """

    number: int
    time: datetime
    type: Literal["start", "action", "undo", "redo"]
    workbook: str
    summary: str
    headline: str = ""
    rolls: tuple[Rolled, ...] = ()
    steps: tuple[Step, ...] = ()
    target: int | None = None
    _: KW_ONLY
    command: str = ""
    arguments: str = ""
    ticket: str = ""
    actor: str = ""
    characters: tuple[str, ...] = ()
    dice: Source = ""

    @property
    def title(self) -> str:
        """The summary, marked if this entry undid or redid it."""
        return title(self.type, self.summary)

    def __repr__(self) -> str:
        heading = " — ".join(filter(None, [self.title, self.headline]))
        return "\n".join(filter(None, [heading, working_text(self.rolls, self.steps)]))

    def _repr_html_(self) -> str:
        return framed(
            tag("p.headline", self.headline),
            tag("p", self.title),
            working_html(self.rolls, self.steps),
        )


class Journal:
    """Reads and appends entries.

    Each entry records which entry an undo would take back after it, and which a redo would. That
    makes the two stacks linked lists, and undo costs the same however long the journal is.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self.history = History(database)

    def _entry(self, row: Any) -> Entry:
        number, time, type_, workbook, summary, headline, working, target = row[:8]
        command, arguments, ticket, actor, dice, characters = row[8:]
        try:
            rolls, steps = _read_working(working)
        except ValidationError as error:
            raise damaged(self.database.path, f"journal entry {number} cannot be read") from error
        return Entry(
            number,
            datetime.fromisoformat(time),
            type_,
            workbook,
            summary,
            headline,
            rolls,
            steps,
            target,
            command=command,
            arguments=arguments,
            ticket=ticket,
            actor=actor,
            characters=tuple(id_ for _, id_ in sorted(from_json(characters))),
            dice=dice,
        )

    def get(self, number: int | None) -> Entry | None:
        """The entry with this number."""
        rows = self.database.rows(f"{_SELECT} WHERE number = ?", number)
        return self._entry(rows[0]) if rows else None

    def latest(self) -> tuple[int, int | None]:
        """The number and the mark of the last entry."""
        rows = self.database.rows("SELECT number, mark FROM entries ORDER BY number DESC LIMIT 1")
        number, mark = rows[0] if rows else (0, None)
        return number, mark

    def mark(self, number: int) -> int | None:
        """An entry's random mark. Two files with the same mark there agree up to that entry."""
        mark: int | None = self.database.value("SELECT mark FROM entries WHERE number = ?", number)
        return mark

    def tops(self, number: int) -> tuple[int | None, int | None]:
        """What undo and redo would take back, just after the given entry."""
        rows = self.database.rows("SELECT undoable, redoable FROM entries WHERE number = ?", number)
        undoable, redoable = rows[0] if rows else (None, None)
        return undoable, redoable

    def has_ticket(self, ticket: str) -> bool:
        """Whether an action was already done under this ticket."""
        sql = "SELECT 1 FROM entries WHERE ticket = ? AND ticket != ''"
        return bool(self.database.rows(sql, ticket))

    def find(self, wanted: Filter, limit: int) -> list[Entry]:
        """The latest entries that pass a filter, newest first."""
        where, values = wanted.where()
        sql = f"{_SELECT} WHERE {where} ORDER BY number DESC LIMIT ?"
        return [self._entry(row) for row in self.database.rows(sql, *values, limit)]

    def append(self, entry: Entry, changes: States) -> None:
        """Add an entry and apply its changes. The caller holds the transaction."""
        undoable, redoable = self.tops(entry.target - 1) if entry.target else (None, None)
        undoable, redoable = {
            "start": (None, None),
            "action": (entry.number, None),
            "undo": (undoable, entry.number),
            "redo": (entry.number, redoable),
        }[entry.type]
        row = {
            "number": entry.number,
            "time": entry.time.isoformat(),
            "type": entry.type,
            "workbook": entry.workbook,
            "target": entry.target,
            "undoable": undoable,
            "redoable": redoable,
            "summary": entry.summary,
            "headline": entry.headline,
            "search": repr(entry).casefold(),
            "working": adapter(_WORKING).dump_json((entry.rolls, entry.steps)).decode(),
            "command": entry.command,
            "arguments": entry.arguments,
            "ticket": entry.ticket,
            "actor": entry.actor,
            "dice": entry.dice,
        }
        columns, blanks = ", ".join(row), ", ".join("?" for _ in row)
        self.database.rows(
            f"INSERT INTO entries ({columns}, mark) VALUES ({blanks}, random())", *row.values()
        )
        for place, id_ in enumerate(entry.characters):
            self.database.rows("INSERT INTO characters VALUES (?, ?, ?)", entry.number, place, id_)
        for id_, (kind, body) in changes.items():
            self.history.save(entry.number, id_, kind, body)
