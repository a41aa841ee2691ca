from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, House, Refused, Table, TooLarge, outcomes, seeded
from rpgtools.campaign import Campaign
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.space import (
    Atlas,
    Jump,
    Pilot,
    Square,
    Trip,
    closed_world,
    distance,
    fly,
    jump,
    plot_trip,
    quirks,
    route,
    trip_odds,
)

NATURAL = House({"galaxy.hyperspace-roll": "natural"})
TIMES = House({"galaxy.hyperspace-move": "times-piloting"})
ORTHOGONAL = House({"galaxy.route": "orthogonal"})
squares = st.builds(Square, st.integers(1, 26), st.integers(1, 30))


def trip_between(start, end, *pilots):
    return plot_trip(Atlas().place(start), Atlas().place(end), pilots or [Pilot(1)])


@pytest.mark.parametrize(
    ("faces", "moved", "coincidence"),
    [
        ((1, 3), 2, False),
        ((3, 4), 1, False),
        ((4, 5), 2, False),
        ((3, 3), 4, False),
        ((5, 6), 2, False),
        ((11, 11), 4, False),
        ((13, 20), 2, False),
        ((2, 3), 1, True),
        ((10, 20), 4, True),
    ],
)
def test_a_roll(faces, moved, coincidence):
    assert jump(9, Pilot(1), table=Table(faces)) == Jump(sum(faces), moved, coincidence, False)


def test_the_roll_is_the_total_unless_the_house_says_natural():
    pilot = Pilot(13, mods=-1, prof=2)
    assert jump(9, pilot, table=Table([3, 5])) == Jump(105, 2, True, False)
    assert jump(9, pilot, house=NATURAL, table=Table([3, 5])) == Jump(8, 2, False, False)


def test_times_piloting_leaves_the_extra_squares_alone():
    assert jump(30, Pilot(7), house=TIMES, table=Table([2, 4])).moved == 16


def test_the_extra_squares_are_a_choice_and_the_ship_never_overshoots():
    assert jump(9, Pilot(1), extra=False, table=Table([3, 3])).moved == 2
    assert jump(3, Pilot(1), table=Table([3, 3])).moved == 3


def test_two_ones_strand_only_below_the_squares_to_go():
    assert jump(11, Pilot(5), table=Table([1, 1])) == Jump(10, 0, False, True)
    assert jump(10, Pilot(5), table=Table([1, 1])) == Jump(10, 2, True, False)


def test_degenerate_pilots():
    assert "meets a coincidence on every roll" in quirks(Pilot(10))
    assert quirks(Pilot(10, prof=1)) == ("never meets a coincidence", "always rolls odd")
    assert quirks(Pilot(10), house=NATURAL) == quirks(Pilot(13)) == ()


@given(squares, squares, st.sampled_from([House(), ORTHOGONAL]))
def test_a_route_is_a_chain_of_neighbours(start, end, house):
    steps = route(start, end, house=house)
    assert (steps[0], steps[-1], len(steps) - 1) == (start, end, distance(start, end, house=house))
    assert all(distance(a, b, house=house) == 1 for a, b in pairwise(steps))


def test_both_ways_of_counting_a_route():
    ends = Square.parse("L-9"), Square.parse("R-16")
    assert (distance(*ends), distance(*ends, house=ORTHOGONAL)) == (7, 13)


@pytest.mark.parametrize("text", ["", "M", "10", "M-0", "M-31", "MM-1", "M-10-1", "M-１０"])
def test_what_is_not_a_square(text):
    with pytest.raises(BadInput):
        Square.parse(text)


@pytest.mark.parametrize(("piloting", "bonus", "length"), [(1, 0, 6), (2, 1, 8), (3, -2, 7)])
def test_trip_odds_equal_icepool(piloting, bonus, length):
    def step(left, lost, rolls, met, dice):
        if lost or not left:
            return left, lost, rolls, met
        roll = dice * piloting + bonus
        if dice == 2 and roll < left:
            return left, True, rolls + 1, met
        move = (2 - roll % 2) * (2 if roll % 3 == 0 or roll % 11 == 0 else 1)
        return max(left - move, 0), False, rolls + 1, met + (roll % 5 == 0)

    states = icepool.Die([(length, False, 0, 0)])
    for _ in range(length):
        states = icepool.map(
            lambda state, dice: step(*state, dice), states, 2 @ icepool.d20, star=False
        )
    odds = trip_odds(length, [Pilot(piloting, mods=bonus)])
    assert odds.arrival == odds.arrival_by[-1] == states.marginals[0].probability(0)
    assert (odds.rolls, odds.coincidences) == (
        states.marginals[2].mean(),
        states.marginals[3].mean(),
    )


