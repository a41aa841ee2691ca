"""A trip through hyperspace, which a campaign can save halfway."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal, Self

from ....core.document import Document
from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.shown import Shown
from ..character import Character
from .grid import Square
from .hyperspace import RULE, Pilot
from .route_odds import TripOdds, trip_odds
from .worlds import Place

COINCIDENCES = ("Comet", "Asteroid field", "Interdictor", "Blockade")

Ending = Literal["", "wrecked", "captured", "landed", "abandoned"]
Status = Literal[
    "flying", "arrived", "stranded", "limped", "lost", "wrecked", "captured", "landed", "abandoned"
]


@dataclass(frozen=True)
class Leg:
    """A roll in a trip's log, and the square where it ended.

    Attributes:
        event: What the GM made of its coincidence.
        holds: The coincidence keeps the ship from going on.
        outcome: How the coincidence was settled: a fight's outcome, `fought` or `passed`.
    """

    number: int
    pilot: str
    roll: int
    moved: int
    square: Square
    coincidence: bool = False
    event: str = ""
    holds: bool = False
    outcome: str = ""

    @property
    def title(self) -> str:
        """What was met, and where."""
        return f"{self.event or 'Coincidence'} at {self.square}"

    @property
    def interdicts(self) -> bool:
        """Whether what was met is an interdictor."""
        return any(word in self.event.casefold() for word in ("interdict", "gravity well"))

    @property
    def blockades(self) -> bool:
        """Whether what was met is a blockade."""
        return "blockade" in self.event.casefold()


@dataclass(frozen=True)
class Trip(Document, Shown, kind="galaxy.trip"):
    """A ship on its way. `plot_trip` makes one.

    Attributes:
        route: Its squares, with both ends.
        legs: The latest rolls.
        trouble: Set once the coaxium runs out.
        haven: The world that the ship then limps to.
        extra: The pilots take the extra squares that a roll offers.
        ship: The id of the ship, if the campaign has one.
        ending: What stopped the trip, other than the coaxium.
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
    extra: bool = True
    ship: str = ""
    ending: Ending = ""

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
    def status(self) -> Status:
        """How the trip stands."""
        if self.ending:
            return self.ending
        if self.trouble:
            return self.trouble
        return "flying" if self.left else "arrived"

    @property
    def unfinished(self) -> bool:
        """Whether the ship is on its way, or waits for the GM's word on its coaxium."""
        return self.status in ("flying", "stranded")

    @property
    def holdup(self) -> Leg | None:
        """The coincidence that keeps the ship from going on, if one does."""
        if self.status != "flying":
            return None
        return next((leg for leg in self.legs if leg.holds), None)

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

    def odds(self, *, extra: bool | None = None, house: House = DEFAULTS) -> TripOdds:
        """The exact odds of the rest of the trip. `extra` is the trip's own unless given."""
        taken = self.extra if extra is None else extra
        return trip_odds(self.left, self.next_pilots, extra=taken, house=house)

    def with_sheets(self, characters: Iterable[Character]) -> Self:
        """This trip with its pilots as their sheets now have them. The dead fly no more."""
        sheets = {character.id: character for character in characters if character.id}
        pilots = []
        for pilot in self.pilots:
            sheet = sheets.get(pilot.character)
            if sheet is None:
                pilots.append(pilot)
            elif not sheet.dead:
                pilots.append(Pilot.of(sheet, mods=pilot.mods))
        return replace(self, pilots=tuple(pilots))

    def leg(self, number: int) -> Leg | None:
        """The roll of this number, if the log has it."""
        return next((leg for leg in self.legs if leg.number == number), None)

    def with_leg(self, number: int, **changes: Any) -> Self:
        """This trip with some fields of one roll changed, if the log has it."""
        legs = (replace(leg, **changes) if leg.number == number else leg for leg in self.legs)
        return replace(self, legs=tuple(legs))

    def with_event(self, number: int, event: str) -> Self:
        """This trip with the GM's pick for the coincidence on one roll.

        An interdictor or a blockade holds the trip until a fight or the GM settles it.
        """
        leg = self.leg(number)
        if leg is None:
            return self
        named = replace(leg, event=event)
        bars = named.interdicts or named.blockades
        return self.with_leg(number, event=event, holds=bars and not leg.outcome)

    def limp_to(self, world: Place) -> Self:
        """The GM rules that the stranded ship reaches a world, as from `Atlas.closest`."""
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
