"""Builds a database from an export, by replaying its journal's changes and checking each."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, BinaryIO

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from ..core.document import KINDS
from ..core.errors import BadInput
from ..core.running import in_browser
from . import schema
from .database import Database, check_format
from .documents import Settings, adapter, dump, first_fault, load
from .history import Change, States, apply
from .journal import Entry, Journal, now
from .json_stream import JsonStream
from .pictures import add_picture, picture_hash

_NOT_AN_EXPORT = "That is JSON, but not an rpgtools export."


@dataclass(frozen=True)
class _State:
    kind: str
    body: dict[str, Any] | None


@dataclass(frozen=True)
class _Patch:
    kind: str
    patch: dict[str, Any]


@contextmanager
def _reading(place: str) -> Iterator[None]:
    """Say where in the export a fault is."""
    try:
        yield
    except ValidationError as error:
        raise BadInput(f"That export is damaged, in {place} ({first_fault(error)}).") from error
    except ValueError as error:
        raise BadInput(f"That export is damaged, in {place}: {error}.") from error


def _shaped(shape: Any, value: object) -> Any:
    return adapter(shape).validate_json(to_json(value), strict=True)


def _change(written: object) -> Change:
    if isinstance(written, dict) and "patch" in written:
        patch = _shaped(_Patch, written)
        return Change(patch.kind, patch=to_json(patch.patch).decode())
    state = _shaped(_State, written)
    if state.body is None:
        return Change(state.kind)
    return Change(state.kind, to_json(state.body).decode())


def _value(kind: str, body: str | None) -> object:
    """A document for comparing, with its defaults filled in if its kind is known here."""
    if body and kind in KINDS:
        body = dump(load(kind, body))
    return from_json(body or "null")


@dataclass
class _Replay:
    database: Database
    stream: JsonStream
    entries: int = 0
    documents: dict[str, tuple[str, str | None]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.journal = Journal(self.database)

    def read_documents(self) -> None:
        for id_ in self.stream.members():
            written = self.stream.value()
            with _reading(f"document {id_}"):
                state = _shaped(_State, written)
                if state.body is not None:
                    value = _value(state.kind, to_json(state.body).decode())
                    self.documents[id_] = (state.kind, to_json(value).decode())

    def read_journal(self) -> None:
        for _ in self.stream.items():
            record = self.stream.value()
            self.entries += 1
            with _reading(f"journal entry {self.entries}"):
                if not isinstance(record, dict) or not isinstance(record.get("changes"), dict):
                    raise ValueError("it has no changes")
                entry = _shaped(Entry, record.get("entry"))
                changes = {id_: _change(one) for id_, one in record["changes"].items()}
                self._check_order(entry)
                self._append(entry, changes)

    def _check_order(self, entry: Entry) -> None:
        undoable, redoable = self.journal.tops(self.entries - 1)
        target = {"undo": undoable or -1, "redo": redoable or -1}.get(entry.type)
        starts = entry.type == "start"
        if entry.number != self.entries or entry.target != target or starts != (entry.number == 1):
            raise ValueError("it is missing or out of order")

    def _append(self, entry: Entry, changes: dict[str, Change]) -> None:
        history = self.journal.history
        taken_back = history.before(entry.target) if entry.target else None
        states = {}
        self.journal.append(entry, {})
        for id_, change in changes.items():
            body = apply(history.present(id_), change.patch) if change.patch else change.body
            if body and change.kind in KINDS:
                load(change.kind, body)
            history.record(entry.number, id_, change, body)
            states[id_] = (change.kind, body)
        if taken_back is not None and _parsed(states) != _parsed(taken_back):
            raise ValueError(f"it does not put back what entry {entry.target} changed")

    def read_pictures(self) -> None:
        for hash_ in self.stream.members():
            text = self.stream.value()
            with _reading("a picture"):
                data = b64decode(text) if isinstance(text, str) else b""
                if picture_hash(data) != hash_:
                    raise ValueError("it is not the picture that was exported")
                add_picture(self.database, hash_, data)

    def take_in_edits(self) -> None:
        """Where `documents` is not what the journal leads to, make the difference an entry."""
        present = self.journal.history.all_present()
        edits: dict[str, tuple[str, str | None]] = {}
        for id_, (kind, _) in present.items():
            if id_ not in self.documents:
                edits[id_] = (kind, None)
        for id_, (kind, body) in self.documents.items():
            old_kind, old_body = present.get(id_, (kind, None))
            if old_kind != kind:
                raise BadInput(f"That export is damaged: document {id_} has changed its kind.")
            if _value(kind, old_body) != from_json(body or "null"):
                edits[id_] = (kind, body)
        if edits:
            summary = "Changes made in the exported file"
            self.journal.append(Entry(self.entries + 1, now(), "action", "journal", summary), edits)


def _parsed(states: States) -> dict[str, object]:
    return {id_: from_json(body or "null") for id_, (_, body) in states.items()}


def replay(file: BinaryIO, database: Database) -> None:
    """Fill a blank database from an export of any format. The caller holds the transaction.

    Raises:
        BadInput: The file is not an export, or is damaged.
    """
    stream = JsonStream(file)
    if stream.start.startswith(b"SQLite format 3"):
        advice = "Copy it into the folder with your campaigns, and open it there."
        if in_browser():
            advice = "Open it in the installed rpgtools, and export it from there."
        raise BadInput(
            f"That is a campaign's own file or a backup, not an rpgtools export. {advice}"
        )
    if stream.peek() != "{":
        raise BadInput("That is not an rpgtools export. Choose the JSON file that rpgtools wrote.")
    schema.create(database)
    work = _Replay(database, stream)
    readers = {
        "documents": work.read_documents,
        "journal": work.read_journal,
        "pictures": work.read_pictures,
    }
    heading: dict[str, Any] = {}
    for key in stream.members():
        if key in readers:
            readers[key]()
            continue
        heading[key] = stream.value()
        if heading.get("application", "rpgtools") != "rpgtools":
            raise BadInput(_NOT_AN_EXPORT)
        if "application" in heading and isinstance(heading.get("format"), int):
            check_format(heading["format"], "That export")
    stream.finish()
    if "application" not in heading:
        raise BadInput(_NOT_AN_EXPORT)
    if not isinstance(heading.get("format"), int):
        raise BadInput("That export is damaged: it does not say which format it is in.")
    if not work.entries or Settings.kind not in work.documents:
        raise BadInput("That export is damaged: its journal or its settings are missing.")
    if heading["format"] < 2:
        schema.note_characters(database)
    work.take_in_edits()
