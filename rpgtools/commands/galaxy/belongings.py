"""Credits, and the inventory."""

from dataclasses import KW_ONLY, dataclass, replace

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import counted, show, signed
from ...games.galaxy.belongings import add_item, pay, purse_of, receive, remove_item, with_inventory
from ...games.galaxy.character import Character, Item
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.lists import Lists
from ...games.galaxy.penalties import with_penalties
from ..command import Command
from ..naming import checked_name, with_item
from .sheets import check_skills, load_each, load_sheet, save_sheets


def _for(reason: str) -> str:
    return f" for {reason.strip()}" if reason.strip() else ""


def _check_some(amount: int) -> None:
    if amount < 1:
        raise BadInput("Enter at least 1 credit.")


def _some(item: Item) -> str:
    return item.name if item.count == 1 else f"{item.name} × {show(item.count)}"


@dataclass(frozen=True)
class ReceiveCredits(Command):
    """Give each of some characters an amount of credits."""

    characters: tuple[Ref[Character], ...]
    amount: int
    reason: str = ""

    def run(self, action: Action) -> None:
        _check_some(self.amount)
        richer = [
            action.save(receive(character, self.amount, table=action.table))
            for character in load_each(action, self.characters)
        ]
        amount = counted(self.amount, "credit")
        if len(richer) == 1:
            summary = f"{richer[0].name} receives {amount}{_for(self.reason)}"
            summary += f", and now {purse_of(richer[0])}"
        else:
            names = ", ".join(character.name for character in richer)
            summary = f"{names} each receive {amount}{_for(self.reason)}"
        action.report(summary, f"{signed(self.amount)} credits")


@dataclass(frozen=True)
class PayCredits(Command):
    """Take credits from a character.

    Attributes:
        to: The character who gets them, if they have a sheet.
        allow_debt: Lets the payer go below 0, which is otherwise refused.
    """

    character: Ref[Character]
    amount: int
    reason: str = ""
    _: KW_ONLY
    to: Ref[Character] | None = None
    allow_debt: bool = False

    def run(self, action: Action) -> None:
        _check_some(self.amount)
        payer = action.load(self.character)
        payer = action.save(pay(payer, self.amount, allow_debt=self.allow_debt, table=action.table))
        paid = counted(self.amount, "credit")
        if self.to:
            _, payee = load_each(action, [self.character, self.to])
            action.save(receive(payee, self.amount, table=action.table))
            paid += f" to {payee.name}"
        summary = f"{payer.name} pays {paid}{_for(self.reason)}, and now {purse_of(payer)}"
        action.report(summary, f"{signed(-self.amount)} credits")


@dataclass(frozen=True)
class SaveItem(Command):
    """Put an item in a character's inventory, or change the one named `replacing`.

    Its bonuses enter their skills. More of an item that they have raises its count.

    Attributes:
        price: The credits that they pay for it, in all.
    """

    character: Ref[Character]
    item: Item
    replacing: str = ""
    _: KW_ONLY
    price: int = 0

    def run(self, action: Action) -> None:
        character = load_sheet(action, self.character)
        item = replace(self.item, name=checked_name(self.item.name))
        check_skills(character, item.bonuses, action.campaign.one(Lists))
        after = pay(character, self.price, table=action.table)
        if self.replacing:
            inventory = with_item(after.inventory, item, self.replacing)
            after = with_inventory(after, inventory, table=action.table)
            summary = f"Changed {character.name}'s {item.name}"
        else:
            after = add_item(after, item, table=action.table)
            summary = f"{character.name} gains {_some(item)}"
        if self.price:
            summary += f" for {counted(self.price, 'credit')}, and now {purse_of(after)}"
        action.report(sentences(summary, save_sheets(action, after)))


@dataclass(frozen=True)
class RemoveItem(Command):
    """Use up or lose some of an item, by default all. With the last of it go its bonuses."""

    character: Ref[Character]
    name: str
    count: int | None = None

    def run(self, action: Action) -> None:
        character = load_sheet(action, self.character)
        after, gone = remove_item(character, self.name, self.count, table=action.table)
        left = sum(item.count for item in after.inventory if item.name == gone.name)
        summary = f"{character.name} parts with {_some(gone)}, and has {show(left)} left"
        action.report(sentences(summary, save_sheets(action, after)))


@dataclass(frozen=True)
class GiveItem(Command):
    """Hand some of an item, by default all, to another character."""

    character: Ref[Character]
    name: str
    to: Ref[Character]
    count: int | None = None

    def run(self, action: Action) -> None:
        lists = action.campaign.one(Lists)
        giver, taker = (
            with_penalties(one, lists) for one in load_each(action, [self.character, self.to])
        )
        giver, item = remove_item(giver, self.name, self.count, table=action.table)
        taker = add_item(taker, item, table=action.table)
        summary = f"{giver.name} gives {_some(item)} to {taker.name}"
        action.report(sentences(summary, save_sheets(action, giver, taker)))
