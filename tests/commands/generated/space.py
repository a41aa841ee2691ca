from dataclasses import replace

from rpgtools import Modifier
from rpgtools.commands import galaxy, ref
from rpgtools.commands.galaxy.space.saving import fight_in
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.maps import Map
from rpgtools.games.galaxy.maps.hulls import FACINGS
from rpgtools.games.galaxy.space import Battle, Pilot, Pool, Ship, Trip
from rpgtools.games.galaxy.space.crew import STATIONS
from rpgtools.games.galaxy.space.fleet import usual_vessel
from rpgtools.games.galaxy.space.trip import COINCIDENCES
from rpgtools.games.galaxy.space.vessels import KINDS, SIDES, SUBSYSTEMS

from .anything import NAMES

PLACES = ["Coruscant", "Tatooine", "Hoth", "A-1", "Z-30", "Nowhere"]
MAKERS = {}


def coin(chance):
    return chance.random() < 0.5


def pilots(campaign, chance):
    # A Piloting of 0 runs dry on any two 1s, and its rolls are all coincidences.
    crew = [Pilot(0), Pilot(5), Pilot(-1), *map(Pilot.of, campaign.all(Character))]
    return tuple(chance.sample(crew, chance.randint(0, 2)))


def vessel(chance):
    made = usual_vessel(chance.choice([*KINDS, "capital ship"]), gravity_well=coin(chance))
    return replace(
        made, distance=chance.choice([0, 1, 2, 9, 30, -1]), friendly=chance.random() < 0.2
    )


def modifiers(chance):
    return chance.choice([(), (Modifier("a trick", 400),), (Modifier("smoke", -5),)])


def anyone(campaign, chance):
    return ref(chance.choice(campaign.all(Character)))


def any_ship(campaign, chance):
    return chance.choice([None, *map(ref, campaign.all(Ship))])


def on_a_trip(kind, arguments=lambda trip, chance: (), *statuses):
    def make(campaign, chance):
        trips = campaign.all(Trip)
        trip = chance.choice([one for one in trips if one.status in statuses] or trips)
        return kind(ref(trip), *arguments(trip, chance))

    MAKERS[kind] = make


def in_a_fight(kind, arguments=lambda fight, chance: ()):
    def make(campaign, chance):
        battle = chance.choice(campaign.all(Battle))
        return kind(ref(battle), *arguments(fight_in(campaign, battle), chance))

    MAKERS[kind] = make


def named(fight, chance):
    return chance.choice([one.name for one in fight.battle.vessels] * 4 + ["Nothing"])


def target(fight, chance):
    return chance.choice(["", named(fight, chance)])


def aboard(fight, chance, station=None):
    suited = [one for one in fight.crew if one.station == station]
    return chance.choice([*suited * 5, *fight.crew]).name


def subsystem(chance):
    return chance.choice(["", "", "", "Tractor beam", *SUBSYSTEMS[:2]])


def goal(fight, chance):
    return [chance.choice(["jump", "land"])]


def coincidence(trip, chance):
    rolls = [leg.number for leg in trip.legs if leg.coincidence]
    return chance.choice([*rolls[-1:] * 4, 1]), chance.choice([*COINCIDENCES, " "])


def changed_vessel(fight, chance):
    old = chance.choice(fight.battle.vessels)
    systems = {name: Pool(chance.choice([0, 5]), 5) for name in old.systems}
    return old.name, replace(old, name=chance.choice(NAMES), systems=systems)


def square(chance):
    return chance.randint(-1, 26), chance.randint(0, 16)


def on_the_hull(fight, chance):
    placed = chance.choice([one for one in fight.battle.vessels if one.square])
    return placed.name, chance.choice([*placed.area.squares, *placed.hangars]), coin(chance)


def start(campaign, chance):
    trip = chance.choice([None, *campaign.all(Trip)])
    return galaxy.StartSpaceFight(
        tuple(vessel(chance) for _ in range(chance.randint(0, 3))),
        ship=any_ship(campaign, chance),
        trip=trip and ref(trip),
        roll=trip.rolls if trip else 0,
        blockade=coin(chance),
        interdicted=chance.random() < 0.2,
        on_map=coin(chance),
    )


