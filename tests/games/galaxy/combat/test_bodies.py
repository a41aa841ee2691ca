"""Protection, stamina, healing, carrying and movement, for one character at a time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, House, Modifier, Refused
from rpgtools.games.galaxy import Weapon
from rpgtools.games.galaxy.combat import (
    Pools,
    absorb,
    burden,
    exert,
    heal,
    healing,
    movement,
    rest,
    sprint_cost,
    stamina_cost,
    stays_hidden,
)

from .cast import rolled, someone

amounts = st.integers(0, 500)


@given(amounts, amounts, amounts, amounts)
def test_each_layer_is_spent_before_the_next(shields, armor, health, damage):
    left = absorb(Pools(shields, armor, health), damage)
    assert left.shields + left.armor + left.health == max(shields + armor + health - damage, 0)
    assert left.armor == armor or not left.shields
    assert left.health == health or not (left.shields or left.armor)


def test_fighting_stamina_helps_attacks_and_a_substitute_helps_everything():
    fighter = someone(Fighting_Stamina=4, Tech=10, stamina_substitute="Tech")
    assert [stamina_cost(fighter, cost, attack=True) for cost in (0, 14, 20)] == [0, 0, 6]
    assert stamina_cost(fighter, 20) == 10


def test_effort_drains_and_rest_refills_but_does_not_heal():
    tired = exert(someone(wounds=5), 100)
    assert tired.stamina == 0
    with pytest.raises(Refused, match="takes 1 stamina, and Ila has 0"):
        exert(tired, 1)
    assert (rest(tired).stamina, rest(tired).health) == (100, 95)


def test_healing_is_shared_rounded_down_and_capped():
    assert rolled(healing, someone(Medical=20), 3, modifiers=[Modifier("kit", 5)], dice=[10]) == 11
    assert rolled(healing, someone(), modifiers=[Modifier("dark", -9)], dice=[1]) == 0
    assert [heal(someone(wounds=wounds), 11).health for wounds in (5, 50, 900)] == [100, 61, 11]
    with pytest.raises(Refused, match="dead"):
        heal(someone(dead=True), 5)


def test_the_burden_is_armor_weapons_and_maximum_health():
    assert (
        burden(someone(Armor=20, Health=5, wounds=105, weapons=(Weapon("Axe", "Melee", weight=3),)))
        == 128
    )


@pytest.mark.parametrize(
    ("gait", "dice", "squares"),
    [
        ("walk", [3, 4], 7),
        ("stealth", [3, 4], 7),
        ("sprint", [3, 4], 21),
        ("small vehicle", [17], 17),
        ("medium vehicle", [5], 5),
        ("large vehicle", [3, 4], 1),
        ("large vehicle", [4, 4], 2),
    ],
)
def test_each_gait(gait, dice, squares):
    assert rolled(movement, someone(Sprint=3), gait, dice=dice) == squares


@pytest.mark.parametrize(
    ("carrier", "load", "squares"),
    [("medium", "medium", 6), ("medium", "small", 7), ("small", "small", 6)],
)
def test_a_load_costs_a_square_unless_it_is_small(carrier, load, squares):
    assert (
        rolled(movement, someone(size=carrier), carrying=someone(size=load), dice=[3, 4]) == squares
    )


def test_moves_that_are_refused():
    for gait in ("sprint", "stealth"):
        with pytest.raises(Refused, match="no movement skill"):
            movement(someone(Sprint=3), gait, carrying=someone())
    with pytest.raises(Refused, match="no Sprint"):
        movement(someone(), "sprint")
    with pytest.raises(Refused, match="from 0 to 12"):
        sprint_cost(someone(), 12, 13)
    with pytest.raises(BadInput):
        movement(someone(), "fly")


def test_past_stealth_a_die_above_luck_is_seen():
    sneak = someone(Stealth=5, Luck=8)
    assert rolled(stays_hidden, sneak, 5)
    assert [rolled(stays_hidden, sneak, 6, dice=[face]) for face in (8, 9)] == [True, False]


@pytest.mark.parametrize(
    ("choice", "squares", "force_speed", "cost"),
    [
        ("per-square", 9, False, 9),
        ("per-square", 9, True, 4),
        ("per-square", 7, True, 3),
        ("per-square", 6, True, 6),
        ("ratio", 9, False, 2),
        ("ratio", 2, True, 5),
        ("ratio", 0, False, 0),
    ],
)
def test_what_a_sprint_costs(choice, squares, force_speed, cost):
    runner, house = someone(Sprint=3, Force_Sensitivity=4), House({"galaxy.sprint-stamina": choice})
    assert sprint_cost(runner, 21, squares, force_speed=force_speed, house=house) == cost
