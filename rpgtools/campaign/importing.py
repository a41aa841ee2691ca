"""Making a campaign from an export."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace as changed
from io import BytesIO
from itertools import count
from os import PathLike
from pathlib import Path
from typing import BinaryIO, cast

from ..core.errors import BadInput
from . import schema
from .backups import copies, identity_of
from .database import Database
from .documents import Settings, dump, load
from .errors import CampaignError, missing
from .journal import Entry, Journal, now
from .overview import Overview, overview
from .replay import replay
from .restoring import overwrite
from .store import Campaign

Export = bytes | str | PathLike[str]
"""An export's bytes or text, or the `Path` of its file."""


@contextmanager
def _opened(data: Export) -> Iterator[BinaryIO]:
    if isinstance(data, str):
        yield BytesIO(data.encode(errors="replace"))
    elif isinstance(data, PathLike):
        try:
            with Path(data).open("rb") as file:
                yield file
        except OSError as error:
            raise BadInput(f"Cannot read {data}: {error.strerror}.") from error
    else:
        yield BytesIO(data)


def _unplayed(target: Path) -> Overview | None:
    """Refuse a place where an import would cover a campaign up."""
    if not target.exists() or not target.stat().st_size:
        if copies(target):
            raise CampaignError(f"{missing(target)} To import over it, add --replace.")
        return None
    existing = overview(target)
    if existing.entries > 1:
        raise CampaignError(
            f"{target} already holds “{existing.name}”. Choose another file, or add --replace."
        )
    return existing


def _rename_if_taken(database: Database, taken: Collection[str]) -> None:
    journal = Journal(database)
    settings = cast(Settings, load(Settings.kind, journal.history.present(Settings.kind) or "{}"))
    if settings.name not in taken:
        return
    name = f"{settings.name} (imported)"
    numbers = count(2)
    while name in taken:
        name = f"{settings.name} (imported {next(numbers)})"
    entry = Entry(journal.latest()[0] + 1, now(), "action", "journal", f"Imported as {name}")
    journal.append(entry, {Settings.kind: (Settings.kind, dump(changed(settings, name=name)))})


def import_campaign(
    data: Export,
    path: str | PathLike[str] | None = None,
    *,
    replace: bool = False,
    taken: Collection[str] = (),
) -> Campaign:
    """Make a campaign from an export.

    Args:
        data: The export's text or bytes, or the `Path` of its file, which may be of any size.
        path: The campaign's file. With none, it is a scratch campaign.
        replace: Overwrite a campaign in which something has happened. A copy of it is kept.
        taken: Names that other campaigns have. If this one's is among them, it is renamed.

    Raises:
        BadInput: That is not an export, or it is damaged. Nothing was written.
        CampaignError: There is a campaign at `path`, or it cannot be written.

    Examples:
        >>> from rpgtools.campaign import export_campaign
        >>> import_campaign(export_campaign(Campaign(name="Outer Rim"))).name
        'Outer Rim'
    """
    target = None if path is None else Path(path).expanduser().absolute()
    if target and not replace:
        _unplayed(target)  # before the long part
    with Database(None) as built:
        with _opened(data) as file, built.transaction(write=True):
            replay(file, built)
            _rename_if_taken(built, taken)
        if not target:
            scratch = Campaign()
            built.copy_to(scratch._database)
            scratch.refresh()
            return scratch
        # It carries on as the campaign that it replaces, so that a restore can bring that back.
        if identity := next(filter(None, map(identity_of, [target, *copies(target)])), None):
            schema.set_identity(built, identity)
        overwrite(target, built, None if replace else _unplayed(target))
    return Campaign(target)
