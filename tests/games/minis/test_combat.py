from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import Table, TooLarge
from rpgtools.games import minis

from .figures import FIGURES, figure, refusing_rule


@pytest.mark.parametrize(
    ("face", "attack", "droid", "damage"),
    [
        (9, 5, False, 10),
        (8, 5, False, 0),
        (1, 30, False, 0),
        (20, -30, False, 20),
        (20, -30, True, 10),
        (19, 5, False, 10),
    ],
)
def test_attack_against_defense_fourteen(face, attack, droid, damage):
    result = minis.attack(figure(attack=attack), figure(droid=droid), table=Table([face]))
    assert (result.total, result.hit, result.critical, result.damage) == (
        face + attack,
        damage > 0,
        face == 20,
        damage,
    )


def test_a_droid_deals_double_damage_like_anyone():
    assert minis.attack(figure(droid=True), figure(), table=Table([20])).damage == 20


def oracle(attacker, target, bonus=0):
    def damage(face):
        if face == 20:
            return attacker.damage * (1 if target.droid else 2)
        return attacker.damage * (face > 1 and face + attacker.attack + bonus >= target.defense)

    return icepool.d20.map(damage, star=False)


@given(FIGURES, FIGURES, st.integers(-20, 20))
def test_odds_equal_icepool_and_the_rolls_over_every_face(attacker, target, bonus):
    odds = dict(minis.damage_odds(attacker, target, bonus=bonus).items())
    die = oracle(attacker, target, bonus)
    assert odds == {total: Fraction(ways, die.denominator()) for total, ways in die.items()}
    rolls = [
        minis.attack(attacker, target, bonus=bonus, table=Table([face])) for face in range(1, 21)
    ]
    assert odds == {
        total: Fraction(ways, 20) for total, ways in Counter(roll.damage for roll in rolls).items()
    }
    assert minis.hit_chance(attacker, target, bonus=bonus) == Fraction(
        sum(roll.hit for roll in rolls), 20
    )


@given(FIGURES.filter(lambda one: one.damage), FIGURES)
def test_attacks_to_defeat_equal_icepool(attacker, target):
    mean = oracle(attacker, target).mean_time_to_sum(target.hit_points)
    assert minis.attacks_to_defeat(attacker, target) == mean


def test_fights_that_would_never_end():
    assert refusing_rule(minis.attacks_to_defeat, figure(damage=0), figure()) == "minis.attack"
    with pytest.raises(TooLarge):
        minis.attacks_to_defeat(figure(), figure(hit_points=10**12))
