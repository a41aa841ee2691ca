from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, House, Refused, Table, TooLarge
from rpgtools.games import d6
from rpgtools.games.d6.planner import Spread, forecast, spread

from .sheets import gunner, houses, small_sheets


def exact_totals(lowest, retries, highest):
    """The exact chance of each total up to `highest`, by listing every number of failures."""
    totals = {lowest: Fraction(1)}
    for loss, chance in retries:
        added = {}
        after_failing = [chance * (1 - chance) ** n for n in range(highest // loss + 1)]
        for total, before in totals.items():
            for failures in range((highest - total) // loss + 1):
                after = total + failures * loss
                added[after] = added.get(after, 0) + before * after_failing[failures]
        totals = added
    return {total: chance for total, chance in totals.items() if chance}


def test_means_are_exact_against_icepool():
    gm = 3 @ icepool.d6 + icepool.d6.explode(depth=12)
    chances = [
        (dice @ icepool.d6 + pips <= gm).probability(True)
        for dice, pips in ((4, 1), (4, 2), (5, 0), (5, 1))
    ]
    prices = [Fraction(5, 2)] * 3 + [Fraction(7, 2)]
    climb = forecast(gunner(), "Dodge", "5D+1")
    assert [(pip.price, pip.chance) for pip in climb.pips] == list(
        zip(prices, chances, strict=True)
    )
    assert climb.cp.mean == sum(
        c + c / 2 * (1 - p) / p for c, p in zip(prices, chances, strict=True)
    )
    assert climb.sessions.mean == sum(1 / (1 - (1 - p) ** 3) for p in chances)


@pytest.mark.parametrize("choices", [{}, {"d6.refund-floor": "on"}, {"d6.automatic": "up-to-5d"}])
def test_each_total_has_the_chance_that_fractions_give(choices):
    climb = forecast(gunner(dodge="3D+1"), "Dodge", "5D+1", house=House(choices))
    for found, retries in (
        (climb.cp, [(pip.loss, pip.chance) for pip in climb.pips]),
        (climb.sessions, [(1, pip.session_chance) for pip in climb.pips]),
    ):
        exact = exact_totals(found.lowest, retries, found.highest)
        assert dict(found.items()) == pytest.approx(
            {n: float(p) for n, p in exact.items()}, rel=1e-11
        )
        assert found.beyond == pytest.approx(float(1 - sum(exact.values())), abs=1e-12)
        totals = sorted(exact)
        at_most = dict(zip(totals, accumulate(exact[n] for n in totals), strict=True))
        for percent in (50, 90):
            enough = [n for n in totals if at_most[n] * 100 >= percent]
            assert found.percentile(percent) == min(enough)


def test_a_percentile_that_falls_exactly_on_a_total():
    assert Spread(1, [(1, Fraction(1, 2))]).median == 1
    assert Spread(1, [(1, Fraction(9, 10))]).percentile(90) == 1


def test_blaster_from_3d_to_10d_is_not_grouped():
    sheet = gunner(dexterity="3D", blaster="3D", pistol="3D")
    for climb in (forecast(sheet, "Blaster", "10D"), forecast(sheet, ("Dexterity", "Bows"), "10D")):
        assert len(climb.pips) == 21
        assert not climb.cp.grouped and not climb.sessions.grouped
        assert climb.cp.beyond < 0.001
        assert climb.cp.median < climb.cp.mean < climb.cp.percentile(90)


def test_grouping_keeps_the_percentiles_close(monkeypatch):
    fine = forecast(gunner(), "Dodge", "9D").cp
    monkeypatch.setattr(spread, "MOST_WORK", 1000)
    coarse = forecast(gunner(), "Dodge", "9D").cp
    assert coarse.grouped and coarse.mean == fine.mean
    for percent in (50, 90):
        assert coarse.percentile(percent) == pytest.approx(fine.percentile(percent), rel=0.01)


def test_a_very_long_climb_is_grouped():
    climb = forecast(gunner(), "Dodge", "18D")
    assert climb.cp.grouped and climb.cp.beyond < 0.001
    assert "in groups of" in climb.cp.chart()


def test_the_tail_is_not_passed_off_as_known():
    cp = forecast(gunner(), "Dodge", "5D").cp
    assert cp.at_most(cp.lowest - 1) == 0
    assert cp.at_most(10**9) == pytest.approx(1 - cp.beyond)
    with pytest.raises(TooLarge):
        cp.percentile(100)


def test_an_automatic_climb_is_certain():
    climb = forecast(gunner(), "Dodge", "5D", house=House({"d6.automatic": "up-to-5d"}))
    assert list(climb.cp.items()) == [(Fraction(15, 2), 1)]
    assert (climb.sessions.mean, climb.sessions.percentile(100), climb.cp.beyond) == (3, 3, 0)


def test_a_target_already_reached_costs_nothing():
    climb = forecast(gunner(), "Dodge", "3D")
    assert (climb.pips, climb.cp.mean, climb.sessions.median) == ((), 0, 0)
    assert "Dodge to 3D" in climb._repr_html_()


def test_tonights_locks_do_not_enter_it():
    risen = d6.attempt(gunner(), "Dodge", table=Table([1] * 4 + [5] * 4)).sheet
    assert forecast(risen, "Dodge", "5D").pips == forecast(gunner(dodge="4D+1"), "Dodge", "5D").pips


def test_where_the_climb_stops_being_worth_it():
    climb = forecast(gunner(), "Dodge", "8D")
    stop = climb.pips.index(climb.first_long_shot)
    assert climb.pips[stop - 1].session_chance >= Fraction(1, 2) > climb.pips[stop].session_chance
    assert climb.shortcut.above.name == "Dexterity"
    at = climb.pips.index(climb.shortcut.instead_of)
    assert climb.pips[at - 1].mean_cp <= climb.shortcut.above.mean_cp < climb.pips[at].mean_cp
    short = forecast(gunner(), "Dodge", "4D+2")
    assert short.first_long_shot is None and short.shortcut is None


def test_an_attribute_at_a_hard_maximum_is_no_shortcut_and_no_target():
    hard = House({"d6.maximum": "hard"})
    assert forecast(gunner(dexterity="4D"), "Dodge", "9D", house=hard).shortcut is None
    assert len(forecast(gunner(), "Dexterity", "4D", house=hard).pips) == 2
    with pytest.raises(Refused, match="maximum of 4D"):
        forecast(gunner(), "Dexterity", "4D+1", house=hard)


def test_refusals():
    with pytest.raises(TooLarge, match="20D ahead"):
        forecast(gunner(), "Dodge", "99D")
    with pytest.raises(TooLarge, match="trillion"):
        forecast(gunner(dodge="30D"), "Dodge", "40D")
    with pytest.raises(Refused, match="never roll"):
        forecast(replace(gunner(), maximums={"Dexterity": d6.Code(2)}), "Dodge", "5D")
    with pytest.raises(BadInput):
        forecast(gunner(), "Juggling", "5D")


@settings(max_examples=40, deadline=None)
@given(small_sheets(), houses, st.integers(1, 6))
def test_the_listed_chances_carry_the_mean(sheet, house, pips):
    path, found = list(sheet.walk())[-1]
    climb = forecast(sheet, path, found.code + pips, house=house)
    for one in (climb.cp, climb.sessions):
        assert one.beyond < 0.002
        listed = sum(float(total) * chance for total, chance in one.items())
        assert listed + one.beyond * float(one.highest) == pytest.approx(float(one.mean), rel=0.002)
        assert one.chart()
