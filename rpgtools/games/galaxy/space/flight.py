"""Flying in a fight, on a map or off one. Here a blank name means the party's ship."""

from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ....core.table import QUIET, Table
from ..maps import Area, Square, distance
from .battle import Battle, RolledMove
from .crew import ship_move
from .fight import SpaceFight, turn_taken
from .open_space import area_of, charted, course, map_of, nearness, put, squares_to_hangar

RULE = "galaxy.ship-move"


def check_free(fight: SpaceFight) -> None:
    """Refuse to fly a ship that is held."""
    fight.check_on()
    if holder := fight.battle.holder:
        raise Refused(f"{holder} holds the ship in a tractor beam.", "galaxy.tractor-beam")


def check_can_move(fight: SpaceFight, name: str = "") -> None:
    """Refuse to fly a held ship, a ground weapon or a vessel that is out of the fight."""
    if not name:
        check_free(fight)
        return
    fight.check_on()
    vessel = fight.battle.vessel(name)
    if vessel.grounded or vessel.defeated:
        raise Refused(f"{name} cannot move.", RULE)


def check_on_map(battle: Battle, square: Square) -> None:
    """Refuse a square that a battle's map does not have."""
    space = map_of(battle)
    if not space.area.holds(square):
        raise BadInput(f"The map has {space.width} columns and {space.height} rows.")


def with_move(battle: Battle, move: RolledMove | None) -> Battle:
    """A battle whose map has this move waiting to be flown, or none."""
    return replace(battle, open_space=replace(map_of(battle), move=move))


def after_moving(
    fight: SpaceFight, battle: Battle, name: str, summary: str, headline: str, house: House
) -> SpaceFight:
    """The fight once something has moved on its map, with how far apart that leaves things."""
    battle = charted(battle, house=house)
    if battle.holder and not battle.outcome and not squares_to_hangar(battle, house=house):
        summary += f". {fight.ship.name} comes to the hangar of {battle.holder}"
        return fight.after(summary, "Captured", replace(battle, outcome="captured"))
    if name:
        summary += f", {counted(battle.vessel(name).distance, 'square')} from {fight.ship.name}"
    elif battle.enemies:
        nearest = min(battle.enemies, key=lambda one: one.distance)
        summary += f", {counted(nearest.distance, 'square')} from {nearest.name}"
    return fight.after(summary, headline, battle)


def _steered(
    fight: SpaceFight, name: str, squares: int, others: list[str], away: bool, house: House
) -> SpaceFight:
    """Fly a rolled move on the map, toward the nearest of some others or away from them."""
    battle, start = fight.battle, area_of(fight.battle, name)
    areas = [area_of(battle, other) for other in others] or [start]

    def worse(at: Area) -> tuple[int, int]:
        apart, along_rows_and_columns = min(nearness(at, area, house) for area in areas)
        return (-apart if away else apart), along_rows_and_columns

    passed = course(start, squares, worse, house)
    battle = with_move(put(battle, name, passed[-1]), None)
    summary = f"{name or fight.ship.name} {'pulls away' if away else 'closes in'}"
    return after_moving(fight, battle, name, summary, counted(len(passed) - 1, "square"), house)


def _can_move(fight: SpaceFight, name: str, squares: int) -> SpaceFight:
    battle = fight.battle
    if battle.open_space:
        battle = with_move(battle, RolledMove(name, squares))
    return fight.after(f"{name or fight.ship.name} can move", counted(squares, "square"), battle)


def _roll_move(fight: SpaceFight, name: str, table: Table) -> int:
    check_can_move(fight, name)
    return ship_move(fight.battle.vessel(name).at("pilot") if name else fight.pilot, table=table)


def roll_move(fight: SpaceFight, name: str = "", *, table: Table = QUIET) -> SpaceFight:
    """Roll how far a ship can move. On a map, `fly_to` then says where."""
    rolled = _can_move(fight, name, _roll_move(fight, name, table))
    return turn_taken(rolled, name or fight.pilot.character.id, "move")


def fly_to(fight: SpaceFight, square: Square, *, house: House = DEFAULTS) -> SpaceFight:
    """Fly the move that has just been rolled. For a capital ship, `square` is its top left.

    Raises:
        Refused: No move has been rolled, or the square is beyond it.
    """
    battle, move = fight.battle, map_of(fight.battle).move
    if move is None:
        raise Refused("Roll a move first.", RULE)
    check_can_move(fight, move.who)
    start, name = area_of(battle, move.who), move.who or fight.ship.name
    check_on_map(battle, (max(square[0], 0), max(square[1], 0)) if move.who else square)
    flown = distance((start.x, start.y), square, house=house)
    if flown > move.squares:
        limit = counted(move.squares, "square")
        raise Refused(f"That is {flown} squares, and {name} can move {limit}.", RULE)
    battle = with_move(put(battle, move.who, square), None)
    return after_moving(fight, battle, move.who, f"{name} flies", counted(flown, "square"), house)


def move_ship(
    fight: SpaceFight,
    *,
    toward: str = "",
    away: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> SpaceFight:
    """Roll the ship's move, and fly it `toward` a vessel or `away` from the enemy.

    With neither, this is `roll_move`.
    """
    if not toward and not away:
        return roll_move(fight, table=table)
    battle, squares = fight.battle, _roll_move(fight, "", table)
    headline = counted(squares, "square")
    if battle.open_space:
        others = [toward] if toward else [vessel.name for vessel in battle.enemies]
        moved = _steered(fight, "", squares, others, not toward, house)
    elif toward:
        vessel = battle.vessel(toward)
        left = max(vessel.distance - squares, 0)
        summary = f"{fight.ship.name} closes to {counted(left, 'square')} from {toward}"
        closer = battle.changed(toward, replace(vessel, distance=left))
        moved = fight.after(summary, headline, closer)
    else:
        further = tuple(replace(one, distance=one.distance + squares) for one in battle.vessels)
        summary = f"{fight.ship.name} pulls away"
        moved = fight.after(summary, headline, replace(battle, vessels=further))
    return turn_taken(moved, fight.pilot.character.id, "move")


def move_vessel(
    fight: SpaceFight,
    name: str,
    *,
    away: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> SpaceFight:
    """Roll another ship's move, and fly it toward the party's ship or `away`."""
    vessel = fight.battle.vessel(name)
    squares = _roll_move(fight, name, table)
    if fight.battle.open_space:
        return turn_taken(_steered(fight, name, squares, [""], away, house), name, "move")
    left = vessel.distance + squares if away else max(vessel.distance - squares, 0)
    battle = fight.battle.changed(name, replace(vessel, distance=left))
    summary = f"{name} is now {counted(left, 'square')} away"
    return turn_taken(fight.after(summary, counted(squares, "square"), battle), name, "move")
