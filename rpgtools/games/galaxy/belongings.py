"""What a character owns: credits, and an inventory."""

from dataclasses import replace

from ...core.errors import BadInput, Refused
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from ...reading.text import folded
from .backgrounds import exchange_bonuses
from .character import Character, Item

RULE = "galaxy.credits"
MOST_CREDITS = 10**12


def purse_of(character: Character) -> str:
    """Where a character's credits stand, to follow their name: `has 40 credits`."""
    if character.credits < 0:
        return f"owes {counted(-character.credits, 'credit')}"
    return f"has {counted(character.credits, 'credit')}"


def _check_amount(amount: int) -> None:
    if not 0 <= amount <= MOST_CREDITS:
        raise BadInput(f"An amount of credits must be from 0 to {show(MOST_CREDITS)}.")


def receive(character: Character, amount: int, *, table: Table = QUIET) -> Character:
    """The character with more credits. Any debt is paid off first."""
    _check_amount(amount)
    if not amount:
        return character
    working = f"{show(character.credits)} + {show(amount)}"
    credits = table.step(RULE, f"{character.name}'s credits", working, character.credits + amount)
    return replace(character, credits=credits)


def pay(
    character: Character, amount: int, *, allow_debt: bool = False, table: Table = QUIET
) -> Character:
    """The character with fewer credits.

    Raises:
        Refused: They have too few, and debt is not allowed.

    >>> pay(Character("Tavi", credits=40), 100, allow_debt=True).credits
    -60
    """
    _check_amount(amount)
    if not amount:
        return character
    if amount > character.credits and not allow_debt:
        raise Refused(f"{character.name} {purse_of(character)}, too few for {show(amount)}.", RULE)
    working = f"{show(character.credits)} − {show(amount)}"
    credits = table.step(RULE, f"{character.name}'s credits", working, character.credits - amount)
    return replace(character, credits=credits)


def carried(character: Character, name: str) -> Item | None:
    """The character's item of this name, in any case."""
    return next((item for item in character.inventory if folded(item.name) == folded(name)), None)


def with_inventory(
    character: Character, inventory: tuple[Item, ...], *, table: Table = QUIET
) -> Character:
    """The character with these items, and their bonuses in place of the old items'."""
    if any(item.count < 1 for item in inventory):
        raise BadInput("An item's count must be at least 1.")
    after = replace(character, inventory=inventory)
    return exchange_bonuses(after, character.gear_bonuses, after.gear_bonuses, "Gear", table)


def add_item(character: Character, item: Item, *, table: Table = QUIET) -> Character:
    """The character with an item. More of one that they have raises its count.

    >>> tavi = add_item(Character("Tavi"), Item("Blast vest", bonuses={"Armor": 10}))
    >>> tavi = add_item(tavi, Item("blast vest"))
    >>> tavi.inventory[0].count, tavi.skill("Armor")
    (2, 10)
    """
    own = carried(character, item.name)
    if not own or item.count < 1:
        return with_inventory(character, (*character.inventory, item), table=table)
    if item.bonuses and item.bonuses != own.bonuses:
        raise BadInput(f"{character.name}'s {own.name} has other bonuses. Rename one of them.")
    more = replace(own, count=own.count + item.count, note=own.note or item.note)
    inventory = tuple(more if one is own else one for one in character.inventory)
    return with_inventory(character, inventory, table=table)


def remove_item(
    character: Character, name: str, count: int | None = None, *, table: Table = QUIET
) -> tuple[Character, Item]:
    """The character without some of an item, by default all, and what was taken out."""
    own = carried(character, name)
    if not own:
        raise BadInput(f"{character.name} has no “{name}”.")
    if count is None:
        count = own.count
    if not 1 <= count <= own.count:
        raise BadInput(f"{character.name} has {show(own.count)} of those, not {show(count)}.")
    left = [
        replace(one, count=one.count - count) if one is own else one for one in character.inventory
    ]
    inventory = tuple(one for one in left if one.count)
    return with_inventory(character, inventory, table=table), replace(own, count=count)
