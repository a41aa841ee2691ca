from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, NeedDice, RpgError, Table, TooLarge, odds, roll, seeded


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d20+-5", [9], 4),
        ("1d6-6", [4], -2),
        ("1D20+4", [11], 15),
        ("1d6*1d6", [3, 4], 12),
        ("4d20/4", [17, 4, 18, 16], Fraction(55, 4)),
        ("1d20 please", [7], 7),
        ("1d20 dodge", [7], 7),
        ("1d20 with luck", [7], 7),
        ("1d20 (stealth)", [7], 7),
        ("1d20 # 2 rounds", [7], 7),
        ("1d20+2 x-wing", [7], 9),
        ("4D+2", [1, 2, 3, 4], 12),
        ("3D6", [6, 6, 6], 18),
        ("d%", [100], 100),
        ("d", [5], 5),
        ("0d6+1", [], 1),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("2d20KL", [14, 3], 3),
        ("4d6 kl2", [1, 5, 3, 6], 4),
        ("3d6!", [6, 2, 6, 6, 1, 3], 24),
        ("3d6w", [2, 6, 6], 14),
        ("3d6w", [6, 6, 1, 6, 2], 21),
        ("4Dw+2", [6, 1, 1, 1, 4], 15),
        ("2d6! + 1d4", [6, 1, 2, 4], 13),
        ("3d6!kh1", [6, 5, 1, 2], 8),
        ("1D20(30)", [10], 300),
        ("2(1d4+1)(3)", [1], 12),
        ("2 + 3 × 4 − 6 ÷ 4", [], Fraction(25, 2)),
        ("1d6x10", [3], 30),
        ("1d6 x 10", [3], 30),
        ("10-2-3", [], 5),
        ("12/2/3", [], 2),
        ("-1d4*-2", [3], 6),
        ("1d4*1.5", [3], Fraction(9, 2)),
        ("(" * 50 + "1d4" + ")" * 50, [2], 2),
        ("-" * 998 + "3", [], 3),
        ("+".join("1" * 500), [], 500),
    ],
)
def test_totals(text, faces, total):
    assert roll(text, faces).total == total


def test_a_comment_is_kept_apart():
    result = roll("2d6 + 1 to hit", [1, 2])
    assert (result.expression, result.comment) == ("2d6 + 1", "to hit")


def test_skills_can_be_named():
    names = {"Force Sensitivity": 20, "Force": 1, "Diplomacy": 7}
    result = roll("1d20 * force sensitivity + Diplomacy", [3], names=names)
    assert result.total == 67
    assert "1d20 (3) × Force Sensitivity 20 + Diplomacy 7" in str(result)
    for slip in ("1d20 Diplomacy", "1d20 * Charm"):
        with pytest.raises(BadInput):
            roll(slip, names=names)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a roll"),
        ("please", "Expected dice"),
        ("1d20 +", "after"),
        ("1d20 5", "Expected +"),
        ("2d6 d8", "Expected +"),
        ("1d6r1", "Expected"),
        ("1d20>10", "Expected +"),
        ("1d20 >= 10", "Expected +"),
        ("(1d6", "closing bracket"),
        ("1d6)", "Expected +"),
        ("1d0", "at least one side"),
        ("1d1!", "for ever"),
        ("2d1w", "for ever"),
        ("2d6kh3", "not 3 dice"),
        ("4d6kh3kl1", "once"),
        ("1/(1-1)", "zero"),
        ("1" * 1001, "1,000 characters"),
        ("10001d6", "10,000 dice"),
        ("6000d6+6000d6", "10,000 dice"),
        ("(" * 51 + "1" + ")" * 51, "50 deep"),
        ("1d1000001", "sides"),
    ],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises((BadInput, TooLarge)) as refusal:
        roll(text)
    assert cause in str(refusal.value)


def test_typed_dice_must_fit_the_roll():
    with pytest.raises(NeedDice, match="Need a d6 for the explosion of 2d6w"):
        roll("2d6w", [6, 1])
    with pytest.raises(NeedDice, match="Need 2d8"):
        roll("3d8", [1])
    with pytest.raises(BadInput, match="cannot show 7"):
        roll("1d6", [7])
    with pytest.raises(BadInput, match="left over: 4"):
        roll("1d6", [1, 4])


def test_a_seed_repeats_and_secure_dice_stay_in_range():
    assert roll("20d20", seeded(1)) == roll("20d20", seeded(1)) != roll("20d20", seeded(2))
    assert set(Table().faces(2000, 6, "a test")) == {1, 2, 3, 4, 5, 6}


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*"0123+-*/()!wd%x. ", "kh", "d6", "2d4"]), max_size=9).map("".join)
    | st.text(max_size=20)
)
def test_no_text_crashes_and_a_roll_is_among_its_odds(text):
    with suppress(RpgError):
        total, chances = roll(text, seeded(0)).total, odds(text)
        assert chances.chance(total) > 0
