"""Fog on a map, and what it leaves of the players' board."""

import random
from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.commands import galaxy, ref
from rpgtools.commands.galaxy.encounter.saving import fight_of
from rpgtools.core.dice import seeded
from rpgtools.core.errors import BadInput
from rpgtools.games.galaxy.combat import PreparedEncounter
from rpgtools.games.galaxy.maps import Door, Map, Wall
from rpgtools.seats.known.board import known_doors

from .fights import CELLS, NEAR_ROOM, TROOPER, Cells


def test_under_whole_fog_there_is_nothing_but_the_party():
    board = Cells("hand").begin().known.board
    assert (board.walls, board.doors, board.cover, board.marks) == ((), (), (), {})
    assert [token.name for token in board.tokens] == ["Ila"]


def test_lifting_and_covering_by_hand_can_be_undone():
    cells = Cells("hand").begin()
    assert (
        cells.do(galaxy.LiftFog, ((6, 1), (5, 0))).entry.summary == "The fog lifts from 4 squares"
    )
    assert cells.clear == {(5, 0), (6, 0), (5, 1), (6, 1)}
    assert cells.seen == {"Ila": (0, 0), "Trooper": (6, 1)}
    cells.do(galaxy.CoverWithFog, ((6, 1), (6, 1)))
    assert (len(cells.clear), len(cells.seen)) == (3, 1)
    cells.do(galaxy.LiftFog)
    assert (len(cells.clear), len(cells.seen)) == (24, 4)
    cells.do(galaxy.CoverWithFog)
    assert not cells.clear
    cells.campaign.undo()
    assert len(cells.clear) == 24


def test_a_room_ends_at_its_doors_even_open_ones():
    cells = Cells("hand").begin()
    cells.do(galaxy.SwingDoor, 1)
    cells.do(galaxy.LiftFogFromRoom, (1, 1))
    assert cells.clear == NEAR_ROOM


def test_fog_is_not_lifted_off_the_map_or_where_there_is_none():
    with pytest.raises(BadInput, match="has 8 columns and 3 rows"):
        Cells("hand").do(galaxy.LiftFog, ((0, 0), (8, 0)))
    with pytest.raises(BadInput, match="has no fog"):
        Cells().do(galaxy.CoverWithFog)


def test_only_what_is_on_or_beside_a_known_square_is_on_the_board():
    cells = Cells("sight").begin()
    board = cells.known.board
    assert cells.clear == NEAR_ROOM
    assert board.walls == (Wall(0, 0, 4, 0), Wall(4, 0, 4, 1), Wall(4, 2, 4, 3))
    assert (board.doors, board.cover, board.marks) == ((Door(4, 1, 4, 2),), ((1, 2),), {})
    assert known_doors(fight_of(cells.campaign, cells.encounter)) == [1]


def test_a_door_off_the_grid_shows_from_the_square_that_it_stops():
    walls, doors = (Wall(4.3, 0, 4.3, 1), Wall(4.3, 2, 4.3, 3)), (Door(4.3, 1, 4.3, 2),)
    cells = Cells("sight", replace(CELLS, walls=walls, doors=doors)).begin()
    assert (cells.clear, cells.known.board.doors) == (NEAR_ROOM, doors)


def test_squares_stay_known_but_an_enemy_shows_only_in_sight():
    cells = Cells("sight").begin()
    cells.do(galaxy.PlaceCombatant, "Ila", (0, 1))
    cells.do(galaxy.SwingDoor, 1)
    explored = cells.clear
    assert {(4, 1), (6, 1), (7, 1)} <= explored and (4, 0) not in explored
    assert cells.seen == {"Ila": (0, 1), "Trooper 2": (6, 1), "Trooper 1": (2, 2)}
    cells.do(galaxy.SwingDoor, 1, open=False)
    assert cells.clear == explored and list(cells.seen) == ["Ila", "Trooper 1"]
    assert (4, 1, 4) in cells.known.board.fog.unwatched
    cells.do(galaxy.CoverWithFog)
    assert cells.clear == NEAR_ROOM


