"""The formulas of capital ships and ground weapons."""

from dataclasses import dataclass, replace
from typing import Literal

from ....core.errors import Refused, TooLarge
from ....core.house import DEFAULTS, House, HouseRule
from ....core.numbers import counted, show
from ....core.shown import Shown
from ....core.table import QUIET, Table
from ..rounding import distance_over_luck, settle
from .crew import CrewMember, plus, skills, total_of
from .ship import EMPTY
from .vessels import GroundWeapon, Vessel

MOST_DOUBLINGS = 60

GROUND_DOUBLING = HouseRule(
    "galaxy.ground-doubling",
    "galaxy.ground-weapons",
    "How do ion cannons and turbolaser towers double their damage?",
    {"flat": "× 2 on every hit", "compounding": "× 2, then × 4, then × 8 …"},
    "The original doubles the damage for each hit, which can mean once or again and again. "
    "Compounding wrecks any ship within a few hits.",
)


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
    base = 100 if weapon == "ion cannon" else 10
    times: int = 2**doublings
    working = f"(Accuracy {show(accuracy)} + {base}) × {show(times)}"
    damage = table.step(
        "galaxy.ground-weapons", weapon.capitalize(), working, (accuracy + base) * times
    )
    return settle(table, "Damage", damage)


def capital_damage(
    ship: Vessel, side: str, *, distance: int | None = None, table: Table = QUIET
) -> int:
    """The damage from one side of a capital ship, by default at its distance from the party."""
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
    label = f"{ship.name}'s shields"
    if table.roll(2, 6, label) != 2:
        table.step("galaxy.subsystems", label, "", "still down")
        return ship
    table.step("galaxy.subsystems", label, "two 1s", "back")
    return replace(ship, systems=ship.systems | {"Shields": shields.refilled()})
