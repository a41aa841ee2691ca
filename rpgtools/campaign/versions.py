"""One document's whole life, read in a single pass."""

from collections.abc import Iterator

from pydantic_core import from_json, to_json

from .documents import D
from .errors import damaged
from .past import Past
from .patches import patched
from .snapshot import parse


def versions(past: Past, kind: type[D], id_: str, after: int = 0) -> Iterator[tuple[int, D | None]]:
    """The number of each entry that changed a document, oldest first, with what it left.

    Asking `as_of` for each would apply every earlier patch again each time.

    Args:
        after: Only entries with a higher number.
    """
    sql = """SELECT entry, body, patch FROM changes
        WHERE id = ? AND kind = ? AND entry > ? AND entry <= ? ORDER BY entry"""
    with past.database.transaction(write=False):
        value = from_json(past.journal.history.at(kind.kind, id_, after) or "null")
        changes = past.database.rows(sql, id_, kind.kind, after, past.head)
    for number, body, patch in changes:
        try:
            value = patched(value, from_json(patch)) if patch else from_json(body or "null")
        except ValueError as error:
            raise damaged(past.database.path, error) from error
        if value is None:
            yield number, None
        else:
            yield number, parse(past.database.path, kind, id_, 0, to_json(value).decode())
