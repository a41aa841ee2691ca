"""What reading a paste gives."""

from dataclasses import dataclass
from typing import Any

from .... import reading
from ..lists import Listed, Lists


@dataclass(frozen=True)
class Unread(reading.Unused):
    """A line that was left out, and why."""

    def __str__(self) -> str:
        return f"Line {self.line}, “{self.text}”: {self.why}"


@dataclass(frozen=True, init=False)
class Reading(reading.Reading[Listed]):
    """What a paste would do. Nothing is ever removed from the lists.

    Attributes:
        lists: The lists with the paste taken in.
        added: The entries that are new.
        changed: The entries that were there, as they now read.
        unread: Each fault that was met. `unused` has every line that those faults cost.
        remarks: What had to be assumed.
    """

    lists: Lists
    added: tuple[Listed, ...]
    changed: tuple[Listed, ...]
    unread: tuple[Unread, ...]

    # Written out because `remarks` is positional here, and a dataclass would put it first.
    def __init__(
        self,
        lists: Lists,
        added: tuple[Listed, ...],
        changed: tuple[Listed, ...],
        unread: tuple[Unread, ...],
        remarks: tuple[str, ...],
        **account: Any,
    ) -> None:
        super().__init__(remarks=remarks, **account)
        vars(self).update(lists=lists, added=added, changed=changed, unread=unread)

    @property
    def found(self) -> tuple[Listed, ...]:
        """The entries that are new or changed."""
        return self.added + self.changed
