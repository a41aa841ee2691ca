from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, House, Table, odds
from rpgtools.core.charts import bar_chart, distribution_chart, line_chart
from rpgtools.core.markup import tag
from rpgtools.core.numbers import about, parse_number, percent, show

NASTY = "<img src=x onerror=\"alert('x')\">"


@given(st.fractions(-(10**9), 10**9, max_denominator=1000))
def test_a_shown_number_reads_back(number):
    assert parse_number(show(number)) == number


@pytest.mark.parametrize("text", ["", "-", "1/0", "1,5", "1e9", "two", "1 2", "9" * 50])
def test_what_is_not_a_number(text):
    with pytest.raises(BadInput):
        parse_number(text)


@pytest.mark.parametrize("dash", "-−–—\u2011\uff0d")
def test_any_dash_is_a_minus_sign(dash):
    assert parse_number(f"{dash}2½") == Fraction(-5, 2)


def test_rounding_never_makes_a_chance_certain():
    chances = [0, Fraction(1, 10**9), Fraction(1, 3), 1 - Fraction(1, 10**9), 1]
    assert list(map(percent, chances)) == ["0%", "<0.1%", "33.3%", ">99.9%", "100%"]
    assert (about(Fraction(-1, 100)), about(1200), about(Fraction(100), 0)) == ("0", "1,200", "100")


def test_text_stays_text_in_tags_charts_and_working():
    table = Table([1])
    table.step("dice.notation", NASTY, NASTY, table.roll(1, 6, NASTY))
    drawn = [
        tag("p", NASTY, [NASTY], title=NASTY),
        line_chart({NASTY: [(0, 1), (1, 2)], "b": [(0, 0)]}, NASTY),
        bar_chart({NASTY: 1}),
        distribution_chart({NASTY: odds("1d4"), "b": odds("1d6")}, NASTY),
        table._repr_html_(),
    ]
    for markup in drawn:
        assert "<img" not in markup
        assert "&lt;img" in markup


@pytest.mark.parametrize(
    "text", ["5", "0", "1d2-1", "-3d6", "300d6", "1d20/1d20", "1d20*1000000", "1d6!"]
)
def test_any_distribution_charts_in_a_small_picture(text):
    chart = distribution_chart({text: odds(text)})
    assert "<svg" in chart
    assert len(chart) < 9000


def test_an_unknown_house_rule_is_refused():
    with pytest.raises(BadInput, match="no house rule"):
        House({"d6.free-lunch": "on"})
