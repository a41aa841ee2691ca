"""The GM's switch for secret rolls, showing and hiding afterwards, and sharing notes."""

from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused, seeded
from rpgtools.campaign import export_campaign, import_campaign
from rpgtools.campaign.seats import Seat
from rpgtools.commands import (
    AddNote,
    GiveReason,
    HideEntry,
    Redo,
    RevealEntry,
    RollDice,
    TakeBack,
    Undo,
    astronomicon,
    d6,
    galaxy,
    ref,
    run,
)
from rpgtools.commands.seats import OfferSeat
from rpgtools.games import astronomicon as astronomicon_rules
from rpgtools.games.d6 import Sheet
from rpgtools.games.galaxy import Character
from rpgtools.seats.known.viewing import view_of
from tests.driver import Driver, sample_campaign


@pytest.fixture
def campaign():
    return sample_campaign("galaxy")


def titles(campaign):
    return [roll.title for roll in view_of(campaign, None).rolls]


def roll(campaign, skill="Luck", **options):
    dax = campaign.named(Character, "Dax Morrow")
    return run(campaign, galaxy.RollSkill(ref(dax), skill), dice=[7], **options).entry.number


def test_a_secret_roll_is_seen_once_revealed_and_is_then_the_latest(campaign):
    before = titles(campaign)
    secret = roll(campaign, secret=True)
    assert titles(campaign) == before
    roll(campaign, "Tech")
    run(campaign, RevealEntry(secret))
    assert titles(campaign) == ["Dax Morrow rolls Luck", "Dax Morrow rolls Tech", *before]
    run(campaign, Undo())
    assert titles(campaign) == ["Dax Morrow rolls Tech", *before]


def test_a_public_roll_can_be_hidden_once(campaign):
    before = titles(campaign)
    number = roll(campaign)
    run(campaign, HideEntry(number))
    assert titles(campaign) == before
    with pytest.raises(Refused, match="secret already"):
        run(campaign, HideEntry(number))


def test_a_secret_lasts_through_undo_redo_and_an_export(campaign):
    before = titles(campaign)
    roll(campaign, secret=True)
    run(campaign, Undo())
    run(campaign, Redo())
    assert titles(campaign) == titles(import_campaign(export_campaign(campaign))) == before


def test_taking_back_one_secret_roll_leaves_a_later_one_secret(campaign):
    before = titles(campaign)
    first = roll(campaign, secret=True)
    roll(campaign, "Tech", secret=True)
    run(campaign, TakeBack(first))
    assert titles(campaign) == before
    run(campaign, Undo())
    assert titles(campaign) == before


def test_undone_and_taken_back_rolls_go(campaign):
    before = titles(campaign)
    first = roll(campaign)
    roll(campaign, "Tech")
    run(campaign, Undo())
    assert titles(campaign) == ["Dax Morrow rolls Luck", *before]
    run(campaign, Redo())
    run(campaign, TakeBack(first))
    assert titles(campaign) == ["Dax Morrow rolls Tech", *before]
    with pytest.raises(Refused, match="no player sees it"):
        run(campaign, RevealEntry(first))


@pytest.mark.parametrize("kind", [RevealEntry, HideEntry])
@pytest.mark.parametrize("number", [-1, 1, 9_999])
def test_only_an_action_is_shown_or_hidden(campaign, kind, number):
    with pytest.raises(BadInput, match="done in play"):
        run(campaign, kind(number))


def test_a_secret_upgrade_is_left_out_of_the_sheets_log():
    campaign = sample_campaign("d6")
    tace = ref(campaign.named(Sheet, "Tace Morrow"), latest=True)
    seat = run(campaign, OfferSeat((tace,))).one(Seat)
    secret = run(campaign, d6.RollUpgrade(tace, "Blaster"), dice=seeded(1), secret=True)
    run(campaign, d6.RollUpgrade(tace, "Dodge"), dice=seeded(1))
    log = campaign.load(tace).session.log
    assert view_of(campaign, seat).sheets[0].session.log == log[1:]
    run(campaign, d6.CloseSession(tace))
    assert view_of(campaign, seat).sheets[0].last_session.log == log[1:]
    run(campaign, RevealEntry(secret.entry.number))
    assert view_of(campaign, seat).sheets[0].last_session.log == log


def test_the_gms_own_roll_is_private_until_shown_whole(campaign):
    before = titles(campaign)
    number = run(campaign, RollDice("1d20 for the storm"), dice=[9]).entry.number
    assert titles(campaign) == before
    run(campaign, RevealEntry(number))
    shown = view_of(campaign, None).rolls[0]
    assert (shown.headline, shown.rolls[0].faces, shown.dice) == ("9", (9,), "typed")
    assert "storm" in shown.title


def test_notes_and_reasons_are_the_gms_unless_shared(campaign):
    number = roll(campaign)
    run(campaign, AddNote("The pilot is a spy."))
    run(campaign, GiveReason(number, "To spot the spy"))
    latest = view_of(campaign, None).rolls[0]
    assert (latest.title, latest.reason) == ("Dax Morrow rolls Luck", "")
    run(campaign, GiveReason(number, "To find a seat", shared=True))
    run(campaign, AddNote("The code is 1138.", shared=True))
    note, latest = view_of(campaign, None).rolls[:2]
    assert (note.title, latest.reason) == ("The code is 1138.", "To find a seat")
    run(campaign, GiveReason(number, "To spot the spy"))
    assert view_of(campaign, None).rolls[1].reason == ""


NOTED = {
    "d6": (Sheet, lambda one, on: d6.EditDetails(ref(one), notes=("Cursed",), notes_shared=on)),
    "galaxy": (
        Character,
        lambda one, on: galaxy.EditCharacter(replace(one, notes="Cursed", notes_shared=on)),
    ),
    "astronomicon": (
        astronomicon_rules.Character,
        lambda one, on: astronomicon.EditDetails(ref(one), notes="Cursed", notes_shared=on),
    ),
}


@pytest.mark.parametrize("game", NOTED)
def test_a_sheets_notes_reach_its_player_only_while_shared(game):
    campaign, (kind, edit) = sample_campaign(game), NOTED[game]
    seat = run(campaign, OfferSeat((ref(campaign.all(kind)[0]),))).one(Seat)
    for shared in (False, True, False):
        run(campaign, edit(campaign.all(kind)[0], shared))
        assert ("Cursed" in view_of(campaign, seat).sheets[0].notes) == shared


def test_the_switch_marks_a_roll_and_the_result_reveals_it(campaign):
    before = titles(campaign)
    gm = Driver("karma_tracker", campaign).fill("Secret", True)
    assert "No player sees the rolls from this page." in gm.text
    gm.tap("Roll Rage", dice="4")
    assert "Secret" in gm.result
    assert titles(campaign) == before
    assert "Secret" in Driver("journal", campaign).css(".history-line")[0].text()
    assert "Only you see this" in gm.tap("Reveal").text
    assert "Shown to players" in gm.tap("Show to players").result
    assert "used Rage" in titles(campaign)[0]
    gm.tap("Who sees it").tap("Hide from players")
    assert titles(campaign) == before


def test_a_note_is_shared_from_any_page_and_hidden_in_the_journal(campaign):
    gm = Driver("journal", campaign).tap("Add a note").fill("What happened", "Dawn breaks.")
    gm.fill("Show it to the players", True).tap("Save the note")
    assert titles(campaign)[0] == "Dawn breaks."
    assert "Shown to players" in gm.css(".history-line")[0].text()
    gm.tap("Details", 0).tap("Who sees it").tap("Hide from players")
    assert "Dawn breaks." not in titles(campaign)
