"""A session's summary accounts for every CP, however it came."""

from dataclasses import replace
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from rpgtools import Table, seeded
from rpgtools.games import d6
from rpgtools.games.d6.closing import Award, entries
from rpgtools.games.d6.sheets import write_log

SHEET = d6.new_sheet("Tace", {"Dexterity": "2D"}, cp=5)


def gain(sheet, skill):
    return d6.attempt(sheet, ("Dexterity", skill), table=Table([1, 1, 5, 5, 5, 5])).sheet


def test_awards_stand_where_they_were_made():
    sheet = gain(d6.award(gain(SHEET, "Dodge"), 10), "Blaster")
    closed = d6.close_session(d6.award(sheet, Fraction(-5, 2)), gm="Mara").sheet
    assert d6.summary(d6.award(closed, 100)).splitlines() == [
        "Upgrade session for Tace, starting with 5 CP",
        "- Dodge rises from 2D to 2D+1 (rolled 3 against the GM's 20): 1 CP paid, 4 left.",
        "- 10 CP awarded, making 14.",
        "- Blaster rises from 2D to 2D+1 (rolled 3 against the GM's 20): 1 CP paid, 13 left.",
        "- 2½ CP taken away, making 10½.",
        "Spent: 2 CP. Left, rounded up: 11 CP.",
        "Stipend for Mara: 2 CP.",
    ]
    assert "- 10 CP awarded, making 14." in write_log(closed)
    assert "Tace,CP,awarded,4,14,,,,,14" in write_log(closed, "csv")


def test_a_session_saved_without_its_final_cp_still_shows_a_last_award():
    closed = d6.close_session(d6.award(gain(SHEET, "Dodge"), 3)).sheet
    older = replace(closed, last_session=replace(closed.last_session, final_cp=None))
    assert d6.summary(older) == d6.summary(closed)
    assert "3 CP awarded, making 7." in d6.summary(older)


@given(st.lists(st.none() | st.fractions(-3, 9, max_denominator=4), max_size=8), st.integers(0, 99))
def test_the_lines_add_up(steps, seed):
    table = Table(seeded(seed))
    sheet = gain(d6.award(SHEET, 50), "Dodge")
    for number, cp in enumerate(steps):
        if cp is None:
            sheet = d6.attempt(sheet, ("Dexterity", f"Skill {number}"), table=table).sheet
        else:
            sheet = d6.award(sheet, cp)
    awarded = sum(entry.amount for entry in entries(sheet) if isinstance(entry, Award))
    assert awarded == sum(cp for cp in steps if cp)
    assert 55 + awarded - sheet.session.spent == sheet.cp
    assert entries(d6.close_session(sheet).sheet) == entries(sheet)
