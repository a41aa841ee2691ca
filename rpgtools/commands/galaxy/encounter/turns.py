"""What a combatant does in a turn. `who` is their key in the fight: their name on joining."""

from dataclasses import dataclass, field

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.numbers import counted
from ....core.table import Modifier
from ....games.galaxy import combat
from ....games.galaxy.combat import Attack, Defense, Encounter, Gait
from ....games.galaxy.combat.actions import make_effort, tend
from ...command import Command
from .saving import load_fight, name_in, save_fight


@dataclass(frozen=True)
class NextTurn(Command):
    """End the present turn and begin the next, or begin the fight."""

    encounter: Ref[Encounter]

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.next_turn(fight, house=action.house, table=action.table)
        save_fight(action, fight, after, after.encounter.turn)


@dataclass(frozen=True)
class MakeAttack(Command):
    """Attack in a fight, or use an ability. Whatever is left out is as it was last time."""

    encounter: Ref[Encounter]
    who: str
    attack: Attack | None = None
    targets: tuple[str, ...] | None = None
    defenses: dict[str, Defense] = field(default_factory=dict)

    def describe(self, campaign: Contents) -> str:
        name = name_in(campaign, self.encounter, self.who)
        if self.attack and self.attack.harmless:
            return f"{name} uses {self.attack.name}"
        targets = [name_in(campaign, self.encounter, key) for key in self.targets or ()]
        title = f"{name} attacks {', '.join(targets)}".strip()
        if self.attack:
            title += f" with {self.attack.name}"
        if self.attack and self.attack.kind == "blaster":
            title += f" from {counted(self.attack.distance, 'square')}"
        return title

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.make_attack(
            fight,
            self.who,
            self.attack,
            self.targets,
            defenses=self.defenses,
            house=action.house,
            table=action.table,
        )
        save_fight(action, fight, after, self.who, *(self.targets or ()))


@dataclass(frozen=True)
class RollMove(Command):
    """Roll how far a combatant may move this turn."""

    encounter: Ref[Encounter]
    who: str
    gait: Gait = "walk"

    def describe(self, campaign: Contents) -> str:
        return f"{name_in(campaign, self.encounter, self.who)}'s move"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.roll_move(fight, self.who, self.gait, table=action.table)
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class FinishMove(Command):
    """Say how far a sprint or a sneak went, in a fight with no map."""

    encounter: Ref[Encounter]
    who: str
    squares: int
    force_speed: bool = False

    def describe(self, campaign: Contents) -> str:
        name = name_in(campaign, self.encounter, self.who)
        return f"{name} moves {counted(self.squares, 'square')}"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.finish_move(
            fight,
            self.who,
            self.squares,
            force_speed=self.force_speed,
            house=action.house,
            table=action.table,
        )
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class TakeCover(Command):
    """Spend the present turn on taking cover."""

    encounter: Ref[Encounter]
    who: str

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.take_cover(fight, self.who, house=action.house, table=action.table)
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class HealInFight(Command):
    """Heal some combatants: by a roll of Medical, or by a set `amount` each, as with bacta."""

    encounter: Ref[Encounter]
    who: str
    patients: tuple[str, ...]
    amount: int | None = None
    modifiers: tuple[Modifier, ...] = ()

    def describe(self, campaign: Contents) -> str:
        patients = [name_in(campaign, self.encounter, key) for key in self.patients]
        return f"{name_in(campaign, self.encounter, self.who)} heals {', '.join(patients)}"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = tend(
            fight,
            self.who,
            self.patients,
            amount=self.amount,
            modifiers=self.modifiers,
            table=action.table,
        )
        save_fight(action, fight, after, self.who, *self.patients)


@dataclass(frozen=True)
class ExertInFight(Command):
    """Have a combatant pay stamina for a feat, such as one of Athletics."""

    encounter: Ref[Encounter]
    who: str
    cost: int
    skill: str = ""

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = make_effort(fight, self.who, self.cost, skill=self.skill, table=action.table)
        save_fight(action, fight, after, self.who)


@dataclass(frozen=True)
class PickUp(Command):
    """Have a combatant lift someone who is down or knocked out."""

    encounter: Ref[Encounter]
    who: str
    fallen: str

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.pick_up(fight, self.who, self.fallen, table=action.table)
        save_fight(action, fight, after, self.who, self.fallen)


@dataclass(frozen=True)
class PutDown(Command):
    """Have a combatant set down whoever they carry."""

    encounter: Ref[Encounter]
    who: str

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, combat.put_down(fight, self.who), self.who)


@dataclass(frozen=True)
class Flee(Command):
    """Have a combatant reach safety, with anyone they carry."""

    encounter: Ref[Encounter]
    who: str

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        save_fight(action, fight, combat.flee(fight, self.who, table=action.table), self.who)


@dataclass(frozen=True)
class SpreadAuraInFight(Command):
    """Darken those who spent some seconds near a combatant at the last dark tier."""

    encounter: Ref[Encounter]
    who: str
    near: tuple[str, ...]
    seconds: int

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.spread_aura(fight, self.who, self.near, self.seconds, table=action.table)
        save_fight(action, fight, after, self.who)
