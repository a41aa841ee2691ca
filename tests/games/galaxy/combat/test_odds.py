from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from rpgtools import NeedDice, Table, TooLarge, odds_of, seeded
from rpgtools.games.galaxy import Ability, Character
from rpgtools.games.galaxy.combat import (
    FORMS,
    Attack,
    Defense,
    Pools,
    Target,
    attack_odds,
    cost_odds,
    healing,
    movement,
    odds_by_distance,
    resolve,
)

from .cast import BOMB, ION, PISTOL, PUSH, RIFLE, STAFF, STORM, someone

HERO = someone(
    Strength=4,
    Rage=3,
    Acrobatics=9,
    Accuracy=14,
    Luck=3,
    Intuition=1,
    Force_Sensitivity=2,
    proficiencies=("Juyo",),
)
FOE = someone("Foe", Strength=9, Intuition=1, Luck=3, Serenity=20, Accuracy=4, droid=True)


def chances(die):
    return {outcome: Fraction(count, die.denominator()) for outcome, count in die.items() if count}


def every_face(rule, faces=()):
    """The chance of each result, from live rolls."""
    try:
        return Counter({rule(Table(faces)): Fraction(1)})
    except NeedDice as need:
        found = Counter()
        for face in range(1, need.sides + 1):
            found.update(
                {result: p / need.sides for result, p in every_face(rule, (*faces, face)).items()}
            )
        return found


@pytest.mark.parametrize(
    ("attack", "defense"),
    [
        (Attack(form="Juyo"), Defense()),
        (Attack(form="Ataru"), Defense()),
        (Attack(STAFF), Defense(guard="deflect")),
        (Attack(PISTOL, second=ION, distance=4), Defense(dodge=True)),
        (Attack(PISTOL, distance=3), Defense(dodge=True, guard="deflect bolts")),
        (Attack(ION, distance=5, from_cover=True), Defense(dodge=True)),
        (Attack(STORM), Defense()),
        (Attack(BOMB), Defense(guard="block")),
    ],
)
def test_the_odds_are_the_rolls_over_every_face(attack, defense):
    target = Target(FOE, defense)
    odds = attack_odds(HERO, attack, target)
    live = every_face(
        lambda table: replace(resolve(HERO, attack, target, table=table).hits[0], target=None)
    )
    for field in ("damage", "deflected"):
        totals = Counter()
        for hit, chance in live.items():
            totals[getattr(hit, field)] += chance
        assert dict(getattr(odds, field).items()) == totals
    assert odds.dodged == sum(p for hit, p in live.items() if hit.outcome == "dodged")
    assert odds.blocked == sum(
        p for hit, p in live.items() if hit.outcome in ("blocked", "deflected")
    )


def test_the_odds_equal_icepools():
    assert dict(attack_odds(HERO, Attack(form="Juyo")).damage.items()) == chances(
        12 + d(20) + d(20)
    )
    assert dict(attack_odds(HERO, Attack(PUSH)).damage.items()) == chances(d(20) * 2)
    lands = (d(4) != d(4)) & (2 @ d(6) + 2 < 6)
    target = Target(someone(Luck=2), Defense(dodge=True))
    odds = attack_odds(someone(Accuracy=30, Luck=5), Attack(RIFLE, distance=50), target)
    assert dict(odds.damage.items()) == chances(lands.if_else(300, 0))
    assert dict(cost_odds(HERO, Attack(form="Ataru")).items()) == chances(9 // d(4))
    assert dict(odds_of(lambda t: healing(someone(Medical=5), 3, table=t)).items()) == chances(
        (d(20) + 5) // 3
    )
    assert dict(
        odds_of(lambda t: movement(someone(Sprint=3), "sprint", table=t)).items()
    ) == chances((2 @ d(6)) * 3)


def test_the_chance_of_a_defeat():
    odds = attack_odds(someone(Strength=10), Attack())
    assert odds.defeats(Pools(5, 10, 101)) == Fraction(1, 4)
    assert odds.defeats(Pools(0, 120, 0)) == 0


def test_damage_grows_with_distance():
    shots = odds_by_distance(someone(Accuracy=30, Luck=5), Attack(RIFLE), [2, 50])
    assert {far: (odds.lands, odds.damage.highest) for far, odds in shots.items()} == {
        2: (1, 12),
        50: (Fraction(3, 4), 300),
    }


@pytest.mark.parametrize("formula", ["3d6!", "1d1000 * 1d20"])
def test_a_formula_too_wide_for_odds_says_so_and_still_rolls(formula):
    attack = Attack(Ability("Wild", damage=formula))
    with pytest.raises(TooLarge):
        attack_odds(HERO, attack)
    assert resolve(HERO, attack).damage >= 1


NAMES = [
    "Strength",
    "Luck",
    "Intuition",
    "Accuracy",
    "Rage",
    "Serenity",
    "Wisdom",
    "Acrobatics",
    "Force Sensitivity",
]
characters = st.builds(
    Character,
    st.just("Anyone"),
    st.dictionaries(st.sampled_from(NAMES), st.integers(0, 40)),
    level=st.integers(1, 100),
    karma=st.integers(-(10**8), 10**8),
    droid=st.booleans(),
    proficiencies=st.just(FORMS),
)
attacks = st.builds(
    Attack,
    st.sampled_from([Attack().means, STAFF, ION, RIFLE, BOMB, PUSH, STORM]),
    form=st.sampled_from(FORMS),
    distance=st.integers(0, 60),
    from_cover=st.booleans(),
)
defenses = st.builds(
    Defense, dodge=st.booleans(), guard=st.sampled_from(["none", "block", "deflect"])
)


@settings(max_examples=60, deadline=None)
@given(characters, attacks, characters, defenses, st.integers())
def test_every_roll_is_one_that_the_odds_allow(attacker, attack, defender, defense, seed):
    target = Target(defender, defense)
    exchange, odds = (
        resolve(attacker, attack, target, table=Table(seeded(seed))),
        attack_odds(attacker, attack, target),
    )
    assert odds.damage.chance(exchange.damage) > 0
    assert odds.deflected.chance(exchange.deflected) > 0
    assert min(exchange.damage, exchange.deflected, exchange.stamina) >= 0
