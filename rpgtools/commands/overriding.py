"""The GM's last word on any number.

A game registers its numbers, and what follows from a change.
"""

from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any

from ..campaign import Action
from ..campaign.contents import Contents
from ..campaign.documents import D
from ..campaign.refs import Ref
from ..core.document import Document
from ..core.errors import BadInput
from ..core.numbers import Number, show
from .command import Command

Path = tuple[str | int, ...]

LARGEST = 10**12


@dataclass(frozen=True)
class NumberField:
    """A number in a document, and what it may be.

    Attributes:
        path: Where it is: field names, dict keys and tuple positions, from the top down.
        low: The least that it may be, or None for any negative number.
    """

    path: Path
    low: int | None = 0
    high: int | None = None
    whole: bool = True

    def value_in(self, document: Document) -> Number:
        """The number as it stands."""
        holder: Any = document
        for step in self.path:
            holder = _part(holder, step)
        value: Number = holder
        return value

    def changed(self, document: D, value: Number) -> D:
        """The document with this number at a new value."""
        new: D = _changed(document, self.path, value)
        return new

    def change_text(self, document: Document, label: str, value: Number) -> str:
        """That change, as a sentence for the journal."""
        text = f"{label} changed from {show(self.value_in(document))} to {show(value)}"
        return f"{document.name}: {text}" if hasattr(document, "name") else text

    def check(self, label: str, value: Number) -> None:
        """Refuse a value that this number cannot have."""
        low = -LARGEST if self.low is None else self.low
        high = LARGEST if self.high is None else self.high
        if self.whole and value.denominator != 1:
            raise BadInput(f"{label} must be a whole number.")
        if not low <= value <= high:
            raise BadInput(f"{label} must be from {show(low)} to {show(high)}.")


def _part(holder: Any, step: str | int) -> Any:
    if isinstance(holder, dict):
        return holder.get(step, 0)
    if isinstance(step, int):
        return holder[step]
    return getattr(holder, step)


def _changed(holder: Any, path: Path, value: object) -> Any:
    step, rest = path[0], path[1:]
    new = _changed(_part(holder, step), rest, value) if rest else value
    if isinstance(holder, dict):
        return {**holder, step: new}
    if isinstance(step, int):
        return (*holder[:step], new, *holder[step + 1 :])
    return replace(holder, **{step: new})


@singledispatch
def numbers_of(document: Document, campaign: Contents) -> dict[str, NumberField]:
    """The numbers that the GM may override, by their labels. Register each kind that has any."""
    return {}


@singledispatch
def save_overridden(document: Document, action: Action) -> str:
    """Save an overridden document, and say in a sentence what followed from it, if anything did.

    Register a kind whose rules react to its numbers, as to 0 Health.
    """
    action.save(document)
    return ""


def with_reason(summary: str, reason: str) -> str:
    """A journal sentence, followed by the GM's reason if there is one."""
    return f"{summary}. Reason: {reason}" if reason else summary


@dataclass(frozen=True)
class Override(Command):
    """Set a number by the GM's ruling, with whatever the rules make follow from it.

    Args:
        document: Whose number it is.
        number: Its label in the workbook's "Override a number" dialog.
        value: What it becomes.
        reason: For the journal.

    Raises:
        BadInput: When run, if there is no such number, or it cannot have that value.

    Examples:
        >>> from rpgtools.campaign import Campaign, add_samples
        >>> from rpgtools.commands import ref, run
        >>> from rpgtools.games.d6 import Sheet
        >>> add_samples(campaign := Campaign(), "d6")
        >>> tace = campaign.named(Sheet, "Tace Morrow")
        >>> run(campaign, Override(ref(tace), "CP", 25, "a good story")).entry.headline
        'CP 25'
    """

    document: Ref[Any]
    number: str
    value: Number
    reason: str = ""

    def run(self, action: Action) -> None:
        document = action.load(self.document)
        numbers = numbers_of(document, action.campaign)
        if self.number not in numbers:
            raise BadInput(f"There is no number “{self.number}”. There are: {', '.join(numbers)}.")
        number = numbers[self.number]
        number.check(self.number, self.value)
        summary = number.change_text(document, self.number, self.value)
        if followed := save_overridden(number.changed(document, self.value), action):
            summary += f". {followed}"
        action.report(with_reason(summary, self.reason), f"{self.number} {show(self.value)}")
