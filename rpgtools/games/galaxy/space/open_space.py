"""A battle's map: where everything is, how far apart, and which sides reach what.

Here a blank name means the party's ship.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ....core.errors import BadInput, TooLarge
from ....core.house import DEFAULTS, House
from ..maps import Area, Square, distance, sides_reaching
from ..maps.map import MOST_SQUARES
from .battle import Battle, OpenSpace
from .vessels import Vessel

RULE = "galaxy.open-space"

ROOM = 6  # squares added beyond whatever comes to an edge
_ELBOW_ROOM = 3
_ROOMY = 100  # past this many squares across, empty space is dropped as more is added
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def map_of(battle: Battle) -> OpenSpace:
    """A battle's map. Refuses a battle that has none."""
    if battle.open_space is None:
        raise BadInput(f"{battle.name} has no map.")
    return battle.open_space


def area_of(battle: Battle, name: str = "") -> Area:
    """The squares that a vessel covers."""
    ship = map_of(battle).ship
    return battle.vessel(name).area if name else Area(*ship)


def middle(area: Area) -> Square:
    """The square at an area's centre, or just short of it."""
    return area.x + (area.width - 1) // 2, area.y + (area.height - 1) // 2


def put(battle: Battle, name: str, corner: Square) -> Battle:
    """A battle with a vessel's top left corner on a square. Follow it with `charted`."""
    if name:
        return battle.changed(name, replace(battle.vessel(name), square=corner))
    return replace(battle, open_space=replace(map_of(battle), ship=corner))


def reaching(
    battle: Battle, vessel: Vessel, target: str = "", *, house: House = DEFAULTS
) -> tuple[str, ...]:
    """The sides of a capital ship that reach any square of a target on the map."""
    found = {
        side
        for square in area_of(battle, target).squares
        for side in sides_reaching(vessel.area, vessel.facing, vessel.ranges, square, house=house)
    }
    return tuple(side for side in vessel.ranges if side in found)


def nearness(start: Square | Area, end: Square | Area, house: House) -> tuple[int, int]:
    """A distance to sort by. Of equal ones, the straighter comes first."""
    along_rows_and_columns = House({"galaxy.diagonals": "two"})
    return distance(start, end, house=house), distance(start, end, house=along_rows_and_columns)


def course(
    start: Area, squares: int, worse: Callable[[Area], tuple[int, int]], house: House
) -> list[Square]:
    """The corners that something passes, taking its best step for as long as one helps."""
    steps = [step for step in _STEPS if distance((0, 0), step, house=house) == 1]
    at, passed = start, [(start.x, start.y)]
    for _ in range(min(squares, MOST_SQUARES)):
        best = min((at._replace(x=at.x + x, y=at.y + y) for x, y in steps), key=worse)
        if worse(best) >= worse(at):
            break
        at = best
        passed.append((at.x, at.y))
    return passed


def beam_path(battle: Battle, *, house: House = DEFAULTS) -> list[Square]:
    """The squares from a held ship to its holder's nearest hangar, with both ends."""
    ship = area_of(battle)
    hangar = min(battle.vessel(battle.holder).hangars, key=lambda one: nearness(ship, one, house))
    return course(ship, MOST_SQUARES, lambda at: nearness(at, hangar, house), house)


def squares_to_hangar(battle: Battle, *, house: House = DEFAULTS) -> int:
    """How far a held ship is from capture, with or without a map."""
    if battle.open_space:
        return len(beam_path(battle, house=house)) - 1
    return battle.vessel(battle.holder).distance


def _berths(vessel: Vessel, ship: Square, house: House) -> Iterator[Vessel]:
    """Places at a vessel's distance: enemies right of the ship, allies left, the level first."""
    vessel = replace(vessel, facing="right" if vessel.friendly else "left", square=(0, 0))
    size, away = vessel.area, vessel.distance
    for rows in range(0, 2 * min(away, _ROOMY) + 1):
        down = (rows + 1) // 2 if rows % 2 else -rows // 2
        top = ship[1] + down - size.height // 2
        gap = distance(Area(ship[0], top, 1, size.height), ship)
        for across in (away, away - gap):
            left = ship[0] - across - size.width + 1 if vessel.friendly else ship[0] + across
            placed = replace(vessel, square=(left, top))
            if distance(placed.area, ship, house=house) == away:
                yield placed


def _elbow_room(taken: list[Area], vessel: Vessel) -> int:
    """How far a vessel is from the nearest other, up to as much as it needs."""
    return min([_ELBOW_ROOM, *(distance(vessel.area, area) for area in taken)])


def _shown(battle: Battle) -> list[Vessel]:
    return [vessel for vessel in battle.vessels if vessel.secrecy == "shown"]


def _with_everyone_placed(battle: Battle, house: House) -> Battle:
    for vessel in battle.vessels:
        if vessel.square is None:
            # Making way for a hidden vessel would show the players where it is.
            others = battle.vessels if vessel.secrecy != "shown" else _shown(battle)
            taken = [other.area for other in others if other.square]
            berths = _berths(vessel, map_of(battle).ship, house)
            battle = battle.changed(vessel.name, max(berths, key=partial(_elbow_room, taken)))
    return battle


def _span(size: int, first: int, last: int) -> range:
    """The columns or rows that leave room round some occupied ones."""
    start = first - ROOM if first <= 0 else 0
    stop = last + ROOM + 1 if last >= size - 1 else size
    if stop - start > max(_ROOMY, size):
        start, stop = max(start, first - ROOM), min(stop, last + ROOM + 1)
    if stop - start > MOST_SQUARES:
        raise TooLarge(
            f"Open space can be {MOST_SQUARES} squares across at most. "
            "For ships further apart, fight without the map."
        )
    return range(start, stop)


def _with_room(battle: Battle) -> Battle:
    space = map_of(battle)
    areas = [area_of(battle), *(vessel.area for vessel in _shown(battle))]
    # The players would see the map grow, so a hidden vessel counts as a square smaller all round.
    hidden = [vessel.area for vessel in battle.vessels if vessel.secrecy != "shown"]
    areas += [Area(one.x + 1, one.y + 1, one.width - 2, one.height - 2) for one in hidden]
    columns = _span(space.width, min(one.x for one in areas), max(one.right for one in areas))
    rows = _span(space.height, min(one.y for one in areas), max(one.bottom for one in areas))

    def shifted(area: Area) -> Square:
        return area.x - columns.start, area.y - rows.start

    return replace(
        battle,
        vessels=tuple(replace(one, square=shifted(one.area)) for one in battle.vessels),
        open_space=replace(space, ship=shifted(areas[0]), width=len(columns), height=len(rows)),
    )


def measured(battle: Battle, *, house: House = DEFAULTS) -> Battle:
    """A battle whose distances are those of its map, if it has one."""
    if not battle.open_space:
        return battle
    ship = battle.open_space.ship
    vessels = (
        replace(one, distance=distance(one.area, ship, house=house)) for one in battle.vessels
    )
    return replace(battle, vessels=tuple(vessels))


def charted(battle: Battle, *, house: House = DEFAULTS) -> Battle:
    """A battle in step with its map, if it has one.

    Newcomers get a place at their distance, the map grows where anything has come to its edge,
    and distances are measured again.

    Raises:
        TooLarge: The ships are too far apart for a map.
    """
    if not battle.open_space:
        return battle
    return measured(_with_room(_with_everyone_placed(battle, house)), house=house)
