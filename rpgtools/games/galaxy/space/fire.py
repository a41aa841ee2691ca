"""A fight's attacks: the gunners', the enemy's and the allies'."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import show
from ....core.table import QUIET, Table
from .battle import Fight
from .crew import CrewMember, gunnery, ship_dodge
from .ship import through_layers, without_shields
from .vessels import Vessel, capital_damage, capital_dodge, ground_damage


def dodger(fight: Fight, target: str = "") -> CrewMember | None:
    """Who can dodge for a vessel, or for the party's ship. Capital ships, ground weapons and a held ship cannot."""
    if target:
        vessel = fight.battle.vessel(target)
        return vessel.at("pilot") if vessel.kind == "small craft" else None
    return (
        None
        if fight.battle.holder
        else next((one for one in fight.crew if one.station == "pilot"), None)
    )


def _hit(
    fight: Fight, source: str, target: str, damage: int, subsystem: str, table: Table
) -> Fight:
    battle, headline = fight.battle, f"{show(damage)} damage"
    if target:
        vessel = battle.vessel(target)
        subsystem = subsystem or next(iter(vessel.targets), "")
        hurt = vessel.hit(damage, subsystem=subsystem, table=table)
        summary = f"{source} hits {target}" + f" in the {subsystem.lower()}" * bool(vessel.targets)
        if hurt.defeated:
            summary += ", and it is out of the fight"
        elif vessel.targets and not hurt.working(subsystem):
            summary += ": knocked out"
        return fight.after(summary, headline, battle.changed(target, hurt))
    ship = replace(
        fight.ship, systems=through_layers(fight.ship.systems, damage, fight.ship.name, table)
    )
    if ship.hull.now <= 0:
        return fight.after(
            f"{source} wrecks {ship.name}", headline, replace(battle, outcome="wrecked"), ship
        )
    return fight.after(f"{source} hits {ship.name}", headline, battle, ship)


def _dodged(
    fight: Fight, source: str, target: str, power: int, dodge: bool, table: Table
) -> Fight | None:
    pilot = dodger(fight, target) if dodge else None
    if pilot and ship_dodge(pilot, power, table=table).success:
        return fight.after(f"{source} misses {target or fight.ship.name}", "Dodged")
    return None


def strike(
    fight: Fight,
    power: int,
    *,
    source: str = "An attack",
    target: str = "",
    subsystem: str = "",
    dodge: bool = True,
    from_ground: bool = False,
    table: Table = QUIET,
) -> Fight:
    """Any attack whose power is known, on the vessel named `target` or else on the party's ship.

    An ordinary weapon fired `from_ground` reaches only a fight that is in the air.
    """
    fight.check_on()
    if from_ground and not fight.battle.in_air:
        raise Refused(
            "From the ground, only ion cannons and turbolaser towers reach space.",
            "galaxy.ground-weapons",
        )
    return _dodged(fight, source, target, power, dodge, table) or _hit(
        fight, source, target, power, subsystem, table
    )


