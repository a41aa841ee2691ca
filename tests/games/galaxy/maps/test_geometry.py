from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpgtools import BadInput, House, TooLarge
from rpgtools.games.galaxy import maps
from rpgtools.games.galaxy.maps import Area, Door, Map, Station, Wall
from rpgtools.games.galaxy.maps.barriers import layout
from rpgtools.games.galaxy.maps.map import check_map

TWO = House({"galaxy.diagonals": "two"})
SIZE = 6

# Halves and quarters often meet a square's centre or a way's line exactly; tenths are not exact
# as floats.
coordinates = st.one_of(
    st.integers(-2, 14).map(lambda n: n / 2),
    st.integers(-4, 28).map(lambda n: n / 4),
    st.integers(-10, 70).map(lambda n: n / 10),
)
walls = st.builds(Wall, coordinates, coordinates, coordinates, coordinates)
doors = st.builds(lambda wall, is_open: Door(*wall, is_open), walls, st.booleans())
boards = st.builds(
    lambda walls, doors: Map("Any", SIZE, SIZE, tuple(walls), tuple(doors)),
    st.lists(walls, max_size=4),
    st.lists(doors, max_size=2),
)
squares = st.tuples(st.integers(0, SIZE - 1), st.integers(0, SIZE - 1))
quick = settings(max_examples=60, derandomize=True, deadline=None)


def meets(start, end, wall):
    """Solves for where two lines cross, in fractions: another method than the rules' own."""
    a, b = ([Fraction(2 * n + 1, 2) for n in square] for square in (start, end))
    x1, y1, x2, y2 = (Fraction(str(n)) for n in wall[:4])

    def lies_on(point, first, second):
        (x, y), (px, py), (qx, qy) = point, first, second
        in_line = (qx - px) * (y - py) == (qy - py) * (x - px)
        return in_line and (x - px) * (x - qx) <= 0 and (y - py) * (y - qy) <= 0

    divisor = (b[0] - a[0]) * (y2 - y1) - (b[1] - a[1]) * (x2 - x1)
    if divisor == 0:
        ends = (x1, y1), (x2, y2)
        return any(lies_on(p, a, b) for p in ends) or any(lies_on(p, *ends) for p in (a, b))
    along_way = ((x1 - a[0]) * (y2 - y1) - (y1 - a[1]) * (x2 - x1)) / divisor
    along_wall = ((x1 - a[0]) * (b[1] - a[1]) - (y1 - a[1]) * (b[0] - a[0])) / divisor
    return 0 <= along_way <= 1 and 0 <= along_wall <= 1


def is_clear(board, start, end):
    shut = [door for door in board.doors if not door.open]
    return not any(meets(start, end, line) for line in (*board.walls, *shut))


@quick
@given(boards, squares)
def test_sight_and_steps_agree_with_solving_for_the_crossing(board, origin):
    everywhere = board.area.squares
    clear = {square for square in everywhere if is_clear(board, origin, square)}
    assert maps.in_sight(board, origin, everywhere) == clear
    assert {square for square in everywhere if maps.clear_way(board, square, origin)} == clear
    next_to = {square for square in clear if maps.distance(origin, square) == 1}
    assert set(layout(board).steps_from(origin)) == next_to


@quick
@given(boards, squares, squares, st.sampled_from([House(), TWO]))
def test_no_step_leads_to_a_cheaper_path(board, start, end, house):
    costs = maps.reach(board, start, 999, house=house)
    for square, cost in costs.items():
        for after in layout(board).steps_from(square):
            assert costs[after] <= cost + maps.distance(square, after, house=house)
    path = maps.cheapest_path(board, start, end, house=house)
    if end not in costs:
        assert path is None
        return
    steps = list(pairwise(path.squares))
    assert (path.squares[0], path.squares[-1]) == (start, end)
    assert all(maps.adjacent(*step) and is_clear(board, *step) for step in steps)
    assert path.cost == costs[end] == sum(maps.distance(*step, house=house) for step in steps)


def test_a_path_across_open_ground_does_not_wander():
    path = maps.cheapest_path(Map("Yard", 9, 9), (0, 4), (4, 4))
    assert path.squares == ((0, 4), (1, 4), (2, 4), (3, 4), (4, 4))


