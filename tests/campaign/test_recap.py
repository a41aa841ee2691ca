"""Game nights, and the recap that writes itself."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from rpgtools import BadInput, Refused
from rpgtools.campaign import Campaign, Night, import_campaign, recap_of
from rpgtools.campaign.evenings import evenings
from rpgtools.campaign.past import Past
from rpgtools.commands import (
    AddNote,
    EditNight,
    EndNight,
    GiveReason,
    Override,
    Redo,
    RollDice,
    StartNight,
    TakeBack,
    Undo,
    d6,
    galaxy,
    ref,
    run,
)
from rpgtools.games.d6 import Sheet
from rpgtools.games.d6.tree import find, gained
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.games.galaxy.space import Trip
from tests.driver import sample_campaign
from tests.freeze import SAVES


def old(game):
    return import_campaign((SAVES / "format-1" / f"{game}.json").read_bytes())


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (
            "galaxy",
            [
                "Coruscant to Tatooine: on the way, with 3 squares to go",
                "Space combat, against Cruiser: unfinished, in round 1",
                "The fight, against 3 × Patrol trooper: unfinished, in round 2",
                "Sabacc for 4: Ilsa Varn wins with 22 — Ilsa Varn wins 400",
                "Ilsa Varn moved toward the light: +240, to 512,240",
                "XP earned: Ilsa Varn 60, Dax Morrow 45, Oru Kesh 36 and K7-Tock 90",
            ],
        ),
        (
            "d6",
            [
                "Tace Morrow: Dodge 4D → 4D+1, 1 failed attempt, CP 20 → 16¼",
                "Old Brumm: Health 44 → 60, CP 52 → 8",
                "Tace Morrow, Ilune Sarr and Old Brumm",
            ],
        ),
        ("minis", ["Tam Orrel: won 1 of 1 skirmish, Attack"]),
        ("ladders", ["Tamsin's attack stands at d4 + d6 + d12", "Critical Success"]),
        ("astronomicon", ["Oda Renk: Brawl 3 → 4", "marked Aim"]),
    ],
)
def test_a_campaign_of_format_1_has_a_recap(game, lines):
    text = recap_of(old(game))
    assert [line for line in lines if line not in text] == [], text


def test_a_night_tells_only_its_own_fights_worlds_and_levels():
    campaign = old("galaxy")
    run(campaign, StartNight("Landfall", "Rain on Tatooine."))
    run(campaign, galaxy.EndEncounter(ref(campaign.all(Encounter)[0])))
    trip = campaign.all(Trip)[0]
    with campaign.action("Flew on") as action:
        action.save(replace(trip, flown=trip.length))
    run(campaign, Override(ref(campaign.named(Character, "Dax Morrow")), "Level", 5))
    run(campaign, EndNight())
    run(campaign, AddNote("After hours"))
    text = recap_of(campaign, campaign.all(Night)[0])
    assert text.startswith(
        "Rain on Tatooine.\n\nJourneys\n• Reached Tatooine, from Coruscant\n\n"
        "Fights\n• The fight, against 3 × Patrol trooper: ended after 2 rounds\n\n"
    )
    assert "• Dax Morrow reached level 5" in text
    assert "Karma" not in text and "After hours" not in text and "New faces" not in text


def test_what_is_undone_or_taken_back_is_left_out():
    campaign = sample_campaign("d6")
    run(campaign, StartNight())
    slip = run(campaign, AddNote("A slip of the pen")).entry
    rolled = run(campaign, RollDice("1d20"), dice=[17]).entry
    run(campaign, GiveReason(rolled.number, "Past the guard"))
    tace = ref(campaign.named(Sheet, "Tace Morrow"))
    run(campaign, d6.RollUpgrade(tace, "Dodge"), dice=[6, 5, 4, 4, 2, 3, 1, 5])
    run(campaign, Undo())
    run(campaign, Redo())
    assert "1 failed attempt" in recap_of(campaign)
    run(campaign, Undo())
    run(campaign, TakeBack(slip.number))
    assert recap_of(campaign) == "What happened\n• Past the guard (Rolled 1d20 — 17)"


def test_failures_count_across_sessions_and_within_a_wish_list():
    campaign = sample_campaign("d6")
    tace = ref(campaign.named(Sheet, "Tace Morrow"), latest=True)
    failure = [6, 5, 4, 4, 2, 3, 1, 5]
    run(campaign, d6.RollUpgrade(tace, "Dodge"), dice=failure)
    run(campaign, StartNight())
    run(campaign, d6.RollUpgrade(tace, "Dodge"), dice=failure)
    run(campaign, d6.CloseSession(tace))
    run(campaign, d6.AddWish(tace, "Dodge", 2))
    run(campaign, d6.RunWishes(tace), dice=failure * 2)
    assert "Tace Morrow: 3 failed attempts" in recap_of(campaign)


def test_skills_that_only_rose_with_their_attribute_are_not_listed():
    campaign = sample_campaign("d6")
    run(campaign, StartNight())
    tace = campaign.named(Sheet, "Tace Morrow")
    with campaign.action() as action:
        action.save(gained(tace, "Dexterity"))
    code = find(tace, "Dexterity").code
    assert recap_of(campaign) == f"Upgrades\n• Tace Morrow: Dexterity {code} → {code + 1}"


def test_an_edited_recap_stays_until_it_is_written_afresh():
    campaign = Campaign()
    night = ref(run(campaign, StartNight()).one(Night), latest=True)
    run(campaign, EditNight(night, recap="They ran.\r\n"))
    run(campaign, AddNote("They hid."))
    assert recap_of(campaign) == "They ran."
    run(campaign, EditNight(night, recap=""))
    assert recap_of(campaign) == "What happened\n• They hid."


def test_nights_never_overlap():
    campaign = Campaign()
    with pytest.raises(Refused, match="No game night"):
        run(campaign, EndNight())
    run(campaign, StartNight())
    with pytest.raises(Refused, match="Night 1 is still under way"):
        run(campaign, StartNight())
    run(campaign, EndNight())
    for command in (StartNight(since=3), EditNight((1, 2), "Earlier")):
        with pytest.raises(Refused, match="part of Night 1"):
            run(campaign, command)
    for command in (StartNight(since=99), AddNote(" "), GiveReason(1, "Why"), GiveReason(2, "")):
        with pytest.raises(BadInput):
            run(campaign, command)
    assert run(campaign, StartNight()).one(Night).name == "Night 2"


def test_play_past_midnight_is_one_evening_and_two_dates(monkeypatch):
    start = datetime(2021, 3, 4, 20).astimezone()
    hours = iter([0, 1, 5, 7 * 24])

    def now():
        return (start + timedelta(hours=next(hours))).astimezone(UTC)

    monkeypatch.setattr("rpgtools.campaign.opening.now", now)
    monkeypatch.setattr("rpgtools.campaign.store.now", now)
    campaign = Campaign()
    for text in ("Dusk", "Small hours", "Next week"):
        run(campaign, AddNote(text))
    past = Past(campaign)
    spans = [(one.date.day, one.first, one.last) for one in evenings(past)]
    assert spans == [(11, 4, 4), (4, 1, 3)]
    _, fifth, _ = past.days()
    assert [one.summary for one in past.journal.find(past.filter(day=fifth.date), 9)] == [
        "Small hours"
    ]


@pytest.mark.parametrize("written", ["Twi’lek “B*[x]?”", 'Twi\'lek "B*[x]?"'])
def test_search_takes_every_form_of_a_quote_as_the_same(written):
    campaign = Campaign()
    run(campaign, AddNote(written))
    for sought in ("TWI'LEK", "twi’lek", '"b*[x]?"', "“B*[x]?”"):
        assert [entry.summary for entry in campaign.journal(sought)] == [written]
    assert campaign.journal("twi'*k") == campaign.journal("twi'l?k") == []


def test_an_old_state_is_never_far_from_a_whole_one(monkeypatch):
    monkeypatch.setattr("rpgtools.campaign.history.WHOLE_EVERY", 5)
    campaign = sample_campaign("d6")
    tace = ref(campaign.named(Sheet, "Tace Morrow"), latest=True)
    cps = {}
    for step in range(24):
        command = Undo() if step % 4 == 3 else Override(tace, "CP", 100 + step)
        number = run(campaign, command).entry.number
        cps[number] = campaign.load(tace).cp
    assert {number: campaign.as_of(Sheet, tace.id, number).cp for number in cps} == cps
    sql = "SELECT entry FROM changes WHERE id = ? AND patch IS NULL ORDER BY entry"
    assert [entry for (entry,) in campaign._database.rows(sql, tace.id)] == [2, 5, 10, 15, 20, 25]


def test_a_recap_says_when_it_is_cut_short(monkeypatch):
    monkeypatch.setattr("rpgtools.campaign.recap.period.MOST_READ", 2)
    campaign = Campaign()
    for text in "ABC":
        assert "More happened" not in recap_of(campaign)
        run(campaign, AddNote(text))
    assert recap_of(campaign).startswith("What happened\n• A\n• B\n\nMore happened than")
