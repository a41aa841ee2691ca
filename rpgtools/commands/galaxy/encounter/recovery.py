"""Health and stamina between fights."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import BadInput, Refused
from ....core.numbers import show
from ....core.table import Modifier
from ....games.galaxy import combat
from ....games.galaxy.character import Character
from ....games.galaxy.combat.wording import effort_summary, healing_headline, sentences
from ...command import Command
from .saving import settle_fights


@dataclass(frozen=True)
class Rest(Command):
    """Refill the stamina of everyone who lives. Rest heals nothing."""

    def run(self, action: Action) -> None:
        tired = [one for one in action.campaign.all(Character) if one.fatigue and not one.dead]
        if not tired:
            raise Refused("No one is tired.", "galaxy.stamina")
        for character in tired:
            action.save(combat.rest(character, table=action.table))
        action.report("Everyone rests", "Stamina refilled")


@dataclass(frozen=True)
class Heal(Command):
    """Heal some characters: by a roll of Medical, or by a set `amount` each, as with bacta."""

    healer: Ref[Character]
    patients: tuple[Ref[Character], ...]
    amount: int | None = None
    modifiers: tuple[Modifier, ...] = ()

    def describe(self, campaign: Contents) -> str:
        return f"{self.healer.name} heals {', '.join(one.name for one in self.patients)}"

    def run(self, action: Action) -> None:
        healer = action.load(self.healer)
        patients = list({one.id: action.load(one) for one in self.patients}.values())
        if not patients:
            raise BadInput("Choose at least one patient.")
        amount, table = self.amount, action.table
        if amount is None:
            amount = combat.healing(healer, len(patients), modifiers=self.modifiers, table=table)
        healed = [action.save(combat.heal(one, amount, table=table)) for one in patients]
        summary = f"{healer.name} heals {', '.join(one.name for one in healed)}"
        summary = sentences(summary, settle_fights(action, *healed))
        action.report(summary, healing_headline(patients, healed))


@dataclass(frozen=True)
class Exert(Command):
    """Have a character pay stamina for a feat, such as one of Athletics."""

    character: Ref[Character]
    cost: int
    skill: str = ""

    def run(self, action: Action) -> None:
        before = action.load(self.character)
        after = action.save(combat.exert(before, self.cost, table=action.table))
        paid = before.stamina - after.stamina
        action.report(effort_summary(before, self.skill), f"{show(paid)} stamina")
