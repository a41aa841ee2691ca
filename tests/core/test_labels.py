"""Words in a roll label a term or comment on it. They never hide a part of the formula."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, odds, roll
from rpgtools.core.notation import parse


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("2d6 fire + 1d4 cold", "2d6+1d4"),
        ("2d6 [heat] + 1d4 [shock]", "2d6+1d4"),
        ("2d6[heat]-1d4[shock]", "2d6-1d4"),
        ("2d6 {heat}+2", "2d6+2"),
        ("2d6 fire-1d4 cold", "2d6-1d4"),
        ("1d20 to hit + 5", "1d20+5"),
        ("1d20 to hit +5 # was +4", "1d20+5"),
        ("1d20 (to hit) − 1 (range 30)", "1d20-1"),
        ("1d20 (DC 15) + 2", "1d20+2"),
        ("5D DL-44 + 1D aiming", "5D+1D"),
        ("1d20 x-wing + 2", "1d20+2"),
        ("(2d6 fire + 1d4 cold) x 2 critical", "(2d6+1d4)*2"),
        ("2d6 fire x2", "2d6*2"),
        ("2d6 fire / 2", "2d6/2"),
        ("2d6 fire + (1d4 + 1)", "2d6+1d4+1"),
        ("4d6 k3", "4d6kh3"),
        ("4d6K3+1", "4d6kh3+1"),
        ("1d6*1,000", "1d6*1000"),
        ("2d6 x 1,000,000 credits", "2d6*1000000"),
        ("2d6 x 1.250", "2d6*5/4"),
        ("2d6 dice + 1", "2d6+1"),
        ("5 D+1", "5D+1"),
        ("5 D - 1", "5D-1"),
        ("3 d8", "3d8"),
        ("1d20 \u200b+ 5", "1d20+5"),
        ("\ufeff1d20 ➕\ufe0f 5", "1d20+5"),
        ("１ｄ２０ ＋ ５", "1d20+5"),
        ("2d6 ∗ 3 ∕ 2", "2d6*3/2"),
        *[(f"1d12 {dash} 2", "1d12-2") for dash in "\u2010\u2011\u2012\u2015\ufe63\uff0d\u2796"],
    ],
)
def test_what_is_read(text, formula):
    assert odds(text) == odds(formula)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("2d20dl1", "dl1"),
        ("2d20 dl1", "dl1"),
        ("12d10r1", "r1"),
        ("2d6with luck", "with luck"),
        ("4d6 r1", "r1"),
        ("4d6 ro<2", "ro<2"),
        ("4d6 k 3", "k 3"),
        ("4d6 dl", "dl"),
        ("4D w", "w"),
        ("4 dF", "dF"),
        ("4d6 + 2 kh3", "kh3"),
        ("4d6 [stats] k3", "k3"),
        ("4d6 drop lowest", "drop lowest"),
        ("4d6, keep the highest three", "keep the highest three"),
        ("1d20+5 with advantage", "with advantage"),
        ("3d6 exploding", "exploding"),
        ("2d6 reroll 1s", "reroll 1s"),
        ("2d6 fire, halved", "halved"),
        ("1d20 plus 5", "plus 5"),
        ("2d6 fire divided by two", "divided by two"),
        ("2d6 and 3", "and 3"),
        ("2d6 fire 1d4 cold", "1d4 cold"),
        ("1d20 to hit, 2d6 damage", "2d6 damage"),
        ("2d6 fire1d4", "fire1d4"),
        ("1d20+5 d8", "d8"),
        ("1d20 + 5 D+1", "D+1"),
        ("1d20 + 5 D-1", "D-1"),
        ("1d6*1,5", ",5"),
        ("1d6*1,0000", ",0000"),
        ("1d6*1, 000 credits", ", 000 credits"),
        ("1d6*1 000", "000"),
        ("2d6 x 1.000 credits", "1.000 credits"),
        ("2d6 x 1 million", "million"),
        ("4D + 1 die", "die"),
        ("2d6 fire x two", "x two"),
        ("1d1,000", ",000"),
        ("1d6 ½", "½"),
        ("1d6 fire ²", "²"),
        ("1d6 ± 2", "± 2"),
        ("1d12\xad2", "2"),
        ("1d6 fire ^ 2", "^ 2"),
        ("2d6 crit 2x", "2x"),
        ("1d20 [+2]", "+2]"),
        ("1d20 (Strength +3)", "+3)"),
        ("1d20 stealth (15)", "15)"),
        ("1d20 to hit +", "+"),
        ("1d20 attack + Strength", "+ Strength"),
        ("1d20 vs DC 15 + 2", "+ 2"),
        ("1d20 at guard #2 + 5", "+ 5"),
        ("1d20, +5", "+5"),
        ("1d20 stealth; \u20112 if seen", "\u20112 if seen"),
        ("1d20 with my +1 sword", "+1 sword"),
        ("2d6 HP-10", "-10"),
    ],
)
def test_what_might_be_formula_is_refused_at_its_place(text, place):
    with pytest.raises(BadInput) as refusal:
        parse(text)
    assert f"at “{place}”" in str(refusal.value)


@pytest.mark.parametrize(
    "words",
    [
        "to spot the guard",
        "vs DC 15",
        "vs. DC: 15",
        "DC15",
        "need 10+",
        "(DC 15)",
        "[2 rounds]",
        "for 2-3 rounds",
        "Stormtrooper 2",
        "at guard #2",
        "attack - 2nd shot",
        "attack — with luck!",
        "dodge/parry",
        "w/ 2 guards",
        "with the DL-44",
        "to repair R2-D2 and C-3PO",
        "fly the X-wing",
        "I'd say it's hard :)",
        "khan's duel",
        "exploding barrel",
        "to gain advantage",
        "🎲 Würfel",
    ],
)
def test_plain_words_stay_a_comment(words):
    result = roll(f"1d20+1 {words}", [7])
    assert (result.total, result.expression, result.comment) == (8, "1d20+1", words)
    assert result.steps[-1].working == "1d20 (7) + 1"


@pytest.mark.parametrize(
    "text",
    ["2d20kh with advantage", "4d6kh3 drop lowest", "3d6! exploding", "2d6/2 halved"],
)
def test_words_may_say_what_the_formula_does(text):
    assert parse(text).text == text.split()[0]


def test_labels_are_kept_in_the_working():
    result = roll("(2d6 fire + 1d4 {} cold) / 2 # a trap", [3, 4, 2])
    assert (result.total, result.expression) == (Fraction(9, 2), "(2d6 + 1d4) / 2")
    assert result.comment == "fire, {} cold, a trap"
    assert result.steps[-1].working == "(2d6 (7) fire + 1d4 (2) [] cold) ÷ 2"


def test_a_skill_after_a_label_is_read_and_a_misspelt_one_refused():
    names = {"Wisdom": 4}
    assert roll("1d20 shock * Wisdom", [3], names=names).total == 12
    with pytest.raises(BadInput, match="- Wisdon"):
        roll("1d20 shock - Wisdon", names=names)


TERMS = st.sampled_from(["1d20", "2d6", "4D", "d8", "4d6kh3", "3d6!", "5", "1,000", "(1d4+1)"])
SIGNS = st.sampled_from([*"+-*/×÷−–\u2011", " x "])
LABELS = st.sampled_from(["", " fire", " to hit", " [heat]", "[x-ray]", " (off hand)", " dégâts"])
GAPS = st.sampled_from(["", " ", "\xa0"])


@given(TERMS, LABELS, st.lists(st.tuples(SIGNS, GAPS, TERMS, LABELS), max_size=4))
def test_labels_change_nothing(first, label, rest):
    bare = first + "".join(f" {sign}{term}" for sign, _, term, _ in rest)
    labelled = first + label + "".join(" " + "".join(parts) for parts in rest)
    assert parse(labelled).program == parse(bare).program


NOISE = st.lists(
    st.sampled_from([*" ,;:.()[]!?-/&", " fire", " to", " DC 15", " the guard", " x", " DL-44"])
    | st.characters(exclude_characters="#", exclude_categories=["Nd", "Cs"]),
    max_size=5,
).map("".join)


@settings(max_examples=400)
@given(TERMS, NOISE, SIGNS | st.just(""), GAPS, st.sampled_from(["7d7", "77"]), LABELS)
def test_no_dice_or_signed_number_is_passed_over(first, noise, sign, gap, term, label):
    if term == "77" and not sign:
        sign = "+"
    text = f"{first} {noise} {sign}{gap}{term}{label}"
    try:
        expression = parse(text)
    except BadInput as refusal:
        for quoted in str(refusal).split("“", 1)[1:]:
            assert quoted.rpartition("”")[0] in " ".join(text.split())
    else:
        assert term in expression.text
        assert term not in expression.comment
