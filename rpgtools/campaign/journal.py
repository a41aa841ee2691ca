"""The journal: entries that are only ever appended, each with the new state of the documents that it touched."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import ValidationError

from ..core.dice import Source
from ..core.markup import framed, tag
from ..core.working import Rolled, Step, working_html, working_text
from .database import DAMAGED, Database
from .documents import adapter
from .errors import CampaignError

Changes = Mapping[str, tuple[str, str | None]]
"""By document id: its kind, and its JSON or None once deleted."""

_WORKING = tuple[tuple[Rolled, ...], tuple[Step, ...]]
_SELECT = """SELECT number, time, type, workbook, summary, headline, working, target,
    command, arguments, ticket, actor, dice FROM entries"""


@dataclass(frozen=True)
class Cause:
    """What an action came from, for its journal entry. `Entry` describes the fields."""

    command: str = ""
    arguments: str = ""
    ticket: str = ""
    actor: str = ""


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
        return {"undo": "Undone: ", "redo": "Redone: "}.get(self.type, "") + self.summary

    def __repr__(self) -> str:
        return "\n".join(
            filter(
                None,
                [
                    " — ".join(filter(None, [self.title, self.headline])),
                    working_text(self.rolls, self.steps),
                ],
            )
        )

    def _repr_html_(self) -> str:
        return framed(
            tag("p.headline", self.headline),
            tag("p", self.title),
            working_html(self.rolls, self.steps),
        )


class Journal:
    """Reads and appends entries.

    Each entry records which entry an undo would take back after it, and which a redo would. That makes the two
    stacks linked lists, and undo costs the same however long the journal is.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def _entry(self, row: Any) -> Entry:
        number, time, type_, workbook, summary, headline, working, target = row[:8]
        command, arguments, ticket, actor, dice = row[8:]
        characters = self._database.rows(
            "SELECT id FROM characters WHERE entry = ? ORDER BY place", number
        )
        try:
            rolls, steps = adapter(_WORKING).validate_json(working)
        except ValidationError as error:
            raise CampaignError(f"{self._database.path} {DAMAGED}.") from error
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
            characters=tuple(id_ for (id_,) in characters),
            dice=dice,
        )

    def get(self, number: int | None) -> Entry | None:
        """The entry with this number."""
        return next(
            map(self._entry, self._database.rows(f"{_SELECT} WHERE number = ?", number)), None
        )

    def tops(self, number: int) -> tuple[int | None, int | None]:
        """What undo and redo would take back, just after the given entry."""
        rows = self._database.rows(
            "SELECT undoable, redoable FROM entries WHERE number = ?", number
        )
        undoable, redoable = rows[0] if rows else (None, None)
        return undoable, redoable

    def has_ticket(self, ticket: str) -> bool:
        """Whether an action was already done under this ticket."""
        sql = "SELECT 1 FROM entries WHERE ticket = ? AND ticket != ''"
        return bool(self._database.rows(sql, ticket))

    def find(
        self, search: str, workbook: str, character: str, limit: int, before: int
    ) -> list[Entry]:
        """Entries that hold every word of `search`, newest first."""
        conditions: list[tuple[str, object]] = [("number < ?", before)]
        if workbook:
            conditions.append(("workbook = ?", workbook))
        if character:
            conditions.append(("number IN (SELECT entry FROM characters WHERE id = ?)", character))
        for word in search.casefold().split()[:20]:
            conditions.append(("instr(search, ?)", word))
        where = " AND ".join(condition for condition, _ in conditions)
        values = [value for _, value in conditions]
        sql = f"{_SELECT} WHERE {where} ORDER BY number DESC LIMIT ?"
        with self._database.transaction(write=False):
            return [self._entry(row) for row in self._database.rows(sql, *values, limit)]

    def changes(self, number: int) -> Changes:
        """What an entry changed, as it left it."""
        rows = self._database.rows(
            "SELECT id, kind, body FROM changes WHERE entry = ? ORDER BY id", number
        )
        return {id_: (kind, body) for id_, kind, body in rows}

    def before(self, number: int) -> Changes:
        """What an entry changed, as it found it."""
        sql = "SELECT body FROM changes WHERE id = ? AND entry < ? ORDER BY entry DESC LIMIT 1"
        return {
            id_: (kind, self._database.value(sql, id_, number))
            for id_, (kind, _) in self.changes(number).items()
        }

    def append(self, entry: Entry, changes: Changes) -> None:
        """Add an entry and apply its changes. The caller holds the transaction."""
        undoable, redoable = self.tops(entry.target - 1) if entry.target else (None, None)
        tops = {
            "start": (None, None),
            "action": (entry.number, None),
            "undo": (undoable, entry.number),
            "redo": (entry.number, redoable),
        }[entry.type]
        working = adapter(_WORKING).dump_json((entry.rolls, entry.steps)).decode()
        run = self._database.rows
        run(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(
                entry.number,
                entry.time.isoformat(),
                entry.type,
                entry.workbook,
                entry.target,
                *tops,
            ),
            *(entry.summary, entry.headline, repr(entry).casefold(), working),
            *(entry.command, entry.arguments, entry.ticket, entry.actor, entry.dice),
        )
        for place, id_ in enumerate(entry.characters):
            run("INSERT INTO characters VALUES (?, ?, ?)", entry.number, place, id_)
        for id_, (kind, body) in changes.items():
            run(
                "INSERT INTO changes VALUES (?, ?, ?, ?, NULL, NULL)", entry.number, id_, kind, body
            )
            run(
                "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)",
                id_,
                kind,
                entry.number,
                body,
            )
