"""The SQLite file: its tables, its transactions, and what its failures mean."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .errors import CampaignError

FORMAT = 2
APPLICATION_ID = 0x52504754  # "RPGT"

DAMAGED = "is damaged. `rpgtools restore` brings back its latest backup"
_FOREIGN = "is not an rpgtools campaign. For an exported campaign, use `rpgtools import`"
_READ_ONLY = "is read-only, or its folder is. Allow writing to it, or work on a copy"
_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be written, because the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "cannot be written: the disk is full or failing",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it is a file, in a folder that you may write to",
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that and try again",
    sqlite3.SQLITE_NOTADB: _FOREIGN + "; if it was a campaign and is damaged, `rpgtools restore`",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
}


def check_format(version: int, name: object) -> None:
    """Refuse what a later release wrote."""
    if version > FORMAT:
        raise CampaignError(
            f"{name} comes from a newer version of rpgtools (format {version}). Update rpgtools to open it."
        )


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn SQLite's and the system's errors about a file into ones that name the cause."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_READONLY_DBMOVED:
            raise CampaignError(
                f"{path} was moved or deleted while open. Put it back, then reload."
            ) from error
        raise CampaignError(
            f"{path} {_CAUSES.get(code & 0xFF, f'{DAMAGED} ({error})')}."
        ) from error
    except OSError as error:
        raise CampaignError(f"{path} cannot be written: {error.strerror}.") from error


class Database:
    """One connection. It keeps SQLite's rollback journal, not WAL, so that a campaign at rest is one whole file."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        with explained(path):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                if (
                    path.is_file() and path.stat().st_size == 1
                ):  # SQLite would take this for empty, and overwrite it
                    raise CampaignError(f"{path} {_FOREIGN}.")
            self.connection = sqlite3.connect(
                path or ":memory:", timeout=20, isolation_level=None, check_same_thread=False
            )
        try:
            with self.transaction(write=False):
                if self.value("PRAGMA application_id") != APPLICATION_ID and not self.blank:
                    raise CampaignError(f"{path} {_FOREIGN}.")
                check_format(self.value("PRAGMA user_version"), path)
        except CampaignError:
            self.connection.close()
            raise

    @property
    def blank(self) -> bool:
        """Whether the file has no tables yet."""
        return not self.value("SELECT count(*) FROM sqlite_master")

    @property
    def format(self) -> int:
        """The version of the format that the file is in."""
        return int(self.value("PRAGMA user_version"))

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        """Run a statement."""
        with explained(self.path):
            return self.connection.execute(sql, parameters).fetchall()

    def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *parameters)
        return rows[0][0] if rows else None

    def check_writable(self) -> None:
        """Refuse a file marked read-only, even for a user whom the system would let write."""
        if self.path and self.path.exists():
            marked = not self.path.stat().st_mode & 0o222
            if marked or not all(
                os.access(path, os.W_OK) for path in (self.path, self.path.parent)
            ):
                raise CampaignError(f"{self.path} {_READ_ONLY}.")

    def check_whole(self) -> None:
        """Read every page, and refuse a damaged file."""
        if self.value("PRAGMA quick_check(1)") != "ok":
            raise CampaignError(f"{self.path} {DAMAGED}.")

    def copy_to(self, other: "Database") -> None:
        """Replace all that `other` holds, in one transaction."""
        other.check_writable()
        with explained(other.path):
            self.connection.backup(other.connection)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        """All or nothing. A write holds the file's lock from the start; a read inside another transaction joins it."""
        if self.connection.in_transaction:
            if write:
                raise CampaignError(
                    "An action is already under way: finish it before starting another."
                )
            yield
            return
        if write:
            self.check_writable()
        self.rows("BEGIN IMMEDIATE" if write else "BEGIN")
        try:
            yield
            self.rows("COMMIT")
        finally:
            if self.connection.in_transaction:
                self.connection.rollback()

    def close(self) -> None:
        """Let go of the file."""
        self.connection.close()
