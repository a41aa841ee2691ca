"""A trip, and the coincidences and fights that stop it."""

from dataclasses import replace

import pytest

from rpgtools import Refused, Table
from rpgtools.games.galaxy import space
from rpgtools.games.galaxy.space import Atlas, Pilot, travel
from rpgtools.games.galaxy.space.interruptions import check_clear
from rpgtools.games.galaxy.space.rounds import resume_fight

from .cast import CRUISER, FIGHTER, SHIP, against

ENDS = Atlas().place("Coruscant"), Atlas().place("Tatooine")
PLOTTED = space.plot_trip(*ENDS, [Pilot(13, prof=2)])
MET = space.fly(PLOTTED, table=Table([7, 9]))  # a coincidence, with 3 squares to go


def interrupted(event, *vessels, **conditions):
    return replace(against(*vessels, leg=1, **conditions), trip=MET.with_event(1, event))


@pytest.mark.parametrize("event", ["Interdictor", "Blockade", "an interdiction field"])
def test_an_interdictor_or_a_blockade_holds_the_trip_until_the_gm_lets_it_pass(event):
    held = MET.with_event(1, event)
    with pytest.raises(Refused, match=f"{event} at O-13 holds the ship"):
        space.fly(held)
    assert space.fly(travel.let_pass(held), until="end").status == "arrived"
    assert not held.with_event(1, "Comet").holdup


@pytest.mark.parametrize(
    ("status", "ending"),
    [
        ("wrecked", lambda fight: space.strike(fight, 9999, dodge=False)),
        ("captured", lambda fight: space.next_round(fight)),
        ("captured", space.close_fight),
    ],
)
def test_a_wreck_or_a_capture_ends_the_trip(status, ending):
    trip = ending(interrupted("", replace(CRUISER, distance=1), held_by="Cruiser")).trip
    assert (trip.status, trip.leg(1).outcome) == (status, status)
    with pytest.raises(Refused, match=f"has been {status}"):
        space.fly(trip)
    assert travel.fly_on(trip).status == "flying"


def test_a_jump_settles_the_coincidence_and_a_landing_ends_the_trip():
    fight = interrupted("Blockade", FIGHTER)
    jumped = space.try_escape(fight, table=Table([3, 3]))
    assert (jumped.trip.status, jumped.trip.holdup) == ("flying", None)
    assert jumped.changes(fight) == [jumped.battle, jumped.trip]
    assert not jumped.trip.with_event(1, "Interdictor").holdup
    assert space.leave(fight, "land").trip.status == "landed"


def test_landing_through_a_blockade_at_the_destination_is_arriving():
    fight = replace(against(FIGHTER, blockade=True), trip=replace(MET, flown=MET.length))
    assert space.leave(fight, "land").trip.status == "arrived"
    assert space.strike(fight, 9999, dodge=False).trip.status == "wrecked"


def test_fighting_on_after_all_takes_back_the_trips_ending():
    wrecked = space.strike(interrupted("Comet"), 9999, dodge=False)
    assert resume_fight(wrecked).trip.status == "flying"


def test_an_interdictor_that_is_left_standing_still_holds_the_trip():
    assert space.close_fight(interrupted("Pirates", interdicted=True)).trip.holdup
    assert not space.close_fight(interrupted("Interdictor")).trip.holdup


@pytest.mark.parametrize(
    ("conditions", "why"),
    [({"held_by": "Cruiser"}, "tractor beam"), ({"interdicted": True}, "any jump"), ({}, "away")],
)
def test_a_ship_in_a_fight_flies_no_further(conditions, why):
    battle = against(CRUISER, **conditions).battle
    with pytest.raises(Refused, match=why):
        check_clear(SHIP, battle)


def test_a_trip_can_be_ended_where_it_is():
    ended = travel.abandon(MET)
    assert (ended.status, str(ended.position), ended.legs) == ("abandoned", "O-13", MET.legs)
    with pytest.raises(Refused, match="has been ended"):
        space.fly(ended)


def test_the_choice_of_extra_squares_goes_with_the_trip():
    cautious = replace(PLOTTED, extra=False)
    assert space.fly(cautious, table=Table([7, 9])).flown == 2
    assert space.fly(cautious, extra=True, table=Table([7, 9])).flown == 4
    assert cautious.odds() == PLOTTED.odds(extra=False) != PLOTTED.odds()
