"""Pictures: bytes that are stored once, under their hash, outside documents and the journal."""

import hashlib

from ..core.errors import TooLarge
from .database import Database

MOST_BYTES = 30_000_000


def picture_hash(data: bytes) -> str:
    """The name that a document knows a picture by.

    Raises:
        TooLarge: The picture is more than a campaign can hold.
    """
    if len(data) > MOST_BYTES:
        raise TooLarge(
            f"That picture is over {MOST_BYTES // 1_000_000} MB, the most that a campaign can hold."
        )
    return hashlib.sha256(data).hexdigest()


def add_picture(database: Database, hash: str, data: bytes) -> None:
    """Store a picture, unless it is there already. The caller holds the transaction."""
    database.rows("INSERT OR IGNORE INTO pictures VALUES (?, ?)", hash, data)


def read_picture(database: Database, hash: str) -> bytes | None:
    """The picture with this hash, if there is one."""
    data: bytes | None = database.value("SELECT data FROM pictures WHERE hash = ?", hash)
    return data
