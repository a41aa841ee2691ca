"""Spending Upgrade Points in the Tactical Phase."""

from dataclasses import dataclass, replace

from ...campaign import Action
from ...campaign.refs import Ref
from ...core.numbers import show
from ...games.astronomicon import Character, Lists, Trait, acquire, buy
from ...games.astronomicon.lists import TRAIT_KINDS
from ..command import Command
from ..naming import checked_name


def _price(before: Character, after: Character) -> str:
    return f"{show(before.upgrade_points - after.upgrade_points)} UP"


@dataclass(frozen=True)
class BuyLevel(Command):
    """Raise an Attribute or Skill. `teacher` confirms one for a Secondary Skill's first level."""

    character: Ref[Character]
    name: str
    teacher: bool = False

    def run(self, action: Action) -> None:
        before, lists = action.load(self.character), action.campaign.one(Lists)
        after = action.save(buy(before, lists, self.name, teacher=self.teacher, table=action.table))
        level = after.level(self.name)
        summary = f"{after.name} raises {self.name} to {level} for {_price(before, after)}"
        action.report(summary, f"{self.name} {level}")


@dataclass(frozen=True)
class BuyTrait(Command):
    """Buy a Talent, Implant or Augmentation. The other fields are the arguments of `acquire`."""

    character: Ref[Character]
    trait: Trait
    mechanical: bool = False
    plot: bool = False
    payment: dict[str, int] | None = None

    def run(self, action: Action) -> None:
        before = action.load(self.character)
        trait = replace(self.trait, name=checked_name(self.trait.name))
        after = acquire(
            before,
            trait,
            mechanical=self.mechanical,
            plot=self.plot,
            payment=self.payment,
            table=action.table,
        )
        action.save(after)
        what = f"the {TRAIT_KINDS[trait.kind]} {trait.name}"
        action.report(f"{after.name} gains {what} for {_price(before, after)}", trait.name)
