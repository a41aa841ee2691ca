"""What the party's ship meets: small craft, capital ships and ground weapons."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Literal, Self, get_args

from ....core.errors import BadInput, Refused
from ....core.numbers import show
from ....core.shown import Shown
from ....core.table import QUIET, Table
from ..character import Character
from ..maps import Area, Facing, Square
from ..maps.hulls import SIDES as SIDES
from ..secrecy import Secrecy
from .crew import CrewMember, Station
from .footprint import Footprint
from .ship import EMPTY, Pool, layers, through_layers

GroundWeapon = Literal["ion cannon", "turbolaser tower"]
Kind = Literal["small craft", "capital ship", "ion cannon", "turbolaser tower"]
KINDS: tuple[Kind, ...] = get_args(Kind)
SUBSYSTEMS = ("Shields", "Bridge", "Comms array", "Hangar", "Engines", "Hyperdrive")
TRACTOR_BEAM, GRAVITY_WELL = "Tractor beam", "Gravity well"


@dataclass(frozen=True)
class Vessel(Shown):
    """Anything in a fight other than the party's ship.

    `small_craft`, `capital_ship` and `ground_weapon` make one.

    Attributes:
        distance: In squares, from the party's ship.
        ranges: A capital ship's, by side.
        interdictor: It stops jumps until it is defeated.
        fired: The sides that have had their turn this round.
        hits: How many a ground weapon has made.
        square: Where it is on a map of open space. For a capital ship, its top left.
        facing: Where a capital ship's bow points there.
        footprint: A capital ship's size and hangars.
        secrecy: Whether the players see it.
        known_as: What the players call it, once they have seen it.
    """

    name: str
    kind: Kind
    skills: dict[str, int]
    systems: dict[str, Pool]
    distance: int = 10
    ranges: dict[str, int] = field(default_factory=dict)
    interdictor: bool = False
    friendly: bool = False
    fired: tuple[str, ...] = ()
    hits: int = 0
    _: KW_ONLY
    square: Square | None = None
    facing: Facing = "left"
    footprint: Footprint = field(default_factory=Footprint)
    secrecy: Secrecy = "shown"
    known_as: str = field(default="", compare=False)

    @property
    def area(self) -> Area:
        """The squares that it covers on a map."""
        if self.square is None:
            raise BadInput(f"{self.name} is not on a map.")
        if self.kind == "capital ship":
            return self.footprint.area(self.square, self.facing)
        return Area(*self.square)

    @property
    def hangars(self) -> list[Square]:
        """The squares of a map to which its tractor beam can draw a ship."""
        corner = self.area.x, self.area.y
        if self.kind == "capital ship":
            return self.footprint.hangar_squares(corner, self.facing)
        return [corner]

    def working(self, system: str) -> bool:
        """Whether it has this system, and the system is not out."""
        return self.systems.get(system, EMPTY).now > 0

    @property
    def health(self) -> Pool:
        """The hull; for a capital ship, the sum of its six subsystems."""
        names = SUBSYSTEMS if self.kind == "capital ship" else ("Hull",)
        pools = [self.systems.get(name, EMPTY) for name in names]
        return Pool(sum(pool.now for pool in pools), sum(pool.most for pool in pools))

    @property
    def defeated(self) -> bool:
        """Whether it is out of the fight."""
        return self.health.now <= 0

    @property
    def hostile(self) -> bool:
        """Whether it is an enemy that still fights."""
        return not self.friendly and not self.defeated

    @property
    def grounded(self) -> bool:
        """Whether it is a weapon on the ground."""
        return self.kind in get_args(GroundWeapon)

    @property
    def interdicts(self) -> bool:
        """Whether it stops the party's ship from jumping."""
        return self.hostile and (self.interdictor or self.working(GRAVITY_WELL))

    @property
    def can_hold(self) -> bool:
        """Whether it has a tractor beam to use on the party's ship."""
        return self.hostile and self.working(TRACTOR_BEAM)

    @property
    def targets(self) -> tuple[str, ...]:
        """The subsystems that can be hurt now. Only a capital ship has any."""
        if self.kind != "capital ship":
            return ()
        if self.working("Shields"):
            return ("Shields",)
        return tuple(system for system in self.systems if self.working(system))

    @property
    def ready_sides(self) -> tuple[str, ...]:
        """A capital ship's sides that have a turn left, and the range for its `distance`."""
        return tuple(
            side
            for side, reach in self.ranges.items()
            if side not in self.fired and self.distance <= reach
        )

    def at(self, station: Station) -> CrewMember:
        """Its own pilot or gunner, for the rules that a crew uses."""
        return CrewMember(Character(self.name, self.skills), station)

    def hit(self, damage: int, *, subsystem: str = "", table: Table = QUIET) -> Self:
        """This vessel after a hit.

        A capital ship takes it on one subsystem, by default the first that can be hurt.
        """
        if self.defeated:
            raise Refused(f"{self.name} is out of the fight already.")
        if self.kind != "capital ship":
            return replace(self, systems=through_layers(self.systems, damage, self.name, table))
        subsystem = subsystem or self.targets[0]
        if subsystem not in self.targets:
            why = (
                "its shields are up"
                if self.working("Shields")
                else f"it has no working {subsystem.lower()}"
            )
            raise Refused(f"{self.name} cannot be hurt there: {why}.", "galaxy.subsystems")
        pool = self.systems[subsystem]
        taken = min(max(damage, 0), pool.now)
        table.step(
            "galaxy.subsystems",
            f"{subsystem} left",
            f"{show(pool.now)} − {show(taken)}",
            pool.now - taken,
        )
        return replace(
            self, systems=self.systems | {subsystem: replace(pool, now=pool.now - taken)}
        )