def test_nothing_is_explored_in_the_lineup_or_by_a_hidden_ally_or_kept_in_a_copy():
    cells = Cells("sight")
    cells.do(galaxy.PlaceCombatant, "Ila", (5, 1))
    cells.do(galaxy.PlaceCombatant, "Ila", (0, 0))
    cells.do(galaxy.AddNpcs, replace(TROOPER, name="Spy"), team="party", secrecy="hidden")
    cells.do(galaxy.PlaceCombatant, "Spy", (5, 1))
    assert cells.begin().clear == NEAR_ROOM
    assert not cells.do(galaxy.KeepEncounter, "Again").one(PreparedEncounter).lifted


def test_a_walk_explores_the_way_that_it_went():
    zigzag = Map("Zigzag", 8, 3, (Wall(0, 1, 7, 1), Wall(1, 2, 8, 2)))
    cells = Cells("sight", zigzag).begin()
    cells.do(galaxy.RollMove, "Ila", dice=[6, 6])
    cells.do(galaxy.MoveTo, "Ila", (7, 2), overruled=True)
    assert len(cells.clear) == 24


def test_a_player_takes_no_short_cut_under_the_fog():
    cells = Cells("hand").begin()
    cells.do(galaxy.LiftFog, ((0, 0), (3, 2)))
    cells.do(galaxy.CoverWithFog, ((1, 0), (1, 1)))
    cells.do(galaxy.RollMove, "Ila", dice=[6, 6])
    assert cells.known.order[0].reach[2, 0] == 4
    assert cells.do(galaxy.MoveTo, "Ila", (2, 0)).entry.headline == "4 squares"


def test_reach_and_auras_stop_at_the_fog():
    cells = Cells("hand")
    cells.do(galaxy.AddNpcs, replace(TROOPER, name="Sith", karma=-(10**7)))
    cells.do(galaxy.PlaceCombatant, "Sith", (3, 0))
    cells.begin().do(galaxy.LiftFog, ((0, 0), (3, 0)))
    cells.do(galaxy.CoverWithFog, ((2, 0), (2, 0)))
    cells.do(galaxy.RollMove, "Ila", dice=[6, 6])
    assert cells.known.order[0].reach == {(0, 0): 0, (1, 0): 1}
    assert set(cells.known.board.tokens[-1].aura) == {(0, 0), (1, 0), (3, 0)}


def test_an_attack_from_under_fog_lifts_the_attackers_square():
    cells = Cells("hand").begin()
    cells.do(galaxy.MakeAttack, "Trooper 3", targets=("Ila",), dice=seeded(1))
    assert (cells.clear, cells.seen["Trooper"]) == ({(2, 2)}, (2, 2))


def test_a_new_map_can_come_covered():
    cells = Cells().begin()
    cells.do(galaxy.SetEncounterMap, None)
    cells.do(galaxy.SetEncounterMap, ref(cells.map), "hand")
    assert not cells.clear


def test_a_move_on_the_largest_map_adds_under_5_kb():
    chance = random.Random(1)
    corners = [(chance.randrange(200), chance.randrange(200)) for _ in range(1500)]
    walls = tuple(Wall(x, y, x + n % 2, y + 1 - n % 2) for n, (x, y) in enumerate(corners))
    cells = Cells("sight", Map("Pillars", 200, 200, walls), Campaign()).begin()
    database = cells.campaign._database

    def size():
        return database.value("PRAGMA page_count") * database.value("PRAGMA page_size")

    cells.do(galaxy.PlaceCombatant, "Ila", (38, 100))
    before = size()
    for step in range(8):
        cells.do(galaxy.PlaceCombatant, "Ila", (50 + 12 * step, 100))
    assert len(cells.clear) > 5000 and (size() - before) / 8 < 5000
