"""The present documents, kept in memory and brought up to date by revision."""

from collections import defaultdict
from dataclasses import replace
from typing import cast

from ..core.document import Document
from ..core.errors import BadInput
from .database import DAMAGED, Database
from .documents import D, load
from .errors import CampaignError


class Snapshot:
    """Every document as of entry `head`. A kind is parsed when it is first asked for."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._versions = (-1, -1)
        self.head = 0
        self.revisions: dict[str, int] = {}
        self._unread: dict[str, dict[str, str | None]] = defaultdict(dict)
        self._documents: dict[str, dict[str, Document]] = defaultdict(dict)

    def refresh(self, *, wrote: bool = False) -> bool:
        """Take in what was written since. SQLite's `data_version` does not count this connection's own writes."""
        database = self._database
        with database.transaction(write=False):
            versions = (
                database.value("PRAGMA schema_version"),
                database.value("PRAGMA data_version"),
            )
            if versions == self._versions and not wrote:
                return False
            if versions[0] != self._versions[0]:  # a restore replaced the whole file
                self.head = 0
                for held in (self.revisions, self._unread, self._documents):
                    held.clear()
            for id_, kind, revision, body in database.rows(
                "SELECT * FROM documents WHERE revision > ?", self.head
            ):
                self.revisions[id_] = revision
                self._unread[kind][id_] = body
            self.head = database.value("SELECT max(number) FROM entries") or 0
            self._versions = versions
        return True

    def _parse(self, kind: type[D], id_: str, revision: int, body: str) -> D:
        try:
            return replace(cast(D, load(kind.kind, body)), id=id_, revision=revision)
        except BadInput as error:
            raise CampaignError(f"{self._database.path} {DAMAGED}: {error}.") from error

    def of(self, kind: type[D]) -> dict[str, D]:
        """One kind's documents by id, oldest first."""
        if unread := self._unread.get(kind.kind):
            documents = dict(self._documents[kind.kind])
            for id_, body in unread.items():
                if body is None:
                    documents.pop(id_, None)
                else:
                    documents[id_] = self._parse(kind, id_, self.revisions[id_], body)
            self._documents[kind.kind] = {id_: documents[id_] for id_ in sorted(documents)}
            unread.clear()
        return cast(dict[str, D], self._documents[kind.kind])
