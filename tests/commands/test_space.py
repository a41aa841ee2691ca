"""Trips, ships and fights in space, through their commands."""

from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused
from rpgtools.commands import Delete, Override, SetHouseRule, galaxy, ref, run
from rpgtools.commands.galaxy.space.saving import fight_of
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.maps import Map
from rpgtools.games.galaxy.space import Atlas, Battle, Pilot, Pool, Ship, Trip
from rpgtools.games.galaxy.space.fleet import RecentVessels, usual_vessel
from tests.driver import sample_campaign

CRUISER, FIGHTER = usual_vessel("capital ship"), usual_vessel("small craft")
LOSES = [1, 1, 20, 20]


class Game:
    """A sample party, whose commands go to the latest document of a kind."""

    def __init__(self):
        self.campaign = sample_campaign("galaxy")

    trip = property(lambda self: self.campaign.all(Trip)[-1])
    battle = property(lambda self: self.campaign.all(Battle)[-1])
    ship = property(lambda self: self.campaign.all(Ship)[-1])

    def run(self, command, dice=None):
        return run(self.campaign, command, dice=dice).entry

    def on(self, document, kind, *arguments, dice=None, **options):
        return self.run(kind(ref(document), *arguments, **options), dice)

    def meet(self, *vessels):
        """Fly to a coincidence with 3 squares to go, and start a fight there."""
        self.run(galaxy.SetCourse("Coruscant", "Tatooine"))
        self.on(self.trip, galaxy.Fly, dice=[7, 9])
        self.run(galaxy.StartSpaceFight(vessels, trip=ref(self.trip), roll=1))
        return self

    def cannot_fly(self, why):
        with pytest.raises(Refused, match=why):
            self.on(self.trip, galaxy.Fly, "end")


@pytest.fixture
def game():
    return Game()


def test_a_held_ship_flies_no_further_and_a_captured_one_only_by_a_ruling(game):
    game.meet(replace(CRUISER, distance=1))
    game.on(game.battle, galaxy.ResistBeam, "Cruiser", dice=LOSES)
    game.cannot_fly("tractor beam")
    game.on(game.battle, galaxy.NextRound)
    game.cannot_fly("captured")
    assert "GM's ruling" in game.on(game.trip, galaxy.ResumeTrip).summary
    assert game.on(game.trip, galaxy.Fly, "end").headline == "Arrived"
    assert not game.campaign.all(Battle)


def test_a_course_that_is_set_during_a_fight_learns_how_it_ended(game):
    game.run(galaxy.StartSpaceFight((replace(CRUISER, distance=1),)))
    game.run(galaxy.SetCourse("Coruscant", "Tatooine"))
    game.on(game.battle, galaxy.ResistBeam, "Cruiser", dice=LOSES)
    game.on(game.battle, galaxy.NextRound)
    game.cannot_fly("captured")
    game.on(game.battle, galaxy.EndSpaceFight)
    game.cannot_fly("captured")


def test_a_ship_that_jumps_from_a_fight_flies_the_course_set_during_it(game):
    game.run(galaxy.StartSpaceFight((FIGHTER,)))
    game.run(galaxy.SetCourse("Coruscant", "Tatooine"))
    game.on(game.battle, galaxy.RollEscape, dice=[2, 2])
    assert game.on(game.trip, galaxy.Fly, dice=[7, 9]).headline == "Coincidence"


def test_a_wreck_ends_its_trip_and_one_undo_takes_back_both(game):
    game.meet().on(game.battle, galaxy.StrikeShip, 900)
    assert game.trip.status == "wrecked"
    game.campaign.undo()
    assert (game.trip.status, game.battle.outcome, game.ship.hull.now) == ("flying", "", 500)


def test_a_wreck_stays_one_after_its_fight_is_closed(game):
    game.meet().on(game.battle, galaxy.StrikeShip, 900)
    game.on(game.battle, galaxy.EndSpaceFight)
    game.cannot_fly("wrecked")
    for command in (galaxy.StartSpaceFight(), galaxy.SetCourse("Hoth", "Tatooine")):
        with pytest.raises(Refused, match="no hull left"):
            game.run(command)
    assert "at hull 1 / 500" in game.on(game.trip, galaxy.ResumeTrip).summary


def test_a_trip_saved_before_fights_reached_it_still_learns_of_its_wreck(game):
    game.meet()
    with game.campaign.action("As release 1.0 saved it") as action:
        action.save(replace(game.battle, outcome="captured", leg=0))
        action.save(replace(game.trip, ship=""))
    game.cannot_fly("captured")


