"""The one kind of result that every reader gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ..core.shown import Shown

T = TypeVar("T")


@dataclass(frozen=True)
class Question:
    """Something that a text leaves open.

    To settle it, read again with `answers={question.key: option}`.

    Attributes:
        answer: The option in force: the one given, or else the one that assumes least.
        lines: The numbers of the lines that wait on the answer.
    """

    key: str
    text: str
    options: tuple[str, ...]
    answer: str
    lines: tuple[int, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class Unused:
    """A line that gave nothing, and why. Lines count from 1."""

    line: int
    text: str
    why: str


@dataclass(frozen=True, kw_only=True)
class Reading(Shown, Generic[T]):
    """What a reader made of a text. Each reader's own result is one of these.

    Every line that is not blank is in `used`, in a question's `lines` or in `unused`, and in only
    one of them.

    Attributes:
        used: The numbers of the lines that were read, headings too.
        questions: What the text leaves open.
        unused: The lines that gave nothing.
        remarks: What needed interpreting, and what was done.
    """

    used: frozenset[int] = field(default=frozenset(), repr=False, compare=False)
    questions: tuple[Question, ...] = ()
    unused: tuple[Unused, ...] = ()
    remarks: tuple[str, ...] = ()

    @property
    def found(self) -> Sequence[T]:
        """The things that were read."""
        raise NotImplementedError
