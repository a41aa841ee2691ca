"""How a command says which document it means."""

from dataclasses import dataclass
from typing import Generic

from .documents import D


@dataclass(frozen=True)
class Ref(Generic[D]):
    """A saved document as someone saw it. Make one with `ref`.

    Attributes:
        revision: The revision that was seen, or None for whichever is the latest.
        name: What it was called then, for messages.
    """

    kind: str
    id: str
    revision: int | None = None
    name: str = ""


def ref(document: D, *, latest: bool = False) -> Ref[D]:
    """A reference to a saved document, for a command.

    Args:
        document: One from the campaign.
        latest: Act on the document as it stands when the command runs. Without this, the command
            is refused with `Stale` if the document has changed since this copy was read.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import ladders, run
        >>> from rpgtools.games.ladders import Pool
        >>> campaign = Campaign()
        >>> pool = run(campaign, ladders.AddPool("Attack", (6, 6))).one(Pool)
        >>> run(campaign, ladders.StepDie(ref(pool), 6, "up")).entry.headline
        'd6 + d8'
        >>> run(campaign, ladders.StepDie(ref(pool, latest=True), 6, "up")).entry.headline
        '2d8'
    """
    revision = None if latest else document.revision
    return Ref(document.kind, document.id, revision, getattr(document, "name", ""))
