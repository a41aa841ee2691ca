import pytest

from rpgtools import BadInput, Refused
from rpgtools.campaign import Seat, Settings
from rpgtools.campaign.seats import MOST_SEATS, TableRules, characters_of, every_character
from rpgtools.commands import (
    ChangeSeat,
    Delete,
    OfferSeat,
    Rename,
    SeatEach,
    SetTableRules,
    TakeBack,
    TakeSeatAway,
    ref,
    run,
)
from rpgtools.games import d6, galaxy
from tests.driver import sample_campaign


def test_a_seat_holds_characters_of_any_game_and_outlasts_them():
    campaign = sample_campaign("d6", "galaxy")
    tace, oru = campaign.all(d6.Sheet)[0], campaign.named(galaxy.Character, "Oru Kesh")
    seat = run(campaign, OfferSeat((ref(tace), ref(oru), ref(tace)))).one(Seat)
    assert (seat.name, characters_of(campaign, seat)) == ("Tace Morrow", [tace, oru])
    run(campaign, Delete(ref(tace)))
    assert characters_of(campaign, seat) == [oru]
    changed = run(campaign, ChangeSeat(ref(seat), (), "Robin")).one(Seat)
    assert changed == Seat("Robin", (), seat.salt)
    run(campaign, TakeSeatAway(ref(changed)))
    assert not campaign.all(Seat) and campaign.get(galaxy.Character, oru.id) == oru


def test_seating_each_passes_over_the_seated_and_numbers_a_name_that_is_taken():
    campaign = sample_campaign("d6")
    everyone = tuple(map(ref, every_character(campaign)))
    run(campaign, OfferSeat(everyone[:1], "Old Brumm"))
    assert run(campaign, SeatEach(everyone)).entry.summary.endswith("Ilune Sarr, Old Brumm 2")
    with pytest.raises(Refused, match="no seat yet"):
        run(campaign, SeatEach(everyone))


def test_nonsense_is_refused():
    campaign = sample_campaign("d6")
    for command, words in (
        (OfferSeat(), "name"),
        (OfferSeat((ref(campaign.one(Settings)),)), "not a character"),
        (SetTableRules(), "Choose a rule"),
        (SetTableRules(approval="never"), "cannot take that"),
    ):
        with pytest.raises(BadInput, match=words):
            run(campaign, command)
    with pytest.raises(Refused, match="24 seats at most"):
        for number in range(MOST_SEATS + 1):
            run(campaign, OfferSeat(name=f"Player {number}"))
    assert len(campaign.all(Seat)) == MOST_SEATS


def test_one_table_rule_leaves_the_other():
    campaign = sample_campaign("d6")
    run(campaign, SetTableRules(approval="wait"))
    run(campaign, SetTableRules(enemy_numbers="nothing"))
    assert campaign.one(TableRules) == TableRules("wait", "nothing")


def test_a_seat_does_not_keep_a_change_to_its_character_from_being_taken_back():
    campaign = sample_campaign("d6")
    renaming = run(campaign, Rename(ref(campaign.all(d6.Sheet)[0]), "Tace"))
    run(campaign, OfferSeat((ref(renaming.one(d6.Sheet)),), "Robin"))
    run(campaign, TakeBack(renaming.entry.number))
    assert campaign.all(d6.Sheet)[0].name == "Tace Morrow"
