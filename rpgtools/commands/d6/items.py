"""The GM's own changes to a sheet's items and traits, which cost no CP."""

from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from typing import Literal

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.house import House
from ...core.numbers import Number, show, signed
from ...games.d6 import (
    Code,
    Item,
    Kind,
    Sheet,
    Species,
    Target,
    Trait,
    add_item,
    find,
    remove_item,
    replace_item,
)
from ...games.d6.code import as_code
from ...games.d6.editing import KINDS_UNDER, recoded
from ...games.d6.opposed import maximum
from ...games.d6.sheet import KIND_NAMES
from ...games.d6.species import rule_maximum, species_of
from ...games.d6.tree import lineage, resolve, trail
from ..command import Command
from ..naming import checked_name, with_item, without_item
from ..overriding import with_reason
from .characters import save_edited
from .goals import goals_of
from .limits import check_price
from .wishes import wishes_of


def _on_sheet(sheet: Sheet, item: Target) -> Item:
    found = find(sheet, item)
    if not found:
        raise BadInput(f"There is no “{resolve(sheet, item)[-1]}” on {sheet.name}'s sheet.")
    return found


@dataclass(frozen=True)
class AddItem(Command):
    """Write an item on a sheet: `AddItem(ref(tace), "Dexterity", "Dodge", "4D")`.

    Attributes:
        under: The item that it stands under, or `()` for the top of the sheet.
        kind: By default, the usual kind for that place: an attribute, skill, specialization or
            Force power.
    """

    sheet: Ref[Sheet]
    under: Target
    name: str
    code: Code | str
    kind: Kind | None = None

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        parent = lineage(sheet, self.under)[-1].kind if self.under else None
        kind = self.kind or next(iter(KINDS_UNDER[parent]), "specialization")
        item = Item(checked_name(self.name), kind, as_code(self.code))
        followed = save_edited(action, add_item(sheet, self.under, item))
        summary = f"Added {item.name} {item.code} to {sheet.name}'s sheet"
        action.report(". ".join([summary, *followed]))


@dataclass(frozen=True)
class EditItem(Command):
    """Change an item. What is left as None stays. Locks, traits, goals and wishes follow it.

    Attributes:
        move_beneath: Whether a new code moves what is beneath the item by as much.
        under: The item to move it under.
        maximum: An attribute's maximum, for this character alone. The species' own value makes
            it follow the species again.
        price: An advanced skill's own price, or `"usual"`.
        health_cap: What an advanced skill adds to the Health cap.
        initiative: What an advanced skill adds to Initiative.
    """

    sheet: Ref[Sheet]
    item: Target
    _: KW_ONLY
    name: str | None = None
    code: Code | str | None = None
    move_beneath: bool = True
    kind: Kind | None = None
    under: Target | None = None
    maximum: Code | str | None = None
    price: Number | Literal["usual"] | None = None
    health_cap: int | None = None
    initiative: int | None = None
    reason: str = ""

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        old, path = _on_sheet(sheet, self.item), resolve(sheet, self.item)
        new = self._edited(old, action.house)
        under = resolve(sheet, self.under) if self.under else path[:-1]
        edited = replace_item(sheet, path, new, under=under)
        changes = [f"edited {old.name}", *_changes(old, new)]
        if under != path[:-1]:
            changes.append(f"moved under {trail(under)}")
        if self.maximum is not None:
            if new.kind != "attribute":
                raise BadInput("Only an attribute has a maximum of its own.")
            before, after = maximum(sheet, old), as_code(self.maximum)
            if after != before:
                species = species_of(sheet, action.campaign.all(Species))
                edited = rule_maximum(edited, new.name, after, species)
                changes.append(f"maximum from {before} to {after}")

        for own in (goals_of(action.campaign, sheet), wishes_of(action.campaign, sheet)):
            moved = own.moved(path, (*under, new.name))
            if moved != own:
                action.save(moved)
        summary = ". ".join([f"{sheet.name}: {', '.join(changes)}", *save_edited(action, edited)])
        action.report(with_reason(summary, self.reason), f"{new.name} {new.code}")

    def _edited(self, item: Item, house: House) -> Item:
        if self.code is not None:
            code = as_code(self.code)
            if self.move_beneath:
                item = recoded(item, code, house=house)
            item = replace(item, code=code)
        if self.name is not None and self.name != item.name:
            item = replace(item, name=checked_name(self.name))
        item = replace(item, kind=self.kind or item.kind)
        if item.kind == "advanced":
            return self._with_advanced_terms(item)
        if self.price not in (None, "usual") or self.health_cap or self.initiative:
            raise BadInput("Only an advanced skill has a price or modifiers of its own.")
        return replace(item, price=None, health_cap=0, initiative=0)

    def _with_advanced_terms(self, item: Item) -> Item:
        if isinstance(self.price, str):
            item = replace(item, price=None)
        elif self.price is not None:
            check_price(self.price)
            item = replace(item, price=Fraction(self.price))
        return replace(
            item,
            health_cap=item.health_cap if self.health_cap is None else self.health_cap,
            initiative=item.initiative if self.initiative is None else self.initiative,
        )


def _changes(old: Item, new: Item) -> list[str]:
    """What an edit does to an item, for the journal."""
    price = "the usual price" if new.price is None else f"{show(new.price)} CP an attempt"
    kind = "an ordinary skill" if new.kind == "skill" else f"a {KIND_NAMES[new.kind]}"
    if new.kind in ("advanced", "attribute"):
        kind = f"an {KIND_NAMES[new.kind]}"
    wording = {
        "name": f"renamed {new.name}",
        "code": f"from {old.code} to {new.code}",
        "kind": f"now {kind}",
        "price": f"now {price}",
        "health_cap": f"Health cap {signed(new.health_cap)}",
        "initiative": f"Initiative {signed(new.initiative)}",
    }
    return [said for part, said in wording.items() if getattr(old, part) != getattr(new, part)]


@dataclass(frozen=True)
class RemoveItem(Command):
    """Take an item off a sheet, with all that is beneath it."""

    sheet: Ref[Sheet]
    item: Target
    reason: str = ""

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        item = _on_sheet(sheet, self.item)
        followed = save_edited(action, remove_item(sheet, self.item))
        listed = wishes_of(action.campaign, sheet)
        if (left := listed.without(resolve(sheet, self.item))) != listed:
            action.save(left)
        what = f"{item.name} and all beneath it" if item.children else item.name
        summary = ". ".join([f"Took {what} off {sheet.name}'s sheet", *followed])
        action.report(with_reason(summary, self.reason))


@dataclass(frozen=True)
class SaveTrait(Command):
    """Give a character a trait, or put it in the place of the one named `replacing`."""

    sheet: Ref[Sheet]
    trait: Trait
    replacing: str = ""

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        traits = with_item(sheet.traits, self.trait, self.replacing)
        followed = save_edited(action, replace(sheet, traits=traits))
        verb = "changed" if self.replacing else "added"
        action.report(". ".join([f"{sheet.name}: {verb} the trait {self.trait.name}", *followed]))


@dataclass(frozen=True)
class RemoveTrait(Command):
    """Take a trait from a character."""

    sheet: Ref[Sheet]
    name: str

    def run(self, action: Action) -> None:
        sheet = action.load(self.sheet)
        traits = without_item(sheet.traits, self.name)
        followed = save_edited(action, replace(sheet, traits=traits))
        action.report(". ".join([f"{sheet.name}: deleted the trait {self.name}", *followed]))
