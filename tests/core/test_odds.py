from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from rpgtools import BadInput, Table, TooLarge, chance_of, odds, odds_of, outcomes, roll


def exact(die):
    return {total: Fraction(weight, die.denominator()) for total, weight in die.items()}


@given(st.integers(1, 12), st.integers(1, 20))
def test_sums_equal_icepool(count, sides):
    assert dict(odds(f"{count}d{sides}").items()) == exact(count @ d(sides))


@given(st.integers(1, 6), st.integers(1, 10), st.data())
def test_kept_dice_equal_icepool(count, sides, data):
    keep = data.draw(st.integers(1, count))
    assert dict(odds(f"{count}d{sides}kh{keep}").items()) == exact(d(sides).highest(count, keep))
    assert dict(odds(f"{count}d{sides}kl{keep}").items()) == exact(d(sides).lowest(count, keep))


@cache
def exploding(sides):
    return d(sides).explode(depth=70)


@pytest.mark.parametrize(
    ("text", "oracle", "mean"),
    [
        ("1d6!", lambda: exploding(6), Fraction(21, 5)),
        ("3d4!", lambda: 3 @ exploding(4), 10),
        ("4d6w+2", lambda: exploding(6) + 3 @ d(6) + 2, Fraction(167, 10)),
        ("5d6-2d6w", lambda: 5 @ d(6) - exploding(6) - d(6), Fraction(49, 5)),
        (
            "1d6!*1d2+1d4!",
            lambda: exploding(6) * d(2) + exploding(4),
            Fraction(63, 10) + Fraction(10, 3),
        ),
    ],
)
def test_every_listed_chance_of_exploding_dice_is_exact(text, oracle, mean):
    ours, theirs = odds(text), exact(oracle())
    assert all(theirs[total] == chance for total, chance in ours.items())
    assert ours.mean == mean
    assert 0 < Fraction(ours.tail.weight, ours.denominator) < Fraction(1, 10**6)
    assert ours.at_least(8) == sum(chance for total, chance in theirs.items() if total >= 8)


@settings(max_examples=30)
@given(
    st.integers(2, 4), st.integers(2, 6), st.sampled_from("!w"), st.sampled_from("hl"), st.data()
)
def test_exploding_dice_that_are_kept_equal_icepool(count, sides, mark, end, data):
    keep = data.draw(st.integers(1, count - 1))
    dice = [exploding(sides)] + [exploding(sides) if mark == "!" else d(sides)] * (count - 1)
    theirs = exact({"h": icepool.highest, "l": icepool.lowest}[end](*dice, keep=keep))
    ours = odds(f"{count}d{sides}{mark}k{end}{keep}")
    listed = dict(ours.items())
    assert listed == {total: chance for total, chance in theirs.items() if total <= max(listed)}
    assert 1 - sum(listed.values()) < Fraction(1, 10**6)
    assert bool(ours.tail) == (mark == "!" or end == "h")
    # icepool's dice stop exploding at last, which lowers its mean by a trace.
    assert (
        0
        <= ours.mean - sum(total * chance for total, chance in theirs.items())
        < Fraction(1, 10**15)
    )


def test_the_better_of_two_exploding_coins():
    """Each is 1, 3, 5… with chances 1/2, 1/4, 1/8…, so the lower averages 5/3 of their 6."""
    assert (odds("2d2!kh1").mean, odds("2d2!kl1").mean) == (Fraction(13, 3), Fraction(5, 3))
    assert (odds("2d2!kh1").chance(1), odds("2d2!kh1").chance(3)) == (
        Fraction(1, 4),
        Fraction(5, 16),
    )


def test_the_far_tail_is_not_guessed():
    with pytest.raises(TooLarge, match="past the totals"):
        odds("1d6!").at_least(1000)


@pytest.mark.parametrize("text", ["2d4*1d3-1", "1d4/1d3", "3d3kh2(2)", "-(1d4-1d2)/2"])
def test_odds_equal_the_rolls_over_every_face(text):
    sides = [rolled.sides for rolled in roll(text).rolls for _ in rolled.faces]
    totals = Counter(
        roll(text, faces).total for faces in product(*(range(1, n + 1) for n in sides))
    )
    assert dict(odds(text).items()) == {
        total: Fraction(n, totals.total()) for total, n in totals.items()
    }
    assert odds(text).mean == sum(
        total * Fraction(n, totals.total()) for total, n in totals.items()
    )


def test_questions_about_a_distribution():
    two = odds("2d6")
    assert (two.lowest, two.highest, two.percentile(50), two.percentile(90)) == (2, 12, 7, 10)
    assert (two.at_least(10), two.at_most(4), two.chance(13)) == (Fraction(1, 6), Fraction(1, 6), 0)


def test_large_pools():
    thousand = odds("1000d6")
    assert (thousand.mean, thousand.denominator, thousand.weights[1002]) == (3500, 6**1000, 500_500)
    assert odds("200d20").denominator == 20**200


@pytest.mark.parametrize(
    "text",
    [
        "10000d6",
        "1d1000000",
        "1d10000*1d10000",
        "1000d100kh500",
        "500d6+500d8",
        "1000d6!",
        "100d20!kh50",
        "1d6!-1d6!",
        "6/1d6!",
    ],
)
def test_odds_too_large_are_refused(text):
    with pytest.raises(TooLarge):
        odds(text)


def test_a_possible_division_by_zero_is_refused():
    with pytest.raises(BadInput, match="zero"):
        odds("6/(1d6-1)")


def shot(table):
    first, second = table.faces(2, 4, "the aim")
    table.roll(1, 20, "karma")
    return 0 if first == second else table.roll(2, 6, "the damage")


def test_a_rule_that_branches():
    expected = exact(icepool.map(lambda a, b: 0 if a == b else 2 @ d(6), d(4), d(4)))
    assert dict(odds_of(shot).items()) == expected == outcomes(shot, ignore=["karma"])
    assert shot(Table([1, 2, 20, 3, 4])) == 7


@pytest.mark.parametrize("target", [1, 4, 12, 13, 24, 25, 40])
def test_a_wild_die_reaching_a_target(target):
    oracle = exact(exploding(6) + 3 @ d(6))
    found = chance_of(
        lambda table: table.roll_wild(4, 6, "the pool", "the bonus", target) >= target
    )
    assert found == sum(chance for total, chance in oracle.items() if total >= target)


def test_a_rule_with_too_many_paths_is_refused():
    def until_six(table):
        while table.roll(1, 6, "again") != 6:
            pass

    for rule in (
        until_six,
        lambda table: table.faces(9, 20, "many"),
        lambda table: table.roll(10**9, 6, "vast"),
    ):
        with pytest.raises(TooLarge):
            outcomes(rule)
