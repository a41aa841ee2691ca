"""What the party's ship meets: small craft, capital ships and ground weapons."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self, get_args

from ....core.document import Document
from ....core.errors import Refused, TooLarge
from ....core.house import DEFAULTS, House, HouseRule
from ....core.markup import framed, grid
from ....core.numbers import counted, show
from ....core.shown import Shown
from ....core.table import QUIET, Table
from ..character import Character
from ..rounding import distance_over_luck, settle
from .crew import CrewMember, Station, plus, skills, total_of
from .ship import EMPTY, Pool, layers, through_layers

GroundWeapon = Literal["ion cannon", "turbolaser tower"]
Kind = Literal["small craft", "capital ship", "ion cannon", "turbolaser tower"]
KINDS: tuple[Kind, ...] = get_args(Kind)
SIDES = ("Bow", "Starboard", "Aft", "Port")
SUBSYSTEMS = ("Shields", "Bridge", "Comms array", "Hangar", "Engines", "Hyperdrive")
TRACTOR_BEAM, GRAVITY_WELL = "Tractor beam", "Gravity well"
MOST_DOUBLINGS = 60
MOST_REMEMBERED = 20

GROUND_DOUBLING = HouseRule(
    "galaxy.ground-doubling",
    "galaxy.ground-weapons",
    "How do ion cannons and turbolaser towers double their damage?",
    {"flat": "× 2 on every hit", "compounding": "× 2, then × 4, then × 8 …"},
    "The original doubles the damage for each hit, which can mean once or again and again. "
    "Compounding wrecks any ship within a few hits.",
)


@dataclass(frozen=True)
class Vessel:
    """Anything in a fight other than the party's ship. `small_craft`, `capital_ship` and `ground_weapon` make one.

    `distance` is from the party's ship. `ranges` are a capital ship's, by side, and `fired` the sides that have had
    their turn this round. `hits` counts a ground weapon's. An `interdictor` stops jumps until it is defeated.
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

    def working(self, system: str) -> bool:
        """Whether it has this system, and the system is not out."""
        return self.systems.get(system, EMPTY).now > 0

    @property
    def health(self) -> Pool:
        """The hull; for a capital ship, the sum of its six subsystems."""
        pools = [
            self.systems.get(name, EMPTY)
            for name in (SUBSYSTEMS if self.kind == "capital ship" else ["Hull"])
        ]
        return Pool(sum(pool.now for pool in pools), sum(pool.most for pool in pools))

    @property
    def defeated(self) -> bool:
        """Whether it is out of the fight."""
        return self.health.now <= 0

    @property
    def interdicts(self) -> bool:
        """Whether it stops the party's ship from jumping."""
        return not (self.friendly or self.defeated) and (
            self.interdictor or self.working(GRAVITY_WELL)
        )

    @property
    def can_hold(self) -> bool:
        """Whether it has a tractor beam to use on the party's ship."""
        return not (self.friendly or self.defeated) and self.working(TRACTOR_BEAM)

    @property
    def targets(self) -> tuple[str, ...]:
        """The subsystems that can be hurt now. Only a capital ship has any."""
        if self.kind != "capital ship":
            return ()
        return (
            ("Shields",) if self.working("Shields") else tuple(filter(self.working, self.systems))
        )

    @property
    def ready_sides(self) -> tuple[str, ...]:
        """A capital ship's sides that have yet to fire this round, and have the party's ship in range."""
        return tuple(
            side
            for side, reach in self.ranges.items()
            if side not in self.fired and self.distance <= reach
        )

    def at(self, station: Station) -> CrewMember:
        """Its own pilot or gunner, for the rules that a crew uses."""
        return CrewMember(Character(self.name, self.skills), station)

    def hit(self, damage: int, *, subsystem: str = "", table: Table = QUIET) -> Self:
        """This vessel after a hit. A capital ship takes it on one subsystem, by default the first that can be hurt."""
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

    def _repr_html_(self) -> str:
        return framed(
            grid([self.name, self.kind], [(name, str(pool)) for name, pool in self.systems.items()])
        )


