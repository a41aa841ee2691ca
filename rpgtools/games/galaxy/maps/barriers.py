"""A map's walls and shut doors, indexed so that paths and sight are quick."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from .grid import Area, Square
from .lines import UNIT, Line, exact, squares_touched, touch, way
from .map import Door, Map, Wall

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


@dataclass(frozen=True)
class _Lines:
    """What an index is made from. Thousands of walls are slow to hash, and quick to compare."""

    bounds: Area
    walls: tuple[Wall, ...] = field(hash=False)


class Barriers:
    """Some lines on a map of some size, with the squares that each one touches."""

    def __init__(self, lines: _Lines) -> None:
        self._bounds = lines.bounds
        self._boxed: list[tuple[int, int, int, int, Line]] = []
        self._by_square: dict[Square, list[Line]] = defaultdict(list)
        self._steps: dict[Square, tuple[Square, ...]] = {}
        for line in map(exact, lines.walls):
            left, right = sorted((line[0] // UNIT, line[2] // UNIT))
            top, bottom = sorted((line[1] // UNIT, line[3] // UNIT))
            self._boxed.append((left, top, right, bottom, line))
            for square in squares_touched(line, self._bounds.width, self._bounds.height):
                self._by_square[square].append(line)

    def near(self, area: Area) -> list[Line]:
        """Every line that comes inside an area, and perhaps some more."""
        on_map = self._bounds.holds(area[:2]) and self._bounds.holds((area.right, area.bottom))
        if on_map and area.width * area.height < len(self._boxed):
            lines = (line for square in area.squares for line in self._by_square.get(square, ()))
            return list(dict.fromkeys(lines))
        first_column, first_row, last_column, last_row = area.x, area.y, area.right, area.bottom
        return [
            line
            for left, top, right, bottom, line in self._boxed
            if left <= last_column
            and right >= first_column
            and top <= last_row
            and bottom >= first_row
        ]

    def stops(self, start: Square, end: Square) -> bool:
        """Whether a line is in the way of a step between two squares next to each other."""
        lines = (*self._by_square.get(start, ()), *self._by_square.get(end, ()))
        if not lines:
            return False
        step = way(start, end)
        return any(touch(step, line) for line in lines)

    def steps_from(self, square: Square) -> tuple[Square, ...]:
        """The next squares on the map that these lines leave a clear way to."""
        if square not in self._steps:
            around = [(square[0] + across, square[1] + down) for across, down in _STEPS]
            self._steps[square] = tuple(
                end for end in around if self._bounds.holds(end) and not self.stops(square, end)
            )
        return self._steps[square]


class Layout:
    """What is in the way on one map.

    Walls and doors are indexed apart, so that opening a door leaves the walls' index good.
    """

    def __init__(self, walls: Barriers, doors: Barriers) -> None:
        self._walls, self._doors = walls, doors
        self._steps: dict[Square, tuple[Square, ...]] = {}

    def near(self, area: Area) -> list[Line]:
        """Every wall and shut door that comes inside an area, and perhaps some more."""
        return self._walls.near(area) + self._doors.near(area)

    def steps_from(self, square: Square) -> tuple[Square, ...]:
        """The squares that one step can reach."""
        if square not in self._steps:
            ends = self._walls.steps_from(square)
            self._steps[square] = tuple(end for end in ends if not self._doors.stops(square, end))
        return self._steps[square]


_barriers = lru_cache(maxsize=8)(Barriers)


@lru_cache(maxsize=4)
def _layout(walls: _Lines, doors: tuple[Door, ...]) -> Layout:
    shut = _Lines(walls.bounds, tuple(door.line for door in doors if not door.open))
    return Layout(_barriers(walls), _barriers(shut))


def layout(map: Map) -> Layout:
    """A map's index. Equal maps share one, so a map loaded again is not indexed again."""
    return _layout(_Lines(map.area, map.walls), tuple(map.doors))
