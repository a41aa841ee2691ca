"""A campaign: its documents, its journal, and undo."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from ..core.dice import Dice
from ..core.errors import Refused
from ..core.table import Table
from .action import Action
from .contents import Contents
from .documents import D, Settings
from .errors import Stale
from .filters import Filter
from .journal import Cause, Entry, Journal, now
from .nights import Annotations
from .opening import follow, open_database
from .pictures import add_picture, read_picture
from .snapshot import Snapshot, parse


def _mark_secret(action: Action) -> None:
    """Hide a roll in the action that makes it, so that it is never public, even for a moment."""
    annotations = action.campaign.one(Annotations)
    action.save((action.latest(annotations) or annotations).hiding(action.number, action.number))


class Campaign(Contents):
    """A campaign in a SQLite file.

    Args:
        path: The file. With none, it is a scratch campaign that is gone once closed.
        name: What to call it, if it is new.
        live: Reads show what other tabs and programs have saved. Otherwise they stay put until
            `refresh`.
        create: Begin a new campaign if there is no file. One that has backups is never begun again.
        read_only: Never write to the file, even to bring it up to the present format.

    Raises:
        CampaignError: The file is missing, damaged, locked, or from a newer version.

    Examples:
        >>> from rpgtools.campaign import add_samples
        >>> from rpgtools.games.d6 import Sheet
        >>> campaign = Campaign(name="Outer Rim")
        >>> add_samples(campaign, "d6")
        >>> len(campaign.all(Sheet)), campaign.named(Sheet, "Tace Morrow").health
        (3, 28)
        >>> campaign.undo(), campaign.all(Sheet)
        (Undone: Added a sample party for Star Wars D6, [])
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        *,
        name: str = Settings.name,
        live: bool = True,
        create: bool = True,
        read_only: bool = False,
    ) -> None:
        self.path = None if path is None else Path(path).expanduser().absolute()
        self._live, self._read_only = live, read_only
        new_name = name if create and not read_only else None
        self._database = open_database(self.path, new_name=new_name, read_only=read_only)
        self._snapshot = Snapshot(self.path)
        try:
            self.refresh()
        except BaseException:
            self.close()
            raise

    @property
    def _journal(self) -> Journal:
        return Journal(self._database)

    def refresh(self) -> bool:
        """Take in what others have saved, and say whether there was anything."""
        self._database = follow(self._database, read_only=self._read_only)
        return self._snapshot.refresh(self._database)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self._database = follow(self._database, read_only=self._read_only)
        with self._database.transaction(write=True):
            self._snapshot.refresh(self._database)
            yield
        self._snapshot.refresh(self._database)

    @contextmanager
    def _reading(self) -> Iterator[tuple[int, int | None]]:
        """Hold the campaign still for several reads. It gives a value that differs with each state.

        Even a live campaign takes in nothing new until the block ends.
        """
        state, live = self._present().state, self._live
        self._live = False
        try:
            yield state
        finally:
            self._live = live

    def _present(self) -> Snapshot:
        if self._live:
            self.refresh()
        return self._snapshot

    def picture(self, hash: str) -> bytes | None:
        """The picture that `Action.store_picture` gave this hash for, if the campaign has it."""
        self._present()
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
        with self._writing():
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
            if cause.secret and action.table.rolls:
                _mark_secret(action)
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
            self._snapshot.just_loaded = action._loaded
        action.entry = entry

    @property
    def undoable(self) -> Entry | None:
        """The entry that `undo` would take back."""
        head = self._present().head
        return self._journal.get(self._journal.tops(head)[0])

    @property
    def redoable(self) -> Entry | None:
        """The undo that `redo` would take back."""
        head = self._present().head
        return self._journal.get(self._journal.tops(head)[1])

    def undo(self, expected: Entry | None = None) -> Entry:
        """Take back the latest action. With `expected`, only if that is still the latest."""
        return self._revert("undo", expected)

    def redo(self, expected: Entry | None = None) -> Entry:
        """Bring back what was last undone, with the dice that it had."""
        return self._revert("redo", expected)

    def _revert(self, type_: Literal["undo", "redo"], expected: Entry | None) -> Entry:
        with self._writing():
            target = self.undoable if type_ == "undo" else self.redoable
            if expected and target != expected:
                raise Stale(
                    f"Something else has just happened, so there was no {type_}. "
                    "Look again, then retry."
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
            self._journal.append(entry, {})
            self._journal.history.take_back(entry.number, target.number)
        return entry

    def journal(
        self, search: str = "", *, workbook: str = "", character: str = "", limit: int = 50
    ) -> list[Entry]:
        """The latest entries, newest first.

        Args:
            search: Only those with every one of these words, in their text or their reason.
            workbook: Only those made in this workbook.
            character: Only those that concern the character with this id.
            limit: At most this many, or -1 for all.
        """
        head = self._present().head
        reasons = self.one(Annotations).reasons if search else {}
        wanted = Filter(
            search=search, reasons=reasons, workbook=workbook, character=character, last=head
        )
        return self._journal.find(wanted, limit)

    def as_of(self, kind: type[D], id: str, number: int) -> D | None:
        """A document as it stood just after the entry with this number, if it existed then.

        It is for reading: its revision is 0, so saving it is refused.
        """
        self._present()
        with self._database.transaction(write=False):
            body = self._journal.history.at(kind.kind, id, number)
        return parse(self.path, kind, id, 0, body) if body else None

    def close(self) -> None:
        """Let go of the file."""
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
