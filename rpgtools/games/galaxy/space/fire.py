"""A fight's attacks: the gunners', the enemy's and the allies'."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import show
from ....core.table import QUIET, Table
from .crew import gunnery
from .fight import SpaceFight, turn_taken
from .heavy_guns import capital_damage, capital_dodge, ground_damage
from .hits import dodger, dodges, hit, hit_from_ground, hit_ship, missed
from .secrecy import given_away
from .sides import distance_between, next_sides, side_fires
from .vessels import Vessel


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
    if dodge and dodges(fight, target, power, table):
        return missed(fight, source, target)
    return hit(fight, source, target, power, subsystem, table)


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


def vessel_fires(
    fight: SpaceFight,
    name: str,
    *,
    target: str = "",
    subsystem: str = "",
    side: str = "",
    distance: int | None = None,
    dodge: bool = True,
    overruled: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> SpaceFight:
    """A vessel fires once, at the vessel named `target` or else at the party's ship.

    A capital ship fires one `side`, by default the first that is in range with a turn left. Other
    arguments are as for `broadside`.
    """
    vessel, fight = _able(fight, name), given_away(fight, name)
    if vessel.kind == "capital ship":
        side = side or next_sides(fight, name, target, distance, overruled, house)[0]
        if not target:
            return broadside(
                fight,
                name,
                sides=[side],
                distance=distance,
                dodge=dodge,
                overruled=overruled,
                house=house,
                table=table,
            )
        fight, power = side_fires(fight, name, side, target, distance, overruled, house, table)
    else:
        if distance is None:
            distance = distance_between(fight.battle, name, target, house=house)
        power = vessel_power(vessel, distance=distance, house=house, table=table)
    if dodge and dodges(fight, target, power, table):
        fired = missed(fight, name, target)
    elif vessel.grounded:
        fired = hit_from_ground(fight, vessel, target, power, subsystem, table)
    else:
        fired = hit(fight, name, target, power, subsystem, table)
    if vessel.kind != "capital ship":
        return turn_taken(fired, name, "fire")
    if overruled:
        return replace(fired, summary=f"{fired.summary}, by the GM's ruling")
    return fired


def broadside(
    fight: SpaceFight,
    name: str,
    *,
    sides: Sequence[str] = (),
    distance: int | None = None,
    dodge: bool = True,
    overruled: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> SpaceFight:
    """A capital ship's turns against the party's ship: these `sides`, or all that are ready.

    `distance` is by default the map's, or the vessel's own. If the GM has `overruled` the rules, a
    side fires even out of its reach or a second time.
    """
    _able(fight, name)
    fight = given_away(fight, name)
    ship = fight.ship.name
    guns = f"{name}, by the GM's ruling," if overruled else name
    pilot = dodger(fight) if dodge else None
    interdicted = bool(fight.battle.interdiction)
    hits: list[int] = []
    results: list[str] = []
    for side in sides or next_sides(fight, name, "", distance, overruled, house):
        fight, damage = side_fires(fight, name, side, "", distance, overruled, house, table)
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
        fight = hit_ship(fight, guns, damage, table)
        if fight.outcome:
            return replace(fight, headline=f"{show(sum(hits))} damage")
    headline = f"{show(sum(hits))} damage" if hits else "Dodged"
    return fight.after(f"{guns} fires on {ship}: {', '.join(results)}", headline)
