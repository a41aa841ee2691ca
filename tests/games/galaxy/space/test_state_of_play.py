"""Wrecks, beams, hails and turns: what follows from each, without the GM having to remember."""

from dataclasses import replace

import pytest

from rpgtools import Refused, Table
from rpgtools.games.galaxy import space
from rpgtools.games.galaxy.space import Pool, rulings
from rpgtools.games.galaxy.space.rounds import resume_fight

from .cast import CRUISER, FIGHTER, SHIP, against, left

WINS, LOSES = [20, 20, 1, 1], [1, 1, 20, 20]
TOWER = space.ground_weapon("Tower", "turbolaser tower", accuracy=5, hull=900)


def test_the_released_names_are_the_new_ones():
    assert space.Fight is space.SpaceFight
    hurt = space.strike(against(), 170, dodge=False)
    assert space.end_fight(hurt) == space.close_fight(hurt).ship


def test_changes_leave_out_a_ship_that_is_as_it_was():
    fight = against(FIGHTER)
    rested, hit = space.next_round(fight), space.strike(fight, 5, dodge=False)
    assert rested.changes(fight) == [rested.battle]
    assert hit.changes(fight) == [hit.battle, hit.ship]


@pytest.mark.parametrize(
    "move",
    [
        space.start_fight,
        space.next_round,
        space.move_ship,
        space.try_escape,
        lambda fight: space.leave(fight, "land"),
        lambda fight: space.gunner_fires(fight, "Gunner", "Fighter"),
        lambda fight: space.answer_hail(fight, "Fighter"),
    ],
)
def test_a_ship_with_no_hull_neither_fights_nor_lands(move):
    wreck = replace(against(FIGHTER), ship=SHIP.with_left("Hull", 0))
    assert wreck.outcome == "wrecked"
    with pytest.raises(Refused, match="no hull left"):
        move(wreck)


def test_a_wreck_that_fights_on_is_given_1_hull_and_says_so():
    resumed = resume_fight(space.strike(against(FIGHTER), 9999, dodge=False))
    assert (resumed.outcome, resumed.ship.hull) == ("", Pool(1, 500))
    assert "GM's ruling, with Heron at hull 1 / 500" in resumed.summary


def test_repairing_a_wreck_does_not_start_its_fight_again():
    wreck = space.strike(against(FIGHTER), 9999, dodge=False)
    mended = space.engineer_repairs(wreck, "Engineer", table=Table([2]))
    assert (mended.outcome, mended.ship.hull.now) == ("wrecked", 30)


@pytest.mark.parametrize(
    ("pool", "most", "now"),
    [
        (Pool(100, 500), 300, 100),
        (Pool(400, 500), 300, 300),
        (Pool(100, 500), 600, 200),
        (Pool(0, 500), 600, 0),
        (Pool(0, 0), 60, 60),
    ],
)
def test_a_new_maximum_takes_only_what_no_longer_fits(pool, most, now):
    assert pool.resized(most) == Pool(now, most)


def test_the_working_calls_the_hull_the_hull():
    table = Table()
    space.strike(against(), 170, dodge=False, table=table)
    labels = [step.label for step in table.steps]
    assert labels == ["Heron: Shields left", "Heron: Armor left", "Heron: Hull left"]


def test_beating_a_lock_on_keeps_the_escape_total():
    fight = space.resist_beam(against(CRUISER, escape_total=149), "Cruiser", table=Table(WINS))
    assert (fight.battle.escape_total, fight.needed("jump")) == (149, 160)


@pytest.mark.parametrize(
    ("conditions", "hailed", "headline"),
    [
        ({}, "Fighter", "Free to leave"),
        ({"interdicted": True}, "Fighter", "Free to land"),
        ({"held_by": "Cruiser"}, "Fighter", "Still held"),
        ({"held_by": "Cruiser"}, "Cruiser", "Free to leave"),
    ],
)
def test_free_to_leave_only_when_the_ship_is(conditions, hailed, headline):
    fight = space.answer_hail(against(FIGHTER, CRUISER, **conditions), hailed, table=Table([9]))
    assert fight.headline == headline
    assert fight.battle.free_to_leave == (headline == "Free to leave")


def test_a_beam_or_a_new_enemy_ends_the_freedom_to_leave():
    cleared = against(CRUISER, cleared=True)
    assert not space.resist_beam(cleared, "Cruiser", table=Table(LOSES)).battle.free_to_leave
    assert not rulings.add_vessels(cleared, FIGHTER).battle.free_to_leave
    assert rulings.add_vessels(cleared, replace(FIGHTER, friendly=True)).battle.free_to_leave


@pytest.mark.parametrize(
    ("who", "deed", "move"),
    [
        ("g", "fire", lambda fight: space.gunner_fires(fight, "Gunner", "Tower")),
        ("Fighter", "fire", lambda fight: space.vessel_fires(fight, "Fighter")),
        ("Tower", "fire", lambda fight: space.vessel_fires(fight, "Tower")),
        ("p", "move", space.move_ship),
        ("Fighter", "move", lambda fight: space.move_vessel(fight, "Fighter")),
        ("e", "repair", lambda fight: space.engineer_repairs(fight, "e", table=Table([1]))),
        ("Cruiser", "pull", lambda fight: space.resist_beam(fight, "Cruiser", table=Table(WINS))),
        ("Cruiser", "hail", lambda fight: space.answer_hail(fight, "Cruiser")),
    ],
)
def test_a_turn_is_marked_and_a_second_is_the_gms_ruling(who, deed, move):
    once = move(replace(against(FIGHTER, CRUISER, TOWER), ship=SHIP.with_left("Hull", 400)))
    assert once.battle.has_done(who, deed) and "ruling" not in once.summary
    assert "again this round, by the GM's ruling" in move(once).summary
    assert "ruling" not in move(space.next_round(once)).summary


def test_a_renamed_vessel_keeps_its_turn_and_its_hold():
    held = space.resist_beam(against(CRUISER), "Cruiser", table=Table(LOSES))
    renamed = rulings.change_vessel(held, "Cruiser", replace(CRUISER, name="Maw")).battle
    assert renamed.holder == "Maw" and renamed.has_done("Maw", "pull")
    assert "beam lets go" in rulings.remove_vessel(held, "Cruiser").summary


def test_closing_a_fight_takes_the_gms_ruling_or_else_the_beams():
    held = against(CRUISER, held_by="Cruiser")
    assert space.close_fight(held).outcome == "captured"
    assert space.close_fight(held, outcome="escaped").outcome == "escaped"
    assert left(space.close_fight(held, outcome="wrecked").ship) == [100, 50, 0]
