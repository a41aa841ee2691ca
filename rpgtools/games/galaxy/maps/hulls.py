"""Which sides of a capital ship reach a craft in open space."""

from collections.abc import Mapping
from typing import Literal, get_args

from ....core.errors import BadInput
from ....core.house import DEFAULTS, House
from .grid import Area, Square, distance, within

Facing = Literal["up", "right", "down", "left"]
"""Where on the map a capital ship's bow points."""

FACINGS: tuple[Facing, ...] = get_args(Facing)
SIDES = ("Bow", "Starboard", "Aft", "Port")


def _edge(facing: Facing, side: str) -> Facing:
    """Which way a side looks. Sides and facings both go clockwise."""
    if side not in SIDES:
        raise BadInput(f"A ship's sides are {', '.join(SIDES)}, not “{side}”.")
    return FACINGS[(FACINGS.index(facing) + SIDES.index(side)) % len(FACINGS)]


def _beyond(hull: Area, edge: Facing, square: Square) -> bool:
    x, y = square
    match edge:
        case "up":
            return y < hull.y
        case "right":
            return x > hull.right
        case "down":
            return y > hull.bottom
        case "left":
            return x < hull.x


def sides_reaching(
    hull: Area, facing: Facing, ranges: Mapping[str, int], craft: Square, *, house: House = DEFAULTS
) -> tuple[str, ...]:
    """The sides that can fire on a craft, in the order of `ranges`.

    A side reaches what is beyond its own edge and within its range. All reach a craft over the
    hull.

    >>> ranges = {"Bow": 7, "Starboard": 2, "Aft": 7, "Port": 6}
    >>> sides_reaching(Area(6, 8, 3, 2), "down", ranges, (4, 10))
    ('Bow', 'Starboard')

    Raises:
        BadInput: `ranges` names something other than Bow, Starboard, Aft or Port.
    """
    away = distance(hull, craft, house=house)
    return tuple(
        side
        for side, furthest in ranges.items()
        if (_beyond(hull, _edge(facing, side), craft) and away <= furthest) or away == 0
    )


def field_of_fire(
    hull: Area, facing: Facing, side: str, furthest: int, bounds: Area, *, house: House = DEFAULTS
) -> list[Square]:
    """The squares of `bounds`, apart from the hull's own, that one side reaches with some range."""
    edge = _edge(facing, side)
    in_range = within(hull, furthest, bounds, house=house)
    return [square for square in in_range if _beyond(hull, edge, square)]
