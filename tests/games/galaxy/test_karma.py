from dataclasses import replace
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import House, Modifier, Refused, Table
from rpgtools.games import galaxy
from rpgtools.games.galaxy import Character, karma_roll, karma_tier
from rpgtools.games.galaxy.karma import REMEMBERED, karma_modifiers

SAGE = Character("Sage", {"Wisdom": 1000}, karma=10**7, traits=("Jedi",), dead=True, wounds=100)


@pytest.mark.parametrize(
    ("skills", "uses", "karma"),
    [({"Rage": 7}, "Rage", -70), ({"Serenity": 7}, "Serenity", 70), ({}, "Rage", -10)],
)
def test_a_roll_moves_karma_by_the_skill(skills, uses, karma):
    assert karma_roll(Character("Tavi", skills), uses, table=Table([10])).character.karma == karma


def test_only_rage_and_serenity_move_karma():
    with pytest.raises(Refused):
        karma_roll(Character("Tavi"), "Luck")


@pytest.mark.parametrize(
    ("threshold", "figure", "below"),
    [
        (100_000, 10, 0),
        (500_000, 20, 10),
        (10**6, 30, 20),
        (2_500_000, 40, 30),
        (5 * 10**6, 50, 40),
        (10**7, 100, 50),
    ],
)
def test_a_tier_is_reached_at_its_exact_value(threshold, figure, below):
    assert [galaxy.regeneration(karma, 5) for karma in (threshold, threshold - 1, -threshold)] == [
        figure,
        below,
        0,
    ]
    assert [karma_tier(karma).damage_bonus for karma in (-threshold, 1 - threshold, threshold)] == [
        figure,
        below,
        0,
    ]


def test_the_last_tiers():
    assert karma_tier(10**7).force_wisdom == 100
    assert karma_modifiers(-(10**7)) == (Modifier("dark karma", 100),)
    assert [modifier.amount for modifier in karma_modifiers(-(10**7), dark_side=True)] == [
        100,
        3000,
    ]


@given(
    st.integers(-11_000_000, 11_000_000)
    | st.sampled_from([tier.threshold for tier in galaxy.TIERS])
)
def test_the_distance_to_the_next_tier_is_exact(karma):
    for toward, way in (("light", 1), ("dark", -1)):
        if found := galaxy.next_tier(karma, toward):
            tier, distance = found
            assert karma_tier(karma + way * distance) is tier
            assert karma_tier(karma + way * (distance - 1)) is karma_tier(karma) is not tier
        else:
            assert way * karma >= 10**7


def test_odds_equal_icepools():
    odds = galaxy.karma_odds(Character("Tavi", {"Rage": 9}, karma=100_050), "Rage")
    die = icepool.d20 * -9
    assert dict(odds.change.items()) == {total: Fraction(ways, 20) for total, ways in die.items()}
    assert odds.new_tier == (die < -50).probability(True)


@pytest.mark.parametrize(("choice", "wounds"), [("spread", 74), ("each-turn", 50)])
def test_regeneration(choice, wounds):
    hurt, house = Character("Tavi", karma=10**6, wounds=80), House({"galaxy.regeneration": choice})
    assert galaxy.regenerate(hurt, house=house).wounds == wounds
    assert galaxy.regenerate(hurt, 99, house=house).wounds == 0
    assert galaxy.regenerate(replace(hurt, dead=True), house=house).wounds == 80


def test_the_aura_darkens_all_but_a_ghost():
    near = [Character("Tavi", karma=5), galaxy.return_as_ghost(SAGE)]
    assert [one.karma for one in galaxy.dark_aura(Character("Lord", karma=-(10**7)), near, 30)] == [
        -25,
        10**7,
    ]
    with pytest.raises(Refused, match="no aura"):
        galaxy.dark_aura(Character("Lord", karma=1 - 10**7), near, 30)


@pytest.mark.parametrize(
    "lack",
    [
        {"traits": ()},
        {"karma": 10**7 - 1},
        {"skills": {"Wisdom": 999}},
        {"dead": False},
        {"ghost": True},
    ],
)
def test_a_ghost_needs_everything(lack):
    ghost = galaxy.return_as_ghost(SAGE)
    assert (ghost.ghost, ghost.dead, ghost.health) == (True, False, 100)
    with pytest.raises(Refused) as refusal:
        galaxy.return_as_ghost(replace(SAGE, **lack))
    assert refusal.value.rule == "galaxy.force-ghost"


def test_history_takes_in_overrides_and_is_bounded():
    tavi = galaxy.shift_karma(replace(galaxy.shift_karma(Character("Tavi"), 5), karma=50), -1)
    assert galaxy.karma_history(tavi) == (0, 5, 50, 49)
    for _ in range(150):
        tavi = galaxy.shift_karma(tavi, 1)
    assert len(galaxy.karma_history(tavi)) == REMEMBERED
