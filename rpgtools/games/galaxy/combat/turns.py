"""Turns passing: timers, regeneration and returning stamina. And what damage does to a combatant."""

from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted, show
from ....core.table import QUIET, Table
from ..karma import regenerate
from .care import with_health
from .encounter import Fight, Status, Timer, Wait
from .protection import absorb
from .stamina import with_stamina


def set_timer(fight: Fight, key: str, kind: Wait, name: str, turns: int, stamina: int = 0) -> Fight:
    """Make a combatant wait for so many whole turns of their own."""
    others = tuple(timer for timer in fight[key].timers if (timer.kind, timer.name) != (kind, name))
    return fight.changed(
        key, timers=(*others, Timer(kind, name, turns, stamina, fresh=fight.encounter.turn == key))
    )


def _regain(fight: Fight, key: str, stamina: int, why: str, table: Table) -> Fight:
    before = fight.character(key)
    after = with_stamina(before, before.stamina + stamina)
    if after.stamina <= before.stamina:
        return fight
    working = f"{show(before.stamina)} + {show(after.stamina - before.stamina)} {why}"
    table.step("galaxy.stamina", f"{before.name}: Stamina", working, after.stamina)
    return fight.changed(key, after)


def expire(fight: Fight, key: str, timer: Timer, table: Table) -> Fight:
    """End a timer, with all that its end brings."""
    fight = fight.changed(key, timers=tuple(other for other in fight[key].timers if other != timer))
    name = fight.name(key)
    if timer.kind == "shields":
        table.step(
            "galaxy.protection", f"{name}: Shields", "refilled", fight.character(key).shields
        )
        return fight.changed(key, shield_damage=0)
    if timer.kind == "knock-out":
        table.step("galaxy.defeat", name, "", "comes round")
        return set_status(fight, key, "standing") if fight[key].status == "knocked out" else fight
    table.step(
        "galaxy.blaster-damage" if timer.kind == "reload" else "galaxy.stamina",
        name,
        timer.name,
        "ready",
    )
    return _regain(fight, key, timer.stamina, f"back from {timer.name}", table)


def _end_turn(fight: Fight, key: str, table: Table) -> Fight:
    timers = tuple(
        replace(timer, turns=timer.turns - (not timer.fresh), fresh=False)
        for timer in fight[key].timers
    )
    fight = fight.changed(key, timers=timers, move=None)
    for timer in timers:
        if timer.turns <= 0:
            fight = expire(fight, key, timer, table)
    return fight


def _begin_turn(fight: Fight, key: str, house: House, table: Table) -> Fight:
    healed = regenerate(fight.character(key), house=house, table=table)
    fight = fight.changed(key, healed, attacked=False).with_encounter(turn=key)
    return _regain(fight, key, fight.encounter.stamina_return, "for the turn", table)


def _new_round(fight: Fight) -> Fight:
    combatants = tuple(replace(combatant, engaged=()) for combatant in fight.encounter.combatants)
    return fight.with_encounter(combatants=combatants, round=fight.encounter.round + 1)


def next_turn(fight: Fight, *, house: House = DEFAULTS, table: Table = QUIET) -> Fight:
    """End the present turn and begin the next, or begin the fight. The knocked out lose their turns as they come.

    A turn begins with regeneration and returning stamina, and its end counts down its owner's timers.
    """
    if not fight.having("standing", "knocked out"):
        raise Refused("No one is left to take a turn.", "galaxy.defeat")
    order, turn = fight.order, fight.encounter.turn
    place = order.index(turn) if turn in order else -1
    if place >= 0:
        fight = _end_turn(fight, turn, table)
    while True:
        place = (place + 1) % len(order)
        fight = fight if place else _new_round(fight)
        key = order[place]
        if fight[key].status not in ("standing", "knocked out"):
            continue
        fight = _begin_turn(fight, key, house, table)
        if fight[key].status == "standing" or not fight.having("standing"):
            return fight
        table.step("galaxy.defeat", fight.name(key), "knocked out", "loses the turn")
        fight = _end_turn(fight, key, table)


def set_status(fight: Fight, key: str, status: Status) -> Fight:
    """Put a combatant in a state by the GM's word. Anyone who stops standing drops their load and leaves cover."""
    timers = tuple(
        timer for timer in fight[key].timers if timer.kind != "knock-out" or status == "knocked out"
    )
    fight = fight.changed(key, status=status, timers=timers)
    if status != "standing":
        fight = fight.changed(key, carrying="", in_cover=False, hidden=False, move=None)
    if status in ("standing", "safe") and (carrier := fight.carrier(key)):
        fight = fight.changed(carrier, carrying="")
    return fight


def knock_out(fight: Fight, key: str, *, table: Table = QUIET) -> Fight:
    """Knock a combatant out for 1d4 turns."""
    turns = table.roll(1, 4, f"{fight.name(key)}'s knock-out")
    table.step("galaxy.defeat", f"{fight.name(key)} is knocked out", "1d4", counted(turns, "turn"))
    return set_timer(set_status(fight, key, "knocked out"), key, "knock-out", "", turns)


def defeat(fight: Fight, key: str, table: Table) -> Fight:
    """What 0 Health does to someone who was standing."""
    character = fight.character(key)
    if character.survives_defeat or (character.in_party and fight.has_refuge):
        return knock_out(fight, key, table=table)
    if character.in_party:
        table.step(
            "galaxy.defeat",
            character.name,
            "0 Health, and no player is safe",
            "dies unless carried back",
        )
    else:
        table.step("galaxy.defeat", character.name, "0 Health", "defeated")
    return set_status(fight, key, "down")


def hurt(fight: Fight, key: str, damage: int, *, table: Table = QUIET) -> Fight:
    """Deal damage from any source: through shields and armor to Health, and on to defeat."""
    character, before = fight.character(key), fight.pools(key)
    if character.ghost:
        table.step("galaxy.force-ghost", character.name, "a Force ghost", "takes no damage")
        return fight
    after = absorb(before, damage, name=character.name, table=table)
    if after.armor < before.armor:
        character = replace(character, armor_damage=character.skill("Armor") - after.armor)
    fight = fight.changed(
        key, with_health(character, after.health), shield_damage=character.shields - after.shields
    )
    if before.shields and not after.shields and character.shield_refresh > 0:
        fight = set_timer(fight, key, "shields", "", character.shield_refresh)
    return (
        defeat(fight, key, table)
        if damage >= before.to_defeat and fight[key].status == "standing"
        else fight
    )


def wind_down(fight: Fight, key: str, table: Table = QUIET) -> Fight:
    """Combat is over for one combatant: armor refills, and abilities give their stamina back."""
    fight = _regain(
        fight, key, sum(timer.stamina for timer in fight[key].timers), "as abilities refresh", table
    )
    character = fight.character(key)
    if character.armor_damage:
        table.step(
            "galaxy.protection", f"{character.name}: Armor", "refilled", character.skill("Armor")
        )
    return fight.changed(key, replace(character, armor_damage=0), timers=())
