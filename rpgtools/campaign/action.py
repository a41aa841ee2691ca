"""One action: all that a single undo takes back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from ..core.document import CHARACTER_KINDS, Document
from ..core.errors import BadInput
from ..core.house import House
from ..core.table import Table
from .contents import Contents
from .documents import D, dump_and_load
from .errors import changed_elsewhere
from .history import States
from .journal import Entry
from .pictures import picture_hash
from .refs import Ref


class Action:
    """What a command runs with: it collects the dice, working and changes, which are saved whole.

    `Campaign.action` makes one.

    Attributes:
        table: Hand this to the rules; its dice and steps go in the journal.
        entry: The journal entry, once the action is saved.

    Examples:
        >>> from rpgtools.campaign import Campaign, Settings
        >>> with Campaign().action(dice=[4]) as action:
        ...     name = f"Sector {action.table.roll(1, 6, 'the sector')}"
        ...     settings = action.save(replace(action.campaign.one(Settings), name=name))
        ...     action.report("Chose where to play", name)
        >>> action.entry.headline
        'Sector 4'
    """

    def __init__(
        self,
        table: Table,
        summary: str,
        number: int,
        revisions: Mapping[str, int],
        *,
        campaign: Contents | None = None,
    ) -> None:
        self.table = table
        self.entry: Entry | None = None
        self._campaign = campaign
        self._summary, self._headline = summary, ""
        self._number, self._revisions = number, revisions
        self._changes: dict[str, tuple[str, str | None]] = {}
        self._saved: dict[str, Document] = {}
        self._loaded: dict[str, tuple[str, Document]] = {}
        self._characters: list[str] = []
        self._pictures: dict[str, bytes] = {}

    @property
    def campaign(self) -> Contents:
        """The campaign's documents as they stood when the action began."""
        if self._campaign is None:
            raise BadInput("This action belongs to no campaign. Make it with `Campaign.action`.")
        return self._campaign

    @property
    def house(self) -> House:
        """The campaign's house rules."""
        return self.campaign.house

    @property
    def number(self) -> int:
        """The number that its journal entry will have."""
        return self._number

    def load(self, reference: Ref[D]) -> D:
        """The document that a reference means. A character is noted in the journal entry.

        Raises:
            Stale: It has been deleted, or changed since the reference was made.
        """
        document = self.campaign.load(reference)
        self.concerns(document)
        return document

    def latest(self, document: D) -> D | None:
        """A saved document as this action has left it so far, or None if it is deleted."""
        if document.id in self._changes:
            return cast(D | None, self._saved.get(document.id))
        return self.campaign.get(type(document), document.id)

    def save(self, document: D) -> D:
        """Save a new or changed document, and give it back with its id.

        Raises:
            Stale: The campaign has a newer copy of it.
        """
        if document.id:
            self._check(document)
        # An id from the entry's number is never used twice, and sorts by age.
        id_ = document.id or f"{self._number:08}-{len(self._changes):05}"
        saved = replace(document, id=id_, revision=self._number)
        body, loaded = dump_and_load(saved)
        self._changes[id_] = (saved.kind, body)
        self._loaded[id_] = (body, loaded)
        self._saved[id_] = saved
        self.concerns(saved)
        return saved

    def delete(self, document: Document) -> None:
        """Delete a saved document.

        Raises:
            Stale: The campaign has a newer copy of it.
        """
        self._check(document)
        self._changes[document.id] = (document.kind, None)
        self._saved.pop(document.id, None)
        self.concerns(document)

    def store_picture(self, data: bytes) -> str:
        """Keep a picture with the campaign, and give the hash for a document to hold.

        The same bytes are stored only once. `Campaign.picture` gives them back.

        Raises:
            TooLarge: It is over 30 MB.
        """
        hash_ = picture_hash(data)
        self._pictures[hash_] = data
        return hash_

    def concerns(self, *documents: Document) -> None:
        """Note characters in the journal entry. Those loaded, saved or deleted are noted anyway."""
        for document in documents:
            known = document.id in self._characters
            if document.id and document.kind in CHARACTER_KINDS and not known:
                self._characters.append(document.id)

    def report(self, summary: str, headline: str = "") -> None:
        """Say what happened, in a sentence. The headline is the result in a word or two."""
        self._summary, self._headline = summary, headline

    def _put_back(self, entry: Entry, states: States) -> None:
        """Restore what an entry found, exactly as it was saved, even of a kind not known here."""
        self._changes.update(states)
        self._characters.extend(entry.characters)

    def _check(self, document: Document) -> None:
        saved_here = document.id in self._changes and document.revision == self._number
        if not saved_here and document.revision != self._revisions.get(document.id, 0):
            raise changed_elsewhere(getattr(document, "name", ""))
