"""The work of those who neither fly nor fire: repairs, buffs and the call for help."""

from collections.abc import Iterable
from dataclasses import replace

from ....core.errors import Refused
from ....core.numbers import show, signed
from ....core.table import QUIET, Modifier, Table
from .battle import Buff
from .crew import CrewMember, repair
from .fight import SpaceFight, turn_taken
from .reinforcements import HELP, Help
from .ship import Ship


def repair_ship(
    ship: Ship, engineer: CrewMember, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> Ship:
    """The ship after an engineer's work on its hull. In a fight, use `engineer_repairs`."""
    if ship.hull.now >= ship.hull.most:
        raise Refused("The hull is whole.", "galaxy.repair")
    amount = repair(engineer, modifiers=modifiers, table=table)
    mended = ship.refilled("Hull", amount=amount)
    working = f"{show(ship.hull.now)} + {show(amount)}, up to {show(ship.hull.most)}"
    table.step("galaxy.repair", "Hull", working, mended.hull.now)
    return mended


def engineer_repairs(
    fight: SpaceFight, engineer: str, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> SpaceFight:
    """An engineer, by name or id, mends the hull. It is their turn only while the fight is on."""
    member = fight.member(engineer)
    ship = repair_ship(fight.ship, member, modifiers=modifiers, table=table)
    summary, headline = f"{member.name} repairs {ship.name}", f"Hull {ship.hull}"
    mended = fight.after(summary, headline, replace(fight.battle, outcome=fight.outcome), ship)
    if fight.outcome:
        return mended
    return turn_taken(mended, member.character.id, "repair")


def give_buff(
    fight: SpaceFight, giver: str, receiver: str, amount: int, *, label: str = ""
) -> SpaceFight:
    """A passenger adds to another's rolls, in place of any buff that they gave before.

    An amount of 0 ends the buff.
    """
    passenger, other = fight.member(giver), fight.member(receiver)
    passenger.must_be("passenger", "buff the others", "galaxy.stations")
    if passenger.character.id == other.character.id:
        raise Refused("A passenger buffs the others, not themselves.", "galaxy.stations")
    kept = tuple(buff for buff in fight.battle.buffs if buff.giver != passenger.character.id)
    if not amount:
        return fight.after(f"{passenger.name}'s buff ends", "", replace(fight.battle, buffs=kept))
    buff = Buff(
        passenger.character.id, other.character.id, label or f"{passenger.name}'s buff", amount
    )
    summary = f"{passenger.name} buffs {other.name}"
    if label:
        summary += f" with {label}"
    return fight.after(summary, signed(amount), replace(fight.battle, buffs=(*kept, buff)))


def help_is_coming(fight: SpaceFight, size: Help) -> SpaceFight:
    """Note the group that has answered a call, for the GM to add when it arrives."""
    coming = f"{HELP[size]} is coming"
    return fight.after(coming, "", replace(fight.battle, reinforcements=coming))
