"""Turns passing: timers, regeneration and returning stamina."""

from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import show
from ....core.table import QUIET, Table
from ..karma import regenerate
from .conditions import count_down_conditions
from .encounter import Timer
from .fight import Fight
from .harm import set_status
from .stamina import with_stamina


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
    character = fight.character(key)
    if timer.kind == "shields":
        table.step("galaxy.protection", f"{character.name}: Shields", "refilled", character.shields)
        return fight.changed(key, shield_damage=0)
    if timer.kind == "knock-out":
        if fight[key].status != "knocked out":
            return fight
        table.step("galaxy.defeat", character.name, "", "comes round")
        return set_status(fight, key, "standing", table=table)
    rule = "galaxy.blaster-damage" if timer.kind == "reload" else "galaxy.stamina"
    table.step(rule, character.name, timer.name, "ready")
    return _regain(fight, key, timer.stamina, f"back from {timer.name}", table)


def _counted_down(timer: Timer) -> Timer:
    if timer.fresh:
        return replace(timer, fresh=False)
    return replace(timer, turns=timer.turns - 1)


def _end_turn(fight: Fight, key: str, table: Table) -> Fight:
    timers = tuple(_counted_down(timer) for timer in fight[key].timers)
    fight = count_down_conditions(fight.changed(key, timers=timers, move=None), key, table)
    for timer in timers:
        if timer.turns <= 0:
            fight = expire(fight, key, timer, table)
    return fight


def _begin_turn(fight: Fight, key: str, house: House, table: Table) -> Fight:
    healed = regenerate(fight.character(key), house=house, table=table)
    fight = fight.changed(key, healed, attacked=False).with_encounter(turn=key)
    return _regain(fight, key, fight.encounter.stamina_return, "for the turn", table)


def _new_round(fight: Fight) -> Fight:
    combatants = tuple(replace(one, engaged=(), move=None) for one in fight.encounter.combatants)
    return fight.with_encounter(combatants=combatants, round=fight.encounter.round + 1)


def next_turn(fight: Fight, *, house: House = DEFAULTS, table: Table = QUIET) -> Fight:
    """End the present turn and begin the next, or begin the fight.

    A turn begins with regeneration and returning stamina, and its end counts down its owner's
    timers. The knocked out lose their turns as they come.

    Raises:
        Refused: Everyone is down or has left.
    """
    if not fight.having("standing", "knocked out"):
        raise Refused("No one is left to take a turn.", "galaxy.defeat")
    if not fight.encounter.round:
        for key in fight.having("standing"):
            if not fight.character(key).health:
                fight = set_status(fight, key, "standing", table=table)
    order, turn = fight.order, fight.encounter.turn
    place = -1
    if turn in order:
        place = order.index(turn)
        fight = _end_turn(fight, turn, table)
    while True:
        place = (place + 1) % len(order)
        if place == 0:
            fight = _new_round(fight)
        key = order[place]
        if fight[key].status not in ("standing", "knocked out"):
            continue
        fight = _begin_turn(fight, key, house, table)
        if fight[key].status == "standing" or not fight.having("standing"):
            summary = f"{fight.encounter.name}, round {fight.encounter.round}"
            return fight.after(summary, f"{fight.name(key)}'s turn")
        table.step("galaxy.defeat", fight.name(key), "knocked out", "loses the turn")
        fight = _end_turn(fight, key, table)


def give_turn(fight: Fight, key: str) -> Fight:
    """Hand someone the turn by the GM's word. No timer runs, and nothing is regained."""
    fight.check_able(key)
    name = fight.name(key)
    fight = fight.with_encounter(turn=key, round=max(fight.encounter.round, 1))
    return fight.after(f"The GM gives {name} the turn", f"{name}'s turn")


def whose_turn(fight: Fight) -> str:
    """Whose turn it is, as a sentence. Blank between turns."""
    turn = fight.encounter.turn
    return f"It is {fight.name(turn)}'s turn" if turn else ""


def wind_down(fight: Fight, key: str, table: Table = QUIET) -> Fight:
    """Combat is over for one combatant: armor refills, and abilities give their stamina back."""
    owed = sum(timer.stamina for timer in fight[key].timers)
    fight = _regain(fight, key, owed, "as abilities refresh", table)
    character = fight.character(key)
    if character.armor_damage:
        armor = character.skill("Armor")
        table.step("galaxy.protection", f"{character.name}: Armor", "refilled", armor)
    return fight.changed(key, replace(character, armor_damage=0), timers=())
