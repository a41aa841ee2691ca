from hypothesis import example, given, settings
from hypothesis import strategies as st

from rpgtools.games.galaxy.maps import Area, Door, Map, Wall, in_sight
from rpgtools.games.galaxy.maps.regions import Region, unpacked
from rpgtools.games.galaxy.maps.vision import seen_from

SIDE = 28
squares = st.tuples(st.integers(0, SIDE - 1), st.integers(0, SIDE - 1))
halves = st.integers(0, 2 * SIDE).map(lambda number: number / 2)
steps = st.integers(-12, 12).map(lambda number: number / 2)
walls = st.builds(lambda x, y, dx, dy: Wall(x, y, x + dx, y + dy), halves, halves, steps, steps)
ROOM = [Wall(2, 2, 7, 2), Wall(7, 2, 7, 7), Wall(7, 7, 2, 7), Wall(2, 7, 2, 2)]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(walls, max_size=40), squares)
@example(ROOM, (4, 4))
@example([*ROOM[:3], Wall(2, 7, 2, 4.6), Wall(2, 4.4, 2, 2)], (4, 4))
@example([ROOM[0], *ROOM[2:], Wall(7, 2, 7, 4.49), Wall(7, 4.51, 7, 7)], (4, 4))
def test_looking_outward_finds_just_what_testing_every_square_does(lines, eye):
    yard = Map("Yard", SIDE, SIDE, tuple(lines))
    assert set(seen_from(yard, eye)) == in_sight(yard, eye, yard.area.squares) | {eye}


def test_only_a_shut_door_blocks_and_sight_ends_at_50_squares():
    seen = [
        len(seen_from(Map("Passage", 60, 1, doors=(Door(3, 0, 3, 1, is_open),)), (0, 0)))
        for is_open in (False, True)
    ]
    assert seen == [3, 51]


anywhere = st.sets(st.tuples(*[st.sampled_from([0, 1, 7, 8, 198, 199])] * 2))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(anywhere, anywhere)
def test_a_region_acts_as_a_set_and_survives_packing(first, second):
    one, other = Region.of(first), Region.of(second)
    assert (set(one | other), set(one & other), set(one - other)) == (
        first | second,
        first & second,
        first - second,
    )
    assert {square for square in second if square in one} == first & second
    assert unpacked(one.packed(), other.packed()) == one | other


def test_nothing_off_the_map_is_in_a_region_and_damaged_text_lifts_nothing():
    whole = Region.filling(Area(0, 0, 200, 200))
    assert not any(square in whole for square in [(-1, 1), (200, 0), (208, 0), (0, -1), None])
    assert not unpacked("not packed", "é", "eJw=")
