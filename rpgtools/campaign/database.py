"""A connection to the SQLite file: its transactions, its locks, and what its failures mean."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from .errors import CampaignError, called, damaged, foreign, missing

FORMAT = 2
APPLICATION_ID = 0x52504754  # "RPGT"
LONGEST_WAIT = 20.0
"""Seconds to wait for another program's lock."""

_ONE_WAIT = 0.2  # SQLite cannot be interrupted while it waits, so it waits a little at a time

READ_ONLY = "is read-only, or its folder is. Allow writing to it, or work on a copy"
_LOCKED = "is locked by another program. Close that and try again"
_CAUSES = {
    sqlite3.SQLITE_FULL: (
        "cannot be written, because the disk is full. Free some space and try again"
    ),
    sqlite3.SQLITE_IOERR: "cannot be written: the disk is full or failing",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: (
        "cannot be opened. Check that it is a file, in a folder that you may write to"
    ),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
}


def check_format(version: int, name: object) -> None:
    """Refuse what a later release wrote."""
    if version > FORMAT:
        raise CampaignError(
            f"{called(name)} comes from a newer version of rpgtools (format {version}). "
            "Update rpgtools to open it."
        )


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _explanation(error: sqlite3.DatabaseError | OSError, path: Path | None) -> CampaignError:
    name = called(path or "A temporary file")
    if isinstance(error, OSError):
        return CampaignError(f"{name} cannot be written: {error.strerror}.")
    if isinstance(error, sqlite3.ProgrammingError):
        return CampaignError(f"{name} cannot be used: {error}")
    if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_DBMOVED:
        return CampaignError(
            f"{name} was moved or replaced just then, so nothing was saved. Try again."
        )
    if _code(error) in _CAUSES:
        return CampaignError(f"{name} {_CAUSES[_code(error)]}.")
    if _code(error) == sqlite3.SQLITE_NOTADB:
        return foreign(path)
    return damaged(path, error)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn SQLite's and the system's errors about a file into ones that name the cause."""
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        raise _explanation(error, path) from error


def writable(path: Path) -> bool:
    """Whether a file may be written. One marked read-only may not, even by an administrator."""
    if not path.exists():
        return True
    marked = not path.stat().st_mode & 0o222
    return not marked and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


class FileState(NamedTuple):
    """Enough of a file's details to tell that it has been written to or replaced."""

    inode: int
    modified: int
    size: int
    mode: int


def file_state(path: Path | None) -> FileState | None:
    """The state of the file that is at a path now, if there is one."""
    if not path:
        return None
    try:
        found = path.stat()
    except OSError:
        return None
    return FileState(found.st_ino, found.st_mtime_ns, found.st_size, found.st_mode)


class Database:
    """One connection. It uses the rollback journal, not WAL, so a campaign at rest is one file.

    Args:
        path: The file, or None for a scratch database, which spills to disk if it grows.
        create: Make the file if it is not there.
        wait: Seconds to wait for a lock, if not `LONGEST_WAIT`.

    Attributes:
        seen: The file's state when this connection opened it or last wrote to it.
        refusal: Why writing is refused, if this is a stand-in for the file.
    """

    def __init__(self, path: Path | None, *, create: bool = False, wait: float = 0) -> None:
        self.path = path
        self.refusal = ""
        self.closed = False
        self._wait = wait or LONGEST_WAIT
        self.seen = file_state(path)
        with explained(path):
            if path and not path.exists():
                if not create:
                    raise missing(path)
                path.parent.mkdir(parents=True, exist_ok=True)
            if self.seen and self.seen.size == 1:  # SQLite would take it for empty and overwrite it
                raise foreign(path)
            self.connection = sqlite3.connect(
                path or "", timeout=_ONE_WAIT, isolation_level=None, check_same_thread=False
            )
        try:
            if path:
                # Without these, a commit may not survive a power cut. The second is for macOS.
                self.rows("PRAGMA synchronous = EXTRA")
                self.rows("PRAGMA fullfsync = ON")
            with self.transaction(write=False):
                if self.value("PRAGMA application_id") != APPLICATION_ID and not self.blank:
                    raise foreign(path)
                check_format(self.format, path)
        except BaseException:
            self.close()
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
        """Run a statement, waiting its turn if the file is locked."""
        deadline = time.monotonic() + self._wait
        while True:
            try:
                return self.connection.execute(sql, parameters).fetchall()
            except sqlite3.DatabaseError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise _explanation(error, self.path) from error

    def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *parameters)
        return rows[0][0] if rows else None

    def check_writable(self) -> None:
        """Refuse a file that may not be written."""
        if self.refusal:
            raise CampaignError(f"{self.path} {self.refusal}.")
        if self.path and not writable(self.path):
            raise CampaignError(f"{self.path} {READ_ONLY}.")

    def check_whole(self) -> None:
        """Read every page, and refuse a damaged file."""
        if self.value("PRAGMA quick_check(1)") != "ok":
            raise damaged(self.path)

    def copy_to(self, other: "Database", after_step: Callable[[], None] | None = None) -> None:
        """Replace all that `other` holds, in one transaction. Ctrl+C leaves it as it was."""
        deadline = time.monotonic() + other._wait

        def between_steps(status: int, _left: int, _pages: int) -> None:
            locked = status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
            if locked and time.monotonic() > deadline:
                raise CampaignError(f"{other.path} {_LOCKED}.")
            if after_step:
                after_step()

        other.check_writable()
        with self.transaction(write=False), explained(other.path):
            self.rows("SELECT 1 FROM sqlite_master LIMIT 1")  # takes the lock that keeps it still
            self.connection.backup(other.connection, pages=1024, progress=between_steps, sleep=0)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        """All or nothing. A write holds the lock from the start; a read joins one under way."""
        with explained(self.path):
            under_way = self.connection.in_transaction
        if under_way:
            if write:
                raise CampaignError(
                    "An action is already under way: finish it before starting another."
                )
            yield
            return
        if write:
            self.check_writable()
        try:
            self.rows("BEGIN IMMEDIATE" if write else "BEGIN")
            yield
            self.rows("COMMIT")
        finally:
            if self.connection.in_transaction:
                self.connection.rollback()
        if write:
            self._note_own_write()

    def _note_own_write(self) -> None:
        state = file_state(self.path)
        if state and self.seen and state.inode == self.seen.inode:
            self.seen = state

    def lock(self) -> None:
        """Keep everyone else out, across transactions and copies, until `unlock` or `close`."""
        self.check_writable()
        self.rows("BEGIN EXCLUSIVE")
        self.rows("PRAGMA locking_mode = EXCLUSIVE")
        self.rows("COMMIT")

    def unlock(self) -> None:
        """Let others in again."""
        self.rows("PRAGMA locking_mode = NORMAL")
        self.rows("SELECT 1 FROM sqlite_master LIMIT 1")  # the lock goes at the next read

    def close(self) -> None:
        """Let go of the file."""
        self.closed = True
        self.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
