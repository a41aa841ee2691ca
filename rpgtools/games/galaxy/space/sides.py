"""Which sides of a capital ship can fire. A blank target is the party's ship.

With a map, a side must face its target. Without one, or with a `distance` given, range decides.
"""

from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.table import Table
from .. import maps
from .battle import Battle
from .fight import SpaceFight
from .heavy_guns import capital_damage
from .open_space import RULE as OPEN_SPACE
from .open_space import area_of, reaching

RULE = "galaxy.capital-ship"


def distance_between(
    battle: Battle, name: str, target: str = "", *, house: House = DEFAULTS
) -> int:
    """A vessel's distance from a target on the map, or else from the party's ship."""
    if battle.open_space:
        return maps.distance(area_of(battle, name), area_of(battle, target), house=house)
    return battle.vessel(name).distance


def ready_sides(
    battle: Battle,
    name: str,
    target: str = "",
    *,
    distance: int | None = None,
    house: House = DEFAULTS,
) -> tuple[str, ...]:
    """The sides that reach a target, and have a turn left this round."""
    vessel = battle.vessel(name)
    if distance is not None:
        return replace(vessel, distance=distance).ready_sides
    if not battle.open_space:
        return vessel.ready_sides
    in_reach = reaching(battle, vessel, target, house=house)
    return tuple(side for side in in_reach if side not in vessel.fired)


def next_sides(
    fight: SpaceFight, name: str, target: str, distance: int | None, overruled: bool, house: House
) -> tuple[str, ...]:
    """The sides that fire when none is named: those that are ready, or if `overruled` any one."""
    if ready := ready_sides(fight.battle, name, target, distance=distance, house=house):
        return ready
    vessel = fight.battle.vessel(name)
    if overruled and vessel.ranges:
        return (min(vessel.ranges, key=lambda side: side in vessel.fired),)
    raise Refused(f"No side of {name} is in range with a turn left this round.", RULE)


def side_fires(
    fight: SpaceFight,
    name: str,
    side: str,
    target: str,
    distance: int | None,
    overruled: bool,
    house: House,
    table: Table,
) -> tuple[SpaceFight, int]:
    """The fight once a side has had its turn, and the damage of its shot."""
    battle, vessel = fight.battle, fight.battle.vessel(name)
    away = distance_between(battle, name, target, house=house) if distance is None else distance
    if overruled:
        unlimited = replace(vessel, ranges=dict.fromkeys(vessel.ranges, away))
        damage = capital_damage(unlimited, side, distance=away, table=table)
    elif side in vessel.fired:
        raise Refused(f"Its {side.lower()} has had its turn this round.", RULE)
    else:
        damage = capital_damage(vessel, side, distance=away, table=table)
        if side not in ready_sides(battle, name, target, distance=distance, house=house):
            raise Refused(f"Its {side.lower()} faces away from the target.", OPEN_SPACE)
    fired = replace(vessel, fired=tuple(dict.fromkeys([*vessel.fired, side])))
    return replace(fight, battle=battle.changed(name, fired)), damage
