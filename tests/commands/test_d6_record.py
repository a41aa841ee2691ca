import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from rpgtools.campaign import Campaign, import_campaign
from rpgtools.commands import Override, TakeBack, d6, ref, run
from rpgtools.games.d6 import GameMaster, Sheet, attempt, award, close_session
from rpgtools.games.d6.record import faces_text
from tests.driver import sample_campaign

from .test_d6_wishes import FAILS, RISES

SAVES = Path(__file__).parents[1] / "saves" / "format-1"


def record(campaign, name="Tace Morrow"):
    return d6.record_of(campaign, campaign.named(Sheet, name))


def ledger(campaign, name="Tace Morrow"):
    return [(line.cause, float(line.amount)) for line in record(campaign, name).ledger]


def dice(session):
    return [(faces_text(one.rolls), one.occasion.dice) for one in session.attempts]


@pytest.fixture
def campaign():
    return sample_campaign("d6")


@pytest.fixture
def tace(campaign):
    return ref(campaign.named(Sheet, "Tace Morrow"), latest=True)


def test_every_session_and_every_kind_of_change_in_cp(campaign, tace):
    run(campaign, d6.PasteWishes(tace, "Dodge x2, Initiative"))
    run(campaign, d6.RunWishes(tace), dice=[*FAILS, *RISES, 1, 1, 2])
    run(campaign, d6.AwardCP((tace,), 3, "the heist"))
    gm = run(campaign, d6.CloseSession(tace, "Mara")).one(GameMaster)
    run(campaign, d6.PayOut(ref(gm), tace, 2))
    run(campaign, Override(tace, "CP", 30))
    run(campaign, d6.ImportSheets("Name: Tace Morrow\nCP: 26\nDexterity 3D+1"))
    run(campaign, d6.RollUpgrade(tace, "Dodge"), dice=lambda count, *_: [2] * count)
    assert ledger(campaign) == [
        ("opening", 20),
        *[("spending", -2.5), ("refund", 1.25), ("spending", -2.5)],
        *[("spending", -11), ("refund", 5.5)],
        *[("award", 3), ("rounding", 0.25), ("stipend", 2), ("override", 14), ("import", -4)],
        *[("spending", -2.5), ("refund", 1.25)],
    ]
    whole = record(campaign)
    assert sum(whole.totals.values()) == whole.ledger[-1].balance == campaign.load(tace).cp
    first, second = whole.sessions
    assert dice(first) == [
        ("player 6 5 4 4, GM 2 3 1 5", "typed"),
        ("player 4 4 3 5, GM 6 1 2 3 5", "typed"),
        ("player 1 1 2", "typed"),
    ]
    assert (first.spent, first.closing.gm, first.closing.cp) == (Fraction(37, 4), "Mara", 14)
    assert dice(second) == [("player 2 2 2 2, GM 2 2 2 2", "drawn")] and not second.closing
    assert second.began == campaign.journal()[0].time


def test_what_is_undone_or_taken_back_does_not_count(campaign, tace):
    before = record(campaign)
    run(campaign, d6.RollUpgrade(tace, "Dodge"), dice=FAILS)
    rolled = record(campaign)
    closed = run(campaign, d6.CloseSession(tace))
    assert record(campaign) != rolled
    run(campaign, d6.AddGM("Mara"))
    run(campaign, TakeBack(closed.entry.number))
    assert record(campaign) == rolled
    for _ in range(4):
        campaign.undo()
    assert record(campaign) == before
    campaign.redo()
    assert record(campaign) == rolled


def test_a_whole_session_that_a_notebook_saves_at_once(campaign, tace):
    with campaign.action("A session", dice=FAILS + RISES) as action:
        sheet = action.load(tace)
        for _ in range(2):
            sheet = attempt(sheet, "Dodge", table=action.table).sheet
        action.save(close_session(sheet).sheet)
    [session] = record(campaign).sessions
    assert [len(one.rolls) for one in session.attempts] == [2, 3] and session.closing.cp == 17


def test_sessions_that_went_alike_are_each_recorded(campaign, tace):
    for _ in range(2):
        run(campaign, d6.RollUpgrade(tace, "Dodge", price=1), dice=FAILS)
        run(campaign, d6.CloseSession(tace))
    assert [bool(session.closing) for session in record(campaign).sessions] == [True, True]


@pytest.mark.parametrize("name", ["d6.sqlite", "d6.json"])
def test_an_old_campaign_has_its_record(name, tmp_path):
    path = Path(shutil.copy(SAVES / name, tmp_path))
    with Campaign(path) if name == "d6.sqlite" else import_campaign(path.read_bytes()) as old:
        assert ledger(old, "Old Brumm") == [("opening", 52), ("spending", -44)]
        assert record(old, "Old Brumm").sessions[0].closing.gm == "Mara"
        assert record(old).ledger[-1].balance == Fraction(65, 4)
        assert dice(*record(old).sessions) == [
            ("player 6 5 4 4, GM 2 3 1 5", ""),
            ("player 4 4 3 5, GM 6 1 2 3 5", ""),
        ]


@pytest.mark.parametrize(
    ("summary", "cause"),
    [
        ("Awarded 2½ CP to Tace Morrow", "award"),
        ("Took 3 CP from Tace Morrow", "award"),
        ("Paid 2 CP of Mara's stipend to Tace Morrow", "stipend"),
        ("Tace Morrow: CP changed from 20 to 21. Reason: a slip", "override"),
        ("Updated Tace Morrow", "import"),
        ("A notebook's own change", "other"),
    ],
)
def test_an_entry_that_names_no_command_is_known_by_its_wording(campaign, tace, summary, cause):
    with campaign.action(summary) as action:
        action.save(award(action.load(tace), 1))
    assert ledger(campaign)[-1] == (cause, 1)