def check_vessel(vessel: Vessel) -> None:
    """Refuse a vessel whose numbers make no sense."""
    numbers = (*vessel.skills.values(), *vessel.ranges.values(), vessel.distance, vessel.hits)
    if min(numbers) < 0:
        raise BadInput(f"{vessel.name} can have no skill, range or distance below 0.")
    if any(not 0 <= pool.now <= pool.most for pool in vessel.systems.values()):
        raise BadInput(f"Each system of {vessel.name} must be from 0 to its maximum.")
    if not vessel.health.most:
        raise BadInput(f"{vessel.name} needs a hull or a subsystem of at least 1.")
    if set(vessel.ranges) - set(SIDES):
        raise BadInput(f"A ship's sides are {', '.join(SIDES)}.")
    vessel.footprint.check()


def small_craft(
    name: str,
    skills: Mapping[str, int],
    *,
    hull: int,
    armor: int = 0,
    shields: int = 0,
    distance: int = 10,
) -> Vessel:
    """A fighter, freighter or corvette, with Accuracy, Intuition, Luck and Piloting."""
    return Vessel(
        name, "small craft", dict(skills), layers(hull, armor=armor, shields=shields), distance
    )


def capital_ship(
    name: str,
    skills: Mapping[str, int],
    *,
    subsystem: int,
    reach: int,
    tractor_beam: int = 0,
    gravity_well: int = 0,
    distance: int = 10,
) -> Vessel:
    """A capital ship whose subsystems have the same health and whose sides have the same range.

    `tractor_beam` and `gravity_well` are their health; with 0 it has none.
    """
    health = dict.fromkeys(SUBSYSTEMS, subsystem) | {
        TRACTOR_BEAM: tractor_beam,
        GRAVITY_WELL: gravity_well,
    }
    systems = {system: Pool(most, most) for system, most in health.items()}
    return Vessel(
        name, "capital ship", dict(skills), systems, distance, dict.fromkeys(SIDES, reach)
    )


def ground_weapon(
    name: str, weapon: GroundWeapon, *, accuracy: int, hull: int, distance: int = 10
) -> Vessel:
    """One of the two weapons that reach space from the ground."""
    return Vessel(name, weapon, {"Accuracy": accuracy}, layers(hull), distance)
