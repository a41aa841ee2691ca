"""Moving on a map: the cheapest path, and the squares in reach."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf

from ....core.house import DEFAULTS, House
from .barriers import layout
from .grid import DIAGONALS, Square
from .map import Map

# Of two paths that cost the same, the shorter on the page is taken: it is what a player would
# trace. A step's weight is its cost in the high digits and its length in the low ones.
_COST = 10**7
_STRAIGHT, _SLANTED = 10, 14


@dataclass(frozen=True)
class Path:
    """A move: its squares from start to end, and how many squares it counts as."""

    squares: tuple[Square, ...]
    cost: int


def _nearest_first(
    map: Map, start: Square, house: House, among: Container[Square] | None = None
) -> Iterator[tuple[Square, int, Square | None]]:
    """Each square that can be reached, with its cost and the square before it on the way."""
    steps_from = layout(map).steps_from
    straight = _COST + _STRAIGHT
    slanted = _COST * (1 if house[DIAGONALS] == "one" else 2) + _SLANTED
    best: dict[Square, int] = {start: 0}
    waiting: list[tuple[int, Square, Square | None]] = [(0, start, None)]
    while waiting:
        weight, square, before = heappop(waiting)
        if weight > best[square]:
            continue
        yield square, weight // _COST, before
        x, y = square
        for end in steps_from(square):
            total = weight + (straight if end[0] == x or end[1] == y else slanted)
            if total < best.get(end, inf) and (among is None or end in among):
                best[end] = total
                heappush(waiting, (total, end, square))


def reach(map: Map, start: Square, allowance: int, *, house: House = DEFAULTS) -> dict[Square, int]:
    """The squares that a move of up to `allowance` can end on, the start too, each with its cost.

    >>> reach(Map("Ledge", 5, 1), (0, 0), 2)
    {(0, 0): 0, (1, 0): 1, (2, 0): 2}
    """
    return reach_among(map, start, allowance, None, house=house)


def reach_among(
    map: Map,
    start: Square,
    allowance: int,
    among: Container[Square] | None,
    *,
    house: House = DEFAULTS,
) -> dict[Square, int]:
    """As `reach`, but stepping only on some squares. With None, on any."""
    costs = {}
    for square, cost, _ in _nearest_first(map, start, house, among):
        if cost > allowance:
            break
        costs[square] = cost
    return costs


def cheapest_path(map: Map, start: Square, end: Square, *, house: House = DEFAULTS) -> Path | None:
    """The cheapest move between two squares, or None if there is no way through.

    >>> from rpgtools.games.galaxy.maps import Wall
    >>> cheapest_path(Map("Yard", 2, 2, (Wall(1, 0, 1, 1),)), (0, 0), (1, 0))
    Path(squares=((0, 0), (0, 1), (1, 1), (1, 0)), cost=3)
    """
    return path_among(map, start, end, None, house=house)


def path_among(
    map: Map,
    start: Square,
    end: Square,
    among: Container[Square] | None,
    *,
    house: House = DEFAULTS,
) -> Path | None:
    """As `cheapest_path`, but stepping only on some squares. With None, on any."""
    came_from: dict[Square, Square | None] = {}
    for square, cost, before in _nearest_first(map, start, house, among):
        came_from[square] = before
        if square == end:
            squares = [end]
            while (previous := came_from[squares[-1]]) is not None:
                squares.append(previous)
            return Path(tuple(reversed(squares)), cost)
    return None