def test_a_trip_begun_before_its_ship_was_made_stops_for_the_wreck(game):
    game.run(galaxy.SetCourse("Coruscant", "Tatooine"))
    game.run(galaxy.AddShip("Heron"))
    game.on(game.ship, Override, "Hull", 0)
    game.cannot_fly("no hull left")
    game.on(game.ship, Override, "Hull", 10)
    assert game.on(game.trip, galaxy.Fly, dice=[7, 9]).headline == "Coincidence"


def test_flying_on_closes_a_finished_fight(game):
    game.meet(FIGHTER).on(game.battle, galaxy.StrikeShip, 50, dodge=False)
    game.cannot_fly("get away")
    game.on(game.battle, galaxy.RollEscape, dice=[2, 2])
    game.on(game.trip, galaxy.Fly, dice=[2, 2])
    assert not game.campaign.all(Battle) and game.ship.systems["Shields"].now == 100
    assert game.trip.leg(1).outcome == "jumped"


def test_a_new_fight_closes_a_finished_one_and_waits_for_one_that_is_on(game):
    game.meet(FIGHTER)
    with pytest.raises(Refused, match="still on"):
        game.run(galaxy.StartSpaceFight())
    game.on(game.battle, galaxy.RollEscape, dice=[2, 2])
    game.run(galaxy.StartSpaceFight((CRUISER,), "Again", trip=ref(game.trip)))
    assert [battle.name for battle in game.campaign.all(Battle)] == ["Again"]


def test_overriding_the_hull_to_0_wrecks_the_ship_and_its_trip(game):
    entry = game.meet(FIGHTER).on(game.ship, Override, "Hull", 0)
    assert "wrecked, and the fight is over" in entry.summary
    assert (game.battle.outcome, game.trip.status) == ("wrecked", "wrecked")


def test_no_override_goes_past_a_maximum(game):
    game.meet(FIGHTER)
    for document, number in ((game.ship, "Hull"), (game.battle, "Fighter: Hull")):
        with pytest.raises(BadInput, match="must be from 0 to"):
            game.on(document, Override, number, 900)


def test_overriding_a_beam_to_0_frees_the_ship(game):
    game.meet(CRUISER).on(game.battle, galaxy.ResistBeam, "Cruiser", dice=LOSES)
    assert "beam lets go" in game.on(game.battle, Override, "Cruiser: Tractor beam", 0).summary
    assert game.battle.freed and not game.battle.held_by


def test_the_gm_can_release_a_beam(game):
    game.meet(CRUISER).on(game.battle, galaxy.ResistBeam, "Cruiser", dice=LOSES)
    assert game.on(game.battle, galaxy.ReleaseShip).headline == "Free"
    assert not game.battle.holder


def test_lowering_the_maximum_hull_keeps_what_fits(game):
    game.meet().on(game.ship, Override, "Hull", 100)
    game.on(game.ship, galaxy.RefitShip, "Heron", 300, 100, 100)
    assert (game.ship.hull, game.battle.outcome) == (Pool(100, 300), "")


def test_deleting_a_fight_closes_it_and_deleting_a_ship_takes_its_fight(game):
    game.meet().on(game.battle, galaxy.StrikeShip, 50, dodge=False)
    game.on(game.battle, Delete)
    assert game.ship.systems["Shields"].now == 100
    game.run(galaxy.StartSpaceFight())
    game.on(game.ship, Delete)
    assert not game.campaign.all(Battle)


def test_the_journal_names_who_acted_and_the_tray_what_for(game):
    game.meet(FIGHTER)
    fire = galaxy.FireGuns(ref(game.battle), "Oru Kesh", "Fighter")
    assert fire.describe(game.campaign) == "Oru Kesh fires at Fighter from 10 squares"
    oru = game.campaign.named(Character, "Oru Kesh")
    assert game.run(fire, [1, 1]).characters == (oru.id,)


def test_only_a_vessel_that_the_gm_entered_is_remembered(game):
    game.meet().on(game.battle, galaxy.AddVessels, FIGHTER, 2)
    game.on(game.battle, galaxy.AddVessels, replace(FIGHTER, name="Raider"))
    assert [one.name for one in game.campaign.one(RecentVessels).vessels] == ["Raider"]


