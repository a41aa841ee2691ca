"""One attack or block outside a fight. It moves a saved character's karma, and nothing else."""

from dataclasses import dataclass, field

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.numbers import show, signed
from ...games.galaxy import combat
from ...games.galaxy.character import Character
from ...games.galaxy.combat import Attack, Defense, Form, Kind, Target
from ...games.galaxy.combat.exchange import ANYONE
from ...games.galaxy.combat.wording import attack_headline, attack_summary
from ...games.galaxy.names import Emotion
from ..command import Command

Someone = Ref[Character] | Character
"""A saved character, or a sheet made up for one roll, which is never saved."""


def _sheet(action: Action, someone: Someone) -> Character:
    return action.load(someone) if isinstance(someone, Ref) else someone


def _keep_karma(action: Action, someone: Someone, after: Character) -> None:
    if isinstance(someone, Ref) and after != action.load(someone):
        action.save(after)


@dataclass(frozen=True)
class RollAttack(Command):
    """Roll one attack outside a fight. With no target, it is against someone who stands still."""

    attacker: Someone
    attack: Attack
    target: Someone | None = None
    defense: Defense = field(default_factory=Defense)

    def describe(self, campaign: Contents) -> str:
        if isinstance(self.target, Ref):
            return f"{self.attacker.name} attacks {self.target.name} with {self.attack.name}"
        return f"{self.attacker.name} attacks with {self.attack.name}"

    def run(self, action: Action) -> None:
        target = self.target or ANYONE.character
        exchange = combat.resolve(
            _sheet(action, self.attacker),
            self.attack,
            Target(_sheet(action, target), self.defense),
            house=action.house,
            table=action.table,
        )
        _keep_karma(action, self.attacker, exchange.attacker)
        for hit in exchange.hits:
            _keep_karma(action, target, hit.target)
        summary = attack_summary(self.attack, exchange, named=isinstance(target, Ref))
        action.report(summary, attack_headline(self.attack, exchange))


@dataclass(frozen=True)
class RollBlock(Command):
    """Meet `incoming` damage with a saber, and perhaps `deflect` it back `distance` squares."""

    defender: Someone
    incoming: int
    against: Kind = "blaster"
    form: Form = "Shii-Cho"
    uses: Emotion = "Serenity"
    deflect: bool = False
    distance: int = 1

    def describe(self, campaign: Contents) -> str:
        return f"{self.defender.name} blocks {show(self.incoming)} damage"

    def run(self, action: Action) -> None:
        defender = _sheet(action, self.defender)
        parry = combat.block(
            defender,
            self.incoming,
            self.against,
            form=self.form,
            uses=self.uses,
            deflect=self.deflect,
            distance=self.distance,
            house=action.house,
            table=action.table,
        )
        _keep_karma(action, self.defender, parry.defender)
        if not parry.blocked:
            headline = "Not blocked"
        elif self.deflect:
            headline = f"Deflected for {show(parry.deflected)}"
        else:
            headline = "Blocked"
        met = f"{defender.name} meets {show(self.incoming)} damage"
        karma = signed(parry.defender.karma - defender.karma)
        action.report(f"{met} with a block of {show(parry.strength)}. Karma {karma}", headline)
