"""Plotting a trip, flying it, and the GM's rulings on its way."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.table import QUIET, Table
from ..character import Character
from .grid import route
from .hyperspace import RULE, Pilot, can_move, check_pilots, jump
from .trip import Leg, Status, Trip
from .worlds import Place

MOST_LEGS = 200

Until = Literal["rolled", "coincidence", "end"]

_STOPPED: dict[Status, str] = {
    "arrived": "The ship is there already.",
    "wrecked": "The ship has been wrecked.",
    "captured": "The ship has been captured.",
    "landed": "The ship has landed.",
    "abandoned": "This trip has been ended.",
}


def plot_trip(
    origin: Place, destination: Place, pilots: Sequence[Pilot] = (), *, house: House = DEFAULTS
) -> Trip:
    """A trip that has yet to leave. Between two worlds in one square it has arrived already."""
    return Trip(
        origin, destination, route(origin.square, destination.square, house=house), tuple(pilots)
    )


def best_pilot(characters: Iterable[Character]) -> tuple[Pilot, ...]:
    """The one with the highest Piloting, as a trip's only pilot. Empty if there is no one."""
    best = max(characters, key=lambda one: one.skill("Piloting"), default=None)
    return (Pilot.of(best),) if best else ()


def check_flight(trip: Trip, *, house: House = DEFAULTS) -> None:
    """Refuse a trip that no roll can take further."""
    if trip.status != "flying":
        raise Refused(_STOPPED.get(trip.status, "The ship is out of coaxium."), RULE)
    if trip.holdup:
        raise Refused(f"{trip.holdup.title} holds the ship.", RULE)
    check_pilots(trip.pilots)
    if not can_move(trip.pilots, extra=trip.extra, house=house):
        raise Refused("With the move multiplied by a Piloting of 0, no roll moves this ship.", RULE)


def fly(
    trip: Trip,
    *,
    until: Until = "rolled",
    extra: bool | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Trip:
    """The trip after one roll, or after as many as it takes to reach a coincidence or the end.

    `extra` says whether the pilots take the extra squares. It is the trip's own unless given.

    >>> from rpgtools.games.galaxy.space import Atlas
    >>> ends = Atlas().place("Coruscant"), Atlas().place("Mandalore")
    >>> trip = plot_trip(*ends, [Pilot(piloting=7)])
    >>> trip = fly(trip, until="end", table=Table([9, 4, 12, 8]))
    >>> trip.status, trip.rolls, trip.coincidences
    ('arrived', 2, 1)
    """
    if extra is None:
        extra = trip.extra
    check_flight(replace(trip, extra=extra), house=house)
    while True:
        pilot = trip.next_pilots[0]
        made = jump(trip.left, pilot, extra=extra, house=house, table=table)
        flown = trip.length - trip.left + made.moved
        leg = Leg(
            trip.rolls + 1, pilot.name, made.roll, made.moved, trip.route[flown], made.coincidence
        )
        trip = replace(
            trip,
            flown=flown,
            rolls=leg.number,
            coincidences=trip.coincidences + 1 if made.coincidence else trip.coincidences,
            legs=(*trip.legs, leg)[-MOST_LEGS:],
            trouble="stranded" if made.stranded else "",
        )
        if until == "rolled" or trip.status != "flying":
            return trip
        if until == "coincidence" and made.coincidence:
            return trip


def let_pass(trip: Trip) -> Trip:
    """The GM rules that the ship gets past the coincidence that holds it, with no fight."""
    if not trip.holdup:
        raise Refused("Nothing holds this trip.", RULE)
    return trip.with_leg(trip.holdup.number, holds=False, outcome="passed")


def abandon(trip: Trip) -> Trip:
    """End a trip where the ship is. It keeps its log, and the next can start from there."""
    if not trip.unfinished:
        raise Refused("This trip is over already.", RULE)
    return replace(trip, ending="abandoned")


def fly_on(trip: Trip) -> Trip:
    """The GM rules that a trip goes on after a wreck, a capture, a landing or being ended."""
    if not trip.ending:
        raise Refused("Nothing has ended this trip.", RULE)
    return replace(trip, ending="")
