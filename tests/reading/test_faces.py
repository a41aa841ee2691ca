import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools.core.chat import chat_text
from rpgtools.core.dice import seeded
from rpgtools.core.errors import BadInput, TooLarge
from rpgtools.core.rolling import roll
from rpgtools.reading.faces import read_faces


@pytest.mark.parametrize(
    "text",
    [
        "6,3,2",
        " 6  3\n2 ",
        "6+3+2 = 11",
        "6! 3 2",
        "[6, 3, 2]",
        "[6, 3, 2] + 1 = 12",
        "6, 3, 2 (+1) = 12",
        "(6)+(3)+(2)",
        "3d6+1 (**6**, 3, 2) + 1 = `12`",
        "3d6kh2 (6, 3, ~~2~~)",
        "Vexx rolled 3D+2: 6, 3, 2 (+2) = 13",
        "R2-D2 rolled 3D+2: 6 + 3 + 2 + 2 = 13",
        "TK-421 — Today at 8:15 PM\nRolling 3d6+1\n**Result**: 3d6 (6, 3, 2) + 1\n**Total**: 12",
        "Kira Request: `[3d6+1]` Roll: `[6, 3, 2]` Result: `12`",
        "` 12 ` ⟵ [**6**, 3, 2]3d6 + 1",
        "rolling 3d6+2\n(6+3+2)+2\n= 13",
        "rolling 3d6+2\n(\n6\n+\n3\n+\n2\n)\n+2\n=\n13",
        "<@123456789012345678> :game_die: 3d6 (6, 3, 2) = `11`",
        "3d6 = 6 + 3 + 2 = 11",
        "1d6 (6) + 2d6 (3, 2) - 1 = 10",
    ],
)
def test_faces_as_people_and_bots_give_them(text):
    assert read_faces(text, 3, 6) == [6, 3, 2]


@pytest.mark.parametrize(
    "text",
    [
        "1d20 (7) + (2 + 3)",
        "1d20 (7) * 3 = 21",
        "d20: 7",
        "1d20 = 7",
        "1d20+5: 7 + 5 = 12",
        "1d20+5 Roll: [7] Result: 12",
        "12 ⟵ [7] 1d20 + 5",
        "Vexx rolls 1d20 and gets 7",
        "1d20 (7) + STR = 10",
        "Attack +5: 1d20 (7)",
        "Attack (+5): [7] = 12",
        "1d20 (7) vs DC 15",
        "rolling 1d20>5 (7) = 1 Successes",
        "Trooper #2 rolled 1d20 = 7",
        "Attack: 1d20 [7]\nTotal: 1d20 (7) + (2 + 3) = 12",
    ],
)
def test_one_die_among_modifiers(text):
    assert read_faces(text, 1, 20) == [7]


