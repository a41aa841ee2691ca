"""Stations as squares of a deck plan."""

from dataclasses import replace

from rpgtools.games.galaxy import maps
from rpgtools.games.galaxy.space import Post, deck

from .cast import SHIP, against

PLAN = replace(deck.plain_deck_plan("Deck"), id="plan")
FITTED = deck.with_deck_plan(SHIP, PLAN)


def test_a_new_plan_keeps_everyones_station():
    assert [post.station for post in FITTED.posts] == [post.station for post in SHIP.posts]
    assert [post.square for post in FITTED.posts] == [(12, 3), (6, 1), (1, 3), (7, 4)]


def test_the_plain_plan_is_airtight_and_every_station_can_be_walked_to():
    inside = maps.reach(PLAN, (7, 4), 99)
    assert all(station.square in inside for station in PLAN.stations) and (0, 0) not in inside
    assert (0, 0) in maps.reach(maps.set_door(PLAN, 2, open=True), (7, 4), 99)


def test_the_second_to_reach_the_controls_is_the_copilot():
    ship = deck.stand_on(FITTED, PLAN, "r", (12, 5))
    assert replace(against(), ship=ship).pilot.name == "Pilot"
    assert replace(against(), ship=deck.stand_on(ship, PLAN, "p", (12, 5))).pilot.name == "Pilot"
    assert replace(against(), ship=deck.stand_on(ship, PLAN, "p", (11, 4))).pilot.name == "Rider"


def test_more_gunners_than_guns_share_them():
    gunners = replace(SHIP, posts=tuple(Post(str(n), "gunner") for n in range(3)))
    assert [post.square for post in deck.on_deck(gunners, PLAN).posts] == [(6, 1), (6, 7), (6, 1)]


def test_someone_whose_square_has_gone_is_given_another():
    narrow = maps.Map("Pod", 2, 1, stations=(maps.Station((1, 0), "pilot"),))
    assert [post.square for post in deck.on_deck(FITTED, narrow).posts] == [(1, 0)] + [(0, 0)] * 3
