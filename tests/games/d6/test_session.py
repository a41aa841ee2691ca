from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, House, Refused, Table, seeded
from rpgtools.campaign import Campaign
from rpgtools.core.house import DECLARED
from rpgtools.games import d6
from rpgtools.games.d6.session import attempts_left, refusal
from rpgtools.games.d6.stipends import MOST_LINES

from .worked import RICH, SHEET, code, codes, item, loaded, lose, win

STAY_PUT = House({"d6.advanced-follow-attribute": "no"})


def refused(sheet, target, **options):
    with pytest.raises(Refused) as caught:
        d6.attempt(sheet, target, table=Table([]), **options)
    assert str(refusal(sheet, target, **options)) == str(caught.value)
    return caught.value.rule, str(caught.value)


def test_the_worked_session():
    failed = lose(SHEET, "Dodge")
    assert (failed.cp, attempts_left(failed, "Dodge")) == (Fraction(75, 4), 2)
    raised = win(failed, "Dodge")
    assert raised.cp == Fraction(65, 4)
    assert refused(raised, "Dexterity") == (
        "d6.one-pip",
        "Dexterity would lift Dodge, which has already risen.",
    )
    closed = d6.close_session(raised, gm="Mara")
    assert (closed.sheet.cp, closed.stipend, closed.sheet.session) == (17, 2, None)
    assert refusal(closed.sheet, "Dexterity") is None
    assert d6.summary(closed.sheet).splitlines() == [
        "Upgrade session for Tace, starting with 20 CP",
        "- Dodge stays at 4D (rolled 25 against the GM's 4): 2½ CP paid, 1¼ back, 18¾ left.",
        "- Dodge rises from 4D to 4D+1 (rolled 5 against the GM's 20): 2½ CP paid, 16¼ left.",
        "Spent: 3¾ CP. Left, rounded up: 17 CP.",
        "Stipend for Mara: 2 CP.",
    ]


def test_cascades():
    assert codes(win(RICH, "Dexterity"), "Dexterity", "Blaster", "Heavy Pistol") == [
        "3D+2",
        "6D",
        "7D+1",
    ]
    assert codes(win(RICH, "Blaster"), "Dexterity", "Heavy Pistol", "Dodge") == [
        "3D+1",
        "7D+1",
        "4D",
    ]
    assert codes(win(RICH, "Endure"), "Focus", "Endure", "Shrug") == ["4D", "4D+2", "5D+1"]
    assert codes(win(RICH, "Technical"), "Medicine", "Surgery") == ["3D+1", "4D+1"]
    assert refused(win(RICH, "Control"), "Shrug") == (
        "d6.one-pip",
        "Shrug has already risen this session.",
    )


def test_advanced_skills_can_stay_put():
    sheet = win(RICH, "Technical", house=STAY_PUT)
    assert codes(sheet, "Medicine", "Surgery") == ["3D", "4D"]
    assert refusal(sheet, ("Technical", "Medicine", "Bacta"), house=STAY_PUT) is None
    assert codes(win(sheet, "Medicine", house=STAY_PUT), "Surgery") == ["4D+1"]
    assert refusal(win(RICH, "Surgery"), "Technical", house=STAY_PUT) is None
    assert refused(win(RICH, "Surgery"), "Technical")[0] == "d6.one-pip"


def test_a_gain_counts_at_once():
    sheet = d6.replace_item(RICH, "Heavy Pistol", item("Heavy Pistol", "specialization", "7D+2"))
    assert (d6.price(sheet, "Blaster"), d6.price(win(sheet, "Heavy Pistol"), "Blaster")) == (
        Fraction(11, 2),
        6,
    )


def test_three_attempts_each_paid_in_full():
    sheet = lose(lose(lose(SHEET, "Dodge"), "dodge"), "Dodge")
    assert sheet.cp == Fraction(65, 4)
    assert refused(sheet, "Dodge")[0] == "d6.retries"
    assert codes(win(sheet, "Dexterity"), "Dodge") == ["4D+1"]


def test_the_whole_price_must_be_in_hand():
    assert (
        refused(replace(SHEET, cp=Fraction(2)), "Dodge")[1] == "Dodge costs 2½ CP, and Tace has 2."
    )
    assert win(replace(SHEET, cp=Fraction(5, 2)), "Dodge").cp == 0


@pytest.mark.parametrize(
    ("floor", "price", "back"),
    [("off", 1, "1/2"), ("on", 1, 0), ("on", "3/2", "1/2"), ("on", 3, "3/2")],
)
def test_refunds(floor, price, back):
    assert d6.refund(Fraction(price), house=House({"d6.refund-floor": floor})) == Fraction(back)


