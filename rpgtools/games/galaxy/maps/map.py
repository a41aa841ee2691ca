"""A map as it is saved."""

from dataclasses import dataclass
from math import hypot
from typing import Literal, NamedTuple, get_args

from ....core.document import Document
from ....core.errors import BadInput, TooLarge
from ....core.shown import Shown
from .grid import Area, Square

MOST_SQUARES = 200  # each way
MOST_WALLS = 20_000
MOST_DOORS = 500
MOST_WALL_LENGTH = 100_000  # in squares, for all walls and doors together
FURTHEST_POINT = 100_000

StationName = Literal["pilot", "gunner", "engineer"]
STATION_NAMES: tuple[StationName, ...] = get_args(StationName)


class Wall(NamedTuple):
    """A line between two points, in squares. The grid's lines are at whole numbers."""

    x1: float
    y1: float
    x2: float
    y2: float


class Door(NamedTuple):
    """A line that is a wall while it is shut."""

    x1: float
    y1: float
    x2: float
    y2: float
    open: bool = False

    @property
    def line(self) -> Wall:
        """Where it is."""
        return Wall(self.x1, self.y1, self.x2, self.y2)


class Station(NamedTuple):
    """A square of a deck plan, and the station that whoever stands there holds."""

    square: Square
    name: StationName


@dataclass(frozen=True)
class Picture:
    """A map's picture, and how the grid lines up on it. All lengths are in pixels.

    Attributes:
        hash: What the campaign keeps the picture under.
        square: The side of one square.
        left: How far from the picture's left edge the grid starts.
        top: How far from its top edge the grid starts.
    """

    hash: str
    width: int
    height: int
    square: float
    left: float = 0
    top: float = 0


@dataclass(frozen=True)
class Map(Document, Shown, kind="galaxy.map"):
    """A grid for a fight. With stations, it is a ship's deck plan.

    >>> Map("Hangar", 12, 8, walls=(Wall(5, 0, 5, 3),), doors=(Door(5, 3, 5, 4),)).holds((11, 7))
    True

    Attributes:
        width: Its columns.
        height: Its rows.
        cover: The squares that hold a piece of cover, such as a crate. Cover blocks nothing.
    """

    name: str
    width: int
    height: int
    walls: tuple[Wall, ...] = ()
    doors: tuple[Door, ...] = ()
    cover: tuple[Square, ...] = ()
    stations: tuple[Station, ...] = ()
    picture: Picture | None = None

    @property
    def area(self) -> Area:
        """All of its squares."""
        return Area(0, 0, self.width, self.height)

    def holds(self, square: Square) -> bool:
        """Whether a square is on the map."""
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def station_at(self, square: Square) -> StationName | Literal["passenger"]:
        """What someone on this square of a deck plan is."""
        for station in self.stations:
            if station.square == square:
                return station.name
        return "passenger"


def check_map(map: Map) -> Map:
    """The same map, if it is within the limits.

    Raises:
        BadInput: It has no squares, or a wall ends nowhere near it.
        TooLarge: It has too many squares, walls or doors.
    """
    if min(map.width, map.height) < 1:
        raise BadInput("A map needs at least one column and one row.")
    if max(map.width, map.height) > MOST_SQUARES:
        raise TooLarge(
            f"That map is {map.width:,} × {map.height:,} squares. "
            f"The most is {MOST_SQUARES} each way."
        )
    if len(map.walls) > MOST_WALLS:
        raise TooLarge(f"That map has {len(map.walls):,} walls. The most is {MOST_WALLS:,}.")
    if len(map.doors) > MOST_DOORS:
        raise TooLarge(f"That map has {len(map.doors):,} doors. The most is {MOST_DOORS:,}.")
    lines = [*map.walls, *(door.line for door in map.doors)]
    if not all(abs(number) <= FURTHEST_POINT for line in lines for number in line):
        raise BadInput(f"A wall or door ends over {FURTHEST_POINT:,} squares from the map.")
    across_map = hypot(map.width, map.height)
    length = sum(min(hypot(x2 - x1, y2 - y1), across_map) for x1, y1, x2, y2 in lines)
    if length > MOST_WALL_LENGTH:
        raise TooLarge(f"That map's walls run for over {MOST_WALL_LENGTH:,} squares, the most.")
    return map
