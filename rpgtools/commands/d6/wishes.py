"""A character's wish list: writing it, and running it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput, Refused
from ...core.house import House
from ...core.numbers import Number, counted, show
from ...games.d6 import Sheet, Target, find
from ...games.d6.session import MOST_ATTEMPTS
from ...games.d6.wishes import Wish, WishList, read_wishes
from ...games.d6.wishes.lists import check_wishes, merged, wish_for
from ...games.d6.wishes.posts import verdict
from ...games.d6.wishes.running import obstacle, run_wishes
from ...reading.text import folded
from ..command import Command
from ..naming import checked_name
from .limits import CP


def wishes_of(campaign: Contents, sheet: Sheet) -> WishList:
    """A sheet's saved list, which may be empty."""
    for wishes in campaign.all(WishList):
        if wishes.sheet == sheet.id:
            return wishes
    return WishList(sheet.id)


def run_refusal(sheet: Sheet, listed: WishList, house: House) -> Refused | None:
    """Why running a list would do nothing, if it would."""
    if not listed.wishes:
        return Refused(f"{sheet.name}'s wish list is empty.")
    if all(obstacle(sheet, wish, listed.keep, house) for wish in listed.wishes):
        return Refused("Every line is locked for this session, or costs too much.")
    return None


def _placed(sheet: Sheet, wish: Wish) -> Wish:
    """A wish as the sheet spells it. Refuses one that has no place there."""
    wish = wish_for(sheet, wish.item, wish.attempts)
    for depth, name in enumerate(wish.path, start=1):
        if not find(sheet, wish.path[:depth]):
            checked_name(name)
    return wish


def _save(action: Action, listed: WishList, wishes: Sequence[Wish], keep: Number | None) -> None:
    keep = listed.keep if keep is None else keep
    CP.check("The CP to keep", keep)
    check_wishes(wishes, keep)
    action.save(replace(listed, wishes=tuple(wishes), keep=Fraction(keep)))


def _report_list(action: Action, sheet: Sheet, wishes: Sequence[Wish]) -> None:
    if wishes:
        action.report(f"{sheet.name}'s wish list: {', '.join(wish.name for wish in wishes)}")
    else:
        action.report(f"Cleared {sheet.name}'s wish list")


def _line_for(sheet: Sheet, listed: WishList, item: Target) -> Wish:
    """The line for an item, even one that the sheet no longer has a place for."""
    if isinstance(item, str):
        named = [wish for wish in listed.wishes if folded(wish.name) == folded(item)]
        if len(named) == 1:
            return named[0]
    wanted = wish_for(sheet, item) if isinstance(item, str) else Wish(item)
    for wish in listed.wishes:
        if wish.key == wanted.key:
            return wish
    raise BadInput(f"That is not on {sheet.name}'s wish list.")


@dataclass(frozen=True)
class AddWish(Command):
    """Put an item at the end of a character's wish list, or change the attempts of its line.

    Attributes:
        item: Its name or its path, which can end in something to buy; "health"; or "initiative".
        attempts: The most to make, from 1 to 3.
    """

    sheet: Ref[Sheet]
    item: Target
    attempts: int = MOST_ATTEMPTS

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        listed = wishes_of(action.campaign, sheet)
        wish = _placed(sheet, wish_for(sheet, self.item, self.attempts))
        _save(action, listed, merged([*listed.wishes, wish]), None)
        action.report(f"{sheet.name} wants {wish.name}, with {counted(wish.attempts, 'attempt')}")


@dataclass(frozen=True)
class RemoveWish(Command):
    """Take an item's line off a character's wish list."""

    sheet: Ref[Sheet]
    item: Target

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        listed = wishes_of(action.campaign, sheet)
        line = _line_for(sheet, listed, self.item)
        _save(action, listed, [wish for wish in listed.wishes if wish != line], None)
        action.report(f"Took {line.name} off {sheet.name}'s wish list")


@dataclass(frozen=True)
class MoveWish(Command):
    """Give an item's line another place in a character's wish list. The top is 1."""

    sheet: Ref[Sheet]
    item: Target
    place: int

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        listed = wishes_of(action.campaign, sheet)
        line = _line_for(sheet, listed, self.item)
        if not 1 <= self.place <= len(listed.wishes):
            raise BadInput(f"The list has places 1 to {len(listed.wishes)}.")
        wishes = [wish for wish in listed.wishes if wish != line]
        wishes.insert(self.place - 1, line)
        _save(action, listed, wishes, None)
        _report_list(action, sheet, wishes)


@dataclass(frozen=True)
class KeepCP(Command):
    """Set a wish list's floor: running it makes no attempt that would leave fewer CP."""

    sheet: Ref[Sheet]
    cp: Number

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        listed = wishes_of(action.campaign, sheet)
        _save(action, listed, listed.wishes, self.cp)
        action.report(f"{sheet.name}'s wish list keeps {show(self.cp)} CP")


@dataclass(frozen=True)
class SetWishes(Command):
    """Put these lines in the place of a character's wish list. With no `keep`, its floor stays."""

    sheet: Ref[Sheet]
    wishes: tuple[Wish, ...]
    keep: Number | None = None

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        wishes = [_placed(sheet, wish) for wish in self.wishes]
        _save(action, wishes_of(action.campaign, sheet), wishes, self.keep)
        _report_list(action, sheet, wishes)


@dataclass(frozen=True)
class PasteWishes(Command):
    """Make a character's wish list from a player's words, as `read_wishes` reads them.

    Attributes:
        answers: For each question's key, one of its options.
        add: Keep the lines that the list has, and put these after them.
    """

    sheet: Ref[Sheet]
    text: str = field(repr=False)
    answers: dict[str, str] = field(default_factory=dict)
    add: bool = False

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        listed = wishes_of(action.campaign, sheet)
        reading = read_wishes(self.text, sheet, answers=self.answers)
        if not reading.wishes:
            raise BadInput(f"That names nothing that {sheet.name} can raise.")
        wishes = tuple(_placed(sheet, wish) for wish in reading.wishes)
        if self.add:
            wishes = merged([*listed.wishes, *wishes])
        _save(action, listed, wishes, reading.keep)
        _report_list(action, sheet, wishes)


@dataclass(frozen=True)
class RunWishes(Command):
    """Play a character's wish list from the top. What rises leaves the list, and the rest stays.

    Real dice go attempt by attempt, each as for `RollUpgrade`. The session is left open.

    Attributes:
        as_seen: The list as it was shown. If it has changed since, nothing is rolled.
    """

    sheet: Ref[Sheet]
    as_seen: Ref[WishList] | None = None

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        listed = wishes_of(action.campaign, sheet)
        if refused := run_refusal(sheet, listed, action.house):
            raise refused
        sheet, run = run_wishes(
            sheet, listed.wishes, keep=listed.keep, house=action.house, table=action.table
        )
        action.save(sheet)
        left = tuple(line.wish for line in run.lines if not line.risen)
        action.save(replace(listed, wishes=left, last_run=run))
        results = "; ".join(f"{line.wish.name} {verdict(line)}" for line in run.lines)
        spent = f"{show(run.opening_cp - run.cp)} CP spent, {show(run.cp)} left"
        headline = f"{len(run.risen)} of {len(run.lines)} raised"
        action.report(f"{sheet.name}: {results}. {spent}", headline)

    def describe(self, campaign: Contents) -> str:
        return f"{campaign.load(self.sheet).name}'s wish list"