def test_a_hard_maximum_stops_attributes_alone():
    hard, sheet = (
        House({"d6.maximum": "hard"}),
        replace(RICH, maximums={"Dexterity": code("3D+1")}, rank="Initiate"),
    )
    assert (
        refused(sheet, "Dexterity", house=hard)[1] == "Dexterity cannot pass its maximum of 3D+1."
    )
    assert refused(sheet, "Control", house=hard)[1] == "Control cannot pass its maximum of 3D."
    assert refusal(sheet, "Dexterity") is None
    assert refusal(sheet, "Dodge", house=hard) is None
    assert (
        refusal(replace(sheet, maximums={"Dexterity": code("3D+2")}), "Dexterity", house=hard)
        is None
    )


def test_what_the_sheet_lacks_is_written_in_once_gained():
    bows, longbow = ("Dexterity", "Bows"), ("Dexterity", "Bows", "Longbow")
    assert d6.find(lose(RICH, bows), bows) is None
    assert attempts_left(lose(RICH, bows), ("Dexterity", "bows")) == 2
    assert codes(win(RICH, bows), "Bows") == ["3D+2"]
    assert codes(win(RICH, longbow), "Bows", "Longbow") == ["3D+1", "3D+2"]
    assert refused(win(RICH, bows), "Dexterity")[0] == "d6.one-pip"


def test_what_the_sheet_lacks_rises_with_what_is_above_it():
    assert refused(win(RICH, "Dexterity"), ("Dexterity", "Bows", "Longbow"))[0] == "d6.one-pip"
    assert refused(win(RICH, "Dodge"), ("Dexterity", "Dodge", "Diving"))[0] == "d6.one-pip"
    assert refusal(win(RICH, "Heavy Pistol"), ("Dexterity", "Blaster", "Carbine")) is None


def test_the_gm_can_overrule_a_price():
    assert lose(SHEET, "Dexterity", at_price=3).cp == Fraction(37, 2)
    assert win(SHEET, "Dexterity", at_price=0).cp == 19
    with pytest.raises(BadInput):
        win(SHEET, "Dodge", at_price=-1)


def test_adding_at_the_gms_price_is_no_attempt():
    result = d6.learn(SHEET, "Shrug", item("Ignore", "power", "1D"), Fraction(5, 2))
    assert (result.sheet.cp, attempts_left(result.sheet, "Ignore")) == (Fraction(35, 2), 3)
    closed = d6.close_session(result.sheet)
    assert (closed.sheet.cp, closed.stipend) == (18, 0)
    assert d6.credit(d6.GameMaster("Mara"), closed) == d6.GameMaster("Mara")
    with pytest.raises(Refused):
        d6.learn(SHEET, (), item("Sense", "force-attribute", "1D"), 21)
    with pytest.raises(BadInput):
        d6.learn(SHEET, "Dexterity", item("Bows", "skill", "4D"), 1)


def test_closing_twice_earns_once_and_keeps_the_log():
    once = d6.close_session(lose(SHEET, "Dodge"))
    twice = d6.close_session(once.sheet)
    assert (once.stipend, twice.stipend, twice.sheet) == (2, 0, once.sheet)


def test_the_ledger():
    gm, closed = d6.GameMaster("Mara"), d6.close_session(lose(SHEET, "Dodge"))
    for _ in range(40):
        gm = d6.credit(gm, closed)
    gm, sheet = d6.pay_out(gm, SHEET, 30)
    assert (gm.cp, gm.earned, gm.sessions, len(gm.lines), sheet.cp) == (50, 80, 40, MOST_LINES, 50)
    with pytest.raises(Refused):
        d6.pay_out(gm, sheet, 51)
    with pytest.raises(BadInput):
        d6.pay_out(gm, sheet, -1)


def test_a_session_is_saved_whole():
    sheet = d6.attempt_vital(
        win(lose(RICH, "Dodge"), "Blaster"), "initiative", table=loaded(1, 1)
    ).sheet
    campaign = Campaign()
    with campaign.action() as action:
        action.save(sheet)
    assert campaign.all(d6.Sheet) == [sheet]


HOUSES = st.fixed_dictionaries(
    {
        name: st.sampled_from(list(rule.choices))
        for name, rule in DECLARED.items()
        if name.startswith("d6.")
    }
).map(House)
PATHS = [path for path, _ in SHEET.walk()] + [
    ("Dexterity", "Bows"),
    ("Dexterity", "Bows", "Longbow"),
]


@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from(PATHS), max_size=25), st.integers(0, 80), HOUSES, st.integers(0, 999)
)
def test_no_session_breaks_its_limits(paths, cp, house, seed):
    sheet, table = replace(SHEET, cp=Fraction(cp)), Table(seeded(seed))
    for path in paths:
        with suppress(Refused):
            sheet = d6.attempt(sheet, path, house=house, table=table).sheet
    log = sheet.session.log if sheet.session else ()
    assert 0 <= sheet.cp == cp - sum(line.spent for line in log)
    assert d6.close_session(sheet).sheet.cp == ceil(sheet.cp)
    for path in PATHS:
        assert d6.quote(sheet, path).code.total_pips - d6.quote(SHEET, path).code.total_pips in (
            0,
            1,
        )
        assert sum(line.path == path for line in log) <= 3
