"""One action: all that a single undo takes back."""

from collections.abc import Mapping
from dataclasses import replace

from ..core.document import Document
from ..core.table import Table
from .documents import D, dump
from .errors import Stale
from .journal import Entry


class Action:
    """Collects an action's dice, working and changes. `Campaign.action` makes one and saves it whole.

    Attributes:
        table: Hand this to the rules; its dice and steps go in the journal.
        entry: The journal entry, once the action is saved.
    """

    def __init__(
        self, table: Table, summary: str, number: int, revisions: Mapping[str, int]
    ) -> None:
        self.table = table
        self.entry: Entry | None = None
        self._summary, self._headline = summary, ""
        self._number, self._revisions = number, revisions
        self._changes: dict[str, tuple[str, str | None]] = {}

    def report(self, summary: str, headline: str = "") -> None:
        """Say what happened, in a sentence. The headline is the result in a word or two, shown large."""
        self._summary, self._headline = summary, headline

    def save(self, document: D) -> D:
        """Save a new or changed document, and give it back with its id."""
        if document.id:
            self._check(document)
        # An id from the entry's number is never used twice, and sorts by age.
        saved = replace(
            document,
            id=document.id or f"{self._number:08}-{len(self._changes):05}",
            revision=self._number,
        )
        self._changes[saved.id] = (saved.kind, dump(saved))
        return saved

    def delete(self, document: Document) -> None:
        """Delete a saved document."""
        self._check(document)
        self._changes[document.id] = (document.kind, None)

    def _check(self, document: Document) -> None:
        saved_here = document.id in self._changes and document.revision == self._number
        if not saved_here and document.revision != self._revisions.get(document.id, 0):
            name = getattr(document, "name", "That")
            raise Stale(
                f"{name} has just been changed somewhere else, so nothing was saved. Look again, then retry."
            )
