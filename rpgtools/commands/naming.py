"""Names, and lists of named things."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from ..core.errors import BadInput
from ..reading.text import folded

LONGEST_NAME = 200


class Named(Protocol):
    """Anything with a name."""

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def checked_name(name: str, others: Iterable[Named] = ()) -> str:
    """A name without its outer spaces. Refuses one that is blank, too long, or one of `others`'."""
    name = name.strip()
    if not name:
        raise BadInput("Give it a name first.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name can have {LONGEST_NAME} characters at most.")
    if any(folded(other.name) == folded(name) for other in others):
        raise BadInput(f"There is already one called “{name}”. Choose another name.")
    return name


def free_name(wanted: str, others: Iterable[Named]) -> str:
    """A name, with a number after it if one of `others` has it."""
    taken = {folded(other.name) for other in others}
    name, number = wanted.strip()[:LONGEST_NAME], 1
    while folded(name) in taken:
        number += 1
        name = f"{wanted.strip()[: LONGEST_NAME - 6]} {number}"
    return name


def item_named(items: Iterable[N], name: str) -> N:
    """The item of exactly this name."""
    for item in items:
        if item.name == name:
            return item
    raise BadInput(f"There is none called “{name}”.")


def with_item(items: Sequence[N], new: N, replacing: str = "") -> tuple[N, ...]:
    """A list with an item added, or put in the place of the one named `replacing`."""
    old = item_named(items, replacing) if replacing else None
    checked_name(new.name, [item for item in items if item is not old])
    if old is None:
        return (*items, new)
    return tuple(new if item is old else item for item in items)


def without_item(items: Sequence[N], name: str) -> tuple[N, ...]:
    """A list without the item of this name."""
    old = item_named(items, name)
    return tuple(item for item in items if item is not old)