def repair(campaign, chance):
    ship = chance.choice(campaign.all(Ship))
    engineers = [post.character for post in ship.posts if post.station == "engineer"]
    return galaxy.RepairShip(ref(ship), chance.choice([*engineers, "No one"]), modifiers(chance))


def numbers(chance):
    return [chance.choice([0, 1, 40, 500, 900]) for _ in range(3)]


on_a_trip(galaxy.Fly, lambda _, c: [c.choice(["rolled", "coincidence", "end"])], "flying")
on_a_trip(galaxy.NameCoincidence, coincidence, "flying")
on_a_trip(galaxy.LetPass, lambda *_: (), "flying")
on_a_trip(galaxy.SetExtraSquares, lambda _, chance: [coin(chance)])
on_a_trip(galaxy.LimpTo, lambda _, chance: [chance.choice(["", "Hoth"])], "stranded")
on_a_trip(galaxy.Refuel, lambda *_: (), "stranded")
on_a_trip(galaxy.LoseShip, lambda *_: (), "stranded")
on_a_trip(galaxy.EndTrip)
on_a_trip(galaxy.ResumeTrip)

in_a_fight(galaxy.NextRound)
in_a_fight(galaxy.EndSpaceFight, lambda _, c: [c.choice(["", "escaped", "captured", "wrecked"])])
in_a_fight(galaxy.ResumeSpaceFight)
in_a_fight(galaxy.ReleaseShip)
in_a_fight(galaxy.SetBattleConditions, lambda _, c: [c.choice(NAMES), coin(c), coin(c), coin(c)])
in_a_fight(galaxy.AddVessels, lambda _, chance: [vessel(chance), chance.randint(0, 2)])
in_a_fight(galaxy.ChangeVessel, changed_vessel)
in_a_fight(galaxy.RemoveVessel, lambda fight, chance: [named(fight, chance)])
in_a_fight(
    galaxy.SetVesselSecrecy,
    lambda f, c: [named(f, c), c.choice(["shown", "until attack", "hidden"])],
)
in_a_fight(galaxy.SetVesselDistance, lambda f, c: [named(f, c), c.choice([-1, 0, 1, 12])])
in_a_fight(galaxy.RollEscape, goal)
in_a_fight(galaxy.LeaveUnopposed, goal)
in_a_fight(galaxy.AnswerHail, lambda fight, chance: [named(fight, chance)])
in_a_fight(galaxy.ResistBeam, lambda fight, chance: [named(fight, chance), modifiers(chance)])
in_a_fight(galaxy.RollStation, lambda fight, chance: [aboard(fight, chance)])
in_a_fight(
    galaxy.GiveBuff, lambda f, c: [aboard(f, c, "passenger"), aboard(f, c), c.randint(-9, 9)]
)
in_a_fight(galaxy.FireGuns, lambda f, c: [aboard(f, c, "gunner"), named(f, c), subsystem(c)])
in_a_fight(galaxy.FireVessel, lambda f, c: [named(f, c), target(f, c), subsystem(c)])
in_a_fight(
    galaxy.FireBroadside, lambda f, c: [named(f, c), tuple(c.sample(SIDES, c.randint(0, 2)))]
)
in_a_fight(galaxy.StrikeShip, lambda f, c: [c.choice([-1, 30, 300, 900]), "A rock", target(f, c)])
in_a_fight(galaxy.MoveShip, lambda fight, chance: [target(fight, chance), coin(chance)])
in_a_fight(galaxy.MoveVessel, lambda fight, chance: [named(fight, chance), coin(chance)])
in_a_fight(galaxy.RollVesselMove, lambda fight, chance: [named(fight, chance)])
in_a_fight(galaxy.FlyTo, lambda _, chance: [square(chance)])
in_a_fight(galaxy.UseOpenSpace, lambda _, chance: [chance.random() < 0.8])
in_a_fight(galaxy.PlaceInSpace, lambda fight, chance: [square(chance), target(fight, chance)])
in_a_fight(galaxy.TurnVessel, lambda fight, chance: [named(fight, chance), chance.choice(FACINGS)])
in_a_fight(galaxy.SetHangar, on_the_hull)

