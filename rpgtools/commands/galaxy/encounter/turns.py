"""What a combatant does in a turn. `who` is their key in the fight: their name on joining."""

from dataclasses import dataclass, field

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.numbers import counted
from ....core.table import Modifier
from ....games.galaxy import combat
from ....games.galaxy.combat import Attack, Defense, Encounter
from ....games.galaxy.combat.actions import make_effort, tend
from ....games.galaxy.combat.groups import group_at_turn, take_group_turn
from ....games.galaxy.maps import Square
from ....games.galaxy.maps.grid import square_name
from ...command import Command
from .saving import fight_of, load_fight, name_in, save_fight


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
    """Attack in a fight, or use an ability. Whatever is left out is as it was last time.

    Attributes:
        at: The square that an explosive is aimed at, on a map.
        overruled: Make it even though range, a wall, cover, a timer or stamina forbids it.
    """

    encounter: Ref[Encounter]
    who: str
    attack: Attack | None = None
    targets: tuple[str, ...] | None = None
    defenses: dict[str, Defense] = field(default_factory=dict)
    at: Square | None = None
    overruled: bool = False

    def describe(self, campaign: Contents) -> str:
        name = name_in(campaign, self.encounter, self.who)
        if self.attack and self.attack.harmless:
            return f"{name} uses {self.attack.name}"
        if self.attack and self.at:
            return f"{name} aims {self.attack.name} at {square_name(self.at)}"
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
            at=self.at,
            defenses=self.defenses,
            overruled=self.overruled,
            house=action.house,
            table=action.table,
        )
        save_fight(action, fight, after, self.who, *(self.targets or ()))


@dataclass(frozen=True)
class TakeGroupTurn(Command):
    """Play the turn of an NPC, and those of the like NPCs after it, each with its own dice.

    On a map each first moves to where its attack can expect the most, unless `move` is False. An
    `attack` or a `target` that is left out is each one's own choice.
    """

    encounter: Ref[Encounter]
    attack: Attack | None = None
    target: str = ""
    move: bool = True

    def describe(self, campaign: Contents) -> str:
        saved = campaign.get(Encounter, self.encounter.id)
        group = group_at_turn(fight_of(campaign, saved)) if saved else []
        members = ", ".join(name_in(campaign, self.encounter, key) for key in group)
        return f"In turn: {members or 'a group of NPCs'}"

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = take_group_turn(
            fight,
            attack=self.attack,
            target=self.target,
            move=self.move,
            house=action.house,
            table=action.table,
        )
        save_fight(action, fight, after, *group_at_turn(fight))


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
    """Have a combatant lift someone who is down or knocked out. A refusal can be `overruled`."""

    encounter: Ref[Encounter]
    who: str
    fallen: str
    overruled: bool = False

    def run(self, action: Action) -> None:
        fight = load_fight(action, self.encounter)
        after = combat.pick_up(
            fight, self.who, self.fallen, overruled=self.overruled, table=action.table
        )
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