def test_trip_odds_equal_flying_every_way():
    trip = trip_between("A-1", "A-3", Pilot(1, mods=-1), Pilot(5))
    flown = outcomes(lambda table: fly(trip, until="end", table=table))
    odds = trip.odds()
    assert odds.stranding == sum(chance for end, chance in flown.items() if end.trouble) > 0
    assert odds.rolls == sum(end.rolls * chance for end, chance in flown.items())
    assert odds.coincidences == sum(end.coincidences * chance for end, chance in flown.items())


def test_a_pilot_who_goes_nowhere():
    stuck = Pilot(0, mods=7)
    assert (
        trip_odds(3, [stuck], house=TIMES).arrival,
        trip_odds(3, [stuck], house=TIMES).rolls,
    ) == (0, None)
    assert trip_odds(9, [stuck], house=TIMES).stranding == 1
    assert trip_odds(3, [stuck, Pilot(13)], house=TIMES).rolls == 2
    assert trip_odds(3, [Pilot(13), stuck], house=TIMES).rolls == 1
    with pytest.raises(Refused, match="no roll moves"):
        fly(trip_between("A-1", "A-4", stuck), until="end", house=TIMES)


def test_rolls_that_may_go_nowhere_are_summed_to_the_end():
    both = House({"galaxy.hyperspace-roll": "natural", "galaxy.hyperspace-move": "times-piloting"})
    moves = (2 @ icepool.d20).map(lambda roll: roll % 3 == 0 or roll % 11 == 0).probability(True)
    assert trip_odds(1, [Pilot(0), Pilot(0)], house=both).rolls == 1 / Fraction(moves)


def test_limits():
    assert trip_odds(0, [Pilot(1)]).arrival == 1
    with pytest.raises(TooLarge):
        trip_odds(10**9, [Pilot(1)])
    with pytest.raises(Refused):
        trip_odds(3, [])


def test_pilots_roll_in_turn_and_a_flight_can_stop_at_a_coincidence():
    trip = trip_between("A-1", "A-20", Pilot(1, name="Ana"), Pilot(7, name="Bo"))
    trip = fly(trip, until="coincidence", table=Table([3, 4, 1, 3, 5, 5]))
    assert [(leg.pilot, leg.roll, str(leg.square)) for leg in trip.legs] == [
        ("Ana", 7, "A-2"),
        ("Bo", 28, "A-4"),
        ("Ana", 10, "A-6"),
    ]
    assert trip.next_pilots[0].name == "Bo"


def test_the_gm_rules_on_a_stranded_ship():
    trip = fly(trip_between("M-19", "Coruscant"), table=Table([1, 1]))
    assert (trip.status, trip.lose().status, trip.refuel().status) == ("stranded", "lost", "flying")
    near = Atlas().closest(trip.position.square)
    assert [place.name for place in near] == ["Eriadu", "Mustafar", "Nur", "Utapau"]
    assert trip.limp_to(near[0]).position == near[0]
    with pytest.raises(Refused, match="coaxium"):
        fly(trip)


def test_pilots_follow_their_sheets():
    dax = Character("Dax", {"Piloting": 13}, proficiencies=("Piloting",), id="1")
    trip = trip_between("Hoth", "Naboo", Pilot.of(dax, mods=3))
    assert trip.with_sheets([replace(dax, level=6)]).pilots == (Pilot(13, 3, 3, "Dax", "1"),)
    assert trip.with_sheets([]) == trip


@settings(max_examples=25, deadline=None)
@given(squares, squares, st.integers(0, 40), st.integers())
def test_any_trip_ends_and_can_be_saved(start, end, piloting, seed):
    trip = trip_between(str(start), str(end), Pilot(piloting))
    if trip.length:
        trip = fly(trip, until="end", table=Table(seeded(seed)))
    assert trip.status in ("arrived", "stranded")
    assert sum(leg.moved for leg in trip.legs) == trip.flown <= trip.length
    with Campaign() as campaign:
        with campaign.action() as action:
            action.save(trip)
        assert campaign.all(Trip) == [trip]


def test_closed_worlds():
    light, neutral = Character("Ilsa", karma=1), Character("K7")
    assert all(closed_world(name) for name in ("Dagobah", "The World Between Worlds"))
    for name in ("Alderaan", "Scarif", "Jedha"):
        assert closed_world(name, from_0_bby=True) and not closed_world(name)
    for name in ("Nur", "Mustafar"):
        assert "Ilsa would die" in closed_world(name, [light, neutral]) and not closed_world(
            name, [neutral]
        )
    assert not closed_world("Hoth", [light], from_0_bby=True)
