"""The present documents, kept in memory and brought up to date by revision."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import cast

from ..core.document import KINDS, Document
from ..core.errors import BadInput
from .database import Database
from .documents import D, body_of, load
from .errors import damaged
from .journal import Journal


def parse(path: Path | None, kind: type[D], id_: str, revision: int, body: str) -> D:
    """A document from the JSON that the campaign at `path` holds for it."""
    try:
        return replace(cast(D, load(kind.kind, body)), id=id_, revision=revision)
    except BadInput as error:
        raise damaged(path, error) from error


class Snapshot:
    """Every document as of entry `head`. A kind is parsed when it is first asked for.

    Attributes:
        just_loaded: By id, the JSON that the last action saved and what that loaded as then, which
            spares parsing it again.
    """

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.head = 0
        self._mark: int | None = None
        self.revisions: dict[str, int] = {}
        self.just_loaded: dict[str, tuple[str, Document]] = {}
        self._unread: dict[str, dict[str, str | None]] = defaultdict(dict)
        self._documents: dict[str, dict[str, Document]] = defaultdict(dict)

    @property
    def state(self) -> tuple[int, int | None]:
        """The latest entry's number and mark, which together tell one history from any other."""
        return self.head, self._mark

    def refresh(self, database: Database) -> bool:
        """Take in what was written since, and say whether there was anything."""
        journal = Journal(database)
        if journal.latest() == self.state:
            return False
        with database.transaction(write=False):
            if journal.mark(self.head) != self._mark:  # a restore or a sync put in another history
                self.head = 0
                for held in (self.revisions, self._unread, self._documents):
                    held.clear()
            sql = "SELECT id, kind, revision, body FROM documents WHERE revision > ?"
            for id_, kind, revision, body in database.rows(sql, self.head):
                self.revisions[id_] = revision
                self._unread[kind][id_] = body
            self.head, self._mark = journal.latest()
        return True

    def _parsed(self, kind: type[D], id_: str, body: str) -> Document:
        revision = self.revisions[id_]
        saved, document = self.just_loaded.pop(id_, ("", None))
        if document and saved == body and type(document) is KINDS[kind.kind]:
            return replace(document, id=id_, revision=revision)
        return parse(self._path, kind, id_, revision, body)

    def _forget_if_redefined(self, kind: str) -> None:
        """Have a kind parsed again if a notebook's cell has made its class anew."""
        documents = self._documents[kind]
        first = next(iter(documents.values()), None)
        if first is not None and type(first) is not KINDS[kind]:
            for id_, document in documents.items():
                self._unread[kind].setdefault(id_, body_of(document))
            documents.clear()

    def of(self, kind: type[D]) -> dict[str, D]:
        """One kind's documents by id, oldest first."""
        self._forget_if_redefined(kind.kind)
        if unread := self._unread.get(kind.kind):
            documents = dict(self._documents[kind.kind])
            for id_, body in unread.items():
                if body is None:
                    documents.pop(id_, None)
                else:
                    documents[id_] = self._parsed(kind, id_, body)
            self._documents[kind.kind] = {id_: documents[id_] for id_ in sorted(documents)}
            unread.clear()
        return cast(dict[str, D], self._documents[kind.kind])
