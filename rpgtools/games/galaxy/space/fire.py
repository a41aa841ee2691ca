"""A fight's attacks: the gunners', the enemy's and the allies'."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import show
from ....core.table import QUIET, Table
from .crew import CrewMember, gunnery, ship_dodge
from .fight import SpaceFight, turn_taken
from .heavy_guns import capital_damage, capital_dodge, ground_damage
from .ship import through_layers, without_shields
from .vessels import Vessel

_CAPITAL_SHIP = "galaxy.capital-ship"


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


def _hit_ship(fight: SpaceFight, source: str, damage: int, table: Table) -> SpaceFight:
    systems = through_layers(fight.ship.systems, damage, fight.ship.name, table)
    ship = replace(fight.ship, systems=systems)
    verb = "wrecks" if ship.wrecked else "hits"
    return fight.after(f"{source} {verb} {ship.name}", f"{show(damage)} damage", ship=ship)


def _hit(
    fight: SpaceFight, source: str, target: str, damage: int, subsystem: str, table: Table
) -> SpaceFight:
    if not target:
        return _hit_ship(fight, source, damage, table)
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


def _dodges(fight: SpaceFight, target: str, power: int, table: Table) -> bool:
    pilot = dodger(fight, target)
    return pilot is not None and ship_dodge(pilot, power, table=table).success


def _missed(fight: SpaceFight, source: str, target: str) -> SpaceFight:
    return fight.after(f"{source} misses {target or fight.ship.name}", "Dodged")


def strike(
    fight: SpaceFight,
    power: int,
    *,
    source: str = "An attack",
    target: str = "",
    subsystem: str = "",
    dodge: bool = True,
    from_ground: bool = False,
    table: Table = QUIET,
) -> SpaceFight:
    """Any attack whose power is known, on the vessel named `target` or else on the party's ship.

    An ordinary weapon fired `from_ground` reaches only a fight that is in the air.
    """
    fight.check_on()
    if from_ground and not fight.battle.in_air:
        raise Refused(
            "From the ground, only ion cannons and turbolaser towers reach space.",
            "galaxy.ground-weapons",
        )
    if dodge and _dodges(fight, target, power, table):
        return _missed(fight, source, target)
    return _hit(fight, source, target, power, subsystem, table)


def gunner_fires(
    fight: SpaceFight,
    gunner: str,
    target: str,
    *,
    subsystem: str = "",
    dodge: bool = True,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> SpaceFight:
    """One of the crew, by name or id, fires at a vessel, which may dodge if it is a small craft.

    A second shot in a round is allowed, and the summary calls it the GM's ruling.
    """
    member = fight.member(gunner)
    damage = gunnery(member, fight.battle.vessel(target).distance, house=house, table=table)
    struck = strike(
        fight,
        damage,
        source=member.name,
        target=target,
        subsystem=subsystem,
        dodge=dodge,
        table=table,
    )
    return turn_taken(struck, member.character.id, "fire")


def vessel_power(
    vessel: Vessel,
    *,
    side: str = "",
    distance: int | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> int:
    """The damage of a vessel's next shot, by default at its distance from the party."""
    away = vessel.distance if distance is None else distance
    if vessel.kind == "small craft":
        return gunnery(vessel.at("gunner"), away, house=house, table=table)
    if vessel.kind == "capital ship":
        longest = max(vessel.ranges, key=lambda one: vessel.ranges[one], default="")
        return capital_damage(vessel, side or longest, distance=away, table=table)
    accuracy = vessel.skills.get("Accuracy", 0)
    return ground_damage(vessel.kind, accuracy, hits=vessel.hits, house=house, table=table)


def _able(fight: SpaceFight, name: str) -> Vessel:
    fight.check_on()
    vessel = fight.battle.vessel(name)
    if vessel.defeated:
        raise Refused(f"{name} is out of the fight.")
    return vessel


def _ready_sides(vessel: Vessel, distance: int | None) -> tuple[str, ...]:
    if distance is not None:
        vessel = replace(vessel, distance=distance)
    if not vessel.ready_sides:
        raise Refused(
            f"No side of {vessel.name} is in range with a turn left this round.", _CAPITAL_SHIP
        )
    return vessel.ready_sides


