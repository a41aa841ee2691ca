"""What a recap is written from: how each document changed over a stretch of the journal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Generic, NamedTuple

from ...core.numbers import Number, show
from ..documents import D
from ..journal import Entry
from ..past import Past, Touched

MOST_LINES = 40
"""Under one heading. No more documents of a kind than this, and one, are read."""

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


@dataclass(frozen=True)
class Period:
    """The entries from `first` to `last`."""

    past: Past
    first: int
    last: int

    def changes(self, kind: type[D]) -> Iterator[Change[D]]:
        """How each document of a kind changed, oldest first."""
        touched = self.past.touched(kind, self.first, self.last)
        return (Change(self.past, one) for one in touched[: MOST_LINES + 1])

    def edits(self, kind: type[D]) -> Iterator[Change[D]]:
        """As `changes`, less the documents that were deleted, or were only made."""
        touched = self.past.touched(kind, self.first, self.last)
        edited = (Change(self.past, one) for one in touched if one.existed or one.first < one.last)
        return islice((change for change in edited if not change.deleted), MOST_LINES + 1)

    def entries(self, **wanted: Any) -> list[Entry]:
        """The entries that still stand and pass a `Filter`, oldest first."""
        passing = self.past.filter(first=self.first, last=self.last, **wanted)
        return self.past.standing(passing, MOST_LINES + 1)
