"""The GM's word on a combatant or a fight."""

from dataclasses import dataclass

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.numbers import show
from ....games.galaxy import combat
from ....games.galaxy.combat import Encounter, Status, Team
from ....games.galaxy.combat.conditions import add_condition, remove_condition, set_note
from ....games.galaxy.combat.rulings import set_refuge, set_state, set_terms
from ....games.galaxy.combat.turns import give_turn
from ...command import Command
from ...naming import checked_name
from .saving import load_fight, name_in, save_fight


@dataclass(frozen=True)
class DealDamage(Command):
    """Deal a combatant damage that is no attack. It takes shields, then armor, then Health."""

    encounter: Ref[Encounter]
    who: str
    damage: int
    cause: str = ""

    def describe(self, campaign: Contents) -> str:
        return f"{name_in(campaign, self.encounter, self.who)} takes {show(self.damage)} damage"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.hurt(fight, self.who, self.damage, cause=self.cause, table=action.table)
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class OverrideCombatant(Command):
    """Set one of a combatant's numbers, such as "Health", "Karma" or "Luck skill"."""

    encounter: Ref[Encounter]
    who: str
    number: str
    value: int
    reason: str = ""

    def describe(self, campaign: Contents) -> str:
        name = name_in(campaign, self.encounter, self.who)
        return f"{name}'s {self.number} becomes {show(self.value)}"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.overrule(
            fight, self.who, self.number, self.value, reason=self.reason, table=action.table
        )
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class SetCombatantState(Command):
    """Set a combatant's state and side, and whether they are in cover or hidden."""

    encounter: Ref[Encounter]
    who: str
    status: Status
    team: Team
    in_cover: bool = False
    hidden: bool = False

    def describe(self, campaign: Contents) -> str:
        return f"{name_in(campaign, self.encounter, self.who)} is {self.status}"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = set_state(
            fight,
            self.who,
            self.status,
            self.team,
            in_cover=self.in_cover,
            hidden=self.hidden,
            table=action.table,
        )
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class AddCondition(Command):
    """Mark a combatant as "Stunned" or the like, for some of their turns or with 0 for good."""

    encounter: Ref[Encounter]
    who: str
    name: str
    turns: int = 0

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, add_condition(fight, self.who, self.name, self.turns), self.who)


@dataclass(frozen=True)
class RemoveCondition(Command):
    """End a combatant's condition."""

    encounter: Ref[Encounter]
    who: str
    name: str

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, remove_condition(fight, self.who, self.name), self.who)


@dataclass(frozen=True)
class NoteCombatant(Command):
    """Write a note on a combatant for as long as the fight lasts. A blank one removes it.

    Attributes:
        shared: Players who see the combatant see the note too.
    """

    encounter: Ref[Encounter]
    who: str
    note: str
    shared: bool = False

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        noted = set_note(fight, self.who, self.note, shared=self.shared)
        save_fight(action, fight, noted, self.who)


@dataclass(frozen=True)
class GiveTurn(Command):
    """Hand a combatant the turn, out of order."""

    encounter: Ref[Encounter]
    who: str

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, give_turn(fight, self.who), self.who)


@dataclass(frozen=True)
class SetRefuge(Command):
    """Say whether a player is somewhere safe, so that the fallen are only knocked out."""

    encounter: Ref[Encounter]
    refuge: bool

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, set_refuge(fight, self.refuge))


@dataclass(frozen=True)
class SetEncounterTerms(Command):
    """Set a fight's name, the stamina that each turn gives back, and its round."""

    encounter: Ref[Encounter]
    name: str
    stamina_return: int
    round: int

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        others = [one for one in action.campaign.all(Encounter) if one.id != self.encounter.id]
        name = checked_name(self.name, others)
        after = set_terms(fight, name, stamina_return=self.stamina_return, round=self.round)
        save_fight(action, fight, after)
