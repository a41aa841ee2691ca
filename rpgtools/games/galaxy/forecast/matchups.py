"""One group against another: each attack's odds, and the best of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal

from ....core.errors import RpgError
from ....core.house import House
from ..character import Ability
from ..combat.attacks import Attack
from ..combat.odds import AttackOdds, attack_odds, cost_odds
from .groups import Group
from .needed import attacks_needed

Obstacle = Literal["ghost", "stamina", "dodge", "block", "no damage"]


@dataclass(frozen=True)
class Option:
    """One attack on one kind of target.

    Attributes:
        cost: The least stamina that it takes.
        affordable: Whether the attacker has that much.
    """

    attack: Attack
    odds: AttackOdds
    cost: int
    affordable: bool

    @property
    def turns(self) -> int:
        """The turns from one use to the next, with any reload or refresh."""
        waits = [
            part.refresh if isinstance(part, Ability) else part.reload for part in self.attack.parts
        ]
        return 1 + max(0, *waits)

    @property
    def works(self) -> bool:
        """Whether it can be made, and can hurt."""
        return self.affordable and self.odds.hurts > 0


@dataclass(frozen=True)
class Matchup:
    """What one group can do to another.

    Attributes:
        options: Each attack that has odds, with the most damage a turn first.
        unknown: For each that has none, its name and why.
    """

    attackers: Group
    targets: Group
    options: tuple[Option, ...]
    unknown: tuple[str, ...] = ()

    @property
    def best(self) -> Option | None:
        """The attack that deals the most damage a turn, if any can hurt."""
        return next((option for option in self.options if option.works), None)

    @property
    def hopeless(self) -> bool:
        """Whether it is certain that none of these attacks can hurt."""
        return not self.best and not self.unknown

    @cached_property
    def needed(self) -> tuple[Fraction, ...]:
        """The mean number of `best` attacks that defeat each target. Empty if none can."""
        if not self.best:
            return ()
        pools = self.targets.to_defeat
        by_pool = {pool: attacks_needed(self.best.odds.damage, pool) for pool in set(pools)}
        return tuple(by_pool[pool] for pool in pools)

    @property
    def stamina_lasts(self) -> int | None:
        """How many `best` attacks the stamina pays for. None if it is free, or gives it back."""
        if not self.best or not self.best.cost:
            return None
        if isinstance(self.best.attack.means, Ability) and self.best.turns > 1:
            return None
        return self.attackers.stamina // self.best.cost

    def obstacle(self, option: Option) -> Obstacle | None:
        """What keeps an attack from ever hurting."""
        if option.works:
            return None
        if self.targets.character.ghost:
            return "ghost"
        if option.odds.hurts:
            return "stamina"
        if not option.odds.lands:
            return "dodge"
        return "block" if option.odds.blocked else "no damage"

    @property
    def obstacles(self) -> set[Obstacle]:
        """Why the attackers cannot hurt the targets at all. Empty if they can."""
        if not self.hopeless:
            return set()
        return {obstacle for option in self.options if (obstacle := self.obstacle(option))}


def _at(attack: Attack, distance: int) -> Attack:
    """An attack made from a distance, or from as much closer as it needs."""
    if attack.kind in ("saber", "melee"):
        return replace(attack, distance=1)
    ranges = [part.range for part in attack.parts if part.range > 0]
    return replace(attack, distance=min([distance, *ranges]))


def _option(
    attackers: Group, attack: Attack, targets: Group, distances: Iterable[int], house: House
) -> Option:
    """The attack from the first of some distances at which it can hurt, or else from the first."""
    cost = int(cost_odds(attackers.character, attack).lowest)
    tried = []
    for shot in dict.fromkeys(_at(attack, distance) for distance in distances):
        odds = attack_odds(attackers.character, shot, targets.target, house=house)
        tried.append(Option(shot, odds, cost, cost <= attackers.stamina))
        if odds.hurts:
            return tried[-1]
        if attack.kind != "blaster":
            break
    return tried[0]


def match(attackers: Group, targets: Group, distances: list[int], house: House) -> Matchup:
    """Work out each of a group's attacks on another. `distances` has the likeliest first."""
    options, unknown = [], []
    for attack in attackers.attacks:
        try:
            options.append(_option(attackers, attack, targets, distances, house))
        except RpgError as error:
            unknown.append(f"{attack.name}: {error}")
    options.sort(key=lambda option: (not option.works, -option.odds.damage.mean / option.turns))
    return Matchup(attackers, targets, tuple(options), tuple(unknown))
