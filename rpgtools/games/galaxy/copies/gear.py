"""A sheet's weapons, abilities and items, each a name with any details in brackets."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ....core.errors import BadInput
from ..character import Item, Weapon
from .entries import ABILITIES, BONUSES, WEAPONS, blank_entry, entry_facts, find, updated_entry
from .facts import Fact, Kind, spread, stated
from .fields import Field, listed, number, text
from .known import Known, checked
from .phrases import name_and_count, name_and_details, quoted, split, whole

MOST_ALIKE = 10

_ITEMS = Kind(
    "Items",
    "Item",
    "",
    (number("Count|Quantity|Qty", "count", 1), BONUSES, text("Note|Notes", "note")),
    True,
)


def _written(thing: Any, kind: Kind, blank: Any) -> str:
    """Its name, and in brackets its first field and whichever others are not blank."""
    details = []
    for field in kind.fields:
        value = getattr(thing, field.attribute)
        if field is kind.fields[0] or value != getattr(blank, field.attribute):
            words = f"({field.write(value)})" if field is BONUSES else field.write(value)
            details.append(f"{field.label}: {words}")
    return f"{quoted(thing.name)} ({', '.join(details)})"


def _write_arms(kind: Kind, arms: Iterable[Any]) -> str:
    return listed(_written(one, kind, blank_entry(kind, "")) for one in arms)


def _write_items(items: Iterable[Item]) -> str:
    return listed(_written(item, _ITEMS, Item("")) for item in items)


def _arm(kind: Kind, name: str, details: str, known: Known) -> Any:
    """With no details, the sheet's own or the list's of that name. Details describe it afresh."""
    held = find(
        (*getattr(known.sheet, kind.list_name), *getattr(known.lists, kind.list_name)), name
    )
    found = entry_facts([Fact("", details)], kind, known)
    for _, why in found.faults:
        known.remark(f"{known.sheet.name}'s {name}: {why}")
    if held and not found.values:
        return held
    if not found.values:
        known.remark(f"{name} is not among your {kind.list_name}, so it has no numbers yet.")
    start = Weapon(name, held.weapon_class) if isinstance(held, Weapon) else None
    new: Any = updated_entry(kind, name, start, found, known)
    if new != held:
        known.check_formula(new.blast_damage if kind is WEAPONS else new.damage)
        if kind is WEAPONS and new.weapon_class == "Explosives" and not new.blast_damage.strip():
            known.remark(f"{name} is an explosive with no blast damage, so it cannot be used yet.")
    return new


def _read_arms(kind: Kind, words: str, known: Known) -> tuple[Any, ...]:
    arms: list[Any] = []
    for part in split(words):
        if whole_name := find(getattr(known.lists, kind.list_name), part):
            arms.append(whole_name)
            continue
        counted, details = name_and_details(part)
        name, count = name_and_count(counted)
        if (count or 1) > MOST_ALIKE:
            raise BadInput(f"A sheet can hold {MOST_ALIKE} of one at most. Put more in Inventory.")
        arms += [_arm(kind, checked(name), details, known)] * (count or 1)
    return tuple(arms)


def _item(part: str, known: Known) -> Item:
    """With no details, the sheet's own of that name. Details that are no fields are its note."""
    counted, details = name_and_details(part)
    name, count = name_and_count(counted)
    if details.lstrip("x× ").isdecimal():
        count, details = whole(details.lstrip("x× ")), ""
    item: Item = find(known.sheet.inventory, name) or Item(checked(name))
    if details:
        facts, notes = [], []
        for words in split(details):
            fact = next(spread([Fact("", words)], _ITEMS, known))
            if fact.value and _ITEMS.understands(fact.label, known):
                facts.append(fact)
            else:
                notes.append(words)
        found = stated(facts, _ITEMS, known)
        if found.faults:
            raise BadInput(f"{name}: {found.faults[0][1]}")
        item = Item(checked(name), item.count, bonuses=found.skills, note=", ".join(notes))
        item = replace(item, **found.values)
    if count == 0:
        raise BadInput(f"{name}: the count must be at least 1.")
    return replace(item, count=count or item.count)


def _read_items(words: str, known: Known) -> tuple[Item, ...]:
    return tuple(_item(part, known) for part in split(words))


def _arms_field(labels: str, kind: Kind) -> Field:
    read, write = partial(_read_arms, kind), partial(_write_arms, kind)
    return Field(labels, kind.list_name, read, write, adds_up=True)


GEAR = (
    _arms_field("Weapons|Weapon", WEAPONS),
    _arms_field("Abilities|Ability|Powers|Force powers", ABILITIES),
    Field("Inventory|Items|Gear|Equipment", "inventory", _read_items, _write_items, adds_up=True),
)
