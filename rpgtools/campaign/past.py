"""Questions about a campaign's past: what still stands, what changed, and on which days.

Each is answered from an index, so none grows slow as the journal grows long.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, Generic

from .contents import Contents
from .documents import D
from .filters import Filter, stored_time
from .journal import Entry
from .nights import Annotations
from .snapshot import parse

_STANDS = "entry NOT IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class Day:
    """A day on which something happened, with the numbers of its first and last entries."""

    date: date
    first: int
    last: int


@dataclass(frozen=True)
class Touched(Generic[D]):
    """A document, with the first and last entries of some stretch that changed it.

    Attributes:
        existed: Whether it was there before the first of them.
    """

    kind: type[D]
    id: str
    first: int
    last: int
    existed: bool


class Past:
    """A campaign's journal up to `head`, the entry that was the latest when this was made."""

    def __init__(self, campaign: Contents) -> None:
        self.campaign = campaign
        self.head = campaign._present().head
        self.annotations = campaign.one(Annotations)
        self.journal = campaign._journal
        self.database = self.journal.database

    @cached_property
    def _reverted_by(self) -> dict[int, int]:
        sql = "SELECT target, number FROM entries WHERE target > 0 AND +number <= ?"
        return dict(self.database.rows(sql, self.head))

    @cached_property
    def undone(self) -> set[int]:
        """The numbers of the actions that are undone now."""
        undone = set()
        for action in self._reverted_by.keys() - set(self._reverted_by.values()):
            entry, times = action, 0
            while entry in self._reverted_by:  # its undo, that undo's redo, and so on
                entry, times = self._reverted_by[entry], times + 1
            if times % 2:
                undone.add(action)
        return undone

    @cached_property
    def void(self) -> set[int]:
        """The entries that cancel out: all that was undone or taken back, and what did that."""
        taken_back = self.annotations.taken_back
        return {*self.undone, *self._reverted_by.values(), *taken_back, *taken_back.values()}

    @cached_property
    def _void_list(self) -> str:
        return json.dumps(list(self.void))

    def entry(self, number: int) -> Entry | None:
        """The entry with this number."""
        return self.journal.get(number) if 0 < number <= self.head else None

    def time_of(self, number: int) -> datetime:
        """When an entry was made, or the nearest one if an edited export names none."""
        sql = "SELECT time FROM entries WHERE number = ?"
        return datetime.fromisoformat(self.database.value(sql, min(max(number, 1), self.head)))

    def filter(self, **wanted: Any) -> Filter:
        """A `Filter` that reaches to the latest entry, and searches reasons too."""
        return replace(Filter(last=self.head, reasons=self.annotations.reasons), **wanted)

    def standing(self, wanted: Filter, limit: int) -> list[Entry]:
        """The earliest of these entries that have not been undone or taken back."""
        where, values = wanted.where()
        sql = f"""SELECT number AS entry FROM entries WHERE {where} AND {_STANDS}
            ORDER BY number LIMIT ?"""
        rows = self.database.rows(sql, *values, self._void_list, limit)
        return [entry for (number,) in rows if (entry := self.entry(number))]

    def touched(self, kind: type[D], first: int, last: int) -> list[Touched[D]]:
        """The documents of a kind that entries in this range changed, void ones aside."""
        return self._touched(kind, first, last, "revision >= ?", first)

    def life(self, kind: type[D], id_: str) -> Touched[D] | None:
        """The first and last entries ever to change a document, void ones aside."""
        return next(iter(self._touched(kind, 1, self.head, "id = ?", id_)), None)

    def _touched(
        self, kind: type[D], first: int, last: int, condition: str, value: object
    ) -> list[Touched[D]]:
        end = f"""SELECT entry FROM changes WHERE id = documents.id AND entry BETWEEN ? AND ?
            AND {_STANDS} ORDER BY entry"""
        sql = f"""SELECT id, ({end} LIMIT 1), ({end} DESC LIMIT 1),
            (SELECT min(entry) FROM changes WHERE id = documents.id) FROM documents
            WHERE kind = ? AND {condition} ORDER BY id"""
        span = first, last, self._void_list
        rows = self.database.rows(sql, *span, *span, kind.kind, value)
        return [
            Touched(kind, id_, began, ended, existed=made < began)
            for id_, began, ended, made in rows
            if began
        ]

    def changed_since(self, number: int, void: set[int]) -> list[tuple[str, str, str | None, int]]:
        """The id, kind, body and last change of each document changed after an entry.

        Changes by the entries in `void` do not count.
        """
        sql = f"""SELECT id, kind, body, (SELECT entry FROM changes WHERE id = documents.id
            AND entry > ? AND {_STANDS} ORDER BY entry DESC LIMIT 1)
            FROM documents WHERE revision > ?"""
        rows = self.database.rows(sql, number, json.dumps(list(void)), number)
        return [row for row in rows if row[-1]]

    def as_of(self, kind: type[D], id_: str, number: int) -> D | None:
        """A document as it stood just after an entry, if it existed then."""
        with self.database.transaction(write=False):
            body = self.journal.history.at(kind.kind, id_, number)
        return parse(self.database.path, kind, id_, 0, body) if body else None

    def days(self, turning_at: int = 0) -> Iterator[Day]:
        """The days with entries, newest first. One day turns to the next at the given hour."""
        before = "9"
        while latest := self.database.value("SELECT max(time) FROM entries WHERE time < ?", before):
            local = datetime.fromisoformat(latest).astimezone().replace(tzinfo=None)
            day = (local - timedelta(hours=turning_at)).date()
            start = min(stored_time(day, turning_at), latest)
            sql = "SELECT min(number), max(number) FROM entries WHERE time >= ? AND time < ?"
            ((first, last),) = self.database.rows(sql, start, before)
            if first <= self.head:
                yield Day(day, first, min(last, self.head))
            before = start
