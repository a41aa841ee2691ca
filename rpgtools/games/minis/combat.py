"""The base game's attack, and what follows from it exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil
from statistics import median_low

from ...core.distribution import Distribution
from ...core.enumeration import chance_of, odds_of
from ...core.errors import Refused, TooLarge
from ...core.numbers import show, signed
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .figure import Figure

MOST_HITS = 200

_RULE = "minis.attack"


@dataclass(frozen=True)
class Attack(Shown):
    """One attack. `critical` is a natural 20, which always hits."""

    roll: int
    total: int
    hit: bool
    critical: bool
    damage: int


def attack(attacker: Figure, target: Figure, *, bonus: int = 0, table: Table = QUIET) -> Attack:
    """Roll one attack. `bonus` is whatever else the players add to the roll or take from it.

    >>> guard = Figure("Guard", 5, 10, 13, 4, 10)
    >>> attack(guard, guard, table=Table([9]))
    Attack(roll=9, total=13, hit=True, critical=False, damage=10)
    """
    roll = table.roll(1, 20, "the attack")
    working = f"d20 {roll} + Attack {show(attacker.attack)}"
    if bonus:
        working += f", then {signed(bonus)}"
    total = table.step(_RULE, "Attack", working, roll + attacker.attack + bonus)
    critical = roll == 20
    hit = critical or (roll != 1 and total >= target.defense)
    compared = f"{show(total)} against Defense {show(target.defense)}"
    why = f"a natural {roll}" if roll in (1, 20) else compared
    table.step(_RULE, "Result", why, "hit" if hit else "miss")
    damage = attacker.damage if hit else 0
    if critical and not target.droid:
        damage = table.step(_RULE, "Double damage", f"2 × {show(damage)}", 2 * damage)
    elif hit:
        table.step(_RULE, "Damage", "a Droid takes no double damage" if critical else "", damage)
    return Attack(roll, total, hit, critical, damage)


def hit_chance(attacker: Figure, target: Figure, *, bonus: int = 0) -> Fraction:
    """The exact chance that one attack hits."""
    return chance_of(lambda table: attack(attacker, target, bonus=bonus, table=table).hit)


@lru_cache(maxsize=4096)
def _damage_odds(edge: int, damage: int, droid: bool) -> Distribution:
    attacker, target = Figure("", 0, 0, 0, edge, damage), Figure("", 0, 0, 0, 0, 0, droid=droid)
    return odds_of(lambda table: attack(attacker, target, table=table).damage)


def damage_odds(attacker: Figure, target: Figure, *, bonus: int = 0) -> Distribution:
    """The exact distribution of one attack's damage, misses included."""
    # Only the gap between Attack and Defense matters, so many pairs of figures share one answer.
    return _damage_odds(attacker.attack + bonus - target.defense, attacker.damage, target.droid)


@lru_cache(maxsize=1024)
def _attacks_for(hits: int, chances: tuple[tuple[int, Fraction], ...]) -> Fraction:
    """The mean attacks to land `hits` hits, given one attack's chance of landing each number."""
    landing = Fraction(sum(chance for _, chance in chances))
    means = [Fraction(0)]
    for needed in range(1, hits + 1):
        afterwards = sum(chance * means[max(needed - landed, 0)] for landed, chance in chances)
        means.append((1 + afterwards) / landing)
    return means[hits]


def attacks_to_defeat(attacker: Figure, target: Figure, *, bonus: int = 0) -> Fraction:
    """The exact mean number of attacks that takes the target from full Hit Points to none.

    >>> guard = Figure("Guard", 5, 10, 13, 4, 10)
    >>> attacks_to_defeat(guard, guard)
    Fraction(5, 3)
    """
    if attacker.damage <= 0:
        raise Refused(f"{attacker.name} has no Damage, so it can never defeat anyone.", _RULE)
    hits = max(ceil(Fraction(target.hit_points, attacker.damage)), 1)
    if hits > MOST_HITS:
        raise TooLarge(
            f"{target.name} can take over {MOST_HITS} hits from {attacker.name}: "
            "too many to work out."
        )
    odds = damage_odds(attacker, target, bonus=bonus)
    chances = tuple((dealt // attacker.damage, chance) for dealt, chance in odds.items() if dealt)
    return _attacks_for(hits, chances)


def typical_attacker(figures: Sequence[Figure]) -> Figure:
    """The figure of middling cost among those that deal damage, or among all if none does."""
    armed = [figure for figure in figures if figure.damage > 0] or figures
    middle = median_low(figure.cost for figure in armed)
    return next(figure for figure in armed if figure.cost == middle)
