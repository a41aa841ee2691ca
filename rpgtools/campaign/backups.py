"""Rolling backups, in a folder beside the campaign."""

import shutil
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from .database import Database, explained
from .errors import CampaignError

KEPT = 10


def _new_file(path: Path, prefix: str) -> Path:
    folder = path.with_name(path.name + ".backups")
    folder.mkdir(exist_ok=True)
    return folder / f"{prefix}-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite"


def backups(path: Path) -> list[Path]:
    """A campaign's backups, newest first."""
    return sorted(path.with_name(path.name + ".backups").glob("backup-*.sqlite"), reverse=True)


def _latest_entry(path: Path) -> object:
    try:
        with closing(Database(path)) as database:
            return database.rows("SELECT * FROM entries ORDER BY number DESC LIMIT 1")
    except CampaignError:
        return None


def _whole(path: Path) -> bool:
    with suppress(CampaignError):
        if path.exists():
            with closing(Database(path)) as database:
                database.check_whole()
            return True
    return False


def back_up(path: Path) -> Path:
    """Check that a campaign is whole and writable, then copy it. Identical backups do not push older ones out."""
    with closing(Database(path)) as source, explained(path):
        source.check_writable()
        source.check_whole()
        backup = _new_file(path, "backup")
        partial = backup.with_suffix(".partial")
        try:
            with closing(Database(partial)) as copy:
                source.copy_to(copy)
            partial.replace(backup)
        finally:
            partial.unlink(missing_ok=True)
        older = [file for file in backups(path) if file != backup]
        if older and _latest_entry(older[0]) == _latest_entry(backup):
            older.pop(0).unlink()
        for file in older[KEPT - 1 :]:
            file.unlink()
    return backup


def keep_old_format(database: Database) -> None:
    """Copy a campaign aside, for good, before it is migrated."""
    assert database.path
    with explained(database.path):
        kept = _new_file(database.path, f"format-{database.format}")
        with closing(Database(kept)) as copy:
            database.copy_to(copy)


def overwrite(path: Path, source: Database) -> Path | None:
    """Put `source` in a file's place. What was there is first copied aside, for good; this returns the copy."""
    aside = None
    with explained(path):
        if path.exists():
            aside = Path(shutil.copyfile(path, _new_file(path, "replaced")))
            if not _whole(path):
                path.unlink()  # SQLite cannot write into it; otherwise write in place, so that open tabs follow
        with closing(Database(path)) as target:
            source.copy_to(target)
    return aside


def _newest_different(path: Path) -> Path | None:
    present = _latest_entry(path) if _whole(path) else None
    return min(backups(path), key=lambda file: _latest_entry(file) == present, default=None)


def restore(path: Path, backup: Path | None = None) -> tuple[Path, Path | None]:
    """Bring back a backup, and return it and where the replaced file is kept.

    By default it is the newest that would change anything, since a start backs up mistakes too.
    """
    chosen = backup or _newest_different(path)
    if not chosen or not chosen.is_file():
        raise CampaignError(
            f"There is no backup {chosen}." if chosen else f"{path} has no backup yet."
        )
    with closing(Database(chosen)) as source:
        if source.blank:
            raise CampaignError(f"{chosen} is empty.")
        source.check_whole()
        return chosen, overwrite(path, source)
