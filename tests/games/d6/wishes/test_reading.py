from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools.core.errors import BadInput, TooLarge
from rpgtools.games import d6
from rpgtools.games.d6.wishes import read_wishes

from ..worked import SHEET, item

USUAL = "Dodge 1, Blaster 2, Dexterity 1"


def listed(reading):
    return ", ".join(f"{wish.name} {wish.attempts}" for wish in reading.found)


def doubts(reading):
    return [question for question in reading.questions if question.key != "attempts"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dodge, Blaster x2, then Dex if I have the CP", USUAL),
        ("dodge; 2x blaster; DEX", USUAL),
        ("1. Dodge\r\n2) **Blaster** ×2\r\n- [ ] Dexterity (if I can afford it)", USUAL),
        ("1) Dodge 2) Blaster (2) 3) Dex", USUAL),
        ("[list][*]Dodge\n[*][b]Blaster[/b] twice\n[*]dex[/list]", USUAL),
        ("Skill,Attempts\nDodge,1\nBlaster,2\nDexterity,1", USUAL),
        ("```csv\nsep=;\n1;Dodge;1.0\n2;<b>Blaster</b>&nbsp;;2.0\n3;Dex;1.0\n```", USUAL),
        ("Tace's upgrades: Dodge -> Blaster, two tries -> Dex", USUAL),
        ("Tace\nDodge 4D -> 4D+1\nBlaster to 6D (one retry)\nDex +1", USUAL),
        (
            "@GM hi! I’d like to raise my dodge and try blaster twice. If there’s CP left, dex",
            USUAL,
        ),
        ("Dodge, retry if it fails. Then blaster, no retries, thanks", "Dodge 3, Blaster 1"),
        ("Dodge until it works, HP, init x3", "Dodge 3, Health 1, Initiative 3"),
        ("Blaster: heavy pistol x2, medicine (surgery)", "Heavy Pistol 2, Surgery 1"),
        ("first aid first, then pick pocket", "First Aid 1, Pick Pocket 1"),
        ("Dodge, dodge, Blaster x9", "Dodge 2, Blaster 3"),
    ],
)
def test_a_list_as_players_type_it(text, expected):
    reading = read_wishes(text, SHEET)
    assert (listed(reading), doubts(reading), reading.unused) == (expected, [], ())


@pytest.mark.parametrize(
    ("text", "keep"),
    [
        ("Dodge", None),
        ("Dodge but keep 5 CP", 5),
        ("Dodge (leave me at least 2½)", Fraction(5, 2)),
        ("Don't go below 2.5 cp. Dodge", Fraction(5, 2)),
        ("Keep,3\nDodge,1", 3),
    ],
)
def test_the_floor(text, keep):
    reading = read_wishes(text, SHEET)
    assert (listed(reading), reading.keep, doubts(reading)) == ("Dodge 1", keep, [])


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("Dogde x2", "Dexterity › Dodge", "Dodge 2"),
        ("pistol", "Dexterity › Blaster › Heavy Pistol", "Heavy Pistol 1"),
        ("juggling", "New: Dexterity › Juggling", "Juggling 1"),
        ("Blaster: rifle", "New: Dexterity › Blaster › Rifle", "Rifle 1"),
        ("not Dodge", "Leave it out", ""),
        ("Blaster if Dodge fails", "Attempt it whatever happens", "Blaster 1"),
        ("Dodge or Blaster", "Attempt it whatever happens", "Dodge 1"),
    ],
)
def test_what_is_in_doubt_is_left_out_until_it_is_answered(text, answer, expected):
    reading = read_wishes(text, SHEET)
    [question] = doubts(reading)
    assert (reading.found, question.lines, reading.used) == ((), (1,), set())
    answered = read_wishes(text, SHEET, answers={question.key: answer})
    assert (listed(answered), answered.used) == (expected, {1})


def test_a_condition_that_stands_alone_is_about_what_follows():
    reading = read_wishes("Dodge; if that fails, Blaster", SHEET)
    [question] = doubts(reading)
    assert listed(reading) == "Dodge 1" and question.text.endswith("What about Blaster?")


def test_a_name_that_two_items_share_is_asked_about():
    sheet = d6.add_item(SHEET, "Dodge", item("Heavy Pistol", "specialization", "5D"))
    [question] = doubts(read_wishes("heavy pistol", sheet))
    assert question.options[1:] == tuple(
        f"Dexterity › {skill} › Heavy Pistol" for skill in ("Blaster", "Dodge")
    )
    assert read_wishes("dodge: heavy pistol", sheet).found[0].path[1] == "Dodge"


def test_a_number_before_a_name_is_asked_about():
    text = "Attempts,Skill\n2,Dodge\n3,Blaster"
    [question] = doubts(read_wishes(text, SHEET))
    assert (
        listed(read_wishes(text, SHEET, answers={question.key: "Attempts"})) == "Dodge 2, Blaster 3"
    )


def test_attempts_that_are_not_stated_are_asked_about():
    assert read_wishes("Dodge x2", SHEET).questions == ()
    reading = read_wishes("Dodge, Blaster x2", SHEET, answers={"attempts": "Up to three"})
    assert listed(reading) == "Dodge 3, Blaster 2"


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Blaster x2", "attempts, not pips"),
        ("Dodge to 5D", "only one pip"),
        ("Dodge +2", "only one pip"),
        ("Dodge x7", "the most allowed"),
        ("Blaster last, Dodge first", "order typed"),
        ("Dodge x0", "left out"),
        ("Running", "not on the sheet yet"),
    ],
)
def test_what_needs_interpreting_is_remarked_on(text, remark):
    assert remark in " ".join(read_wishes(text, SHEET).remarks)


@pytest.mark.parametrize(
    "name", ["Cloak and Dagger", "YT-1300", "Model 2", "Hit, Run", "Do or Die", "Go"]
)
def test_a_name_on_the_sheet_is_never_taken_apart(name):
    sheet = d6.add_item(SHEET, "Perception", item(name, "skill", "3D"))
    reading = read_wishes(f"Dodge and {name.lower()} x2", replace(sheet, name="Dodge"))
    assert listed(reading) == f"Dodge 1, {name} 2"


def test_limits():
    with pytest.raises(BadInput, match="empty"):
        read_wishes(" \n", SHEET)
    with pytest.raises(TooLarge, match="4,000 letters"):
        read_wishes("Dodge " * 1000, SHEET)
    with pytest.raises(TooLarge, match="100 phrases"):
        read_wishes("a," * 101, SHEET)


PIECES = "Dodge|dex|Dogde|x2|x0|keep 3|keep 1/0|if|then|,|:|\n|\n|5D|999D|(|)|Tace|please|---"


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text("ab1²٣.'", max_size=4), max_size=14))
def test_every_line_is_accounted_for_once(pieces):
    text = " ".join(["Blaster\n", *pieces])
    reading = read_wishes(text, SHEET)
    waiting = [line for question in reading.questions for line in question.lines]
    counted = [*reading.used, *waiting, *(one.line for one in reading.unused)]
    assert sorted(counted) == [n for n, line in enumerate(text.split("\n"), 1) if line.strip()]
