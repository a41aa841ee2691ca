"""Every state that each document has been in, stored at about the cost of what changed."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic_core import from_json, to_json

from .database import Database
from .errors import damaged
from .patches import difference, patched, reversal

WHOLE_EVERY = 500
"""A document's first change in each run of this many entries is saved whole.

So no state, however old the campaign, takes more patches than this to work out.
"""

_MOST_BACK = 100

States = Mapping[str, tuple[str, str | None]]
"""By document id: its kind, and its JSON or None once deleted."""


@dataclass(frozen=True)
class Change:
    """What an entry did to a document: a patch, or else its whole body. Neither is a deletion."""

    kind: str
    body: str | None = None
    patch: str | None = None


def apply(body: str | None, *patches: str) -> str | None:
    """A document's JSON after these patches.

    Raises:
        ValueError: One of them does not fit.
    """
    value = from_json(body or "null")
    for patch in patches:
        value = patched(value, from_json(patch))
    return None if value is None else to_json(value).decode()


class History:
    """The `changes` and `documents` tables.

    A row of `changes` holds a whole body or a patch. Where the state before it is not simply the
    previous row's body, `back` has the patch that leads there, so undo never replays history.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def present(self, id_: str) -> str | None:
        """A document's JSON now, or None if there is no such document."""
        body: str | None = self._database.value("SELECT body FROM documents WHERE id = ?", id_)
        return body

    def all_present(self) -> States:
        """Every document that there is now, oldest first."""
        sql = "SELECT id, kind, body FROM documents WHERE body IS NOT NULL ORDER BY id"
        return {id_: (kind, body) for id_, kind, body in self._database.rows(sql)}

    def changes(self, number: int) -> dict[str, Change]:
        """What an entry changed, by document id, as it is stored."""
        sql = "SELECT id, kind, body, patch FROM changes WHERE entry = ? ORDER BY id"
        return {id_: Change(*change) for id_, *change in self._database.rows(sql, number)}

    def at(self, kind: str, id_: str, number: int) -> str | None:
        """A document's JSON just after an entry, or None if it did not exist then."""
        whole = self._database.rows(
            """SELECT entry, body FROM changes WHERE id = ? AND kind = ? AND entry <= ?
            AND patch IS NULL ORDER BY entry DESC LIMIT 1""",
            id_,
            kind,
            number,
        )
        if not whole:
            return None
        since, body = whole[0]
        sql = "SELECT patch FROM changes WHERE id = ? AND entry > ? AND entry <= ? ORDER BY entry"
        patches = [patch for (patch,) in self._database.rows(sql, id_, since, number)]
        return self._apply(body, *patches) if patches else body

    def lately(self, kind: str, id_: str, number: int) -> str | None:
        """The same as `at`, but worked backwards from the present if that is only a few steps."""
        sql = """SELECT back FROM changes WHERE id = ? AND kind = ? AND entry > ?
            ORDER BY entry DESC LIMIT ?"""
        backs = [back for (back,) in self._database.rows(sql, id_, kind, number, _MOST_BACK)]
        if 0 < len(backs) < _MOST_BACK and all(backs):
            return self._apply(self.present(id_), *backs)
        return self.at(kind, id_, number)

    def before(self, number: int) -> States:
        """What an entry changed, as it found it. Its documents must be as it left them."""
        states = {}
        sql = "SELECT id, kind, back FROM changes WHERE entry = ? ORDER BY id"
        for id_, kind, back in self._database.rows(sql, number):
            if back:
                states[id_] = (kind, self._apply(self.present(id_), back))
            else:
                states[id_] = (kind, self.at(kind, id_, number - 1))
        return states

    def take_back(self, number: int, target: int) -> None:
        """Record, for entry `number`, the documents as `target` found them."""
        sql = "SELECT patch, back FROM changes WHERE entry = ? AND id = ?"
        for id_, (kind, body) in self.before(target).items():
            ((patch, back),) = self._database.rows(sql, target, id_)
            if patch and back.startswith("{") and not self._whole_is_due(number, id_):
                # The same two patches serve, the other way round.
                self._insert(number, id_, Change(kind, patch=back), body, back=patch)
            else:
                self.save(number, id_, kind, body)

    def _apply(self, body: str | None, *patches: str) -> str | None:
        try:
            return apply(body, *patches)
        except ValueError as error:
            raise damaged(self._database.path, error) from error

    def save(self, number: int, id_: str, kind: str, body: str | None) -> None:
        """Record a document's new state, as a patch if that is shorter."""
        if body and (present := self.present(id_)) and not self._whole_is_due(number, id_):
            old, new = from_json(present), from_json(body)
            patch = difference(old, new)
            if isinstance(patch, dict):
                change = Change(kind, patch=to_json(patch).decode())
                self._insert(number, id_, change, body, back=to_json(reversal(old, patch)).decode())
                return
        self.record(number, id_, Change(kind, body), body)

    def record(self, number: int, id_: str, change: Change, body: str | None) -> None:
        """Store a change, which leaves the document as `body`. The caller holds the transaction."""
        back = None
        if change.patch or self._ends_in_a_patch(id_):
            old, new = from_json(self.present(id_) or "null"), from_json(body or "null")
            back = to_json(difference(new, old)).decode()
        self._insert(number, id_, change, body, back=back)

    def _insert(
        self, number: int, id_: str, change: Change, body: str | None, *, back: str | None
    ) -> None:
        self._database.rows(
            "INSERT INTO changes (entry, id, kind, body, patch, back) VALUES (?, ?, ?, ?, ?, ?)",
            *(number, id_, change.kind, change.body, change.patch, back),
        )
        self._database.rows(
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", id_, change.kind, number, body
        )

    def _whole_is_due(self, number: int, id_: str) -> bool:
        revision = self._database.value("SELECT revision FROM documents WHERE id = ?", id_)
        return bool(revision // WHOLE_EVERY != number // WHOLE_EVERY)

    def _ends_in_a_patch(self, id_: str) -> bool:
        sql = "SELECT patch IS NOT NULL FROM changes WHERE id = ? ORDER BY entry DESC LIMIT 1"
        return bool(self._database.value(sql, id_))
