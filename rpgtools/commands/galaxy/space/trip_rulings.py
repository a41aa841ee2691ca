"""The GM's rulings on a trip: what lets it go on, and what ends it."""

from dataclasses import dataclass, replace

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import Refused
from ....games.galaxy.space import Atlas, Ship, Trip, travel
from ....games.galaxy.space.hyperspace import RULE
from ....games.galaxy.story import Story
from ...command import Command
from ...overriding import NumberField, numbers_of, save_overridden
from .saving import load_trip, moving_on


@dataclass(frozen=True)
class LetPass(Command):
    """Rule that the ship gets past the coincidence that holds it, with no fight."""

    trip: Ref[Trip]

    def run(self, action: Action) -> None:
        trip = load_trip(action, self.trip)
        action.save(travel.let_pass(trip))
        assert trip.holdup
        summary = f"{trip.name}: the ship gets past {trip.holdup.title}, by the GM's ruling"
        action.report(summary, "Under way")


@dataclass(frozen=True)
class LimpTo(Command):
    """Rule that a ship out of coaxium reaches a world, by default the closest."""

    trip: Ref[Trip]
    world: str = ""

    def run(self, action: Action) -> None:
        trip, atlas = load_trip(action, self.trip), action.campaign.one(Atlas)
        from_0_bby = action.campaign.one(Story).from_0_bby
        near = atlas.closest(trip.position.square, from_0_bby=from_0_bby, house=action.house)
        if not self.world and not near:
            raise Refused("The atlas has no world to limp to.", RULE)
        haven = atlas.place(self.world) if self.world else near[0]
        action.save(trip.limp_to(haven))
        action.report(f"{trip.name}: the ship limps to {haven}", str(haven))


@dataclass(frozen=True)
class Refuel(Command):
    """Rule that a ship out of coaxium finds some, and goes on."""

    trip: Ref[Trip]

    def run(self, action: Action) -> None:
        trip = action.save(load_trip(action, self.trip).refuel())
        action.report(f"{trip.name}: the crew finds coaxium", "Refuelled")


@dataclass(frozen=True)
class LoseShip(Command):
    """Rule that a ship out of coaxium is lost in space."""

    trip: Ref[Trip]

    def run(self, action: Action) -> None:
        trip = action.save(load_trip(action, self.trip).lose())
        action.report(f"{trip.name}: the ship is lost", "Lost")


@dataclass(frozen=True)
class EndTrip(Command):
    """End a trip where the ship is. It keeps its log, and the next trip starts from there."""

    trip: Ref[Trip]

    def run(self, action: Action) -> None:
        trip = action.save(travel.abandon(load_trip(action, self.trip)))
        action.report(f"{trip.name}: the trip ends at {trip.position}", "Trip ended")


@dataclass(frozen=True)
class ResumeTrip(Command):
    """Rule that a trip goes on after all. A wreck is given 1 hull to fly with."""

    trip: Ref[Trip]

    def run(self, action: Action) -> None:
        trip = travel.fly_on(load_trip(action, self.trip))
        action.save(moving_on(action, trip))
        summary = f"{trip.name}: the trip goes on, by the GM's ruling"
        ship = action.campaign.get(Ship, trip.ship)
        if ship and ship.wrecked:
            ship = action.save((action.latest(ship) or ship).patched())
            summary += f", with {ship.name} at hull {ship.hull}"
        action.report(summary, "Under way" if trip.left else "Arrived")


@numbers_of.register
def _numbers(trip: Trip, campaign: Contents) -> dict[str, NumberField]:
    logged = trip.legs[-1].number if trip.legs else 0
    return {
        "Squares flown": NumberField(("flown",), high=trip.length),
        "Rolls made": NumberField(("rolls",), low=logged),
        "Coincidences": NumberField(("coincidences",)),
    }


@save_overridden.register
def _save_overridden(trip: Trip, action: Action) -> str:
    if trip.unfinished and not trip.left:
        trip = replace(trip, trouble="")
    before = action.campaign.get(Trip, trip.id)
    action.save(trip)
    if before and before.status != trip.status:
        return "The ship has arrived" if trip.status == "arrived" else "The ship is under way again"
    return ""