def gunner_fires(
    fight: Fight,
    gunner: str,
    target: str,
    *,
    subsystem: str = "",
    dodge: bool = True,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """One of the crew fires at a vessel, which may dodge if it is a small craft."""
    member = fight.member(gunner)
    damage = gunnery(member, fight.battle.vessel(target).distance, house=house, table=table)
    return strike(
        fight,
        damage,
        source=member.name,
        target=target,
        subsystem=subsystem,
        dodge=dodge,
        table=table,
    )


def vessel_power(
    vessel: Vessel,
    *,
    side: str = "",
    distance: int | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> int:
    """The damage of a vessel's next shot, at its distance from the party unless another is given."""
    away = vessel.distance if distance is None else distance
    if vessel.kind == "small craft":
        return gunnery(vessel.at("gunner"), away, house=house, table=table)
    if vessel.kind == "capital ship":
        longest = max(vessel.ranges, key=vessel.ranges.__getitem__, default="")
        return capital_damage(vessel, side or longest, distance=away, table=table)
    return ground_damage(
        vessel.kind, vessel.skills.get("Accuracy", 0), hits=vessel.hits, house=house, table=table
    )


def _ready(fight: Fight, name: str) -> Vessel:
    fight.check_on()
    vessel = fight.battle.vessel(name)
    if vessel.defeated:
        raise Refused(f"{name} is out of the fight.")
    return vessel


def _side_fires(fight: Fight, name: str, side: str) -> Fight:
    vessel = fight.battle.vessel(name)
    if side in vessel.fired:
        raise Refused(f"Its {side.lower()} has had its turn this round.", "galaxy.capital-ship")
    return replace(
        fight, battle=fight.battle.changed(name, replace(vessel, fired=(*vessel.fired, side)))
    )


def _ion_hit(fight: Fight, target: str, table: Table) -> Fight:
    table.step("galaxy.ground-weapons", "An ion cannon's first hit", "", "shields down")
    if not target:
        return replace(fight, ship=replace(fight.ship, systems=without_shields(fight.ship.systems)))
    vessel = fight.battle.vessel(target)
    return replace(
        fight,
        battle=fight.battle.changed(
            target, replace(vessel, systems=without_shields(vessel.systems))
        ),
    )


def vessel_fires(
    fight: Fight,
    name: str,
    *,
    target: str = "",
    subsystem: str = "",
    side: str = "",
    distance: int | None = None,
    dodge: bool = True,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """A vessel fires once, at the vessel named `target` or else at the party's ship.

    A capital ship fires one `side`, by default the first that is in range and has yet to fire this round.
    """
    vessel = _ready(fight, name)
    away = vessel.distance if distance is None else distance
    if vessel.kind == "capital ship":
        side = side or next(iter(replace(vessel, distance=away).ready_sides), "")
        if not side:
            raise Refused(
                f"No side of {name} is in range with a turn left this round.", "galaxy.capital-ship"
            )
        if not target:
            return broadside(fight, name, sides=[side], distance=away, dodge=dodge, table=table)
        fight = _side_fires(fight, name, side)
    power = vessel_power(vessel, side=side, distance=away, house=house, table=table)
    if missed := _dodged(fight, name, target, power, dodge, table):
        return missed
    if vessel.kind in ("ion cannon", "turbolaser tower"):
        fight = replace(
            fight, battle=fight.battle.changed(name, replace(vessel, hits=vessel.hits + 1))
        )
        if vessel.kind == "ion cannon" and not vessel.hits:
            fight, subsystem = _ion_hit(fight, target, table), ""
            if target and fight.battle.vessel(target).defeated:
                return fight.after(
                    f"{name} drops the shields of {target}, the last that it had", "Shields down"
                )
    return _hit(fight, name, target, power, subsystem, table)


def broadside(
    fight: Fight,
    name: str,
    *,
    sides: Sequence[str] = (),
    distance: int | None = None,
    dodge: bool = True,
    table: Table = QUIET,
) -> Fight:
    """A capital ship's turns against the party's ship: these `sides`, or every one that is ready."""
    vessel = _ready(fight, name)
    if not (sides := sides or vessel.ready_sides):
        raise Refused(
            f"No side of {name} is in range with a turn left this round.", "galaxy.capital-ship"
        )
    pilot, taken, told = dodger(fight) if dodge else None, 0, []
    for side in sides:
        fight = _side_fires(fight, name, side)
        damage = capital_damage(vessel, side, distance=distance, table=table)
        stopped = bool(fight.battle.interdiction)
        outcome = (
            capital_dodge(pilot, damage, interdicted=stopped, table=table).outcome
            if pilot
            else "hit"
        )
        if outcome == "escaped":
            summary = (
                f"{fight.ship.name} slips the {side.lower()} guns of {name} and gets clean away"
            )
            return fight.after(summary, "Escaped", replace(fight.battle, outcome="escaped"))
        told.append(f"{side.lower()} {'hits' if outcome == 'hit' else 'misses'}")
        if outcome == "hit":
            fight, taken = _hit(fight, name, "", damage, "", table), taken + damage
            if fight.battle.outcome:
                return replace(fight, headline=f"{show(taken)} damage")
    headline = f"{show(taken)} damage" if any(part.endswith("hits") for part in told) else "Dodged"
    return fight.after(f"{name} fires on {fight.ship.name}: {', '.join(told)}", headline)
