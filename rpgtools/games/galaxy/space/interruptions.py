"""How a fight bears on the trip that it interrupts."""

from collections.abc import Iterable
from dataclasses import replace

from ....core.errors import Refused
from .battle import Battle
from .ship import Ship
from .trip import Ending, Trip


def trip_after(trip: Trip, battle: Battle) -> Trip:
    """A trip as its fight now leaves it.

    A wreck or a capture ends the trip, and so does landing short of the destination. Any outcome
    settles the coincidence that began the fight.
    """
    ending: Ending = ""
    if battle.outcome == "wrecked" or battle.outcome == "captured":
        ending = battle.outcome
    elif battle.outcome == "landed" and trip.left:
        ending = "landed"
    elif trip.ending == "abandoned":
        ending = "abandoned"
    trip = replace(trip, ending=ending)
    if battle.outcome:
        return trip.with_leg(battle.leg, holds=False, outcome=battle.outcome)
    return trip.with_leg(battle.leg, outcome="")


def battle_of(trip: Trip, battles: Iterable[Battle]) -> Battle | None:
    """The fight that a trip's ship is in, or has yet to close. One that is still on comes first."""
    own = [one for one in battles if one.trip == trip.id or one.ship == trip.ship]
    return min(own, key=lambda one: bool(one.outcome), default=None)


def check_clear(ship: Ship | None, battle: Battle | None) -> None:
    """Refuse to take a ship through hyperspace while it is a wreck or in a fight."""
    if ship:
        ship.check_spaceworthy()
    if not battle or battle.outcome:
        return
    if battle.holder:
        raise Refused(f"{battle.holder} holds the ship in a tractor beam.", "galaxy.tractor-beam")
    if battle.interdiction:
        raise Refused(
            f"{battle.interdiction} stops any jump until the fight is settled.", "galaxy.escape"
        )
    raise Refused(f"The ship must first get away from its fight, {battle.name}.", "galaxy.escape")
