"""A campaign: its documents, its journal, and undo."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from ..core.dice import Dice
from ..core.errors import Refused
from ..core.table import Table
from . import schema
from .action import Action
from .backups import keep_old_format
from .contents import Contents
from .database import FORMAT, Database
from .documents import Settings, dump
from .errors import Stale
from .journal import Cause, Entry, Journal
from .pictures import add_picture, read_picture
from .snapshot import Snapshot


def now() -> datetime:
    """The time for an entry."""
    return datetime.now(UTC).replace(microsecond=0)


class Campaign(Contents):
    """A campaign in a SQLite file, which is created if need be. With no path, a scratch campaign in memory.

    Reads show what other tabs and programs have saved. With `live=False` they stay put until `refresh`.

    >>> campaign = Campaign()
    >>> with campaign.action("Rename the campaign") as action:
    ...     _ = action.save(replace(campaign.one(Settings), name="Outer Rim"))
    >>> campaign.name, campaign.undo(), campaign.name
    ('Outer Rim', Undone: Rename the campaign, 'My campaign')
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        *,
        name: str = Settings.name,
        live: bool = True,
    ) -> None:
        self.path = None if path is None else Path(path).expanduser().absolute()
        self._live = live
        self._database = Database(self.path)
        self._journal = Journal(self._database)
        self._snapshot = Snapshot(self._database)
        if self._database.blank:
            with self._database.transaction(write=True):
                if self._database.blank:  # still, now that no one else can write
                    schema.create(self._database)
                    start = Entry(1, now(), "start", "journal", "The campaign begins")
                    self._journal.append(
                        start, {Settings.kind: (Settings.kind, dump(Settings(name)))}
                    )
        if self._database.format < FORMAT:
            self._database.check_writable()
            keep_old_format(self._database)
            with self._database.transaction(write=True):
                schema.migrate(self._database)
        self.refresh()

    def refresh(self) -> bool:
        """Take in what others have saved, and say whether there was anything."""
        return self._snapshot.refresh()

    def _present(self) -> Snapshot:
        if self._live:
            self.refresh()
        return self._snapshot

    def picture(self, hash: str) -> bytes | None:
        """The picture that `Action.store_picture` gave this hash for, if the campaign has it."""
        return read_picture(self._database, hash)

    @contextmanager
    def action(
        self,
        summary: str = "",
        *,
        dice: Dice | Iterable[int] | None = None,
        workbook: str = "",
        cause: Cause | None = None,
    ) -> Iterator[Action]:
        """Do something as one journal entry: saved whole when the block ends, or not at all.

        Raises:
            Stale: An action has already been done under the cause's ticket.
        """
        cause = cause or Cause()
        with self._database.transaction(write=True):
            self.refresh()
            if cause.ticket and self._journal.has_ticket(cause.ticket):
                raise Stale("That has been done already, so it was not done again.")
            action = Action(
                Table(dice),
                summary,
                self._snapshot.head + 1,
                self._snapshot.revisions,
                campaign=self,
            )
            yield action
            action.table.finish()
            entry = Entry(
                self._snapshot.head + 1,
                now(),
                "action",
                workbook,
                action._summary or "A change",
                action._headline,
                tuple(action.table.rolls),
                tuple(action.table.steps),
                command=cause.command,
                arguments=cause.arguments,
                ticket=cause.ticket,
                actor=cause.actor,
                characters=tuple(action._characters),
                dice=action.table.source,
            )
            for hash_, data in action._pictures.items():
                add_picture(self._database, hash_, data)
            self._journal.append(entry, action._changes)
        action.entry = entry
        self._snapshot.refresh(wrote=True)

    @property
    def undoable(self) -> Entry | None:
        """The entry that `undo` would take back."""
        return self._journal.get(self._journal.tops(self._present().head)[0])

    @property
    def redoable(self) -> Entry | None:
        """The undo that `redo` would take back."""
        return self._journal.get(self._journal.tops(self._present().head)[1])

    def undo(self, expected: Entry | None = None) -> Entry:
        """Take back the latest action. With `expected`, only if that is still the latest."""
        return self._revert("undo", expected)

    def redo(self, expected: Entry | None = None) -> Entry:
        """Bring back what was last undone, with the dice that it had."""
        return self._revert("redo", expected)

    def _revert(self, type_: Literal["undo", "redo"], expected: Entry | None) -> Entry:
        with self._database.transaction(write=True):
            self.refresh()
            target = self.undoable if type_ == "undo" else self.redoable
            if expected and target != expected:
                raise Stale(
                    f"Something else has just happened, so there was no {type_}. Look again, then retry."
                )
            if not target:
                raise Refused(f"There is nothing to {type_}.")
            entry = replace(
                target,
                number=self._snapshot.head + 1,
                time=now(),
                type=type_,
                target=target.number,
                ticket="",
                actor="",
            )
            self._journal.append(entry, self._journal.before(target.number))
        self._snapshot.refresh(wrote=True)
        return entry

    def journal(
        self, search: str = "", *, workbook: str = "", character: str = "", limit: int = 50
    ) -> list[Entry]:
        """The latest entries, newest first.

        Args:
            search: Only those with every one of these words.
            workbook: Only those made in this workbook.
            character: Only those that concern the character with this id.
            limit: At most this many, or -1 for all.
        """
        return self._journal.find(search, workbook, character, limit, self._present().head + 1)

    def close(self) -> None:
        """Let go of the file."""
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
