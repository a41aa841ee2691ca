"""Opening a campaign's file in the present format, and noticing when it is no longer that file."""

from contextlib import suppress
from pathlib import Path

from . import schema
from .backups import copies, keep, owner, reason
from .database import FORMAT, READ_ONLY, Database, file_state, writable
from .documents import Settings, dump
from .errors import CampaignError, damaged
from .journal import Entry, Journal, now

_OLD_BACKUP = "is a backup from an older version of rpgtools. Restore it, or work on a copy"


def open_database(path: Path | None, *, new_name: str | None, read_only: bool = False) -> Database:
    """A campaign's database, migrated if need be.

    Args:
        path: Its file, or None for a scratch campaign.
        new_name: What to call a new campaign if there is none, or None to refuse. Where there are
            backups there was a campaign, so none is ever begun there.
        read_only: Never write to the file, even to migrate it.
    """
    state = file_state(path)
    if path and not (state and state.size) and copies(path):
        new_name = None
    database = Database(path, create=new_name is not None)
    try:
        if database.blank:
            if new_name is None:
                raise damaged(path, "it is empty")
            _begin(database, new_name)
        if path and database.format < FORMAT:
            if owner(path):
                return _stand_in(database, _OLD_BACKUP)
            if read_only or not writable(path):
                return _stand_in(database, READ_ONLY)
            _upgrade(database)
        if read_only:
            database.refusal = "was opened only for reading"
    except BaseException:
        database.close()
        raise
    return database


def _begin(database: Database, name: str) -> None:
    with database.transaction(write=True):
        if database.blank:  # still, now that no one else can write
            schema.create(database)
            start = Entry(1, now(), "start", "journal", "The campaign begins")
            Journal(database).append(start, {Settings.kind: (Settings.kind, dump(Settings(name)))})


def _upgrade(database: Database) -> None:
    database.lock()
    if database.format < FORMAT:  # still, now that no one else can write
        keep(database, "upgraded")
        with database.transaction(write=True):
            schema.migrate(database)
    database.unlock()


def migrated_copy(database: Database) -> Database:
    """A scratch copy of a campaign, in the present format."""
    copy = Database(None)
    try:
        database.copy_to(copy)
        copy.path, copy.seen = database.path, database.seen  # so that errors name the file
        copy.rows("BEGIN")
        schema.migrate(copy)
        copy.rows("COMMIT")
    except BaseException:
        copy.close()
        raise
    return copy


def _stand_in(database: Database, refusal: str) -> Database:
    with database:
        copy = migrated_copy(database)
    copy.refusal = refusal
    return copy


def follow(database: Database, *, read_only: bool) -> Database:
    """This database, or a new connection if the file has changed since it was opened.

    SQLite would go on with a file that a sync service has replaced, and can miss one that has been
    copied over. So any change from outside opens the path afresh.
    """
    state = file_state(database.path)
    if state == database.seen or database.closed or database.connection.in_transaction:
        return database
    displaced = database.seen and (not state or state.inode != database.seen.inode)
    if displaced and not database.refusal:
        with suppress(CampaignError):
            _rescue(database)
    fresh = open_database(database.path, new_name=None, read_only=read_only)
    database.close()
    return fresh


def _rescue(displaced: Database) -> None:
    """Keep the play that only this connection can still reach, unless a file has it too."""
    path = displaced.path
    assert path
    # The old connection would take the new file's rollback journal for its own, and spoil both.
    if not path.parent.is_dir() or Path(f"{path}-journal").exists():
        return
    number, mark = Journal(displaced).latest()
    for file in (path, *(file for file in copies(path) if reason(file) != "upgraded")):
        with suppress(CampaignError), Database(file) as other:
            if Journal(other).mark(number) == mark:
                return
    displaced.check_whole()
    keep(displaced, "rescued")
