"""What a campaign's file holds, read without changing it, whatever its format."""

import json
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from . import schema
from .database import Database
from .documents import Settings
from .errors import damaged
from .journal import title


@dataclass(frozen=True)
class Overview:
    """A campaign or a backup at a glance.

    Attributes:
        identity: What it shares with its backups.
        entries: How long its journal is.
        time: When its latest entry was made.
        latest: What that entry says.
    """

    path: Path
    name: str
    identity: str
    entries: int
    time: datetime
    latest: str

    @property
    def when(self) -> str:
        """The time of the latest entry, for the GM to read."""
        return f"{self.time.astimezone():%d %b %Y, %H:%M}"


def overview(path: Path, *, wait: float = 0) -> Overview:
    """Look into a file, waiting for a lock as `Database` does.

    Raises:
        CampaignError: It cannot be read. `Missing` and `Damaged` are the two that a restore mends.
    """
    with Database(path, wait=wait) as database, database.transaction(write=False):
        if database.blank:
            raise damaged(path, "it is empty")
        latest = database.rows(
            "SELECT number, time, type, summary FROM entries ORDER BY number DESC LIMIT 1"
        )
        settings = database.value("SELECT body FROM documents WHERE id = ?", Settings.kind)
        try:
            ((entries, time, type_, summary),) = latest
            name = json.loads(settings or "{}").get("name", Settings.name)
            return Overview(
                path,
                name,
                schema.identity(database),
                entries,
                datetime.fromisoformat(time),
                title(type_, summary),
            )
        except (ValueError, AttributeError) as error:
            raise damaged(path) from error


def entries_in_common(first: Overview, second: Overview) -> int:
    """How many entries two journals share before they part."""
    sql = "SELECT time, search FROM entries WHERE number = ?"
    with Database(first.path) as one, Database(second.path) as other:
        for number in range(min(first.entries, second.entries), 0, -1):
            if one.rows(sql, number) == other.rows(sql, number):
                return number
    return 0