@pytest.mark.parametrize(
    ("text", "count", "sides", "question"),
    [
        ("1d20+5: 17", 1, 20, "Is 17 what the die showed, or the total with +5?"),
        ("1d20+5 = 17", 1, 20, "What did each die of “1d20” show?"),
        ("1d20+STR: 17", 1, 20, "Is 17 what the die showed, or the total with +STR?"),
        ("1d20 + @dex = 17", 1, 20, "What did each die of “1d20” show?"),
        ("Attack (+5): 17", 1, 20, "Is 17 what the die showed, or the total with (+5)?"),
        ("Attack +5, 1d20: 17", 1, 20, "Is 17 what the die showed, or the total with +5?"),
        ("Vexx rolled 17 on 1d20+5", 1, 20, "Is “17” what the die of “1d20” showed?"),
        ("17 (1d20+5), 7 (1d8+3)", 1, 20, "Is “17” what the die of “1d20” showed?"),
        ("5 + 1d20 = 17", 1, 20, "Is “5” what the die of “+ 1d20” showed?"),
        ("Trooper 2 rolled 1d20 = 17", 1, 20, "Is “2” what the die of “1d20” showed?"),
        ("1d20 for Trooper 2 = 17", 1, 20, "Did the die show 2 or 17?"),
        ("Trooper (2) total 17", 1, 20, "Did the die show 2 or 17?"),
        ("1d20 vs 15", 1, 20, "What did each die of “1d20” show?"),
        ("1d20 > 15 = 1", 1, 20, "What did each die of “1d20” show?"),
        ("1d20 + (2)", 1, 20, "What did each die of “1d20” show?"),
        ("Total: 3d6 (5) = 5", 3, 6, "What did each die of “3d6” show?"),
        ("2d6+3: 4 + 3 = 7", 2, 6, "What did each die of “2d6” show?"),
        ("2d6 (6, 4, 1)", 2, 6, "What did each die of “2d6” show?"),
        ("1d6+1d6 (4)+(3)", 2, 6, "Which numbers are the faces"),
        ("Trooper 2 rolled 1d20 (7)", 1, 20, "Are the faces “2” or “(7)”?"),
        ("1d8 (7)", 1, 20, "It has 1d8 where 1d20 is needed."),
        ("2d20kh1 (7, 12)", 1, 20, "It has 2d20 where 1d20 is needed."),
        ("7+5", 1, 20, "Is “+5” a die or a modifier?"),
        ("6 3 +2", 3, 6, "Is “+2” a die or a modifier?"),
        ("(7) + (2 + 3)", 1, 20, "Is “+ (2 + 3)” part of what the dice showed?"),
        ("70 3", 2, 100, "For one, type 73. For two, type 70 03."),
        ("7 3", 1, 100, "For one, type 73. For two, type 07 03."),
        ("3 70", 1, 100, "For one, type 73."),
        ("0", 1, 6, "A d6 cannot show 0. Type 1 to 6"),
        ("632", 3, 6, "with spaces between"),
        ("70", 1, 10, "A 0 counts as 10."),
        ("703", 1, 100, "70 3 is 73"),
    ],
)
def test_what_is_unclear_is_asked_about(text, count, sides, question):
    with pytest.raises(BadInput) as refusal:
        read_faces(text, count, sides)
    assert question in str(refusal.value)


@pytest.mark.parametrize("text", ["6, -3", "2.5", "six", "2*3", "2d6 (2.5, 3)"])
def test_what_is_not_a_face(text):
    with pytest.raises(BadInput, match="not a die's face"):
        read_faces(text, 2, 6)


@pytest.mark.parametrize(
    ("text", "count", "faces"),
    [
        ("00", 1, [100]),
        ("00 0", 1, [100]),
        ("70 3", 1, [73]),
        ("00 3", 1, [3]),
        ("70 0", 1, [70]),
        ("73 4", 1, [73, 4]),
        ("70 3 4", 1, [73, 4]),
        ("70 3 00 0", 2, [73, 100]),
        ("70, 3", 2, [70, 3]),
        ("70 03", 2, [70, 3]),
        ("1d100 (70) + 1d6 (3)", 1, [70, 3]),
    ],
)
def test_percentile_dice(text, count, faces):
    assert read_faces(text, count, 100) == faces


def test_a_d10_shows_0_for_10_wherever_it_comes():
    assert read_faces("0 4", 2, 10) == [10, 4]
    assert roll("1d6 + 1d10", read_faces("2 0", 1, 6)).total == 12


@given(
    st.sampled_from(["4D+2", "1d20 + (2 + 3)", "4d6kh3 fire", "3d4! + 1d100 * 2", "5Dw-1"]),
    st.integers(0, 1000),
)
def test_a_copied_roll_reads_back(expression, seed):
    rolled = roll(expression, seeded(seed))
    first = rolled.rolls[0]
    faces = read_faces(chat_text(repr(rolled)), len(first.faces), first.sides)
    assert roll(expression, faces) == rolled


@given(st.lists(st.sampled_from([*"0167+-*=:,()[]d \n", "2d6", "Total"]), max_size=12).map("".join))
def test_any_text_gives_possible_faces_or_a_message(text):
    try:
        faces = read_faces(text, 2, 6)
    except BadInput as refusal:
        assert "Type" in str(refusal)
    else:
        assert all(1 <= face <= 6 for face in faces[:2])


def test_too_much_text():
    with pytest.raises(TooLarge):
        read_faces("1 " * 60_000, 1, 6)
