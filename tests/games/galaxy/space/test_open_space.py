"""A fight on its map: places, moves, sides and the beam's pull."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpgtools import BadInput, House, Refused, Table, TooLarge
from rpgtools.games.galaxy import maps, space
from rpgtools.games.galaxy.maps.hulls import FACINGS
from rpgtools.games.galaxy.space import placing, rulings
from rpgtools.games.galaxy.space.boards import space_board
from rpgtools.games.galaxy.space.flight import fly_to, roll_move
from rpgtools.games.galaxy.space.footprint import Footprint
from rpgtools.games.galaxy.space.open_space import squares_to_hangar
from rpgtools.games.galaxy.space.sides import ready_sides

from .cast import CRUISER, FIGHTER, against

TWO = House({"galaxy.diagonals": "two"})
HOUSES = st.sampled_from([House(), TWO])
SQUARES = st.tuples(st.integers(1, 24), st.integers(1, 15))

# The cruiser covers columns 14 to 21 and rows 7 to 9, with its bow to the left.
MAPPED = placing.use_open_space(against(CRUISER))


def at(square, fight=MAPPED, **options):
    return placing.place(fight, "", square, **options)


def held(fight):
    return replace(fight, battle=replace(fight.battle, held_by="Cruiser"))


def distances(fight):
    return [vessel.distance for vessel in fight.battle.vessels]


@given(
    st.lists(
        st.tuples(st.sampled_from([CRUISER, FIGHTER]), st.integers(0, 40), st.booleans()),
        max_size=6,
    ),
    HOUSES,
)
def test_distances_carry_over_onto_a_map_and_off_it(lineup, house):
    fight = against(*(replace(one, distance=away, friendly=ally) for one, away, ally in lineup))
    mapped = placing.use_open_space(fight, house=house)
    assert distances(mapped) == distances(placing.leave_open_space(mapped)) == distances(fight)
    bounds = mapped.battle.open_space.area
    assert all(bounds.holds(one) for vessel in mapped.battle.vessels for one in vessel.area.squares)


def test_newcomers_keep_clear_of_each_other():
    vessels = rulings.add_vessels(MAPPED, FIGHTER, 4).battle.vessels
    squares = [square for vessel in vessels for square in vessel.area.squares]
    assert len(set(squares)) == len(squares)


@pytest.mark.parametrize(
    ("square", "sides", "away"),
    [
        ((4, 8), ("Bow",), 10),
        ((3, 8), (), 11),
        ((12, 4), ("Bow", "Starboard"), 3),
        ((17, 12), ("Port",), 3),
        ((17, 8), ("Bow", "Starboard", "Aft", "Port"), 0),
    ],
)
def test_a_side_reaches_what_is_beyond_its_own_edge(square, sides, away):
    assert (ready_sides(at(square).battle, "Cruiser"), distances(at(square))) == (sides, [away])


def test_only_the_sides_that_reach_fire_unless_the_gm_overrules_it():
    fired = space.broadside(at((10, 4)), "Cruiser", dodge=False)
    assert (fired.headline, fired.battle.vessel("Cruiser").fired) == (
        "20 damage",
        ("Bow", "Starboard"),
    )
    for side, why in (("Aft", "faces away"), ("Bow", "had its turn")):
        with pytest.raises(Refused, match=why):
            space.broadside(fired, "Cruiser", sides=[side])
        ruled = space.broadside(fired, "Cruiser", sides=[side], dodge=False, overruled=True)
        assert ruled.headline == "10 damage" and "GM's ruling" in ruled.summary


def test_an_ally_fires_from_where_it_is():
    fight = rulings.add_vessels(MAPPED, replace(CRUISER, name="Ally", friendly=True, distance=1))
    with pytest.raises(Refused, match="No side"):
        space.vessel_fires(fight, "Ally", target="Cruiser")
    x, y = fight.battle.vessel("Cruiser").square
    fight = placing.place(fight, "Ally", (x, y + 6))
    shot = space.vessel_fires(fight, "Ally", target="Cruiser")
    assert (shot.headline, shot.battle.vessel("Ally").fired) == ("10 damage", ("Port",))


def test_a_move_is_rolled_and_then_flown_once():
    with pytest.raises(Refused, match="Roll a move first"):
        fly_to(MAPPED, (5, 8))
    rolled = roll_move(MAPPED, table=Table([1, 1]))
    assert max(space_board(rolled).lit.values()) == 12
    with pytest.raises(Refused, match="That is 13 squares"):
        fly_to(rolled, (12, 3), house=TWO)
    flown = fly_to(rolled, (12, 3))
    assert (flown.summary, flown.headline) == ("Heron flies, 4 squares from Cruiser", "8 squares")
    assert not flown.battle.open_space.move and not space.next_round(rolled).battle.open_space.move


def test_a_beam_stops_a_move_that_was_rolled_before_it_locked_on():
    with pytest.raises(Refused, match="tractor beam"):
        fly_to(held(roll_move(MAPPED)), (5, 8))


@pytest.mark.parametrize("house", [House(), TWO])
def test_a_heading_flies_the_whole_roll_and_space_grows_to_hold_it(house):
    fled = space.move_ship(MAPPED, away=True, house=house, table=Table([1, 2]))
    assert distances(fled) == [23] and fled.battle.open_space.area.holds(
        fled.battle.open_space.ship
    )
    closer = space.move_vessel(MAPPED, "Cruiser", house=house, table=Table([1, 2]))
    assert distances(closer) == [7]
    over = space.move_ship(MAPPED, toward="Cruiser", house=house, table=Table([6, 6]))
    assert (distances(over), over.headline) == ([0], "10 squares")


def test_ships_too_far_apart_for_a_map_are_refused():
    with pytest.raises(TooLarge, match="200 squares across"):
        placing.use_open_space(against(replace(FIGHTER, distance=10**9)))


@given(SQUARES, HOUSES)
def test_the_beam_pulls_a_square_a_round_to_the_nearest_hangar(square, house):
    fight = held(at(square, house=house))
    hangars = fight.battle.vessel("Cruiser").hangars
    rounds = min(maps.distance(square, hangar, house=house) for hangar in hangars)
    assert squares_to_hangar(fight.battle, house=house) == rounds
    for _ in range(max(rounds, 1)):
        fight = space.next_round(fight, house=house)
    assert fight.outcome == "captured" and fight.battle.open_space.ship in hangars


def test_a_held_ship_that_the_gm_puts_on_a_hangar_is_captured():
    assert not at((19, 7)).outcome and not at((18, 7), held(MAPPED)).outcome
    assert at((19, 7), held(MAPPED)).outcome == "captured"


@pytest.mark.parametrize(
    ("facing", "port_bow"), [("up", (0, 0)), ("right", (7, 0)), ("down", (2, 7)), ("left", (0, 2))]
)
def test_hangars_turn_with_the_ship(facing, port_bow):
    assert Footprint(8, 3, ((0, 0),)).hangar_squares((0, 0), facing) == [port_bow]


def test_a_ship_turned_right_round_is_where_it_was():
    fight = MAPPED
    for facing in FACINGS:
        fight = placing.turn_vessel(fight, "Cruiser", facing)
    assert fight.battle.vessels == MAPPED.battle.vessels


def test_hangars_are_on_the_hull_and_one_always_stays():
    with pytest.raises(BadInput, match="on a square of Cruiser"):
        placing.set_hangar(MAPPED, "Cruiser", (1, 1))
    one_left = placing.set_hangar(MAPPED, "Cruiser", (19, 7), there=False)
    with pytest.raises(BadInput, match="at least one hangar"):
        placing.set_hangar(one_left, "Cruiser", (19, 9), there=False)
