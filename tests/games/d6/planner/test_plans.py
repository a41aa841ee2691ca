from dataclasses import replace
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import House, Refused, TooLarge
from rpgtools.campaign import Campaign
from rpgtools.games import d6
from rpgtools.games.d6 import Code, Sheet
from rpgtools.games.d6.planner import Goal, Goals, best_plan, forecast
from rpgtools.games.d6.session import lock
from rpgtools.games.d6.tree import lineage

from .sheets import goals_for, gunner, houses, item, small_sheets

GOALS = {"Blaster": "6D", "Dodge": "5D+1", "Heavy Pistol": "7D"}


def met(sheet, goals):
    return all(lineage(sheet, path)[-1].code >= target for path, target in goals.items())


def average(sheet, path, house):
    price, chance = d6.price(sheet, path, house=house), d6.chance(sheet, path, house=house)
    return (price - (1 - chance) * d6.refund(price, house=house)) / chance


def exhaustive(sheet, goals, house):
    """The least average cost over every sequence of upgrades on the sheet, useful or not."""
    paths = {*dict(sheet.walk()), *goals}
    tick, seen = count(), set()
    queue = [(Fraction(0), next(tick), sheet)]
    while True:
        spent, _, sheet = heappop(queue)
        if met(sheet, goals):
            return spent
        if sheet.items not in seen:
            seen.add(sheet.items)
            for path in paths:
                if not lock(sheet, path, house=house):
                    after = d6.gained(sheet, path, house=house)
                    heappush(queue, (spent + average(sheet, path, house), next(tick), after))


def replayed(sheet, order, goals, house):
    spent = 0
    for pip in order.pips:
        assert not lock(sheet, pip.path, house=house)
        spent += average(sheet, pip.path, house)
        sheet = d6.gained(sheet, pip.path, house=house)
    assert met(sheet, goals)
    return spent


def route(order):
    return [(stage.path[-1], str(stage.end)) for stage in order.stages]


@settings(max_examples=25, deadline=None)
@given(small_sheets(), houses, st.data())
def test_a_plan_is_as_cheap_as_exhaustive_search_finds(sheet, house, data):
    goals = data.draw(goals_for(sheet, 3))
    try:
        plan = best_plan(sheet, goals, house=house)
    except Refused:
        assert house["d6.maximum"] == "hard" and ("A",) in goals
        return
    assert plan.proven
    assert (
        plan.best.mean_cp
        == replayed(sheet, plan.best, goals, house)
        == exhaustive(sheet, goals, house)
    )
    assert plan.obvious.mean_cp == replayed(sheet, plan.obvious, goals, house)


def test_blaster_dodge_and_heavy_pistol():
    sheet = gunner(blaster="4D+2", pistol="5D+1")
    goals = {d6.tree.resolve(sheet, name): Code.parse(code) for name, code in GOALS.items()}
    plan = best_plan(sheet, GOALS)
    assert plan.proven and plan.best.mean_cp == exhaustive(sheet, goals, House())
    assert route(plan.obvious) == [("Blaster", "6D"), ("Dodge", "5D+1"), ("Heavy Pistol", "7D")]
    assert plan.saving == plan.obvious.mean_cp - plan.best.mean_cp > 0
    assert "Proven best" in plan._repr_html_()


def test_the_attribute_goes_first_when_its_next_die_cheapens_the_skills():
    skills = [item(name, "skill", "4D") for name in ("Blaster", "Dodge")]
    sheet = Sheet("Tavi", (item("Dexterity", "attribute", "3D+2", *skills),))
    goals = {"Blaster": "5D", "Dodge": "5D", "Dexterity": "4D"}
    plan = best_plan(sheet, goals, house=House({"d6.automatic": "up-to-5d"}))
    assert route(plan.best) == [("Dexterity", "4D"), ("Blaster", "5D"), ("Dodge", "5D")]
    assert (plan.best.mean_cp, plan.best.sessions, plan.best.ready) == (
        15 + 4 * 2,
        3,
        (("Dexterity",),),
    )


def test_an_attribute_can_be_worth_raising_only_to_cheapen_an_advanced_skill():
    sheet = Sheet(
        "Oro", (item("Technical", "attribute", "1D+2", item("Medicine", "advanced", "7D")),)
    )
    plan = best_plan(sheet, {"Medicine": "8D"}, house=House({"d6.advanced-follow-attribute": "no"}))
    assert route(plan.best) == [("Technical", "2D"), ("Medicine", "8D")]
    assert plan.best.sessions == 3


def test_one_near_goal_is_its_forecast():
    plan = best_plan(gunner(), {"dodge": "5D"})
    assert (plan.best.mean_cp, plan.saving) == (forecast(gunner(), "Dodge", "5D").cp.mean, 0)


def test_goals_under_different_attributes_add_up():
    control = item(
        "Control",
        "force-attribute",
        "2D",
        item("Calm", "power", "3D", item("Focus", "power", "3D+1")),
    )
    sheet = replace(gunner(), items=(*gunner().items, control), rank="Padawan")
    force = {"Focus": "5D", "Calm": "4D"}
    parts = [best_plan(sheet, goals).best.mean_cp for goals in (GOALS, force)]
    assert best_plan(sheet, GOALS | force).best.mean_cp == sum(parts)


def test_goals_that_are_met_need_no_plan():
    plan = best_plan(gunner(), {"Dodge": "4D"})
    assert (plan.best.pips, plan.best.sessions, plan.saving, plan.proven) == ((), 0, 0, True)


@pytest.mark.parametrize("budget", [0, 100, 1000])
def test_a_plan_whose_budget_ran_out_is_sound_and_says_so(budget):
    sheet = gunner(blaster="4D", pistol="4D+1")
    goals = {path: Code.parse("7D") for path, _ in list(sheet.walk())[1:]}
    plan = best_plan(sheet, goals, budget=budget)
    assert (plan.proven, plan.unproven) == (False, ("Dexterity",))
    assert (
        best_plan(sheet, goals).best.mean_cp
        <= replayed(sheet, plan.best, goals, House())
        < plan.obvious.mean_cp
    )
    assert "Not proven best" in plan._repr_html_()


def test_limits_and_refusals():
    with pytest.raises(Refused, match="maximum"):
        best_plan(gunner(), {"Dexterity": "5D"}, house=House({"d6.maximum": "hard"}))
    with pytest.raises(TooLarge, match="30 goals"):
        best_plan(gunner(), {("Dexterity", f"Skill {n}"): "4D" for n in range(31)})
    with pytest.raises(TooLarge, match="300 pips"):
        best_plan(gunner(), {("Dexterity", f"Skill {n}"): "12D" for n in range(20)})


def test_goals_are_saved_with_the_campaign():
    campaign = Campaign()
    with campaign.action() as action:
        action.save(Goals("sheet", (Goal(("Dexterity", "Dodge"), Code.parse("5D")),)))
    (saved,) = campaign.all(Goals)
    assert saved.goals[0].pips_left(gunner()) == 3
    assert route(best_plan(gunner(), saved.targets).best) == [("Dodge", "5D")]
