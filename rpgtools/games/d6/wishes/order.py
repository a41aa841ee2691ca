"""Where a list's order makes one line lock another out, and the order that does not."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from ....core.house import DEFAULTS, House
from ..sheet import Sheet
from .lists import Wish
from .terms import lifts, terms_of


@dataclass(frozen=True)
class Lockout:
    """A success on the line `first` would refuse the later line `locked`, which would lift it."""

    first: Wish
    locked: Wish


def lockouts(sheet: Sheet, wishes: Sequence[Wish], *, house: House = DEFAULTS) -> list[Lockout]:
    """Each pair of lines in which an item comes before one that would lift it.

    The other way round nothing is lost: the item either rises with the one above, or gets its turn.
    """
    return [
        Lockout(first, later)
        for first, later in combinations(wishes, 2)
        if lifts(sheet, later, first, house) and not terms_of(sheet, first, house).lock
    ]


def without_lockouts(
    sheet: Sheet, wishes: Sequence[Wish], *, house: House = DEFAULTS
) -> tuple[Wish, ...]:
    """The same lines, with each that could be locked out moved up just far enough.

    >>> from rpgtools.games.d6 import new_sheet
    >>> tace = new_sheet("Tace", {"Dexterity": "3D", "Strength": "2D"})
    >>> wishes = [Wish(("Strength",)), Wish(("Dexterity", "Dodge")), Wish(("Dexterity",))]
    >>> [wish.name for wish in without_lockouts(tace, wishes)]
    ['Strength', 'Dexterity', 'Dodge']
    """
    found = lockouts(sheet, wishes, house=house)
    ordered: list[Wish] = []
    for wish in wishes:
        places = [ordered.index(lockout.first) for lockout in found if lockout.locked == wish]
        ordered.insert(min(places, default=len(ordered)), wish)
    return tuple(ordered)
