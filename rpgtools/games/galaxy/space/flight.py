"""Flying in a fight: the party's ship, and the other vessels."""

from dataclasses import replace

from ....core.errors import Refused
from ....core.numbers import counted
from ....core.table import QUIET, Table
from .crew import ship_move
from .fight import SpaceFight, turn_taken

RULE = "galaxy.ship-move"


def check_free(fight: SpaceFight) -> None:
    """Refuse to fly a ship that is held."""
    fight.check_on()
    if holder := fight.battle.holder:
        raise Refused(f"{holder} holds the ship in a tractor beam.", "galaxy.tractor-beam")


def move_ship(
    fight: SpaceFight, *, toward: str = "", away: bool = False, table: Table = QUIET
) -> SpaceFight:
    """Roll the ship's move, and fly it `toward` a vessel or `away` from them all.

    With neither, no distance changes.
    """
    check_free(fight)
    battle, squares = fight.battle, ship_move(fight.pilot, table=table)
    summary = f"{fight.ship.name} can move"
    if toward:
        vessel = battle.vessel(toward)
        left = max(vessel.distance - squares, 0)
        battle = battle.changed(toward, replace(vessel, distance=left))
        summary = f"{fight.ship.name} closes to {counted(left, 'square')} from {toward}"
    elif away:
        further = (replace(one, distance=one.distance + squares) for one in battle.vessels)
        battle = replace(battle, vessels=tuple(further))
        summary = f"{fight.ship.name} pulls away"
    moved = fight.after(summary, counted(squares, "square"), battle)
    return turn_taken(moved, fight.pilot.character.id, "move")


def move_vessel(
    fight: SpaceFight, name: str, *, away: bool = False, table: Table = QUIET
) -> SpaceFight:
    """Roll another ship's move, and fly it toward the party's ship or `away`."""
    fight.check_on()
    vessel = fight.battle.vessel(name)
    if vessel.grounded or vessel.defeated:
        raise Refused(f"{name} cannot move.", RULE)
    squares = ship_move(vessel.at("pilot"), table=table)
    left = vessel.distance + squares if away else max(vessel.distance - squares, 0)
    battle = fight.battle.changed(name, replace(vessel, distance=left))
    summary = f"{name} is now {counted(left, 'square')} away"
    return turn_taken(fight.after(summary, counted(squares, "square"), battle), name, "move")
