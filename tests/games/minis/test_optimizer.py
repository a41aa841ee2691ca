from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import Refused
from rpgtools.games import minis

from .figures import FIGURES, STATS, figure, refusing_rule, squad_of

AIMS = ("damage", "survival", "lifetime")
SETS = sorted(
    {tuple(sorted(stats)) for count in range(3) for stats in product(STATS, repeat=count)}
)


def test_each_aim_by_worked_values():
    guard, enemy = figure(hit_points=10), figure(attack=3, hit_points=10)
    assert minis.worth(guard, enemy, "damage") == Fraction(11 * 10 + 20, 20)
    assert minis.worth(guard, enemy, "damage", overkill=False) == Fraction(12 * 10, 20)
    assert (
        minis.worth(guard, enemy, "survival") == 1
    )  # half of the enemy's attacks hit, so the second fells it
    assert minis.worth(guard, enemy, "lifetime") == 13


def brute_force(squad, enemy, aim, overkill):
    """The score and price of every legal way to upgrade the squad."""
    for upgrades in product(SETS, repeat=len(squad.members)):
        with suppress(Refused):
            tried = minis.with_upgrades(squad, upgrades)
            yield (
                sum(
                    minis.worth(member.card, enemy, aim, overkill=overkill)
                    for member in tried.members
                ),
                -tried.spent,
            )


@pytest.mark.parametrize("aim", AIMS)
@settings(max_examples=12, deadline=None)
@given(
    st.lists(FIGURES, max_size=3),
    FIGURES.filter(lambda one: one.damage),
    st.sampled_from([12, 12, 5, 0]),
    st.none() | st.integers(0, 9),
    st.booleans(),
)
def test_the_plan_equals_brute_force(aim, figures, enemy, budget, room, overkill):
    squad = squad_of(*figures, budget=budget)
    squad = replace(squad, limit=None if room is None else squad.size + room)
    plan = minis.optimize(squad, enemy, aim, overkill=overkill)
    assert (plan.best, -plan.squad.spent) == max(brute_force(squad, enemy, aim, overkill))
    assert plan.best == sum(
        minis.worth(member.card, enemy, aim, overkill=overkill) for member in plan.squad.members
    )
    assert plan.best == plan.bare + sum(plan.gains)
    assert minis.problems(plan.squad) == []


@pytest.mark.parametrize("aim", AIMS)
def test_brute_force_agrees_where_twelve_points_cannot_buy_everything(aim):
    squad = squad_of(
        figure(cost=40, hit_points=30),
        figure(cost=22, damage=0),
        figure(cost=15, droid=True, attack=9),
    )
    plan = minis.optimize(squad, figure(damage=20), aim)
    assert (plan.best, -plan.squad.spent) == max(brute_force(squad, figure(damage=20), aim, True))


@pytest.mark.parametrize("aim", AIMS)
def test_twenty_figures_spend_the_budget_and_the_plan_then_stands(aim):
    squad = squad_of(
        *(
            figure(cost=2 * n + 1, hit_points=10 + 10 * n, defense=10 + n % 7, id=str(n))
            for n in range(20)
        )
    )
    plan = minis.optimize(squad, figure(), aim)
    again = minis.optimize(plan.squad, figure(), aim)
    assert (plan.squad.spent, again.squad, again.present) == (12, plan.squad, plan.best)


def test_among_equal_plans_the_present_one_stays_and_every_member_keeps_its_figure():
    squad = minis.with_upgrades(
        squad_of(figure(id="a"), figure(id="b"), budget=2), [[], ["damage"]]
    )
    members = minis.optimize(squad, figure(), "damage").squad.members
    assert [(member.figure.id, member.upgrades) for member in members] == [
        ("a", ()),
        ("b", ("damage",)),
    ]


def test_nothing_is_spent_on_what_does_not_help():
    plan = minis.optimize(
        squad_of(figure(attack=30, damage=20), figure(unique=True)), figure(), "damage"
    )
    assert (plan.squad.spent, plan.best) == (0, plan.bare)


def test_illegal_upgrades_are_replaced():
    squad = minis.Squad("Old", members=(minis.Member(figure(unique=True), ("attack",)),))
    assert minis.optimize(squad, figure(), "damage").squad.spent == 0


def test_a_harmless_enemy_can_only_be_attacked():
    squad, enemy = squad_of(figure()), figure(damage=0)
    assert minis.optimize(squad, enemy, "damage").squad.spent == 3
    assert refusing_rule(minis.optimize, squad, enemy, "survival") == "minis.attack"
