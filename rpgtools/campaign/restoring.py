"""Putting a backup, or an import, in a campaign's place. What was there is always kept."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .backups import copies, identity_of, keep, new_copy, owner, reason, same_contents, write_copy
from .database import READ_ONLY, Database, explained, writable
from .errors import CampaignError, Damaged, Missing, Stale, called, restore_command
from .opening import migrated_copy
from .overview import Overview, entries_in_common, overview


@dataclass(frozen=True)
class Restore:
    """What a restore would do, to show before `carry_out` does it.

    Attributes:
        path: The campaign's file.
        present: What that holds now, or None if it is missing or cannot be read.
        lost: How many of its entries the backup lacks.
    """

    path: Path
    backup: Overview
    present: Overview | None
    lost: int

    @property
    def outcome(self) -> str:
        """Which campaign goes back, and to when."""
        name = (self.present or self.backup).name
        return (
            f"“{name}” goes back to {self.backup.when}, "
            f"when the latest entry was “{self.backup.latest}”."
        )

    @property
    def loss(self) -> str:
        """What the campaign will no longer hold."""
        if not self.present:
            return "Anything that was played after that is lost from it."
        if not self.lost:
            return "It loses nothing: the backup has every entry that it has now."
        entries = "1 entry" if self.lost == 1 else f"{self.lost:,} entries"
        return f"It loses {entries}, ending with “{self.present.latest}” on {self.present.when}."

    def carry_out(self) -> Path | None:
        """Restore, and give the copy of what was replaced. Restoring that is the way back.

        Raises:
            Stale: The campaign has been played since this was planned.
        """
        with Database(self.backup.path) as backup:
            backup.check_whole()
            source = migrated_copy(backup)
        with source:
            return overwrite(self.path, source, self.present)


def readable(path: Path) -> Overview | None:
    """A campaign's overview, or None if it is missing or damaged. Other trouble is raised."""
    try:
        return overview(path)
    except (Missing, Damaged):
        return None


def _whole(path: Path) -> bool:
    with suppress(Missing, Damaged), Database(path) as database:
        database.check_whole()
        return readable(path) is not None
    return False


def _identity(path: Path, present: Overview | None) -> str | None:
    """Whose file this is. For one that cannot be read, its newest copy tells."""
    if present:
        return present.identity
    made_here = (file for file in copies(path) if reason(file) != "replaced")
    return next(filter(None, map(identity_of, made_here)), None)


def _belongs(backup: Overview, path: Path, present: Overview | None) -> bool:
    if _identity(path, present) in (None, backup.identity):
        return True
    if owner(backup.path.resolve()) != path.resolve():
        return False
    # It once had this file. It may come back if it was put aside, or if no play stands in its way.
    return reason(backup.path) == "replaced" or not present or present.entries == 1


def _usual_backup(path: Path, present: Overview | None) -> Path:
    """The newest whole backup. A start backs up mistakes too, so it must change something."""
    healthy = _whole(path)
    reasons = {"backup"} if healthy else {"backup", "rescued", "upgraded"}
    unchanged = None
    for file in copies(path):
        if reason(file) not in reasons or not identity_of(file):
            continue
        if not _belongs(overview(file), path, present) or not _whole(file):
            continue
        if not (healthy and same_contents(file, path)):
            return file
        unchanged = unchanged or file
    if not unchanged:
        raise CampaignError(f"{path} has no backup yet, or none that can be read.")
    return unchanged


def _another_campaigns(backup: Overview, path: Path, present: Overview | None) -> CampaignError:
    this = f"“{present.name}” in {path}" if present else f"the one in {path}"
    home = owner(backup.path)
    if not home or home.resolve() == path.resolve():
        home = path.with_name(f"{path.stem}-restored{path.suffix}")
    return CampaignError(
        f"That is a backup of another campaign, “{backup.name}”, not of {this}. Nothing was "
        f"changed. To bring that campaign back, run {restore_command(home, backup.path)}."
    )


def plan_restore(path: Path, file: Path | None = None) -> Restore:
    """Work out a restore, changing nothing. By default it is of the newest backup that differs.

    Raises:
        CampaignError: There is no such backup, it is another campaign's, or a file is locked.
    """
    present = readable(path)
    file = file or _usual_backup(path, present)
    if not file.is_file():
        raise CampaignError(f"There is no backup {file}.")
    if path.exists() and file.samefile(path):
        raise CampaignError(f"{file} is the campaign itself, not a backup of it.")
    if not _whole(file):
        raise CampaignError(
            f"{called(file)} is damaged, empty or not a campaign. Choose another backup."
        )
    backup = overview(file)
    if not _belongs(backup, path, present):
        raise _another_campaigns(backup, path, present)
    try:
        lost = present.entries - entries_in_common(present, backup) if present else 0
    except Damaged:
        present, lost = None, 0
    return Restore(path, backup, present, lost)


def overwrite(path: Path, source: Database, expected: Overview | None = None) -> Path | None:
    """Put `source` in a file's place, and give the copy of what was there, if anything was.

    Raises:
        Stale: The file's journal is no longer as long as `expected` says.
    """
    if not writable(path):
        raise CampaignError(f"{path} {READ_ONLY}.")
    try:
        target = Database(path)
    except (Missing, Damaged):
        return _swap_file(path, source)
    with target:
        try:
            kept = _lock_and_keep(target, expected)
        except Damaged:
            target.close()
            return _swap_file(path, source)
        source.copy_to(target)
    return kept


def _lock_and_keep(target: Database, expected: Overview | None) -> Path | None:
    """Keep a copy, and hold the lock until the file is closed, so that no action falls between."""
    target.lock()
    target.check_whole()
    if target.blank:
        return None
    if expected and target.value("SELECT max(number) FROM entries") != expected.entries:
        raise Stale(
            f"Something has just happened in “{expected.name}”, so it was not replaced. "
            "Look again, then retry."
        )
    return keep(target, "replaced")


def _swap_file(path: Path, source: Database) -> Path | None:
    """Replace a file that SQLite cannot write into, or that is not there."""
    kept = None
    ready = path.with_name(path.name + ".ready")
    write_copy(source, ready)
    with explained(path):
        try:
            if path.exists():
                kept = new_copy(path, "replaced")
                shutil.copyfile(path, kept)
            rollback = Path(f"{path}-journal")  # SQLite would apply it to the new file
            if rollback.exists():
                rollback.replace(f"{kept or new_copy(path, 'replaced')}-journal")
            try:
                ready.replace(path)
            except PermissionError:  # Windows will not replace a file that a tab has open
                shutil.copyfile(ready, path)
        finally:
            ready.unlink(missing_ok=True)
    return kept
