from dataclasses import replace

import pytest

from rpgtools import House, Refused, Table, chance_of
from rpgtools.games.galaxy import space
from rpgtools.games.galaxy.space.vessels import SUBSYSTEMS

from .cast import CAST, CRUISER, FIGHTER, SHIP, SHORT, against, left


def shoot(fight, *subsystems):
    for subsystem in subsystems:
        fight = space.gunner_fires(fight, "Gunner", "Cruiser", subsystem=subsystem)
    return fight


def test_everyone_is_seated_by_skill_and_the_dead_are_not_aboard():
    assert [(one.name.lower(), one.station) for one in against().crew][:3] == [
        (s, s) for s in ("pilot", "gunner", "engineer")
    ]
    assert len(SHIP.crew([replace(CAST[0], dead=True), *CAST[1:3]])) == 2


def test_a_small_craft_dodges_or_takes_the_hit():
    fight = against(FIGHTER, FIGHTER)
    assert space.gunner_fires(fight, "Gunner", "Fighter", table=Table([4, 4])).headline == "Dodged"
    hit = space.gunner_fires(fight, "Gunner", "Fighter 2", table=Table([3, 4]))
    assert [vessel.name for vessel in hit.battle.enemies] == ["Fighter"]


def test_damage_takes_shields_then_armor_and_only_the_hull_lasts():
    fight = space.strike(against(), 170, dodge=False)
    assert (left(fight.ship), left(space.end_fight(fight))) == ([0, 0, 480], [100, 50, 480])
    assert space.repair_ship(fight.ship, fight.member("Engineer"), table=Table([1])).hull.now == 495
    assert (
        space.repair_ship(fight.ship, fight.member("Engineer"), table=Table([20])).hull.now == 500
    )
    assert space.strike(fight, 480, dodge=False).battle.outcome == "wrecked"


def test_shields_refill_on_their_timer():
    fight = space.strike(replace(against(), ship=replace(SHIP, shield_refresh=2)), 60, dodge=False)
    once = space.next_round(fight)
    assert (left(once.ship)[0], left(space.next_round(once).ship)[0]) == (40, 100)


def test_the_escape_total_runs_once_a_round():
    fight = space.try_escape(against(FIGHTER), table=Table(SHORT))
    assert fight.headline == "70 of 160"
    with pytest.raises(Refused, match="already"):
        space.try_escape(fight)
    fight = space.try_escape(space.next_round(fight), "land", table=Table([1, 2, 20, 2, *[1] * 6]))
    assert fight.battle.outcome == "landed"


@pytest.mark.parametrize(
    "fight",
    [
        against(interdicted=True),
        against(replace(FIGHTER, interdictor=True)),
        against(space.capital_ship("Well", {}, subsystem=1, reach=1, gravity_well=1)),
    ],
)
def test_interdiction_stops_a_jump_and_not_a_landing(fight):
    for way in (space.try_escape, space.leave):
        with pytest.raises(Refused, match="stops any jump"):
            way(fight, "jump")
    assert space.try_escape(fight, "land", table=Table([3, 3])).battle.outcome == "landed"


def test_a_hail_lets_the_ship_leave():
    fight = against(replace(FIGHTER, skills={"Intuition": 40}))
    with pytest.raises(Refused, match="not let"):
        space.leave(space.answer_hail(fight, "Fighter", table=Table([2])), "jump")
    assert (
        space.leave(space.answer_hail(fight, "Fighter", table=Table([3])), "jump").battle.outcome
        == "jumped"
    )
    assert space.leave(fight, "land").summary == "Heron lands uncaught"


def test_a_tractor_beam_draws_the_ship_in():
    held = space.resist_beam(
        against(replace(CRUISER, distance=2), escape_total=90), "Cruiser", table=Table([1, 1, 9, 9])
    )
    for move in (space.try_escape, space.move_ship):
        with pytest.raises(Refused, match="tractor beam"):
            move(held)
    assert space.next_round(space.next_round(held)).battle.outcome == "captured"
    free = space.resist_beam(held, "Cruiser", table=Table([9, 9, 1, 1]))
    assert (free.needed("jump"), free.needed("land"), free.battle.escape_total) == (100, 200, 0)
    assert not held.battle.changed("Cruiser", None).held_by


def test_shooting_out_a_beam_frees_the_ship_and_leaves_the_total_health():
    fight = shoot(against(CRUISER, held_by="Cruiser"), "Shields", "Tractor beam")
    assert (fight.battle.held_by, str(fight.battle.vessel("Cruiser").health)) == ("", "200 / 240")


