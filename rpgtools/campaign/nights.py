"""What the GM adds to the journal's story: game nights, reasons, secrets and takings back."""

from dataclasses import dataclass, field, replace
from typing import Self

from ..core.document import Document
from .contents import Contents

ANNOTATING = ("GiveReason", "HideEntry", "RevealEntry")
"""The commands whose entries are shown as part of the entry that they speak of."""


@dataclass(frozen=True)
class Night(Document, kind="campaign.night"):
    """A game night: a stretch of the journal, with a title and notes.

    Attributes:
        first: The number of its first entry.
        last: The number of its last entry, or None while it is under way.
        recap: The recap as the GM has edited it. While this is blank, the recap writes itself.
    """

    name: str
    first: int
    last: int | None = None
    notes: str = ""
    recap: str = ""


@dataclass(frozen=True)
class Annotations(Document, kind="campaign.annotations"):
    """What has been said of entries since they were written. A campaign has one.

    Attributes:
        reasons: By an entry's number, why it was rolled or done.
        taken_back: By an entry's number, the number of the entry that took it back.
        hidden: By an entry's number, the number of the entry that hid it from the players. For a
            secret roll, that is its own.
        shown: By an entry's number, the number of the entry that showed it to the players.
        shared_reasons: The numbers of the entries whose reasons the players see.
    """

    reasons: dict[int, str] = field(default_factory=dict)
    taken_back: dict[int, int] = field(default_factory=dict)
    hidden: dict[int, int] = field(default_factory=dict)
    shown: dict[int, int] = field(default_factory=dict)
    shared_reasons: tuple[int, ...] = ()

    def hiding(self, entry: int, by: int) -> Self:
        """With one more entry hidden from the players."""
        shown = {number: when for number, when in self.shown.items() if number != entry}
        return replace(self, hidden={**self.hidden, entry: by}, shown=shown)

    def showing(self, entry: int, by: int) -> Self:
        """With one more entry shown to the players."""
        hidden = {number: when for number, when in self.hidden.items() if number != entry}
        return replace(self, hidden=hidden, shown={**self.shown, entry: by})


def nights_of(campaign: Contents) -> list[Night]:
    """A campaign's game nights, in the order played."""
    return sorted(campaign.all(Night), key=lambda night: night.first)


def night_under_way(campaign: Contents) -> Night | None:
    """The night that has been started and not ended."""
    return next((night for night in campaign.all(Night) if night.last is None), None)
