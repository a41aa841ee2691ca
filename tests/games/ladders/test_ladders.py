from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, Refused, Table, TooLarge
from rpgtools.games import ladders
from rpgtools.games.ladders import Ladder, Pool

POOLS = st.lists(st.sampled_from([4, 6, 8, 10, 12]), min_size=1, max_size=7)
WAYS = st.sampled_from(["up", "down"])


@pytest.mark.parametrize(
    "rungs",
    [
        "Critical Failure, Failure, Success, Critical Success",
        "d4, d6, d8, d10, d12",
        "Trusty, Advantage, Reliable, Fine, Exploding, Doubles, Perfection",
        "Fickle, Disadvantage, Unreliable, Poor, Imploding, Troubles, Imperfection",
    ],
)
def test_each_ladder_runs_end_to_end_and_no_further(rungs):
    rungs = rungs.split(", ")
    for way, order in (("up", rungs), ("down", rungs[::-1])):
        moves = ladders.walk(order[0], [way] * len(order))
        assert [move.after for move in moves] == [*order[1:], order[-1]]
        assert "nothing happens" in str(moves[-1])


def test_order_matters_at_an_end():
    table = Table()
    moves = ladders.walk("Critical Failure", ["down", "up", "down"], table=table)
    assert [move.after for move in moves] == ["Critical Failure", "Failure", "Critical Failure"]
    assert [step.rule for step in table.steps] == [
        "ladders.step",
        "ladders.success",
        "ladders.success",
    ]
    assert ladders.walk("Critical Failure", ["down", "up"])[-1].after == "Failure"
    assert ladders.walk("Critical Failure", ["up", "down"])[-1].after == "Critical Failure"


def test_what_cannot_be_stepped():
    with pytest.raises(Refused, match="not on a ladder"):
        ladders.step("d20", "up")
    with pytest.raises(BadInput):
        ladders.step("d6", "sideways")
    with pytest.raises(Refused, match="no d8"):
        ladders.step_die([6], 8, "up")
    with pytest.raises(Refused, match="does not have Fine"):
        ladders.step_property(["Poor"], "Fine", "up")
    with pytest.raises(Refused, match="starts on"):
        Pool("Attack").step("up")


def test_a_die_at_the_end_is_refused_while_another_could_move():
    with pytest.raises(Refused, match="Downgrade a d6 or d10 instead") as refused:
        ladders.step_die([4, 6, 10, 10], 4, "down")
    assert refused.value.rule == "ladders.dice"


@pytest.mark.parametrize(("sides", "way"), [(12, "up"), (4, "down")])
def test_nothing_happens_when_every_die_is_at_the_end(sides, way):
    dice, move = ladders.step_die([sides, sides], sides, way)
    assert (dice, move.moved) == ((sides, sides), False)
    assert ladders.die_steps(dice, way, 5) == ()


def test_a_step_replaces_one_instance_of_a_property():
    assert ladders.step_property(["Advantage"] * 2, "Advantage", "up")[0] == (
        "Reliable",
        "Advantage",
    )
    assert ladders.step_property(["Exploding"], "Exploding", "down")[0] == ("Fine",)
    assert [ladders.step("Disadvantage", way).after for way in ("up", "down")] == [
        "Unreliable",
        "Fickle",
    ]


@settings(max_examples=40, deadline=None)
@given(POOLS)
def test_odds_equal_icepools(dice):
    oracle = sum((icepool.d(sides) for sides in dice[1:]), icepool.d(dice[0]))
    assert dict(ladders.dice_odds(dice).items()) == {
        n: Fraction(w, oracle.denominator()) for n, w in oracle.items()
    }


def test_odds_equal_the_rolls_over_every_face():
    dice = (4, 4, 6, 10)
    faces = list(product(*(range(1, sides + 1) for sides in dice)))
    rolled = Counter(ladders.roll_dice(dice, table=Table(one)) for one in faces)
    assert dict(ladders.dice_odds(dice).items()) == {
        total: Fraction(n, len(faces)) for total, n in rolled.items()
    }


@settings(max_examples=60, deadline=None)
@given(POOLS, WAYS, st.integers(0, 60))
def test_the_best_step_is_the_extreme_one_and_each_moves_the_mean_by_one(dice, way, target):
    options, now = ladders.die_steps(dice, way, target), ladders.dice_odds(dice)
    chances = [
        ladders.dice_odds(ladders.step_die(dice, o.sides, way)[0]).at_least(target) for o in options
    ]
    assert (
        chances
        == sorted(chances, reverse=way == "up")
        == [now.at_least(target) + o.change for o in options]
    )
    assert [option.best for option in options] == [chance == chances[0] for chance in chances]
    assert all(option.odds.mean - now.mean == (1 if way == "up" else -1) for option in options)


def test_the_best_die_depends_on_the_target():
    low, high = (ladders.die_steps([4, 10], "up", target)[0] for target in (6, 13))
    assert (low.sides, low.chance, high.sides, high.chance) == (
        4,
        Fraction(5, 6),
        10,
        Fraction(5, 24),
    )


@given(POOLS)
def test_dice_read_back(dice):
    assert ladders.parse_dice(ladders.dice_text(dice)) == tuple(sorted(dice))


@pytest.mark.parametrize(
    ("text", "error"),
    [("2d20", Refused), ("2d6+3", BadInput), ("999999d6", TooLarge), ("d6 " * 41, TooLarge)],
)
def test_dice_that_a_pool_cannot_hold(text, error):
    with pytest.raises(error):
        ladders.parse_dice(text)


def test_the_gms_own_ladders():
    edge = Ladder("Edge", ("Keen", "Razor"), properties=True)
    alarm = Ladder("Alarm", ("Calm", "Failure", "Hunting"))
    pool = (
        Pool.new("Cut", [6], ["Keen"])
        .step_property("Keen", "up", own=[edge])
        .place("Failure", ladder=alarm)
    )
    pool = pool.step("up", ladder=alarm)
    assert (pool.properties, pool.rung(alarm), pool.rung()) == (("Razor",), "Hunting", None)
    assert pool.rung(Ladder("Alarm", ("Calm", "Wary"))) is None


@pytest.mark.parametrize(
    ("ladder", "message"),
    [
        (Ladder("A", ("One",)), "at least two"),
        (Ladder("A", ("One", "one")), "already a rung of this ladder"),
        (Ladder("A", ("One", "Fine"), properties=True), "already a rung of Helpful"),
    ],
)
def test_a_ladder_must_have_distinct_rungs(ladder, message):
    with pytest.raises(BadInput, match=message):
        ladders.check_ladder(ladder)


def test_a_roll_clears_the_result_and_afresh_goes_back_to_the_usual():
    pool = (
        Pool.new("Attack", [8, 6], ["Fine"]).place("Success").step_die(8, "up").add_property("Poor")
    )
    rolled, total = pool.roll(target=12, by="Ilsa", table=Table([2, 10]))
    assert (total, rolled.rung(), str(rolled.trail[-1])) == (
        12,
        None,
        "Ilsa: Rolled 12 on d6 + d10, target 12 reached",
    )
    assert pool.afresh() == Pool.new("Attack", [6, 8], ["Fine"])
    assert pool.as_usual().afresh() == Pool.new("Attack", [6, 10], ["Fine", "Poor"])


def test_a_pool_does_not_grow_without_bound():
    pool = Pool("Long")
    for number in range(40):
        pool = pool.add_property("Fine").place("Success", by=str(number))
    assert (len(pool.trail), pool.trail[-1].by) == (40, "39")
    with pytest.raises(TooLarge):
        pool.add_property("Fine")
