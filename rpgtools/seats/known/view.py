"""All that one viewer may know, as plain data."""

from dataclasses import dataclass
from datetime import datetime

from ...campaign.documents import D
from ...campaign.seats import Approval, EnemyNumbers
from ...core.dice import Source
from ...core.document import CHARACTER_KINDS, Document
from ...core.house import House
from ...core.working import Rolled, Step
from ...games.galaxy.space import Atlas, Trip
from .combatants import KnownFight


@dataclass(frozen=True)
class KnownRoll:
    """A journal entry as players see it: a roll, something done in the open, or a shared note.

    Attributes:
        title: Who did what, and at whom.
        headline: The result in a word or two, or blank.
        rolls: The dice that players may see.
        steps: The working, where players may see it.
        actor: The player who acted. Blank for the GM.
        dice: Whether the faces were `typed`, `drawn` or `mixed`. Blank if there were none.
        own: It concerns one of the viewer's characters.
        reason: Why it was rolled, if the GM has shared that.
    """

    time: datetime
    title: str
    headline: str = ""
    rolls: tuple[Rolled, ...] = ()
    steps: tuple[Step, ...] = ()
    actor: str = ""
    dice: Source = ""
    own: bool = False
    reason: str = ""


@dataclass(frozen=True)
class KnownTrip:
    """The party's latest trip, and as much of the atlas as the party knows."""

    trip: Trip
    atlas: Atlas


@dataclass(frozen=True, kw_only=True)
class View:
    """What a seat or the table screen may know. It holds no way back to the campaign.

    Attributes:
        campaign: The campaign's name.
        player: The seat's name. Blank for the table screen.
        documents: The seat's characters, what belongs to them, and the lists that they draw on.
            Each has its real id and revision, and only the fields that `fields.py` allows.
        rolls: The latest that are public, newest first.
    """

    campaign: str
    house: House
    approval: Approval
    enemy_numbers: EnemyNumbers
    player: str = ""
    documents: tuple[Document, ...] = ()
    fight: KnownFight | None = None
    trip: KnownTrip | None = None
    rolls: tuple[KnownRoll, ...] = ()

    @property
    def sheets(self) -> tuple[Document, ...]:
        """The seat's own characters, of any game."""
        return tuple(one for one in self.documents if one.kind in CHARACTER_KINDS)

    def all(self, kind: type[D]) -> list[D]:
        """Every known document of a kind."""
        return [one for one in self.documents if isinstance(one, kind) and type(one) is kind]

    def get(self, kind: type[D], id: str) -> D | None:
        """The known document with this id."""
        return next((one for one in self.all(kind) if one.id == id), None)

    def one(self, kind: type[D]) -> D:
        """The document of a kind that a campaign has only one of, or else its defaults."""
        return self.get(kind, kind.kind) or kind(id=kind.kind)

    def picture(self, hash: str) -> bytes | None:
        """A picture that the viewer may see, with whatever is under fog painted out."""
        return self.fight.pictures.find(hash) if self.fight else None