@dataclass(frozen=True)
class RecentVessels(Document, kind="galaxy.recent-vessels"):
    """The vessels that the GM last added or edited, newest first, so that none is typed twice."""

    vessels: tuple[Vessel, ...] = ()

    def remembering(self, vessel: Vessel) -> Self:
        """With an undamaged copy of this one first, in place of any of the same name."""
        fresh = replace(
            vessel,
            systems={n: pool.refilled() for n, pool in vessel.systems.items()},
            fired=(),
            hits=0,
        )
        others = [
            other for other in self.vessels if other.name.casefold() != vessel.name.casefold()
        ]
        return replace(self, vessels=(fresh, *others)[:MOST_REMEMBERED])


def small_craft(
    name: str,
    skills: Mapping[str, int],
    *,
    hull: int,
    armor: int = 0,
    shields: int = 0,
    distance: int = 10,
) -> Vessel:
    """A fighter, freighter or corvette. It uses Accuracy, Intuition, Luck and Piloting as a crew does."""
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


def ground_damage(
    weapon: GroundWeapon,
    accuracy: int,
    *,
    hits: int = 0,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> int:
    """A ground weapon's damage, after it has made `hits` hits already.

    >>> ground_damage("ion cannon", 20), ground_damage("turbolaser tower", 20)
    (240, 60)
    """
    doublings = max(hits, 0) + 1 if house[GROUND_DOUBLING] == "compounding" else 1
    if doublings > MOST_DOUBLINGS:
        raise TooLarge(f"Damage can double {MOST_DOUBLINGS} times at most.")
    base, times = 100 if weapon == "ion cannon" else 10, 1 << doublings
    working = f"(Accuracy {show(accuracy)} + {base}) × {show(times)}"
    damage = table.step(
        "galaxy.ground-weapons", weapon.capitalize(), working, (accuracy + base) * times
    )
    return settle(table, "Damage", damage)


def capital_damage(
    ship: Vessel, side: str, *, distance: int | None = None, table: Table = QUIET
) -> int:
    """The damage from one side of a capital ship, at its distance from the party unless another is given."""
    away = ship.distance if distance is None else distance
    if side not in ship.ranges:
        raise Refused(f"{ship.name} has no side called “{side}”.", "galaxy.capital-ship")
    if away > ship.ranges[side]:
        raise Refused(
            f"Its {side.lower()} reaches only {counted(ship.ranges[side], 'square')}.",
            "galaxy.capital-ship",
        )
    accuracy = ship.skills.get("Accuracy", 0)
    working, factor = distance_over_luck(away, ship.skills.get("Luck", 0))
    damage = table.step(
        "galaxy.capital-ship", side, f"Accuracy {show(accuracy)} × {working}", accuracy * factor
    )
    return settle(table, "Damage", damage)


@dataclass(frozen=True)
class CapitalDodge(Shown):
    """A dodge against one side of a capital ship."""

    total: int
    outcome: Literal["hit", "dodged", "escaped"]


def capital_dodge(
    pilot: CrewMember, damage: int, *, interdicted: bool = False, table: Table = QUIET
) -> CapitalDodge:
    """Dodge a capital ship's fire. A roll above ten times the damage gets clean away."""
    pilot.must_be("pilot", "dodge", "galaxy.capital-ship")
    added = plus(
        "1d20",
        table.roll(1, 20, "the dodge"),
        skills(pilot.character, "Luck", "Piloting", "Intuition"),
    )
    total = total_of(table, "galaxy.capital-ship", f"{pilot.name} dodges", added, pilot.modifiers)
    if total > 10 * damage and not interdicted:
        table.step("galaxy.capital-ship", f"Above 10 × {show(damage)}?", "", "escaped")
        return CapitalDodge(total, "escaped")
    made = CapitalDodge(total, "dodged" if total > damage else "hit")
    table.step("galaxy.capital-ship", f"Above {show(damage)}?", "", made.outcome)
    return made


def shields_return(ship: Vessel, *, table: Table = QUIET) -> Vessel:
    """A capital ship after the GM's roll for its downed shields. Any other vessel rolls nothing."""
    shields = ship.systems.get("Shields", EMPTY)
    if ship.kind != "capital ship" or ship.defeated or shields.now > 0 or not shields.most:
        return ship
    back = table.roll(2, 6, f"{ship.name}'s shields") == 2
    table.step(
        "galaxy.subsystems",
        f"{ship.name}'s shields",
        "two 1s" if back else "",
        "back" if back else "still down",
    )
    return replace(ship, systems=ship.systems | {"Shields": shields.refilled()}) if back else ship
