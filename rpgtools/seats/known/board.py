"""As much of a map as the fog has lifted from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil, floor, hypot
from typing import NamedTuple

from ...core.board import Backdrop, Board, Token
from ...games.galaxy.combat import Fight
from ...games.galaxy.combat.fog import lifted
from ...games.galaxy.maps import Door, Map, Square, Wall
from ...games.galaxy.maps.display import board_of
from ...games.galaxy.maps.regions import Region
from .combatants import KnownCombatant


class _Piece(NamedTuple):
    """The part of a wall that is in one square, and the squares on its two sides."""

    line: Wall
    near: Square
    far: Square


def _crossings(start: float, end: float, size: int) -> Iterator[float]:
    """How far along a wall, from 0 to 1, it crosses each of a map's lines that run one way."""
    low, high = sorted((start, end))
    for line in range(max(floor(low) + 1, 0), min(ceil(high), size + 1)):
        yield (line - start) / (end - start)


def _pieces(wall: Wall, width: int, height: int) -> tuple[_Piece, ...]:
    x1, y1, x2, y2 = wall
    across, down = x2 - x1, y2 - y1
    length = hypot(across, down)
    if not length:
        return ()
    side_x, side_y = -down / length / 2, across / length / 2
    cuts = sorted({0.0, 1.0, *_crossings(x1, x2, width), *_crossings(y1, y2, height)})
    points = [(round(x1 + across * cut, 6), round(y1 + down * cut, 6)) for cut in cuts]
    pieces = []
    for start, end in pairwise(points):
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        near, far = (floor(x + side_x), floor(y + side_y)), (floor(x - side_x), floor(y - side_y))
        pieces.append(_Piece(Wall(*start, *end), near, far))
    return tuple(pieces)


@lru_cache(maxsize=4)
def _cut_up(walls: tuple[Wall, ...], width: int, height: int) -> list[tuple[_Piece, ...]]:
    return [_pieces(wall, width, height) for wall in walls]


@lru_cache(maxsize=2)
def _squares(clear: Region) -> frozenset[Square]:
    return frozenset(clear)


def _known_parts(pieces: Sequence[_Piece], clear: frozenset[Square]) -> Iterator[Wall]:
    """The stretches of a wall that have a known square on one side or the other."""
    for known, run in groupby(pieces, lambda piece: piece.near in clear or piece.far in clear):
        if known:
            lines = [piece.line for piece in run]
            yield Wall(lines[0].x1, lines[0].y1, lines[-1].x2, lines[-1].y2)


def _doors(map: Map, clear: Region) -> dict[int, Door]:
    """By its real place, as much of each door as is known."""
    lines, doors = tuple(door.line for door in map.doors), {}
    for place, pieces in enumerate(_cut_up(lines, map.width, map.height)):
        if part := next(_known_parts(pieces, _squares(clear)), None):
            doors[place] = Door(*part, map.doors[place].open)
    return doors


def known_doors(fight: Fight) -> list[int]:
    """For each door on the players' board, its place among the real map's. It is not for them."""
    map, clear = fight.ground, lifted(fight)
    if not map:
        return []
    return list(range(len(map.doors)) if clear is None else _doors(map, clear))


@lru_cache(maxsize=2)
def known_map(map: Map, clear: Region | None) -> Map:
    """A map with no name and no picture, and only what is on or beside its `clear` squares."""
    if clear is None:
        return Map(
            "the fight", map.width, map.height, map.walls, map.doors, map.cover, map.stations
        )
    squares, walls = _squares(clear), _cut_up(map.walls, map.width, map.height)
    return Map(
        "the fight",
        map.width,
        map.height,
        tuple(part for pieces in walls for part in _known_parts(pieces, squares)),
        tuple(_doors(map, clear).values()),
        tuple(square for square in map.cover if square in squares),
        tuple(station for station in map.stations if station.square in squares),
    )


def known_board(known: Map, tiles: tuple[Backdrop, ...]) -> Board:
    """A `known_map` with no one on it."""
    return replace(board_of(known), tiles=tiles)


def token_of(one: KnownCombatant) -> Token:
    """The token of someone who is on a map. It says no more than their line in the order."""
    assert one.square
    return Token(
        one.key,
        one.name,
        one.square,
        "blue" if one.team == "party" else "red",
        health=(one.health.left, one.health.most) if one.health else None,
        health_word=one.health.word if one.health else "",
        badges=one.marks,
        current=one.current,
        down=one.status != "standing",
        movable=False,
    )
