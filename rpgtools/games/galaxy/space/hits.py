"""What an attack does when it arrives. A blank target is the party's ship."""

from dataclasses import replace

from ....core.numbers import show
from ....core.table import Table
from .crew import CrewMember, ship_dodge
from .fight import SpaceFight
from .ship import through_layers, without_shields
from .vessels import Vessel


def dodger(fight: SpaceFight, target: str = "") -> CrewMember | None:
    """Who can dodge for a vessel, or for the party's ship.

    Capital ships, ground weapons and a held ship cannot dodge.
    """
    if target:
        vessel = fight.battle.vessel(target)
        return vessel.at("pilot") if vessel.kind == "small craft" else None
    if fight.battle.holder:
        return None
    return next((one for one in fight.crew if one.station == "pilot"), None)


def _with_vessel(fight: SpaceFight, vessel: Vessel) -> SpaceFight:
    return replace(fight, battle=fight.battle.changed(vessel.name, vessel))


def hit_ship(fight: SpaceFight, source: str, damage: int, table: Table) -> SpaceFight:
    """Damage goes through the layers of the party's ship."""
    systems = through_layers(fight.ship.systems, damage, fight.ship.name, table)
    ship = replace(fight.ship, systems=systems)
    verb = "wrecks" if ship.wrecked else "hits"
    return fight.after(f"{source} {verb} {ship.name}", f"{show(damage)} damage", ship=ship)


def hit(
    fight: SpaceFight, source: str, target: str, damage: int, subsystem: str, table: Table
) -> SpaceFight:
    """Damage lands on a target, or on one subsystem of a capital ship."""
    if not target:
        return hit_ship(fight, source, damage, table)
    vessel = fight.battle.vessel(target)
    hurt = vessel.hit(damage, subsystem=subsystem, table=table)
    summary = f"{source} hits {target}"
    if vessel.targets:
        subsystem = subsystem or vessel.targets[0]
        summary += f" in the {subsystem.lower()}"
    if hurt.defeated:
        summary += ", and it is out of the fight"
    elif vessel.targets and not hurt.working(subsystem):
        summary += ": knocked out"
    return _with_vessel(fight, hurt).after(summary, f"{show(damage)} damage")


def dodges(fight: SpaceFight, target: str, power: int, table: Table) -> bool:
    """Roll a target's dodge, if it has one."""
    pilot = dodger(fight, target)
    return pilot is not None and ship_dodge(pilot, power, table=table).success


def missed(fight: SpaceFight, source: str, target: str) -> SpaceFight:
    """The fight after a dodge."""
    return fight.after(f"{source} misses {target or fight.ship.name}", "Dodged")


def _shields_dropped(fight: SpaceFight, target: str) -> SpaceFight:
    if not target:
        return replace(fight, ship=replace(fight.ship, systems=without_shields(fight.ship.systems)))
    vessel = fight.battle.vessel(target)
    return _with_vessel(fight, replace(vessel, systems=without_shields(vessel.systems)))


def hit_from_ground(
    fight: SpaceFight, weapon: Vessel, target: str, power: int, subsystem: str, table: Table
) -> SpaceFight:
    """A ground weapon's hit, which it counts. An ion cannon's first drops the shields."""
    fight = _with_vessel(fight, replace(weapon, hits=weapon.hits + 1))
    if weapon.kind == "ion cannon" and not weapon.hits:
        table.step("galaxy.ground-weapons", "An ion cannon's first hit", "", "shields down")
        fight, subsystem = _shields_dropped(fight, target), ""
        if target and fight.battle.vessel(target).defeated:
            summary = f"{weapon.name} drops the shields of {target}, the last that it had"
            return fight.after(summary, "Shields down")
    return hit(fight, weapon.name, target, power, subsystem, table)
