"""A trip through hyperspace, which a campaign can save halfway."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, Self

from ....core.document import Document
from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.markup import framed, grid
from ....core.table import QUIET, Table
from ..character import Character
from .grid import Square, route
from .hyperspace import RULE, Pilot, TripOdds, can_move, check_pilots, jump, trip_odds
from .worlds import Place

COINCIDENCES = ("Comet", "Asteroid field", "Interdictor")
MOST_LEGS = 200


@dataclass(frozen=True)
class Leg:
    """A roll in a trip's log, and the square where it ended. `event` is what the GM made of its coincidence."""

    number: int
    pilot: str
    roll: int
    moved: int
    square: Square
    coincidence: bool = False
    event: str = ""


@dataclass(frozen=True)
class Trip(Document, kind="galaxy.trip"):
    """A ship on its way. `route` has both ends, and `legs` the latest rolls. `plot_trip` makes one.

    `trouble` is set once the coaxium runs out; `haven` is the world that the ship then limps to.
    """

    origin: Place
    destination: Place
    route: tuple[Square, ...]
    pilots: tuple[Pilot, ...]
    _: KW_ONLY
    flown: int = 0
    rolls: int = 0
    coincidences: int = 0
    legs: tuple[Leg, ...] = ()
    trouble: Literal["", "stranded", "limped", "lost"] = ""
    haven: Place | None = None

    @property
    def name(self) -> str:
        """Where from and where to."""
        return f"{self.origin} to {self.destination}"

    @property
    def length(self) -> int:
        """The squares from end to end."""
        return max(len(self.route) - 1, 0)

    @property
    def left(self) -> int:
        """The squares still to go."""
        return max(self.length - max(self.flown, 0), 0)

    @property
    def status(self) -> Literal["flying", "arrived", "stranded", "limped", "lost"]:
        """How the trip stands."""
        return self.trouble or ("flying" if self.left else "arrived")

    @property
    def position(self) -> Place:
        """Where the ship is."""
        if self.haven:
            return self.haven
        return Place(self.route[self.length - self.left]) if self.left else self.destination

    @property
    def next_pilots(self) -> tuple[Pilot, ...]:
        """The pilots, starting with the one whose turn it is."""
        turn = self.rolls % max(len(self.pilots), 1)
        return self.pilots[turn:] + self.pilots[:turn]

    def odds(self, *, extra: bool = True, house: House = DEFAULTS) -> TripOdds:
        """The exact odds of the rest of the trip."""
        return trip_odds(self.left, self.next_pilots, extra=extra, house=house)

    def with_sheets(self, characters: Iterable[Character]) -> Self:
        """This trip with its pilots' names and skills as their sheets now have them. The dead fly no more."""
        sheets = {character.id: character for character in characters if character.id}
        able = (p for p in self.pilots if p.character not in sheets or not sheets[p.character].dead)
        pilots = (
            Pilot.of(sheets[p.character], mods=p.mods) if p.character in sheets else p for p in able
        )
        return replace(self, pilots=tuple(pilots))

    def with_event(self, number: int, event: str) -> Self:
        """This trip with the GM's pick for the coincidence on one roll."""
        return replace(
            self,
            legs=tuple(
                replace(leg, event=event) if leg.number == number else leg for leg in self.legs
            ),
        )

    def limp_to(self, world: Place) -> Self:
        """The GM rules that the stranded ship reaches a world; `Atlas.closest` finds the nearest."""
        return replace(self._stranded(), trouble="limped", haven=world)

    def lose(self) -> Self:
        """The GM rules that the stranded ship is lost."""
        return replace(self._stranded(), trouble="lost")

    def refuel(self) -> Self:
        """The GM lets the stranded ship find coaxium and go on."""
        return replace(self._stranded(), trouble="")

    def _stranded(self) -> Self:
        if self.trouble != "stranded":
            raise Refused("The ship is not stranded.", RULE)
        return self

    def _repr_html_(self) -> str:
        rows = [
            (g.number, g.pilot, g.roll, g.moved, str(g.square), g.event or "yes" * g.coincidence)
            for g in self.legs
        ]
        log = (
            grid(["", "Pilot", "Roll", "Squares", "Reached", "Coincidence"], rows) if rows else None
        )
        return framed(
            f"{self.name}: {self.status}, with {self.left} of {self.length} squares to go", log
        )


def plot_trip(
    origin: Place, destination: Place, pilots: Sequence[Pilot] = (), *, house: House = DEFAULTS
) -> Trip:
    """A trip that has yet to leave. Between two worlds in one square it has arrived already."""
    return Trip(
        origin, destination, route(origin.square, destination.square, house=house), tuple(pilots)
    )


def check_flight(trip: Trip, *, extra: bool = True, house: House = DEFAULTS) -> None:
    """Refuse a trip that no roll can take further."""
    if trip.status != "flying":
        raise Refused(
            "The ship is out of coaxium." if trip.trouble else "The ship is there already.", RULE
        )
    check_pilots(trip.pilots)
    if not can_move(trip.pilots, extra=extra, house=house):
        raise Refused("With the move multiplied by a Piloting of 0, no roll moves this ship.", RULE)


def fly(
    trip: Trip,
    *,
    until: Literal["rolled", "coincidence", "end"] = "rolled",
    extra: bool = True,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Trip:
    """The trip after one roll, or after as many as it takes to reach a coincidence or the end.

    >>> from rpgtools.games.galaxy.space import Atlas
    >>> trip = plot_trip(Atlas().place("Coruscant"), Atlas().place("Mandalore"), [Pilot(piloting=7)])
    >>> trip = fly(trip, until="end", table=Table([9, 4, 12, 8]))
    >>> trip.status, trip.rolls, trip.coincidences
    ('arrived', 2, 1)
    """
    check_flight(trip, extra=extra, house=house)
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
            coincidences=trip.coincidences + made.coincidence,
            legs=(*trip.legs, leg)[-MOST_LEGS:],
            trouble="stranded" if made.stranded else "",
        )
        if (
            until == "rolled"
            or trip.status != "flying"
            or (until == "coincidence" and made.coincidence)
        ):
            return trip
