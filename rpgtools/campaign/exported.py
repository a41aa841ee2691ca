"""How much of a campaign is in no export, for a browser, whose storage may be cleared.

It is noted beside the campaign, since an export changes nothing that a campaign holds.
"""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from .store import Campaign

BRAND_NEW = 2
"""How many entries a campaign has before any play: its beginning, and the choice of its game."""


@dataclass(frozen=True)
class Unexported:
    """The entries that were made after the latest export, and the time of the first."""

    entries: int
    since: datetime


def note_of(path: Path) -> Path:
    """The file that holds the number and the mark of a campaign's last exported entry."""
    return path.with_name(f"{path.name}.exported")


def note_export(campaign: Campaign) -> None:
    """Note that an export holds all of a campaign as it is now."""
    assert campaign.path
    number, mark = campaign._journal.latest()
    note_of(campaign.path).write_text(f"{number} {mark}", encoding="ascii")


def _last_exported(campaign: Campaign) -> int:
    assert campaign.path
    try:
        number, mark = map(int, note_of(campaign.path).read_text(encoding="ascii").split())
    except (OSError, ValueError):
        return 0
    if campaign._journal.mark(number) != mark:
        return 0  # a restore has put in another history
    return number


def unexported(campaign: Campaign) -> Unexported | None:
    """The play that no export holds, if there is any."""
    journal = campaign._journal
    latest, _ = journal.latest()
    safe = _last_exported(campaign) or _before_play(campaign)
    first = journal.get(safe + 1)
    return Unexported(latest - safe, first.time) if first else None


def _before_play(campaign: Campaign) -> int:
    """How many of the first entries are not worth an export."""
    second = campaign._journal.get(BRAND_NEW)
    if second and second.summary.startswith("Chose to play"):
        return BRAND_NEW
    return 1
