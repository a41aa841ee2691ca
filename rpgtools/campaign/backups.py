"""Copies of a campaign, in a folder beside it. Only the rolling backups are ever cleared away."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..core.running import in_browser
from .database import Database, explained
from .errors import CampaignError, damaged
from .overview import overview

KEPT = 10
KEPT_IN_A_BROWSER = 3
FOLDER_SUFFIX = ".backups"

REASONS = {
    "backup": "Backup",
    "replaced": "Replaced",
    "rescued": "Rescued",
    "upgraded": "Before an upgrade",
}
"""Why a copy was made, by the word that its name starts with."""

_NAME = re.compile(rf"({'|'.join(REASONS)})-(.+)\.sqlite")


def folder_of(path: Path) -> Path:
    """Where a campaign's copies are kept."""
    return path.with_name(path.name + FOLDER_SUFFIX)


def owner(file: Path) -> Path | None:
    """The campaign among whose copies a file is, if it is."""
    if file.parent.suffix == FOLDER_SUFFIX:
        return file.parent.with_suffix("")
    return None


def reason(file: Path) -> str:
    """Why a copy was made: a key of `REASONS`."""
    return file.name.partition("-")[0]


def copies(path: Path) -> list[Path]:
    """Every copy of a campaign, for whatever reason it was made, newest first."""
    found = [file for file in folder_of(path).glob("*.sqlite") if _NAME.fullmatch(file.name)]
    return sorted(found, key=lambda file: file.name.partition("-")[2], reverse=True)


def backups(path: Path) -> list[Path]:
    """A campaign's rolling backups, newest first."""
    return [file for file in copies(path) if reason(file) == "backup"]


def new_copy(path: Path, why: str) -> Path:
    """An unused name among a campaign's copies."""
    folder_of(path).mkdir(exist_ok=True)
    while True:
        file = folder_of(path) / f"{why}-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite"
        if not file.exists():  # some clocks tick slowly
            return file


def write_copy(source: Database, file: Path) -> None:
    """Copy a database to a file that is not in use. The file appears whole, or not at all."""
    partial = file.with_name(f"{file.name}.{os.getpid()}.partial")
    with explained(file):
        try:
            with partial.open("wb") as raw, Database(partial) as copy:
                # One long flush at the end would hold up every other commit on the disk.
                source.copy_to(copy, after_step=lambda: os.fsync(raw.fileno()))
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)


def keep(database: Database, why: str) -> Path:
    """Add a campaign, as it is now, to its copies."""
    assert database.path
    with explained(folder_of(database.path)):
        file = new_copy(database.path, why)
    write_copy(database, file)
    return file


def same_contents(first: Path, second: Path) -> bool:
    """Whether two files are readable, end on the same entry and hold the same documents."""
    queries = (
        "SELECT number, time, search FROM entries ORDER BY number DESC LIMIT 1",
        "SELECT id, revision, body FROM documents ORDER BY id",
    )
    with suppress(CampaignError), Database(first) as one, Database(second) as other:
        return all(one.rows(sql) == other.rows(sql) for sql in queries)
    return False


def identity_of(file: Path) -> str | None:
    """The identity of the campaign in a file, if that can be read."""
    with suppress(CampaignError):
        return overview(file).identity
    return None


def back_up(path: Path) -> Path:
    """Check that a campaign is whole and writable, then copy it.

    A backup that is the same as the last takes its place, and pushes no older one out. Nor are
    the backups of another campaign that once had this file's name ever pushed out.
    """
    with Database(path) as source:
        source.check_writable()
        if source.blank:
            raise damaged(path, "it is empty")
        source.check_whole()
        backup = keep(source, "backup")
    identity = identity_of(backup)
    older = [file for file in backups(path) if file != backup and identity_of(file) == identity]
    with explained(folder_of(path)):
        if older and same_contents(older[0], backup):
            older.pop(0).unlink(missing_ok=True)
        kept = KEPT_IN_A_BROWSER if in_browser() else KEPT
        for file in older[kept - 1 :]:
            file.unlink(missing_ok=True)
    return backup
