from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, Refused, Table, TooLarge
from rpgtools.campaign import Campaign
from rpgtools.games import minis

from .figures import FIGURES, STATS, character, figure, refusing_rule, squad_of


@pytest.mark.parametrize(
    ("costs", "prices"),
    [
        ((0, 1, 10), [1, 1, 1, 2]),
        ((11, 20), [1, 1, 2, 2]),
        ((21, 35), [2, 2, 2, 3]),
        ((36, 500), [2, 3, 3, 4]),
    ],
)
def test_chart_at_the_edges_of_each_row(costs, prices):
    for cost in costs:
        assert [minis.price(figure(cost=cost), stat) for stat in STATS] == prices


@pytest.mark.parametrize(
    "traits", [{"droid": True}, {"mounted_weapon": True}, {"droid": True, "mounted_weapon": True}]
)
def test_double_price_is_never_more_than_double(traits):
    assert [minis.price(figure(cost=36, **traits), stat) for stat in STATS] == [4, 6, 6, 8]


def test_an_upgrade_shows_its_working():
    table = Table([])
    minis.upgrade(squad_of(figure(droid=True)), 0, "damage", table=table)
    assert [(step.rule, step.value) for step in table.steps] == [
        ("minis.chart", "2"),
        ("minis.double-price", "4"),
        ("minis.budget", "8"),
        ("minis.budget", "14"),
    ]


def test_the_same_upgrade_twice_goes_by_the_printed_cost_and_a_third_is_refused():
    squad = minis.upgrade(minis.upgrade(squad_of(figure(cost=10)), 0, "attack"), 0, "attack")
    assert (squad.spent, squad.size, squad.members[0].card.attack) == (2, 12, 7)
    assert refusing_rule(minis.upgrade, squad, 0, "defense") == "minis.budget"


def test_twelve_points_at_most():
    squad = squad_of(*[figure(cost=36)] * 3)
    for place in (0, 0, 1, 1):
        squad = minis.upgrade(squad, place, "attack")
    assert (squad.spent, squad.budget_left) == (12, 0)
    assert refusing_rule(minis.upgrade, squad, 2, "hit_points") == "minis.budget"
    assert minis.upgrade(minis.remove_upgrade(squad, 0, "attack"), 2, "hit_points").spent == 11


def test_upgrades_count_toward_the_limit():
    squad = squad_of(figure(cost=10), limit=11)
    assert refusing_rule(minis.upgrade, squad, 0, "damage") == "minis.budget"
    assert minis.upgrade(squad, 0, "attack").room == 0
    assert refusing_rule(minis.enlist, squad, figure(cost=2)) == "minis.budget"


def test_ten_hit_points_reach_twenty_but_not_thirty():
    squad = minis.upgrade(squad_of(figure(hit_points=10)), 0, "hit_points")
    assert squad.members[0].card.hit_points == 20
    assert refusing_rule(minis.upgrade, squad, 0, "hit_points") == "minis.hit-point-cap"


@pytest.mark.parametrize("damage", [15, 20, 30])
def test_damage_cap(damage):
    assert (
        refusing_rule(minis.upgrade, squad_of(figure(damage=damage)), 0, "damage")
        == "minis.damage-cap"
    )


def test_no_damage_can_become_twenty():
    assert (
        minis.with_upgrades(squad_of(figure(damage=0)), [["damage", "damage"]])
        .members[0]
        .card.damage
        == 20
    )


def test_unique_figures_and_main_characters_take_no_upgrades():
    squad = minis.enlist(squad_of(figure(unique=True)), character(unique=False))
    assert {
        refusing_rule(minis.upgrade, squad, place, stat) for stat in STATS for place in (0, 1)
    } == {"minis.unique"}


def test_force_points_are_not_for_sale():
    assert refusing_rule(minis.upgrade, squad_of(figure(force=1)), 0, "force") == "minis.force"


def test_alike_figures_stand_together():
    squad = minis.enlist(squad_of(figure(), figure(name="Scout")), figure(), copies=2)
    assert [member.figure.name for member in minis.dismiss(squad, 0).members] == [
        "Guard",
        "Guard",
        "Scout",
    ]
    assert "3 × Guard" in str(squad)


def test_a_squad_fields_each_of_two_main_characters_once():
    squad = minis.enlist(squad_of(), character())
    assert refusing_rule(minis.enlist, squad, character()) == "minis.main-characters"
    squad = minis.enlist(squad, character(name="Ada"))
    assert refusing_rule(minis.enlist, squad, character(name="Bo")) == "minis.main-characters"


def test_a_repeated_unique_is_pointed_out():
    squad = squad_of(
        figure(name="Ilo", unique=True),
        figure(name="The Seer", unique=True, counts_as="Ilo"),
        figure(),
        figure(),
    )
    assert minis.repeated_uniques(squad) == ["Ilo"]


def test_mistaken_calls_say_what_is_wrong():
    squad = squad_of(figure())
    for call in (
        lambda: minis.upgrade(squad, 1, "attack"),
        lambda: minis.dismiss(squad, -1),
        lambda: minis.upgrade(squad, 0, "speed"),
        lambda: minis.remove_upgrade(squad, 0, "attack"),
        lambda: minis.enlist(squad, figure(), copies=0),
    ):
        with pytest.raises(BadInput):
            call()
    with pytest.raises(TooLarge):
        minis.enlist(squad, figure(), copies=10**12)


def test_a_saved_squad_follows_its_figures_and_outlives_them():
    campaign = Campaign()
    with campaign.action() as action:
        guard = action.save(figure())
        action.save(
            minis.with_upgrades(minis.enlist(squad_of(limit=30), guard), [["damage", "defense"]])
        )
    [squad] = campaign.all(minis.Squad)
    assert minis.problems(squad) == []
    assert minis.up_to_date(squad, []) == squad
    changed = minis.up_to_date(squad, [replace(guard, cost=40, droid=True, damage=20)])
    assert [str(problem) for problem in minis.problems(changed)] == [
        "The squad is 24 points too large.",
        "The upgrades are 2 points over the budget.",
        "Guard has an upgrade too many. Damage cannot be raised above 20.",
    ]
    assert (changed.room, changed.budget_left) == (0, 0)


@given(
    st.lists(FIGURES, max_size=6),
    st.lists(st.tuples(st.integers(0, 5), st.sampled_from(STATS))),
    st.integers(0, 150),
)
def test_no_order_of_purchases_breaks_a_rule(figures, purchases, limit):
    squad = squad_of(limit=limit)
    for one in figures:
        with suppress(Refused):
            squad = minis.enlist(squad, one)
    for place, stat in purchases:
        with suppress(Refused, BadInput):
            squad = minis.upgrade(squad, place, stat)
    assert squad.spent <= 12
    assert squad.size == sum(member.card.cost for member in squad.members) <= limit
    for member in squad.members:
        assert member.card.hit_points <= 2 * member.figure.hit_points
        assert member.card.damage <= max(20, member.figure.damage)
    assert minis.problems(squad) == []
