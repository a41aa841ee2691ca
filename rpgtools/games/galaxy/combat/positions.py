"""Where everyone is on a fight's map, and the GM's word on that and on its doors."""

from dataclasses import replace

from ....core.errors import BadInput
from ..maps import Map, Square, reach
from ..maps.grid import square_name
from .encounter import Team
from .fight import Fight

_CROWD = 8  # newcomers look this many squares around their side for room


def _rally_point(fight: Fight, map: Map, team: Team) -> Square:
    """Where a side's newcomers gather: by its first member, or else on its half of the map."""
    for one in fight.encounter.combatants:
        if one.team == team and one.square:
            return one.square
    column = map.width // 4 if team == "party" else map.width * 3 // 4
    return column, map.height // 2


def seat_everyone(fight: Fight) -> Fight:
    """Find a free square for each who has none on the map, as on joining or when it has shrunk."""
    map = fight.ground
    if not map:
        return fight
    for one in fight.encounter.combatants:
        if one.square and not map.holds(one.square):
            fight = fight.changed(one.key, square=None)
    for one in fight.encounter.combatants:
        if one.square:
            continue
        point = _rally_point(fight, map, one.team)
        taken = {other.square for other in fight.encounter.combatants}
        free = (square for square in reach(map, point, _CROWD) if square not in taken)
        fight = fight.changed(one.key, square=next(free, point))
    for one in fight.encounter.combatants:
        if one.carrying and fight[one.carrying].square != one.square:
            fight = fight.changed(one.carrying, square=one.square)
    return fight


def use_map(fight: Fight, map: Map | None) -> Fight:
    """Play a fight on a map, with each side on its own half to begin with, or on none."""
    name = fight.encounter.name
    if map and map == fight.map and map.id == fight.encounter.map:
        return fight.after(f"{name} stays on {map.name}")
    combatants = tuple(replace(one, square=None) for one in fight.encounter.combatants)
    map_id = map.id if map else ""
    fight = fight.with_encounter(combatants=combatants, map=map_id, doors=(), lifted=())
    fight = seat_everyone(replace(fight, map=map))
    return fight.after(f"{name} is played on {map.name}" if map else f"{name} has no map")


def check_square(fight: Fight, square: Square) -> Map:
    """The fight's map, if it has one and the square is on it."""
    map = fight.ground
    if not map:
        raise BadInput(f"{fight.encounter.name} has no map.")
    if not map.holds(square):
        raise BadInput(f"{map.name} has {map.width} columns and {map.height} rows.")
    return map


def put_on(fight: Fight, key: str, square: Square) -> Fight:
    """With a combatant, and anyone they carry, on a square. No rule is checked."""
    if load := fight[key].carrying:
        fight = fight.changed(load, square=square)
    return fight.changed(key, square=square)


def place(fight: Fight, key: str, square: Square) -> Fight:
    """Put a combatant on any square by the GM's word. Someone being carried is set down."""
    check_square(fight, square)
    if carrier := fight.carrier(key):
        fight = fight.changed(carrier, carrying="")
    summary = f"The GM moves {fight.name(key)} to {square_name(square)}"
    return put_on(fight, key, square).after(summary)


def swing_door(fight: Fight, door: int, *, open: bool) -> Fight:
    """Open or shut a door, for this fight alone. `door` is its place among the map's doors."""
    if not fight.map or not 0 <= door < len(fight.map.doors):
        raise BadInput(f"{fight.encounter.name} has no such door.")
    drawn = fight.map.doors[door]
    swung = [other for other in fight.encounter.doors if other.line != drawn.line]
    if open != drawn.open:
        swung.append(drawn._replace(open=open))
    verb = "opens" if open else "shuts"
    return fight.with_encounter(doors=tuple(swung)).after(f"Door {door + 1} {verb}")
