"""A fight's beginning, its passing rounds and its end."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted, show
from ....core.table import QUIET, Table
from .battle import Battle, Outcome
from .fight import SpaceFight
from .flight import with_move
from .heavy_guns import shields_return
from .open_space import beam_path, charted, put, squares_to_hangar
from .ship import EMPTY, Ship
from .vessels import Vessel


def start_fight(
    fight: SpaceFight, vessels: Sequence[Vessel] = (), *, house: House = DEFAULTS
) -> SpaceFight:
    """Go to battle stations. An interdictor among the `vessels` stands in for a bare field.

    Raises:
        Refused: The ship has no hull.
    """
    fight.check_on()
    battle = charted(fight.battle.joined_by(*vessels), house=house)
    if any(vessel.interdicts for vessel in vessels):
        battle = replace(battle, interdicted=False)
    if trip := fight.trip:
        if trip.ending:
            raise Refused(f"The trip from {trip.name} is over.", "galaxy.hyperspace")
        battle = replace(battle, trip=trip.id)
        fight = replace(fight, trip=replace(trip, ship=fight.ship.id))
    return fight.after(
        f"{battle.name}: {fight.ship.name} goes to battle stations", "Round 1", battle
    )


def _shields_on_timer(ship: Ship, round_: int, table: Table) -> Ship:
    shields = ship.systems.get("Shields", EMPTY)
    due = ship.shield_refresh > 0 and round_ % ship.shield_refresh == 0
    if not due or shields.now >= shields.most:
        return ship
    timer = f"every {counted(ship.shield_refresh, 'round')}"
    table.step("galaxy.protection", "Shields refill", timer, shields.most)
    return ship.refilled("Shields")


def _drawn_in(battle: Battle, house: House, table: Table) -> tuple[Battle, int]:
    """The battle after a beam's pull of one square, and the squares then left to the hangar."""
    before = squares_to_hangar(battle, house=house)
    left = max(before - 1, 0)
    table.step("galaxy.tractor-beam", "Squares to the hangar", f"{show(before)} − 1", left)
    if not battle.open_space:
        holder = battle.vessel(battle.holder)
        return battle.changed(holder.name, replace(holder, distance=left)), left
    if before:
        battle = put(battle, "", beam_path(battle, house=house)[1])
    return charted(battle, house=house), left


def next_round(fight: SpaceFight, *, house: House = DEFAULTS, table: Table = QUIET) -> SpaceFight:
    """End the round: shields may return, a held ship is drawn in, and everyone may act again."""
    fight.check_on()
    battle = fight.battle
    news, vessels = [], []
    for vessel in battle.vessels:
        shielded = shields_return(vessel, table=table)
        if shielded != vessel:
            news.append(f"{vessel.name}'s shields are back")
        vessels.append(replace(shielded, fired=()))
    ship = _shields_on_timer(fight.ship, battle.round, table)
    if ship != fight.ship:
        news.append(f"{ship.name}'s shields refill")
    battle = replace(battle, vessels=tuple(vessels), round=battle.round + 1, turns=())
    if battle.open_space:
        battle = with_move(battle, None)
    if battle.holder:
        battle, left = _drawn_in(battle, house, table)
        if not left:
            summary = f"{ship.name} is drawn into the hangar of {battle.holder}"
            return fight.after(summary, "Captured", replace(battle, outcome="captured"), ship)
        news.append(f"{ship.name} is {counted(left, 'square')} from the hangar")
    summary = ". ".join(news) or "A new round begins"
    return fight.after(summary, f"Round {show(battle.round)}", battle, ship)


def resume_fight(fight: SpaceFight) -> SpaceFight:
    """The GM rules that a finished fight goes on. A wreck is given 1 hull to fight with."""
    if not fight.outcome:
        raise Refused("This fight is still on.")
    ship, summary = fight.ship, f"{fight.battle.name} goes on, by the GM's ruling"
    if ship.wrecked:
        ship = ship.patched()
        summary += f", with {ship.name} at hull {ship.hull}"
    return fight.after(summary, "", replace(fight.battle, outcome=""), ship)


def close_fight(fight: SpaceFight, *, outcome: Outcome = "", table: Table = QUIET) -> SpaceFight:
    """Leave a fight for good: armor and shields refill, and the hull waits for an engineer.

    Args:
        fight: Save the ship and trip that come back, and delete the battle.
        outcome: The GM's ruling on a fight that is still on. Without one, a ship that a beam holds
            is captured, and an interdictor goes on holding the trip.
        table: Takes the working.
    """
    battle, ship = fight.battle, fight.ship.refilled("Shields", "Armor")
    summary = f"{battle.name} ends in round {show(battle.round)}"
    if not fight.outcome and (outcome or battle.holder):
        battle = replace(battle, outcome=outcome or "captured")
        summary += f": {battle.outcome}, by the GM's ruling"
        if outcome == "wrecked":
            ship = ship.with_left("Hull", 0)
    table.step("galaxy.protection", "Armor and shields", "", "refilled")
    closed = fight.after(summary, "Fight over", battle, ship)
    if not closed.trip or closed.outcome:
        return closed
    if battle.interdiction and closed.trip.leg(battle.leg):
        summary += f". {battle.interdiction} still stops any jump"
        return replace(closed, trip=closed.trip.with_leg(battle.leg, holds=True), summary=summary)
    return replace(closed, trip=closed.trip.with_leg(battle.leg, holds=False, outcome="fought"))