MAKERS |= {
    galaxy.AddDeckPlan: lambda campaign, chance: galaxy.AddDeckPlan(any_ship(campaign, chance)),
    galaxy.StartBoarding: lambda campaign, chance: galaxy.StartBoarding(any_ship(campaign, chance)),
    galaxy.UseDeckPlan: lambda campaign, chance: galaxy.UseDeckPlan(
        chance.choice([None, *map(ref, campaign.all(Map))]), any_ship(campaign, chance)
    ),
    galaxy.MoveAboard: lambda campaign, c: galaxy.MoveAboard(
        anyone(campaign, c), (c.randint(0, 15), c.randint(0, 8)), any_ship(campaign, c)
    ),
    galaxy.SetCourse: lambda campaign, c: galaxy.SetCourse(
        c.choice(PLACES), c.choice(PLACES), pilots(campaign, c), coin(c), any_ship(campaign, c)
    ),
    galaxy.SetPilots: lambda campaign, chance: galaxy.SetPilots(
        ref(chance.choice(campaign.all(Trip))), pilots(campaign, chance)
    ),
    galaxy.SaveWorld: lambda _, c: galaxy.SaveWorld(
        c.choice(NAMES), c.choice(PLACES), c.choice(["", "Hoth"])
    ),
    galaxy.DeleteWorld: lambda _, chance: galaxy.DeleteWorld(chance.choice(PLACES)),
    galaxy.ResetAtlas: lambda *_: galaxy.ResetAtlas(),
    galaxy.ImportWorlds: lambda _, chance: galaxy.ImportWorlds(
        chance.choice(["Hoth,F-12\nTatooine,B-2", "Hello", ""]), instead=chance.random() < 0.2
    ),
    galaxy.AddShip: lambda _, chance: galaxy.AddShip(chance.choice(NAMES), *numbers(chance)),
    galaxy.RefitShip: lambda campaign, chance: galaxy.RefitShip(
        ref(chance.choice(campaign.all(Ship))), chance.choice(NAMES), *numbers(chance)
    ),
    galaxy.TakeStation: lambda campaign, c: galaxy.TakeStation(
        anyone(campaign, c), c.choice(STATIONS), None, coin(c), any_ship(campaign, c)
    ),
    galaxy.LeaveShip: lambda campaign, chance: galaxy.LeaveShip(
        anyone(campaign, chance), any_ship(campaign, chance)
    ),
    galaxy.SeatBySkill: lambda campaign, c: galaxy.SeatBySkill(any_ship(campaign, c), coin(c)),
    galaxy.RepairShip: repair,
    galaxy.StartSpaceFight: start,
    galaxy.CallForHelp: lambda campaign, chance: galaxy.CallForHelp(
        anyone(campaign, chance),
        modifiers(chance),
        chance.choice([None, *map(ref, campaign.all(Battle))]),
    ),
}


def check_pools(thing):
    assert all(0 <= pool.now <= pool.most for pool in thing.systems.values()), thing


def check(campaign):
    for ship in campaign.all(Ship):
        check_pools(ship)
        assert len({post.character for post in ship.posts}) == len(ship.posts)
    battles = campaign.all(Battle)
    assert len({battle.ship for battle in battles}) == len(battles), "a ship is in two fights"
    for battle in battles:
        fight = fight_in(campaign, battle)
        assert battle.outcome or not fight.ship.wrecked, "a wreck fights on"
        assert battle.held_by == battle.holder, "a dead beam holds the ship"
        assert battle.tried <= battle.round
        assert len({one.name.casefold() for one in battle.vessels}) == len(battle.vessels)
        for one in battle.vessels:
            check_pools(one)
            assert one.distance >= 0
        if space := battle.open_space:
            assert space.area.holds(space.ship)
            for one in battle.vessels:
                assert all(map(space.area.holds, one.area.squares)), "a vessel is off the map"
                assert all(map(one.area.holds, one.hangars))
            if space.move and space.move.who:
                assert battle.vessel(space.move.who)
        if fight.trip and battle.outcome in ("wrecked", "captured"):
            assert fight.trip.status == battle.outcome, "a trip ignores its fight"
    for trip in campaign.all(Trip):
        assert 0 <= trip.flown <= trip.length
        assert len({leg.number for leg in trip.legs}) == len(trip.legs)
