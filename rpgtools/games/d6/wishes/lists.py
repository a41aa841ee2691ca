"""A wish list, and what came of running one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ....core.dice import Source
from ....core.document import Document
from ....core.errors import BadInput, TooLarge
from ....core.numbers import Number, show
from ....core.shown import Shown
from ....core.working import Rolled
from ..session import MOST_ATTEMPTS
from ..sheet import Attempt, Path, Sheet, Vital
from ..tree import Target, find, path_key, resolve, same, trail
from ..vitals import VITALS

MOST_WISHES = 20


@dataclass(frozen=True)
class Wish:
    """One line of a list: something to raise once.

    Attributes:
        item: A path, which can end in something not yet bought; or "health" or "initiative".
        attempts: The most attempts to make, the first included.
    """

    item: Path | Vital
    attempts: int = MOST_ATTEMPTS

    @property
    def name(self) -> str:
        """The item's own name."""
        return self.item.title() if isinstance(self.item, str) else self.item[-1]

    @property
    def path(self) -> Path:
        """The item's path. Health and Initiative have none."""
        return () if isinstance(self.item, str) else self.item

    @property
    def key(self) -> Path | Vital:
        """What two wishes for the same item have in common, however they spell it."""
        return self.item if isinstance(self.item, str) else path_key(self.item)

    def is_within(self, path: Path) -> bool:
        """Whether the wish is for the item at this path, or for something beneath it."""
        return bool(path) and path_key(self.path[: len(path)]) == path_key(path)


def wish_for(sheet: Sheet, item: Target, attempts: int = MOST_ATTEMPTS) -> Wish:
    """A wish for an item, by its name or its path, or for "health" or "initiative".

    Raises:
        BadInput: The sheet has no place for the item.
    """
    if isinstance(item, str):
        for vital in VITALS:
            if item == vital or (same(item, vital) and not find(sheet, item)):
                return Wish(vital, attempts)
    return Wish(resolve(sheet, item), attempts)


def check_wishes(wishes: Sequence[Wish], keep: Number = 0) -> None:
    """Refuse what is no list: one too long, with an item twice, or with a floor below nothing."""
    if len(wishes) > MOST_WISHES:
        raise TooLarge(f"A wish list has {MOST_WISHES} lines at most.")
    if keep < 0:
        raise BadInput("The CP to keep cannot be negative.")
    seen = set()
    for wish in wishes:
        if not wish.item:
            raise BadInput("Name the item.")
        if not 1 <= wish.attempts <= MOST_ATTEMPTS:
            raise BadInput(f"{wish.name} can have from 1 to {MOST_ATTEMPTS} attempts.")
        if wish.key in seen:
            raise BadInput(f"{wish.name} is on the list twice. Give it more attempts instead.")
        seen.add(wish.key)


def distinct_names(wishes: Sequence[Wish]) -> list[str]:
    """Each line's name, or its whole trail where another line has the same name."""
    names = [wish.name for wish in wishes]
    return [
        trail(wish.path) if wish.path and names.count(wish.name) > 1 else wish.name
        for wish in wishes
    ]


def merged(wishes: Iterable[Wish]) -> tuple[Wish, ...]:
    """One line for each item, where it first stood and as it was last given."""
    return tuple({wish.key: wish for wish in wishes}.values())


@dataclass(frozen=True)
class Played:
    """What came of one line.

    Attributes:
        rolls: The dice of each of the `attempts`.
        stopped: Why the line had fewer attempts than it asked for, unless it was for a success.
        risen: Whether the item rose in this run, by its own line or with what is above it.
    """

    wish: Wish
    attempts: tuple[Attempt, ...] = ()
    rolls: tuple[tuple[Rolled, ...], ...] = ()
    stopped: str = ""
    risen: bool = False


@dataclass(frozen=True)
class Run(Shown):
    """What came of a whole list.

    Attributes:
        cp: What was left, before any rounding.
        dice: Whether the faces were typed or drawn.
    """

    character: str
    opening_cp: Fraction
    cp: Fraction
    keep: Fraction
    lines: tuple[Played, ...]
    dice: Source = ""

    @property
    def risen(self) -> list[Wish]:
        """The wishes that came true."""
        return [line.wish for line in self.lines if line.risen]

    def __repr__(self) -> str:
        raised = f"{len(self.risen)} of {len(self.lines)} raised"
        return f"{self.character}: {raised}, with {show(self.cp)} CP left"


@dataclass(frozen=True)
class WishList(Document, kind="d6.wishes"):
    """The saved list of the sheet whose id is `sheet`.

    Attributes:
        keep: The floor. No attempt is made whose price would leave fewer CP.
    """

    sheet: str
    wishes: tuple[Wish, ...] = ()
    keep: Fraction = Fraction(0)
    last_run: Run | None = None

    def moved(self, old: Path, new: Path) -> "WishList":
        """This list after an item is renamed or moved, with all that is under it."""
        wishes = [
            replace(wish, item=new + wish.path[len(old) :]) if wish.is_within(old) else wish
            for wish in self.wishes
        ]
        return replace(self, wishes=merged(wishes))

    def without(self, path: Path) -> "WishList":
        """This list after an item is taken off the sheet, with all that is under it."""
        return replace(self, wishes=tuple(one for one in self.wishes if not one.is_within(path)))