def test_a_door_is_a_wall_only_while_shut():
    shut = Map("Hall", 2, 1, doors=(Door(1, 0, 1, 1),))
    opened = maps.set_door(shut, 0, open=True)
    assert [maps.clear_way(one, (0, 0), (1, 0)) for one in (shut, opened)] == [False, True]
    assert maps.cheapest_path(shut, (0, 0), (1, 0)) is None
    with pytest.raises(BadInput, match="no such door"):
        maps.set_door(shut, 1, open=True)


def test_equal_maps_share_one_index():
    board = Map("Hall", 5, 5, (Wall(1, 0, 1, 3),))
    assert layout(board) is layout(replace(board, name="Copy", walls=(Wall(1.0, 0, 1, 3),)))


@pytest.mark.parametrize(
    ("things", "covered"),
    [
        ({}, False),
        ({"cover": ((4, 4),)}, True),
        ({"cover": ((5, 3),)}, True),
        ({"cover": ((6, 4),)}, False),
        ({"walls": (Wall(5, 0, 5, 9),)}, True),
        ({"walls": (Wall(5, 5, 9, 9),)}, True),
        ({"walls": (Wall(5.5, 0, 5.5, 9),)}, True),
        ({"walls": (Wall(6, 0, 6, 9),)}, False),
        ({"walls": (Wall(3, 9, 9, 3),)}, False),
        ({"doors": (Door(4, 4, 5, 4),)}, True),
        ({"doors": (Door(4, 4, 5, 4, open=True),)}, False),
    ],
)
def test_cover_is_on_or_beside_the_square(things, covered):
    assert maps.has_cover(Map("Yard", 9, 9, **things), (4, 4)) is covered


def test_a_blast_stops_at_walls_and_at_the_edge():
    board = Map("Yard", 4, 3, (Wall(2, 0, 2, 3),))
    assert maps.blast(board, (1, 0), 1) == {(0, 0), (1, 0), (0, 1), (1, 1)}
    assert maps.blast(board, (1, 0), 1, house=TWO) == {(0, 0), (1, 0), (1, 1)}


def test_distance_between_two_hulls_is_between_their_nearest_squares():
    assert maps.distance(Area(0, 0, 3, 2), Area(5, 4, 2, 2)) == 3
    assert maps.distance(Area(0, 0, 3, 2), Area(5, 4, 2, 2), house=TWO) == 6
    assert maps.distance(Area(0, 0, 3, 2), (2, 1)) == 0


def test_whoever_is_not_on_a_station_is_a_passenger():
    deck = Map("Deck", 3, 3, stations=(Station((1, 0), "pilot"),))
    assert [deck.station_at(square) for square in ((1, 0), (1, 1))] == ["pilot", "passenger"]


@pytest.mark.parametrize("facing", ["up", "right", "down", "left"])
@pytest.mark.parametrize("house", [House(), TWO])
def test_a_field_of_fire_is_where_its_side_reaches(facing, house):
    hull, space = Area(4, 3, 3, 2), Area(0, 0, 10, 9)
    ranges = {"Bow": 5, "Starboard": 2, "Aft": 0, "Port": 3}
    assert maps.sides_reaching(hull, facing, ranges, (5, 4), house=house) == tuple(ranges)
    for side, furthest in ranges.items():
        assert maps.field_of_fire(hull, facing, side, furthest, space, house=house) == [
            square
            for square in space.squares
            if not hull.holds(square)
            and side in maps.sides_reaching(hull, facing, ranges, square, house=house)
        ]


@pytest.mark.parametrize(
    ("board", "error", "cause"),
    [
        (Map("", 0, 5), BadInput, "at least one column"),
        (Map("", 201, 5), TooLarge, "201 × 5 squares"),
        (Map("", 5, 5, (Wall(0, 0, 1, 1),) * 20_001), TooLarge, "20,001 walls"),
        (Map("", 5, 5, doors=(Door(0, 0, 1, 1),) * 501), TooLarge, "501 doors"),
        (Map("", 5, 5, (Wall(0, 0, float("nan"), 1),)), BadInput, "ends over"),
        (Map("", 200, 200, (Wall(0, 0, 200, 0),) * 501), TooLarge, "run for over"),
    ],
)
def test_limits(board, error, cause):
    with pytest.raises(error, match=cause):
        check_map(board)
