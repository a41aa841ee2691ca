"""The party's trip, without what the party has yet to learn."""

from dataclasses import replace

from ...campaign.contents import Contents
from ...games.galaxy.space import Atlas, Trip
from ...games.galaxy.space.trip import Leg
from ...games.galaxy.space.worlds import standard_worlds
from .fields import known_copy
from .view import KnownTrip


def known_trip(campaign: Contents) -> KnownTrip | None:
    """The latest trip that is unfinished, or else the latest of all.

    Its atlas has the worlds that everyone knows. One that the GM has added appears only as an end
    of the trip.
    """
    trips = campaign.all(Trip)[::-1]
    if not trips:
        return None
    trip = known_copy(next((one for one in trips if one.unfinished), trips[0]))
    worlds = campaign.one(Atlas).worlds
    return KnownTrip(
        replace(trip, legs=tuple(map(_known_leg, trip.legs))),
        Atlas({name: worlds[name] for name in standard_worlds() if name in worlds}),
    )


def _known_leg(leg: Leg) -> Leg:
    """What the GM made of a coincidence is known once it has stopped the ship, or is settled."""
    return leg if leg.holds or leg.outcome else replace(leg, event="")
