"""A campaign as it stood just after some entry, for whatever can read the present one."""

from ..core.document import Document
from .contents import Contents
from .documents import D
from .journal import Journal
from .snapshot import Snapshot, parse


class Earlier(Contents):
    """The documents as of the entry with this number. It is for reading, and is quick if recent."""

    def __init__(self, campaign: Contents, number: int) -> None:
        self._campaign, self._number = campaign, number
        self._found: dict[tuple[str, str], Document | None] = {}

    def _present(self) -> Snapshot:
        return self._campaign._present()

    @property
    def _journal(self) -> Journal:
        return self._campaign._journal

    def picture(self, hash: str) -> bytes | None:
        """The picture with this hash. A campaign keeps them all."""
        return self._campaign.picture(hash)

    def all(self, kind: type[D]) -> list[D]:
        """Every document of a kind that there was then, oldest first."""
        sql = "SELECT id FROM documents WHERE revision > ? AND kind = ?"
        changed = {id_ for (id_,) in self._journal.database.rows(sql, self._number, kind.kind)}
        found = (self.get(kind, id_) for id_ in sorted(changed | self._present().of(kind).keys()))
        return [document for document in found if document]

    def get(self, kind: type[D], id: str) -> D | None:
        """The document with this id, if it existed then."""
        if self._present().revisions.get(id, 0) <= self._number:
            return self._campaign.get(kind, id)
        if (kind.kind, id) not in self._found:
            self._found[kind.kind, id] = self._read(kind, id)
        document = self._found[kind.kind, id]
        return document if isinstance(document, kind) else None

    def _read(self, kind: type[D], id_: str) -> D | None:
        journal = self._journal
        with journal.database.transaction(write=False):
            body = journal.history.lately(kind.kind, id_, self._number)
        return parse(journal.database.path, kind, id_, 0, body) if body else None
