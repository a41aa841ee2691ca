"""Reading a campaign's documents, as pages and commands both do."""

from abc import ABC, abstractmethod
from typing import cast

from ..core.document import KINDS
from ..core.errors import BadInput
from ..core.house import House
from ..reading.text import plain
from .documents import D, Settings
from .errors import Stale, changed_elsewhere
from .journal import Journal
from .refs import Ref
from .snapshot import Snapshot


class Contents(ABC):
    """What a campaign holds now. Nothing here changes it."""

    @abstractmethod
    def _present(self) -> Snapshot: ...

    @property
    @abstractmethod
    def _journal(self) -> Journal: ...

    @abstractmethod
    def picture(self, hash: str) -> bytes | None:
        """The picture that `Action.store_picture` gave this hash for, if the campaign has it."""

    @property
    def name(self) -> str:
        """The campaign's name."""
        return self.one(Settings).name

    @property
    def house(self) -> House:
        """The campaign's house rules."""
        return House.known(self.one(Settings).house)

    def all(self, kind: type[D]) -> list[D]:
        """Every document of a kind, oldest first."""
        return list(self._present().of(kind).values())

    def get(self, kind: type[D], id: str) -> D | None:
        """The document with this id, unless it has been deleted."""
        return self._present().of(kind).get(id)

    def one(self, kind: type[D]) -> D:
        """The document of a kind that a campaign has only one of.

        Until it is saved, its defaults.
        """
        return self.get(kind, kind.kind) or kind(
            id=kind.kind, revision=self._present().revisions.get(kind.kind, 0)
        )

    def load(self, reference: Ref[D]) -> D:
        """The document that a reference means.

        Raises:
            Stale: It has been deleted, or changed since the reference was made.
        """
        if not reference.id or reference.kind not in KINDS:
            raise BadInput(f"{reference.name or 'That'} is not saved in this campaign.")
        kind = cast(type[D], KINDS[reference.kind])
        if reference.id == reference.kind:
            document: D | None = self.one(kind)
        else:
            document = self.get(kind, reference.id)
        if document is None:
            raise Stale(f"{reference.name or 'That'} has been deleted, so nothing was saved.")
        if reference.revision not in (None, document.revision):
            raise changed_elsewhere(reference.name)
        return document

    def named(self, kind: type[D], name: str) -> D:
        """The oldest document of a kind with this name, whatever its capitals and accents.

        Raises:
            BadInput: There is none.
        """
        for document in self.all(kind):
            own = getattr(document, "name", "")
            if own == name or plain(own) == plain(name) != "":
                return document
        raise BadInput(f"This campaign has nothing called “{name}”.")
