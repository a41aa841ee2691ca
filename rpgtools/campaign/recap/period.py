"""What a recap is written from: how each document changed over a stretch of the journal."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from ...core.numbers import Number, show
from ..documents import D
from ..journal import Entry
from ..past import Past, Touched

T = TypeVar("T")

MOST_READ = 60
"""Of one kind of document or entry, so that a recap stays quick."""

_MOST_NAMED = 8


class Line(NamedTuple):
    """A sentence of a recap, and the heading that it goes under."""

    topic: str
    text: str


def listed(parts: Sequence[str]) -> str:
    """`A, B and C`. A long list ends with how many more there are."""
    if len(parts) > _MOST_NAMED:
        parts = [*parts[: _MOST_NAMED - 1], f"{len(parts) - _MOST_NAMED + 1:,} more"]
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} and {parts[-1]}"


def moved(label: str, before: Number | None, after: Number | None) -> list[str]:
    """`Health 44 → 60`, in a list that is empty if the number has not changed."""
    if before is None or after is None or before == after:
        return []
    return [f"{label} {show(before)} → {show(after)}"]


@dataclass(frozen=True)
class Change(Generic[D]):
    """A document at each end of the entries that touched it."""

    past: Past
    touched: Touched[D]

    def _at(self, number: int) -> D | None:
        return self.past.as_of(self.touched.kind, self.touched.id, number)

    @cached_property
    def before(self) -> D:
        """As it was found, or as it was made if it is new."""
        found = self._at(self.touched.first - 1) if self.touched.existed else None
        document = found or self._at(self.touched.first)
        assert document
        return document

    @cached_property
    def _left(self) -> D | None:
        return self._at(self.touched.last)

    @property
    def deleted(self) -> bool:
        """Whether the last of those entries deleted it."""
        return self._left is None

    @cached_property
    def after(self) -> D:
        """As it was left, or as it last stood if it was deleted."""
        return self._left or self._at(self.touched.last - 1) or self.before


@dataclass
class Period:
    """The entries from `first` to `last`.

    Attributes:
        cut_short: Whether something was asked for of which there were too many to give.
    """

    past: Past
    first: int
    last: int
    cut_short: bool = False

    def at_most(self, many: list[T]) -> list[T]:
        """As many of these as a recap reads."""
        if len(many) > MOST_READ:
            self.cut_short = True
        return many[:MOST_READ]

    def changes(self, kind: type[D]) -> list[Change[D]]:
        """How each document of a kind changed, oldest first."""
        touched = self.past.touched(kind, self.first, self.last)
        return [Change(self.past, one) for one in self.at_most(touched)]

    def edits(self, kind: type[D]) -> list[Change[D]]:
        """As `changes`, less the documents that were deleted, or were only made."""
        touched = self.past.touched(kind, self.first, self.last)
        edited = self.at_most([one for one in touched if one.existed or one.first < one.last])
        changes = [Change(self.past, one) for one in edited]
        return [change for change in changes if not change.deleted]

    def entries(self, **wanted: Any) -> list[Entry]:
        """The entries that still stand and pass a `Filter`, oldest first."""
        passing = self.past.filter(first=self.first, last=self.last, **wanted)
        return self.at_most(self.past.standing(passing, MOST_READ + 1))