def _side_fires(fight: SpaceFight, name: str, side: str) -> SpaceFight:
    vessel = fight.battle.vessel(name)
    if side in vessel.fired:
        raise Refused(f"Its {side.lower()} has had its turn this round.", _CAPITAL_SHIP)
    return _with_vessel(fight, replace(vessel, fired=(*vessel.fired, side)))


def _shields_dropped(fight: SpaceFight, target: str) -> SpaceFight:
    if not target:
        return replace(fight, ship=replace(fight.ship, systems=without_shields(fight.ship.systems)))
    vessel = fight.battle.vessel(target)
    return _with_vessel(fight, replace(vessel, systems=without_shields(vessel.systems)))


def _hit_from_ground(
    fight: SpaceFight, weapon: Vessel, target: str, power: int, subsystem: str, table: Table
) -> SpaceFight:
    fight = _with_vessel(fight, replace(weapon, hits=weapon.hits + 1))
    if weapon.kind == "ion cannon" and not weapon.hits:
        table.step("galaxy.ground-weapons", "An ion cannon's first hit", "", "shields down")
        fight, subsystem = _shields_dropped(fight, target), ""
        if target and fight.battle.vessel(target).defeated:
            summary = f"{weapon.name} drops the shields of {target}, the last that it had"
            return fight.after(summary, "Shields down")
    return _hit(fight, weapon.name, target, power, subsystem, table)


def vessel_fires(
    fight: SpaceFight,
    name: str,
    *,
    target: str = "",
    subsystem: str = "",
    side: str = "",
    distance: int | None = None,
    dodge: bool = True,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> SpaceFight:
    """A vessel fires once, at the vessel named `target` or else at the party's ship.

    A capital ship fires one `side`, by default the first that is in range with a turn left.
    """
    vessel = _able(fight, name)
    capital = vessel.kind == "capital ship"
    if capital:
        side = side or _ready_sides(vessel, distance)[0]
        if not target:
            return broadside(fight, name, sides=[side], distance=distance, dodge=dodge, table=table)
        fight = _side_fires(fight, name, side)
    power = vessel_power(vessel, side=side, distance=distance, house=house, table=table)
    if dodge and _dodges(fight, target, power, table):
        fired = _missed(fight, name, target)
    elif vessel.grounded:
        fired = _hit_from_ground(fight, vessel, target, power, subsystem, table)
    else:
        fired = _hit(fight, name, target, power, subsystem, table)
    return fired if capital else turn_taken(fired, name, "fire")


def broadside(
    fight: SpaceFight,
    name: str,
    *,
    sides: Sequence[str] = (),
    distance: int | None = None,
    dodge: bool = True,
    table: Table = QUIET,
) -> SpaceFight:
    """A capital ship's turns against the party's ship: these `sides`, or all that are ready."""
    vessel, ship = _able(fight, name), fight.ship.name
    pilot = dodger(fight) if dodge else None
    interdicted = bool(fight.battle.interdiction)
    hits: list[int] = []
    results: list[str] = []
    for side in sides or _ready_sides(vessel, distance):
        fight = _side_fires(fight, name, side)
        damage = capital_damage(vessel, side, distance=distance, table=table)
        outcome = "hit"
        if pilot:
            outcome = capital_dodge(pilot, damage, interdicted=interdicted, table=table).outcome
        if outcome == "escaped":
            summary = f"{ship} slips the {side.lower()} guns of {name} and gets clean away"
            return fight.after(summary, "Escaped", replace(fight.battle, outcome="escaped"))
        if outcome == "dodged":
            results.append(f"{side.lower()} misses")
            continue
        results.append(f"{side.lower()} hits")
        hits.append(damage)
        fight = _hit_ship(fight, name, damage, table)
        if fight.outcome:
            return replace(fight, headline=f"{show(sum(hits))} damage")
    headline = f"{show(sum(hits))} damage" if hits else "Dodged"
    return fight.after(f"{name} fires on {ship}: {', '.join(results)}", headline)