def test_a_beam_that_was_set_to_0_holds_nothing():
    broken = replace(CRUISER, systems=CRUISER.systems | {"Tractor beam": space.Pool(0, 40)})
    assert (
        space.try_escape(against(broken, held_by="Cruiser"), table=Table([1, 1])).battle.outcome
        == "jumped"
    )


def test_a_capital_ship_takes_four_turns_each_within_its_range():
    fight = space.broadside(against(CRUISER), "Cruiser", table=Table([10, 11, 20, 1]))
    assert (fight.headline, left(fight.ship)[0]) == ("50 damage", 50)
    with pytest.raises(Refused, match="No side"):
        space.vessel_fires(fight, "Cruiser")
    assert len(space.next_round(fight).battle.vessel("Cruiser").ready_sides) == 4
    short = against(replace(CRUISER, ranges=CRUISER.ranges | {"Aft": 9}))
    assert space.broadside(short, "Cruiser", dodge=False).headline == "75 damage"
    with pytest.raises(Refused, match="reaches only 9"):
        space.vessel_fires(short, "Cruiser", side="Aft")


def test_a_dodge_above_ten_times_the_damage_escapes_unless_interdicted():
    near = replace(CRUISER, distance=0)
    assert space.vessel_fires(against(near), "Cruiser", table=Table([5])).headline == "Dodged"
    assert (
        space.vessel_fires(against(near), "Cruiser", table=Table([6])).battle.outcome == "escaped"
    )
    assert not space.vessel_fires(
        against(near, interdicted=True), "Cruiser", table=Table([20])
    ).battle.outcome


def test_subsystems():
    with pytest.raises(Refused, match="shields are up"):
        shoot(against(CRUISER), "Bridge")
    open_ = shoot(against(CRUISER), "Shields")
    back = chance_of(
        lambda table: (
            space.next_round(open_, table=table).battle.vessel("Cruiser").working("Shields")
        )
    )
    assert back * 36 == 1
    assert shoot(open_, *SUBSYSTEMS[1:-1]).battle.enemies
    assert not shoot(open_, *SUBSYSTEMS[1:]).battle.enemies


@pytest.mark.parametrize(
    ("doubling", "hits"), [("flat", [30, 30, 30]), ("compounding", [30, 60, 120])]
)
def test_a_turbolaser_tower(doubling, hits):
    fight = against(space.ground_weapon("Tower", "turbolaser tower", accuracy=5, hull=9))
    for damage in hits:
        fight = space.vessel_fires(
            fight, "Tower", dodge=False, house=House({"galaxy.ground-doubling": doubling})
        )
        assert fight.headline == f"{damage} damage"


def test_an_ion_cannon_drops_the_shields_first():
    cannon = space.ground_weapon("Ion", "ion cannon", accuracy=5, hull=9)
    assert left(space.vessel_fires(against(cannon), "Ion", dodge=False).ship) == [0, 0, 340]
    allied = space.vessel_fires(
        against(replace(cannon, friendly=True), CRUISER), "Ion", target="Cruiser"
    )
    assert left(allied.battle.vessel("Cruiser"))[:3] == [0, 0, 40]


def test_ordinary_ground_weapons_reach_only_the_air():
    with pytest.raises(Refused, match="reach space"):
        space.strike(against(), 30, from_ground=True)
    assert (
        space.strike(against(in_air=True), 30, from_ground=True, dodge=False).headline
        == "30 damage"
    )


def test_a_passenger_buffs_one_other_at_a_time():
    fight = space.give_buff(against(CRUISER), "Rider", "Gunner", 5)
    assert shoot(fight, "").headline == "45 damage"
    assert shoot(space.give_buff(fight, "Rider", "Pilot", 5), "").headline == "40 damage"
    with pytest.raises(Refused, match="Only passengers"):
        space.give_buff(fight, "Pilot", "Gunner", 5)


def test_moving_changes_distances():
    def distances(fight):
        return [vessel.distance for vessel in fight.battle.vessels]

    fight = against(FIGHTER, CRUISER)
    assert distances(space.move_ship(fight, away=True, table=Table([1, 2]))) == [23, 23]
    assert distances(space.move_ship(fight, toward="Cruiser", table=Table([1, 2]))) == [10, 0]
    assert distances(space.move_vessel(fight, "Cruiser", table=Table([1, 2]))) == [10, 7]
