"""The tables of each format, and the numbered steps from one format to the next."""

import hashlib
import json
import secrets
from collections.abc import Callable

from ..core.document import CHARACTER_KINDS
from .database import APPLICATION_ID, FORMAT, Database

_FORMAT_1 = (
    """CREATE TABLE documents (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, revision INTEGER NOT NULL, body TEXT)""",
    "CREATE INDEX documents_by_revision ON documents (revision)",
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY, time TEXT NOT NULL, type TEXT NOT NULL, workbook TEXT NOT NULL,
        target INTEGER, undoable INTEGER, redoable INTEGER, summary TEXT NOT NULL,
        headline TEXT NOT NULL, search TEXT NOT NULL, working TEXT NOT NULL)""",
    "CREATE INDEX entries_by_workbook ON entries (workbook)",
    """CREATE TABLE changes (
        entry INTEGER NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL, body TEXT)""",
    "CREATE UNIQUE INDEX changes_by_document ON changes (id, entry)",
    "CREATE INDEX changes_by_entry ON changes (entry)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    "PRAGMA user_version = 1",
)

_FORMAT_2 = (
    "ALTER TABLE entries ADD COLUMN command TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entries ADD COLUMN arguments TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entries ADD COLUMN ticket TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entries ADD COLUMN actor TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entries ADD COLUMN dice TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entries ADD COLUMN mark INTEGER NOT NULL DEFAULT 0",
    "UPDATE entries SET mark = random() WHERE number = (SELECT max(number) FROM entries)",
    "CREATE INDEX entries_by_ticket ON entries (ticket) WHERE ticket != ''",
    "CREATE INDEX entries_by_target ON entries (target) WHERE target > 0",
    "CREATE INDEX entries_by_time ON entries (time)",
    "CREATE INDEX entries_by_command ON entries (command)",
    """CREATE TABLE characters (
        entry INTEGER NOT NULL, place INTEGER NOT NULL, id TEXT NOT NULL,
        PRIMARY KEY (entry, place)) WITHOUT ROWID""",
    "CREATE INDEX characters_by_id ON characters (id, entry)",
    "ALTER TABLE changes ADD COLUMN patch TEXT",
    "ALTER TABLE changes ADD COLUMN back TEXT",
    "CREATE TABLE pictures (hash TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE campaign (identity TEXT NOT NULL)",
)


def identity(database: Database) -> str:
    """What a campaign and its backups share, whatever their names and formats.

    Format 1 stored none, so there it is worked out from the first two entries.
    """
    if database.format > 1:
        return str(database.value("SELECT identity FROM campaign"))
    beginning = database.rows("SELECT time, summary FROM entries WHERE number <= 2 ORDER BY number")
    beginning += database.rows("SELECT body FROM changes WHERE entry <= 2 ORDER BY entry, id")
    return hashlib.sha256(json.dumps(beginning).encode()).hexdigest()[:32]


def set_identity(database: Database, value: str) -> None:
    """Make a campaign count as the one with this identity."""
    database.rows("DELETE FROM campaign")
    database.rows("INSERT INTO campaign VALUES (?)", value)


def _to_format_2(database: Database) -> None:
    """Only adds: every row of format 1 stays as it was written."""
    lasting = identity(database)
    for statement in _FORMAT_2:
        database.rows(statement)
    set_identity(database, lasting)
    note_characters(database)


def note_characters(database: Database) -> None:
    """Say that each entry of format 1, from a file or an export, concerns those it changed."""
    marks = ", ".join("?" for _ in CHARACTER_KINDS)
    database.rows(
        f"""INSERT OR IGNORE INTO characters
            SELECT entry, row_number() OVER (PARTITION BY entry ORDER BY id) - 1, id
            FROM changes WHERE kind IN ({marks})""",
        *CHARACTER_KINDS,
    )


MIGRATIONS: dict[int, Callable[[Database], None]] = {2: _to_format_2}
"""By the format that each leads to."""


def migrate(database: Database) -> None:
    """Bring a campaign to the present format. The caller holds the transaction."""
    for version in range(database.format + 1, FORMAT + 1):
        MIGRATIONS[version](database)
        database.rows(f"PRAGMA user_version = {version}")


def create(database: Database) -> None:
    """Give a blank file its tables, by the same steps that an old file takes."""
    for statement in _FORMAT_1:
        database.rows(statement)
    migrate(database)
    set_identity(database, secrets.token_hex(16))
