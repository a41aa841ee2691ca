"""What the GM adds to the journal's story: game nights, reasons, and what was taken back."""

from dataclasses import dataclass, field

from ..core.document import Document
from .contents import Contents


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
    """

    reasons: dict[int, str] = field(default_factory=dict)
    taken_back: dict[int, int] = field(default_factory=dict)


def nights_of(campaign: Contents) -> list[Night]:
    """A campaign's game nights, in the order played."""
    return sorted(campaign.all(Night), key=lambda night: night.first)


def night_under_way(campaign: Contents) -> Night | None:
    """The night that has been started and not ended."""
    return next((night for night in campaign.all(Night) if night.last is None), None)
