"""One figure's attack on another."""

from dataclasses import dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...core.numbers import show
from ...games import minis
from ...games.minis import Figure, MainCharacter
from ..command import Command


@dataclass(frozen=True)
class RollAttack(Command):
    """Roll an attack between two cards, such as `figure.card` or a squad member's `card`."""

    attacker: Figure
    target: Figure
    bonus: int = 0

    def describe(self, campaign: Contents) -> str:
        return f"{self.attacker.name} attacks {self.target.name}"

    def run(self, action: Action) -> None:
        for card in (self.attacker, self.target):
            if character := action.campaign.get(MainCharacter, card.id):
                action.concerns(character)
        attack = minis.attack(self.attacker, self.target, bonus=self.bonus, table=action.table)
        if not attack.hit:
            action.report(f"{self.attacker.name} misses {self.target.name}", "Miss")
            return
        verb = "lands a natural 20 on" if attack.critical else "hits"
        summary = f"{self.attacker.name} {verb} {self.target.name}"
        action.report(summary, f"{show(attack.damage)} damage")
