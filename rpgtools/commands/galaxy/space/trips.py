"""Setting course and flying."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....core.errors import BadInput
from ....core.numbers import counted
from ....games.galaxy.character import Character
from ....games.galaxy.space import Atlas, Battle, Pilot, Ship, Trip, travel
from ....games.galaxy.space.hyperspace import RULE, check_pilots
from ....games.galaxy.space.interruptions import battle_of, check_clear
from ....games.galaxy.space.travel import Until
from ...command import Command
from ...naming import checked_name
from .saving import first_ship, living_party, load_trip, moving_on, trip_now


def check_can_fly(campaign: Contents, trip: Trip) -> None:
    """Refuse a roll for a trip that is over or held, or whose ship is a wreck or in a fight."""
    if trip.status == "flying":
        check_clear(campaign.get(Ship, trip.ship), battle_of(trip, campaign.all(Battle)))
    travel.check_flight(trip, house=campaign.house)


def _flown_by(action: Action, trip: Trip, pilots: Sequence[Pilot]) -> Trip:
    trip = replace(trip, pilots=tuple(pilots)).with_sheets(action.campaign.all(Character))
    check_pilots(trip.pilots)
    for pilot in trip.pilots:
        checked_name(pilot.name)
        if min(pilot.piloting, pilot.prof) < 0:
            raise BadInput("Piloting and prof cannot be below 0.")
    return trip


def _note_pilots(action: Action, pilots: Sequence[Pilot]) -> None:
    sheets = (action.campaign.get(Character, pilot.character) for pilot in pilots)
    action.concerns(*(sheet for sheet in sheets if sheet))


@dataclass(frozen=True)
class SetCourse(Command):
    """Begin a trip between two worlds or squares: `SetCourse("Coruscant", "K-18")`.

    Attributes:
        pilots: Those who take turns. By default, the party's best.
        extra: Whether they take the extra squares that a roll offers.
        ship: By default the campaign's first, if it has any.
    """

    origin: str
    destination: str
    pilots: tuple[Pilot, ...] = ()
    extra: bool = True
    ship: Ref[Ship] | None = None

    def run(self, action: Action) -> None:
        atlas = action.campaign.one(Atlas)
        origin, destination = atlas.place(self.origin), atlas.place(self.destination)
        if origin == destination:
            raise BadInput("Choose somewhere else to go.")
        ship = action.load(self.ship) if self.ship else first_ship(action.campaign)
        ship.check_spaceworthy()
        pilots = self.pilots or travel.best_pilot(living_party(action.campaign))
        trip = _flown_by(action, travel.plot_trip(origin, destination, house=action.house), pilots)
        _note_pilots(action, trip.pilots)
        trip = action.save(replace(trip, extra=self.extra, ship=ship.id))
        battle = battle_of(trip, action.campaign.all(Battle))
        if battle and not battle.outcome and not action.campaign.get(Trip, battle.trip):
            action.save(replace(battle, trip=trip.id, leg=0))  # its ending bears on this trip
        action.table.step(RULE, "Route", f"{origin.square} to {destination.square}", trip.length)
        action.report(f"Set course from {trip.name}", counted(trip.length, "square"))


def _flight_report(before: Trip, after: Trip) -> tuple[str, str]:
    met = after.coincidences - before.coincidences
    moved = counted(before.left - after.left, "square")
    how = f"{moved} in {counted(after.rolls - before.rolls, 'roll')}"
    if met:
        how += f", with {counted(met, 'coincidence')}"
    if after.status == "arrived":
        return f"Arrived at {after.destination}: {how}", "Arrived"
    summary = f"{after.name}: {how}. At {after.position.square}, with {after.left} to go"
    if after.trouble:
        return summary, "Out of coaxium"
    return summary, "Coincidence" if met else moved


@dataclass(frozen=True)
class Fly(Command):
    """Roll once in hyperspace, or `until` a `coincidence` or the trip's `end`."""

    trip: Ref[Trip]
    until: Until = "rolled"

    def describe(self, campaign: Contents) -> str:
        trip = trip_now(campaign, campaign.load(self.trip))
        who = " and ".join(pilot.name for pilot in trip.next_pilots)
        if self.until == "rolled" and trip.pilots:
            who = trip.next_pilots[0].name
        return f"{who} in hyperspace, {counted(trip.left, 'square')} from {trip.destination}"

    def run(self, action: Action) -> None:
        trip = load_trip(action, self.trip)
        check_can_fly(action.campaign, trip)
        trip = moving_on(action, trip)
        flown = travel.fly(trip, until=self.until, house=action.house, table=action.table)
        _note_pilots(action, trip.next_pilots[: flown.rolls - trip.rolls])
        action.save(flown)
        action.report(*_flight_report(trip, flown))


@dataclass(frozen=True)
class NameCoincidence(Command):
    """Say what was met on a roll. An interdictor or a blockade holds the trip."""

    trip: Ref[Trip]
    roll: int
    event: str

    def run(self, action: Action) -> None:
        trip, event = load_trip(action, self.trip), checked_name(self.event)
        leg = trip.leg(self.roll)
        if not leg or not leg.coincidence:
            raise BadInput(f"Roll {self.roll} of this trip met no coincidence.")
        trip = action.save(trip.with_event(self.roll, event))
        summary = f"{trip.name}: the coincidence at {leg.square}"
        if trip.holdup and trip.holdup.number == self.roll:
            summary += " holds the ship"
        action.report(summary, event)


@dataclass(frozen=True)
class SetPilots(Command):
    """Change who takes turns at the controls."""

    trip: Ref[Trip]
    pilots: tuple[Pilot, ...]

    def run(self, action: Action) -> None:
        trip = action.save(_flown_by(action, load_trip(action, self.trip), self.pilots))
        _note_pilots(action, trip.pilots)
        action.report(f"{trip.name}: now flown by {', '.join(one.name for one in trip.pilots)}")


@dataclass(frozen=True)
class SetExtraSquares(Command):
    """Choose whether the pilots take the extra squares for a multiple of 3 or 11."""

    trip: Ref[Trip]
    extra: bool

    def run(self, action: Action) -> None:
        trip = action.save(replace(load_trip(action, self.trip), extra=self.extra))
        verb = "take" if self.extra else "leave"
        action.report(f"{trip.name}: the pilots {verb} the extra squares")
