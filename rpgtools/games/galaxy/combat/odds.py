"""An attack's exact odds, from the same stages that `resolve` rolls."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from math import lcm, prod

from ....core.distribution import Distribution
from ....core.enumeration import odds_of, outcomes
from ....core.errors import TooLarge
from ....core.expression_odds import odds
from ....core.house import DEFAULTS, House
from ....core.numbers import Number
from ....core.shown import Shown
from ....core.table import Table
from ..character import Ability, Character, Weapon
from ..karma import KARMA_DIE
from ..names import EMOTIONS, Emotion
from .attacks import FORMS, Attack, Defense, Target, check_attack
from .blasters import Shot, aim_band, take_aim
from .exchange import ANYONE, Blow, attack_cost, defend, formula_names, strike
from .protection import Pools

MOST_TOTALS = 1_000


@dataclass(frozen=True)
class AttackOdds(Shown):
    """The chances of one attack on one target. In `damage` and `deflected`, a miss counts as 0.

    Attributes:
        lands: The chance that it is neither missed nor dodged.
        dodged: The chance that a dodge is what stops it.
        blocked: The chance that it lands and is then blocked.
    """

    lands: Fraction
    dodged: Fraction
    blocked: Fraction
    damage: Distribution
    deflected: Distribution

    @property
    def hurts(self) -> Fraction:
        """The chance that the target takes any damage."""
        return self.damage.at_least(1)

    def defeats(self, pools: Pools) -> Fraction:
        """The chance that it brings down a target who has this much left."""
        return self.damage.at_least(pools.to_defeat)


def _distribution(chances: Mapping[int, Fraction]) -> Distribution:
    common = lcm(*(chance.denominator for chance in chances.values()))
    return Distribution({total: int(chance * common) for total, chance in chances.items()})


def formula_odds(attacker: Character, attack: Attack) -> Distribution:
    """The odds of an ability's or explosive's own formula, before anything is added or blocked."""
    return odds(attack.formula or "0", names=formula_names(attacker, attack))


def _blows(
    attacker: Character, attack: Attack, landed: list[Weapon | Ability], house: House
) -> Iterator[tuple[Blow, Fraction]]:
    totals = formula_odds(attacker, attack) if attack.formula else Distribution({0: 1})
    if totals.tail or len(totals.weights) > MOST_TOTALS:
        raise TooLarge(
            f"This formula has over {MOST_TOTALS:,} totals, "
            "too many to follow through the whole attack."
        )
    ignore = () if attack.kind == "saber" and attack.form == "Juyo" else (KARMA_DIE,)

    def blow(rolled: Number, table: Table) -> Blow:
        return strike(attacker, attack, landed, rolled, house, table)[0]

    for rolled, chance in totals.items():
        for one, share in outcomes(partial(blow, rolled), ignore=ignore).items():
            yield one, chance * share


_Skills = tuple[tuple[str, int], ...]


@lru_cache(maxsize=512)
def _shots(
    shooter: _Skills, target: _Skills, dodge: bool, distance: int, house: House
) -> Mapping[Shot, Fraction]:
    shot = Attack(Weapon("Blaster", "Pistols"), distance=distance)
    met = Target(Character("Target", dict(target)), Defense(dodge=dodge))
    return outcomes(partial(take_aim, Character("Shooter", dict(shooter)), shot, met, house))


def aim_odds(
    attacker: Character, attack: Attack, target: Target, house: House
) -> Mapping[Shot, Fraction]:
    """The chances that an attack lands, misses or is dodged.

    They go by skills and by a band of distances alone, and a map asks for many, so they are kept.
    """
    if attack.kind != "blaster":
        return {"hit": Fraction(1)}
    shooter, dodger = tuple(attacker.skills.items()), tuple(target.character.skills.items())
    return _shots(shooter, dodger, target.defense.dodge, aim_band(attack.distance), house)


def attack_odds(
    attacker: Character, attack: Attack, target: Target = ANYONE, *, house: House = DEFAULTS
) -> AttackOdds:
    """The exact chances of an attack.

    >>> sniper = Character("Oru", {"Accuracy": 30, "Luck": 5})
    >>> chances = attack_odds(sniper, Attack(Weapon("Rifle", "Medium blasters"), distance=50))
    >>> chances.lands, chances.damage.mean
    (Fraction(3, 4), Fraction(225, 1))
    """
    check_attack(attack)
    aims = aim_odds(attacker, attack, target, house)
    damage: dict[int, Fraction] = defaultdict(Fraction)
    deflected: dict[int, Fraction] = defaultdict(Fraction)
    lands = dodged = blocked = Fraction(0)
    # A block's karma roll cannot change its result, so any faces will do for it.
    any_karma = Table(lambda count, _sides, _purpose: [1] * count)
    for shots in product(aims, repeat=len(attack.parts)):
        chance = Fraction(prod(aims[shot] for shot in shots))
        landed = [part for part, shot in zip(attack.parts, shots, strict=True) if shot == "hit"]
        if not landed or attack.harmless:
            if "dodged" in shots:
                dodged += chance
            damage[0] += chance
            deflected[0] += chance
            continue
        lands += chance
        for blow, share in _blows(attacker, attack, landed, house):
            hit = defend(attacker, attack, blow, target, house, any_karma)
            damage[hit.damage] += chance * share
            deflected[hit.deflected] += chance * share
            if hit.outcome in ("blocked", "deflected"):
                blocked += chance * share
    return AttackOdds(lands, dodged, blocked, _distribution(damage), _distribution(deflected))


def cost_odds(attacker: Character, attack: Attack, *, targets: int = 1) -> Distribution:
    """The stamina that an attack may take. Only Ataru's is rolled."""
    return odds_of(partial(attack_cost, attacker, attack, targets))


def compare_forms(
    character: Character, attack: Attack | None = None, *, house: House = DEFAULTS
) -> dict[str, Distribution]:
    """The damage of each saber form for one character. Niman comes once for each emotion.

    >>> compare_forms(Character("Ila", {"Strength": 30, "Acrobatics": 5}))["Ataru"]
    <odds from 351 to 370, mean 360.5>
    """
    damage = {}
    for form in FORMS:
        stances: dict[str, Emotion] = {form: "Serenity"}
        if form == "Niman":
            stances = {f"Niman with {uses}": uses for uses in EMOTIONS}
        for name, uses in stances.items():
            stance = replace(attack or Attack(), form=form, uses=uses)
            damage[name] = attack_odds(character, stance, house=house).damage
    return damage


def odds_by_distance(
    shooter: Character,
    attack: Attack,
    distances: Iterable[int],
    target: Target = ANYONE,
    *,
    house: House = DEFAULTS,
) -> dict[int, AttackOdds]:
    """A shot's chances from each of some distances."""
    return {
        far: attack_odds(shooter, replace(attack, distance=far), target, house=house)
        for far in distances
    }
