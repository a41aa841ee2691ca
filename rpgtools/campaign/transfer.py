"""A whole campaign, journal and all, as JSON."""

import json
from contextlib import closing
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ..core.document import CHARACTER_KINDS
from ..core.errors import BadInput
from ..core.house import House
from ..reading.text import unicode_text
from . import schema
from .backups import overwrite
from .database import FORMAT, Database, check_format
from .documents import Settings, adapter, dump, first_fault, load
from .errors import CampaignError
from .journal import Changes, Entry, Journal
from .store import Campaign, now

MOST_BYTES = 2_000_000_000


@dataclass(frozen=True)
class _State:
    kind: str
    body: dict[str, Any] | None


@dataclass(frozen=True)
class _Record:
    entry: Entry
    changes: dict[str, _State]


@dataclass(frozen=True)
class _Export:
    application: str
    format: int
    documents: dict[str, _State]
    journal: list[_Record]


def _states(changes: Changes) -> dict[str, _State]:
    return {
        id_: _State(kind, json.loads(body) if body else None)
        for id_, (kind, body) in changes.items()
    }


def _present(database: Database) -> Changes:
    rows = database.rows("SELECT id, kind, body FROM documents WHERE body IS NOT NULL ORDER BY id")
    return {id_: (kind, body) for id_, kind, body in rows}


def export_campaign(campaign: Campaign) -> str:
    """All that a campaign holds, as JSON: its documents, and the journal with all that undo needs."""
    with campaign._database.transaction(write=False):
        campaign.refresh()
        records = [
            _Record(entry, _states(campaign._journal.changes(entry.number)))
            for entry in campaign.journal(limit=-1)
        ]
        export = _Export("rpgtools", FORMAT, _states(_present(campaign._database)), records[::-1])
    return adapter(_Export).dump_json(export, indent=1).decode() + "\n"


def _read(data: bytes | str) -> _Export:
    text = unicode_text(data, MOST_BYTES)
    try:
        top = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"That is not an rpgtools export: it is not whole JSON (line {error.lineno}: {error.msg})."
        ) from error
    except (ValueError, RecursionError) as error:
        raise BadInput("That is not an rpgtools export.") from error
    if not isinstance(top, dict) or top.get("application") != "rpgtools":
        raise BadInput("That is JSON, but not an rpgtools export.")
    if isinstance(top.get("format"), int):
        check_format(top["format"], "That export")
    try:
        export: _Export = adapter(_Export).validate_json(text, strict=True)
    except ValidationError as error:
        raise BadInput(f"That export is damaged ({first_fault(error)}).") from error
    return export


def _checked(states: dict[str, _State]) -> Changes:
    changes: dict[str, tuple[str, str | None]] = {}
    for id_, state in states.items():
        try:
            document = None if state.body is None else load(state.kind, json.dumps(state.body))
        except BadInput as error:
            raise BadInput(f"That export cannot be read: {error}.") from error
        if isinstance(document, Settings):
            House(document.house)
        changes[id_] = (state.kind, dump(document) if document else None)
    return changes


def _fill(database: Database, export: _Export) -> None:
    schema.create(database)
    journal = Journal(database)
    for number, record in enumerate(export.journal, start=1):
        entry = record.entry
        undoable, redoable = journal.tops(number - 1)
        target = {"undo": undoable or -1, "redo": redoable or -1}.get(entry.type)
        if (
            entry.number != number
            or entry.target != target
            or (entry.type == "start") != (number == 1)
        ):
            raise BadInput(
                f"That export is damaged: journal entry {number} is missing or out of order."
            )
        if export.format == 1:
            changed = sorted(record.changes.items())
            characters = tuple(id_ for id_, state in changed if state.kind in CHARACTER_KINDS)
            entry = replace(entry, characters=characters)
        journal.append(entry, _checked(record.changes))
    if not export.journal or Settings.kind not in export.documents:
        raise BadInput("That export is damaged: its journal or its settings are missing.")
    present, wanted = _present(database), _checked(export.documents)
    edits = {id_: (kind, None) for id_, (kind, _) in present.items() if id_ not in wanted} | {
        id_: state
        for id_, state in wanted.items()
        if _states({id_: state}) != _states({id_: present.get(id_, ("", None))})
    }
    if edits:
        journal.append(
            Entry(
                len(export.journal) + 1,
                now(),
                "action",
                "journal",
                "Changes made in the exported file",
            ),
            edits,
        )


def import_campaign(
    data: bytes | str, path: str | PathLike[str] | None = None, *, replace: bool = False
) -> Campaign:
    """Make a campaign from an export, at `path` or in memory.

    A campaign in which anything has happened is overwritten only with `replace`, and a copy of it is kept.
    """
    export = _read(data)
    with closing(Database(None)) as built:
        with built.transaction(write=True):
            _fill(built, export)
        if path is None:
            scratch = Campaign()
            built.copy_to(scratch._database)
            return scratch
        target = Path(path).expanduser().absolute()
        if target.exists() and not replace:
            with Campaign(target) as existing:
                if len(existing.journal(limit=2)) > 1:
                    raise CampaignError(
                        f"{target} already holds “{existing.name}”. Choose another file, or add --replace."
                    )
        overwrite(target, built)
    return Campaign(target)
