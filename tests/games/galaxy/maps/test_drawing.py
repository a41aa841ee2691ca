from dataclasses import replace

import pytest

from rpgtools import BadInput, TooLarge
from rpgtools.games.galaxy import maps
from rpgtools.games.galaxy.maps import Door, Map, Station, Wall, drawing
from rpgtools.games.galaxy.maps.erasing import erase

BLANK = Map("Yard", 10, 8)
HALL = Map(
    "Hall",
    10,
    8,
    (Wall(5, 0, 5, 4), Wall(5, 5, 5, 8), Wall(0, 6, 5, 6)),
    (Door(5, 4, 5, 5),),
    cover=((1, 1), (7, 7)),
    stations=(Station((2, 2), "pilot"),),
)


def test_a_door_makes_its_own_gap_in_a_wall():
    walled = drawing.add_wall(BLANK, (5, 8), (5, 0))
    with_door = drawing.add_door(walled, (5, 3), (5, 4))
    assert with_door.walls == (Wall(5, 8, 5, 4), Wall(5, 3, 5, 0))
    assert maps.clear_way(maps.set_door(with_door, 0, open=True), (4, 3), (5, 3))
    assert drawing.add_door(with_door, (5, 2), (5, 4)).doors == (Door(5, 2, 5, 4),)


def test_a_room_shares_a_wall_and_spares_its_door():
    added = drawing.add_room(HALL, (8, 6), (5, 3)).walls[len(HALL.walls) :]
    assert added == (Wall(8, 6, 5, 6), Wall(8, 3, 5, 3), Wall(8, 6, 8, 3))


def test_cover_fills_a_rectangle_once():
    covered = drawing.add_cover(HALL, (2, 1), (1, 0))
    assert sorted(covered.cover) == [(1, 0), (1, 1), (2, 0), (2, 1), (7, 7)]


def test_a_square_holds_one_station():
    assert drawing.set_station(HALL, (2, 2), "gunner").stations == (Station((2, 2), "gunner"),)


def test_shrinking_drops_what_falls_outside():
    assert drawing.resize(HALL, 2, 8) == replace(HALL, width=2, cover=((1, 1),), stations=())


@pytest.mark.parametrize(
    ("start", "end", "changes"),
    [
        ((5.1, 4.5), (5.1, 4.5), {"doors": ()}),
        ((1.5, 1.4), (1.6, 1.5), {"cover": ((7, 7),)}),
        ((2.5, 2.5), (2.5, 2.5), {"stations": ()}),
        ((2.3, 6.2), (2.3, 6.2), {"walls": (*HALL.walls[:2], (0, 6, 2, 6), (3, 6, 5, 6))}),
        ((5, 8.1), (5, 8.1), {"walls": (HALL.walls[0], HALL.walls[2], (5, 5, 5, 7))}),
        ((4.9, 5.1), (5.1, 7.9), {"walls": (HALL.walls[0], HALL.walls[2])}),
        (
            (9, 9),
            (3, 3),
            {"walls": ((5, 0, 5, 3), (0, 6, 3, 6)), "doors": (), "cover": ((1, 1),)},
        ),
    ],
)
def test_erasing(start, end, changes):
    assert erase(HALL, start, end) == replace(HALL, **changes)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: erase(HALL, (8.5, 1.5), (8.5, 1.5)), "nothing to erase"),
        (lambda: drawing.add_wall(HALL, (5, 1), (5, 6)), "there already"),
        (lambda: drawing.add_wall(HALL, (1, 1), (1, 1)), "two different ends"),
        (lambda: drawing.add_door(HALL, (1, 1), (1, 1e308)), "ends over"),
        (lambda: drawing.add_room(HALL, (1, 1), (1, 4)), "opposite corners"),
        (lambda: drawing.add_cover(HALL, (1, 1), (10, 4)), "no column 11, row 5"),
        (lambda: drawing.resize(HALL, 10, 201), "The most is 200"),
    ],
)
def test_refusals(change, cause):
    with pytest.raises((BadInput, TooLarge), match=cause):
        change()
