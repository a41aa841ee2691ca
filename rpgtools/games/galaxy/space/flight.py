"""A fight's moves that fire no shot: flying, mending, talking and getting away."""

from collections.abc import Iterable
from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted, show
from ....core.table import QUIET, Modifier, Table
from .battle import Fight, Goal
from .crew import CrewMember, hail, repair, ship_move, speaker, tractor_beam
from .escape import RULE, escape_roll
from .ship import Ship


def check_free(fight: Fight) -> None:
    """Refuse to fly a ship that is held."""
    fight.check_on()
    if fight.battle.holder:
        raise Refused(
            f"{fight.battle.holder} holds the ship in a tractor beam.", "galaxy.tractor-beam"
        )


def check_way_out(fight: Fight, goal: Goal) -> None:
    """Refuse a jump or a landing that something stops."""
    check_free(fight)
    if goal == "jump" and (cause := fight.battle.interdiction):
        raise Refused(f"{cause} stops any jump.", RULE)


def _away(fight: Fight, goal: Goal, how: str) -> Fight:
    battle = replace(fight.battle, outcome="jumped" if goal == "jump" else "landed")
    verb = "jumps to lightspeed" if goal == "jump" else "lands"
    return fight.after(f"{fight.ship.name} {verb} {how}", battle.outcome.capitalize(), battle)


def try_escape(
    fight: Fight, goal: Goal = "jump", *, house: House = DEFAULTS, table: Table = QUIET
) -> Fight:
    """The crew's rolls to jump or land, which they make once a round."""
    check_way_out(fight, goal)
    battle = fight.battle
    if battle.tried == battle.round:
        raise Refused("The crew has rolled already this round.", RULE)
    made = escape_roll(
        fight.crew, so_far=battle.escape_total, needed=fight.needed(goal), house=house, table=table
    )
    figures = f"{show(made.total)} of {show(made.needed)}"
    battle = replace(battle, escape_total=made.total, tried=battle.round)
    fight = fight.after(f"The crew falls short in round {show(battle.round)}", figures, battle)
    return (
        _away(fight, goal, "on the pilot's doubles" if made.doubles else f"with {figures}")
        if made.success
        else fight
    )


def leave(fight: Fight, goal: Goal) -> Fight:
    """Go with no roll: after a hail that went well, with no enemy left, or to land by flying past uncaught."""
    check_way_out(fight, goal)
    if goal == "jump" and fight.battle.enemies and not fight.battle.cleared:
        raise Refused("The enemy has not let the ship go.", "galaxy.hail")
    return _away(
        fight,
        goal,
        "unhindered" if fight.battle.cleared or not fight.battle.enemies else "uncaught",
    )


def answer_hail(fight: Fight, enemy: str, *, table: Table = QUIET) -> Fight:
    """Talk to an enemy. On a success the ship may `leave`, and that enemy's tractor beam lets go."""
    fight.check_on()
    battle, who = fight.battle, speaker(fight.crew).name
    check = hail(fight.crew, battle.vessel(enemy).skills.get("Intuition", 0), table=table)
    if not check.success:
        return fight.after(f"{who} fails to convince {enemy}", "Not convinced")
    battle = battle.released() if battle.holder == enemy else battle
    return fight.after(
        f"{who} talks the ship past {enemy}", "Free to leave", replace(battle, cleared=True)
    )


def resist_beam(
    fight: Fight, enemy: str, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> Fight:
    """The pilot pulls against an enemy's tractor beam, as it locks on or while it holds the ship."""
    fight.check_on()
    battle, vessel = fight.battle, fight.battle.vessel(enemy)
    if not vessel.can_hold:
        raise Refused(f"{enemy} has no working tractor beam.", "galaxy.tractor-beam")
    if battle.holder != enemy:
        check_free(fight)
    check = tractor_beam(
        fight.pilot, vessel.skills.get("Accuracy", 0), modifiers=modifiers, table=table
    )
    figures = f"{show(check.total)} against {show(check.against)}"
    if check.success:
        return fight.after(
            f"{fight.ship.name} pulls free of {enemy}, {figures}", "Free", battle.released()
        )
    return fight.after(
        f"{enemy} holds {fight.ship.name}, {figures}", "Held", replace(battle, held_by=enemy)
    )


def move_ship(fight: Fight, *, toward: str = "", away: bool = False, table: Table = QUIET) -> Fight:
    """Roll the ship's move, and fly it `toward` a vessel or `away` from them all. With neither, no distance changes."""
    check_free(fight)
    battle, squares = fight.battle, ship_move(fight.pilot, table=table)
    summary = f"{fight.ship.name} can move"
    if toward:
        vessel = battle.vessel(toward)
        left = max(vessel.distance - squares, 0)
        battle = battle.changed(toward, replace(vessel, distance=left))
        summary = f"{fight.ship.name} closes to {counted(left, 'square')} from {toward}"
    elif away:
        battle = replace(
            battle, vessels=tuple(replace(v, distance=v.distance + squares) for v in battle.vessels)
        )
        summary = f"{fight.ship.name} pulls away"
    return fight.after(summary, counted(squares, "square"), battle)


def move_vessel(fight: Fight, name: str, *, away: bool = False, table: Table = QUIET) -> Fight:
    """Roll another ship's move, and fly it toward the party's ship or `away`."""
    fight.check_on()
    vessel = fight.battle.vessel(name)
    if vessel.kind not in ("small craft", "capital ship") or vessel.defeated:
        raise Refused(f"{name} cannot move.", "galaxy.ship-move")
    squares = ship_move(vessel.at("pilot"), table=table)
    left = vessel.distance + squares if away else max(vessel.distance - squares, 0)
    battle = fight.battle.changed(name, replace(vessel, distance=left))
    return fight.after(
        f"{name} is now {counted(left, 'square')} away", counted(squares, "square"), battle
    )


def repair_ship(
    ship: Ship, engineer: CrewMember, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> Ship:
    """The ship after an engineer's work on its hull, in a fight or out of one."""
    if ship.hull.now >= ship.hull.most:
        raise Refused("The hull is whole.", "galaxy.repair")
    amount = repair(engineer, modifiers=modifiers, table=table)
    mended = ship.refilled("Hull", amount=amount)
    working = f"{show(ship.hull.now)} + {show(amount)}, up to {show(ship.hull.most)}"
    table.step("galaxy.repair", "Hull", working, mended.hull.now)
    return mended
