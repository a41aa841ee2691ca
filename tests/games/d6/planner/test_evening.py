from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, House, Table
from rpgtools.games import d6
from rpgtools.games.d6.planner import best_attempts, best_plan
from rpgtools.games.d6.session import attempts_left, has_risen, refusal

from .sheets import crowded, goals_for, gunner, houses, item, small_sheets


def played(sheet, path, succeed, house=House()):  # noqa: B008
    """The sheet after a real attempt with loaded dice."""

    def dice(count, sides, purpose):
        if "player" in purpose:
            return [1 if succeed else 6] * count
        if "bonus" in purpose:
            return [next(bonus)]
        return [6 if succeed else 1] * count

    bonus = iter([6] * 9 + [1])
    result = d6.attempt(sheet, path, house=house, table=Table(dice))
    assert result.success == succeed
    return result.sheet


def results(sheet, path, house):
    chance = d6.chance(sheet, path, house=house)
    return [
        (odds, played(sheet, path, won, house))
        for won, odds in ((True, chance), (False, 1 - chance))
        if odds
    ]


def exhaustive(sheet, counted, house):
    """The most that can be gained on average, over every way to go on with the real session."""
    paths, known = sorted({*dict(sheet.walk()), *counted}), {}

    def value(sheet):
        key = sheet.cp, sheet.items, *[attempts_left(sheet, path) for path in paths]
        if key not in known:
            choices = [
                sum(odds * value(after) for odds, after in results(sheet, path, house))
                for path in paths
                if not refusal(sheet, path, house=house)
            ]
            known[key] = max([sum(has_risen(sheet, path) for path in counted), *choices])
        return known[key]

    return value(sheet)


def followed(sheet, house):
    """Every ending, with its chance, of asking again after each real attempt."""
    first = best_attempts(sheet, house=house).first
    if not first:
        return [(Fraction(1), sheet)]
    return [
        (a * b, end)
        for a, after in results(sheet, first.path, house)
        for b, end in followed(after, house)
    ]


@settings(max_examples=25, deadline=None)
@given(small_sheets(), houses, st.integers(0, 10), st.data())
def test_the_advice_gains_as_much_as_exhaustive_search_finds(sheet, house, cp, data):
    sheet = replace(sheet, cp=Fraction(cp))
    goals = data.draw(st.none() | goals_for(sheet, 1))
    advice = best_attempts(sheet, goals, house=house)
    assert advice.proven
    assert advice.mean_pips == sum(advice.rises.values())
    assert float(advice.mean_pips) == pytest.approx(
        float(exhaustive(sheet, goals or dict(sheet.walk()), house))
    )


@pytest.mark.parametrize("cp", [3, 8, 17])
@pytest.mark.parametrize("choices", [{}, {"d6.automatic": "up-to-5d"}])
def test_the_chances_are_those_of_real_sessions(cp, choices):
    sheet, house = gunner(cp), House(choices)
    advice, endings = best_attempts(sheet, house=house), followed(sheet, house)
    assert advice.mean_cp == sum(odds * (cp - end.cp) for odds, end in endings)
    assert advice.any_gain == sum(odds for odds, end in endings if end.session.risen)
    for path, chance in advice.rises.items():
        assert chance == sum(odds for odds, end in endings if path in end.session.risen)


def test_an_attribute_that_only_cheapens_an_advanced_skill_is_weighed_at_the_lower_price():
    sheet = d6.Sheet(
        "Oro",
        (item("Technical", "attribute", "1D+2", item("Medicine", "advanced", "2D")),),
        Fraction(8),
    )
    house = House({"d6.advanced-follow-attribute": "no", "d6.automatic": "up-to-5d"})
    advice = best_attempts(sheet, house=house)
    assert (advice.first.name, advice.after_success.name) == ("Technical", "Medicine")
    assert (advice.mean_pips, advice.mean_cp, advice.after_failure) == (2, 8, None)


def test_locks_and_attempts_left_count():
    sheet = played(played(gunner(40), "Dodge", True), "Heavy Pistol", False)
    left = {one.pip.name: one.attempts_left for one in best_attempts(sheet).prospects}
    assert left == {"Blaster": 3, "Heavy Pistol": 2}


def test_cp_kept_back_are_not_spent():
    assert best_attempts(gunner(20), keep=17) == best_attempts(gunner(3))
    assert best_attempts(gunner(20), keep=99).first is None
    with pytest.raises(BadInput):
        best_attempts(gunner(), keep=-1)


def test_long_shots_can_be_left_out():
    names = [
        {one.pip.name for one in best_attempts(gunner(10), long_shots=flag).prospects}
        for flag in (True, False)
    ]
    assert "Heavy Pistol" in names[0] and names[1] == {"Dodge"}


def test_following_a_plan_takes_only_the_steps_that_are_ready():
    sheet = gunner(60, blaster="4D+2", pistol="5D+1")
    plan = best_plan(sheet, {"Blaster": "6D", "Dodge": "5D+1", "Heavy Pistol": "7D"})
    advice = best_attempts(sheet, plan)
    assert {one.pip.path for one in advice.prospects} == set(plan.best.ready)
    assert all(one.gained == one.pip.session_chance for one in advice.prospects)


def test_a_crowded_sheet_gets_advice_that_is_not_called_best():
    advice = best_attempts(crowded(25))
    assert advice.first and not advice.proven and 0 < advice.mean_cp <= 25
    assert "Not proven best" in advice._repr_html_()


def test_with_cp_to_spare_even_a_crowded_sheet_is_proven():
    assert best_attempts(crowded(10**9)).proven


@pytest.mark.parametrize("budget", [0, 150])
def test_a_small_budget_never_claims_more_than_the_best(budget):
    best, quick = best_attempts(gunner(17)), best_attempts(gunner(17), budget=budget)
    assert not quick.proven and 0 < quick.mean_pips <= best.mean_pips