@pytest.mark.parametrize(
    ("kind", "arguments", "why"),
    [
        (galaxy.AddVessels, [FIGHTER, 0], "from 1 to 40"),
        (galaxy.AddVessels, [replace(FIGHTER, name=" ")], "name"),
        (galaxy.AddVessels, [replace(FIGHTER, distance=-1)], "below 0"),
        (galaxy.AddVessels, [replace(FIGHTER, systems={"Hull": Pool(9, 5)})], "maximum"),
        (galaxy.AddVessels, [replace(CRUISER, ranges={"Top": 3})], "sides are"),
        (galaxy.SetVesselDistance, ["Fighter", -1], "below 0"),
        (galaxy.StrikeShip, [-1], "below 0"),
        (galaxy.FireVessel, ["Fighter", "Fighter"], "itself"),
        (galaxy.FireGuns, ["No one", "Fighter"], "not aboard"),
        (galaxy.RemoveVessel, ["Nothing"], "no “Nothing”"),
    ],
)
def test_nonsense_is_refused(game, kind, arguments, why):
    with pytest.raises(BadInput, match=why):
        game.meet(FIGHTER).on(game.battle, kind, *arguments)


@pytest.mark.parametrize(
    ("ruling", "status"),
    [(galaxy.LimpTo, "limped"), (galaxy.Refuel, "flying"), (galaxy.LoseShip, "lost")],
)
def test_out_of_coaxium(game, ruling, status):
    game.run(galaxy.SetCourse("Coruscant", "Tatooine", (Pilot(1),)))
    assert game.on(game.trip, galaxy.Fly, dice=[1, 1]).headline == "Out of coaxium"
    game.on(game.trip, ruling)
    assert game.trip.status == status


def test_distances_follow_a_change_of_the_house_rule(game):
    game.run(galaxy.StartSpaceFight((FIGHTER,), on_map=True))
    game.on(game.battle, galaxy.PlaceInSpace, (7, 12), "Fighter")
    game.run(SetHouseRule("galaxy.diagonals", "two"))
    fire = galaxy.FireGuns(ref(game.battle), "Oru Kesh", "Fighter", dodge=False)
    assert game.run(fire).headline == "42 damage"  # Accuracy 35 + 3 × 7 ÷ 3


def stations(game):
    return {one.name: one.station for one in fight_of(game.campaign, game.ship).crew}


def test_stations_follow_the_deck_plan_as_it_is_redrawn_or_deleted(game):
    game.run(galaxy.AddDeckPlan())
    game.on(game.campaign.all(Map)[-1], galaxy.PlaceStation, (6, 1), "engineer")
    assert stations(game)["Oru Kesh"] == "engineer"
    game.on(game.campaign.named(Character, "Oru Kesh"), galaxy.TakeStation, "gunner")
    assert game.ship.posts[-1].square == (6, 7)
    game.on(game.campaign.all(Map)[-1], Delete)
    assert stations(game)["Oru Kesh"] == "gunner"


def test_a_station_that_the_plan_lacks_cannot_be_taken(game):
    game.run(galaxy.CreateMap("Skiff", 4, 2))
    with pytest.raises(Refused, match="needs a pilot's station"):
        game.on(game.campaign.all(Map)[-1], galaxy.UseDeckPlan)
    game.on(game.campaign.all(Map)[-1], galaxy.PlaceStation, (3, 0), "pilot")
    game.on(game.campaign.all(Map)[-1], galaxy.UseDeckPlan)
    assert sorted(stations(game).values()) == ["passenger"] * 3 + ["pilot"]
    with pytest.raises(Refused, match="no square for a gunner"):
        game.on(game.campaign.named(Character, "Oru Kesh"), galaxy.TakeStation, "gunner")


def test_a_move_aboard_says_how_far_it_was_or_that_there_was_no_way(game):
    game.run(galaxy.AddDeckPlan())
    oru = game.campaign.named(Character, "Oru Kesh")
    assert "6 squares to the gunner's" in game.on(oru, galaxy.MoveAboard, (6, 7)).summary
    assert "no way there" in game.on(oru, galaxy.MoveAboard, (0, 0)).summary


def test_a_world_cannot_be_added_twice_whichever_apostrophe_is_typed(game):
    game.run(galaxy.SaveWorld("Ka'ri", "f12"))
    with pytest.raises(BadInput, match="already a world"):
        game.run(galaxy.SaveWorld("KA’RI", "A-1"))
    assert game.campaign.one(Atlas).worlds["Ka'ri"] == "F-12"
