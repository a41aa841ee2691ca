"""A whole campaign as ASCII JSON, written a piece at a time while play goes on."""

import json
import os
from base64 import b64encode
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic_core import from_json

from .database import FORMAT, Database, explained
from .documents import adapter
from .errors import CampaignError, damaged
from .history import Change
from .journal import Entry, Journal
from .pictures import read_picture
from .store import Campaign

_FLUSH_EVERY = 4_000_000  # one long flush at the end would hold up every commit on the disk


def export_campaign(campaign: Campaign) -> str:
    """All that a campaign holds, as JSON: its documents, its journal and its pictures.

    Args:
        campaign: The campaign. For a very long one, `rpgtools export` needs less memory.

    Raises:
        CampaignError: Its file is damaged or locked.

    Examples:
        >>> import json
        >>> json.loads(export_campaign(Campaign()))["application"]
        'rpgtools'
    """
    return "".join(export_pieces(campaign))


def export_to_file(campaign: Campaign, target: Path) -> None:
    """Write an export of any size. The file appears whole, or not at all."""
    partial = target.with_name(target.name + ".partial")
    with explained(target):
        try:
            with partial.open("w", encoding="ascii", newline="\n") as file:
                unflushed = 0
                for piece in export_pieces(campaign):
                    unflushed += file.write(piece)
                    if unflushed > _FLUSH_EVERY:
                        os.fsync(file.fileno())
                        unflushed = 0
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def export_pieces(campaign: Campaign) -> Iterator[str]:
    """The text of an export, as the campaign stood when this began.

    Entries and pictures never change once written, so each is read under a brief lock of its own.
    """
    campaign.refresh()
    with campaign._database.transaction(write=False):
        head, mark = campaign._journal.latest()
        documents = campaign._journal.history.all_present()
        pictures = campaign._database.rows("SELECT hash FROM pictures ORDER BY hash")

    def unchanged() -> Database:
        if campaign._journal.mark(head) != mark:
            raise CampaignError(f"{campaign.path} was replaced during the export. Export again.")
        return campaign._database

    def record(number: int) -> str:
        with campaign._database.transaction(write=False):
            journal = Journal(unchanged())
            entry, changes = journal.get(number), journal.history.changes(number)
        if not entry:
            raise damaged(campaign.path, f"journal entry {number} is missing")
        return _record(entry, changes)

    def picture(hash_: str) -> str:
        with campaign._database.transaction(write=False):
            data = read_picture(unchanged(), hash_)
        return f'"{hash_}": "{b64encode(data or b"").decode()}"'

    try:
        yield f'{{\n "application": "rpgtools",\n "format": {FORMAT},\n "documents": {{'
        yield from _lines(_document(id_, *state) for id_, state in documents.items())
        yield '},\n "journal": ['
        yield from _lines(record(number) for number in range(1, head + 1))
        yield '],\n "pictures": {'
        yield from _lines(picture(hash_) for (hash_,) in pictures)
        yield "}\n}\n"
    except ValueError as error:  # something stored is not JSON
        raise damaged(campaign.path, error) from error


def _lines(parts: Iterable[str]) -> Iterator[str]:
    separator = "\n  "
    for part in parts:
        yield separator
        yield part
        separator = ",\n  "
    yield "\n "


def _document(id_: str, kind: str, body: str | None) -> str:
    """Indented, since this is the part that people edit."""
    state = json.dumps({"kind": kind, "body": from_json(body or "null")}, indent=1)
    return f"{json.dumps(id_)}: {state}".replace("\n", "\n  ")


def _record(entry: Entry, changes: dict[str, Change]) -> str:
    written = {}
    for id_, change in changes.items():
        if change.patch:
            written[id_] = {"kind": change.kind, "patch": from_json(change.patch)}
        else:
            written[id_] = {"kind": change.kind, "body": from_json(change.body or "null")}
    fields = adapter(Entry).dump_python(entry, mode="json")
    return json.dumps({"entry": fields, "changes": written})
