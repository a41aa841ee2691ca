"""What a combatant can do besides attack: move, take cover, heal, carry, flee and darken others."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ....core.table import QUIET, Table
from ..character import Character
from ..karma import dark_aura
from .care import check_carry, heal
from .encounter import Fight, Move
from .engaging import check_able
from .moving import Gait, movement, sprint_cost, stays_hidden
from .stamina import check_stamina, with_stamina
from .turns import next_turn, set_status


def load_of(fight: Fight, key: str) -> Character | None:
    """Whom a combatant is carrying."""
    return fight.character(fight[key].carrying) if fight[key].carrying else None


def roll_move(fight: Fight, key: str, gait: Gait = "walk", *, table: Table = QUIET) -> Fight:
    """Roll to move, which leaves cover. A sprint, or a sneak that could pass Stealth, waits for `finish_move`."""
    check_able(fight, key)
    character = fight.character(key)
    allowance = movement(character, gait, carrying=load_of(fight, key), table=table)
    hidden = gait == "stealth" and allowance <= character.skill("Stealth")
    if hidden:
        stays_hidden(character, allowance, table=table)
    move = Move(gait, allowance, open=gait in ("stealth", "sprint") and not hidden)
    return fight.changed(key, move=move, hidden=hidden, in_cover=False)


def finish_move(
    fight: Fight,
    key: str,
    squares: int,
    *,
    force_speed: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """Say how far a sprint or sneak went: the one costs stamina, and the other may be seen."""
    character, move = fight.character(key), fight[key].move
    if not move or not move.open:
        raise Refused(f"{character.name} has no sprint or sneak to finish.", "galaxy.movement")
    if not 0 <= squares <= move.allowance:
        raise Refused(
            f"{character.name} can move up to {counted(move.allowance, 'square')}.",
            "galaxy.movement",
        )
    done = replace(move, open=False)
    if move.gait == "stealth":
        return fight.changed(key, move=done, hidden=stays_hidden(character, squares, table=table))
    cost = sprint_cost(
        character, move.allowance, squares, force_speed=force_speed, house=house, table=table
    )
    check_stamina(character, cost)
    return fight.changed(key, with_stamina(character, character.stamina - cost), move=done)


def take_cover(fight: Fight, key: str, *, house: House = DEFAULTS, table: Table = QUIET) -> Fight:
    """Spend the present turn on taking cover, and pass to the next."""
    check_able(fight, key)
    name, one = fight.name(key), fight[key]
    if one.in_cover:
        raise Refused(f"{name} is in cover already.", "galaxy.cover")
    if fight.encounter.turn != key:
        raise Refused(f"Taking cover costs a turn, and this one is not {name}'s.", "galaxy.cover")
    if one.attacked:
        raise Refused(
            f"Taking cover costs a whole turn, and {name} has attacked in this one.", "galaxy.cover"
        )
    table.step("galaxy.cover", name, "spends the turn", "in cover")
    return next_turn(fight.changed(key, in_cover=True), house=house, table=table)


def treat(fight: Fight, patients: Sequence[str], amount: int, *, table: Table = QUIET) -> Fight:
    """Give each patient Health, as from `healing` or bacta. A knock-out still lasts its turns."""
    if not patients:
        raise BadInput("Choose at least one patient.")
    for key in dict.fromkeys(patients):
        if fight[key].status == "down":
            raise Refused(f"{fight.name(key)} is down, and past healing here.", "galaxy.defeat")
        fight = fight.changed(key, heal(fight.character(key), amount, table=table))
    return fight


def pick_up(fight: Fight, key: str, fallen: str, *, table: Table = QUIET) -> Fight:
    """Lift someone who is down or knocked out."""
    check_able(fight, key)
    if fight[key].carrying:
        raise Refused(f"{fight.name(key)} is carrying someone already.", "galaxy.carrying")
    if fallen not in fight.having("down", "knocked out") or fight.carrier(fallen):
        raise Refused(f"{fight.name(fallen)} is not lying there to be carried.", "galaxy.carrying")
    check_carry(fight.character(key), fight.character(fallen), table=table)
    return fight.changed(key, carrying=fallen)


def put_down(fight: Fight, key: str) -> Fight:
    """Set down whoever a combatant carries."""
    return fight.changed(key, carrying="")


def flee(fight: Fight, key: str, *, table: Table = QUIET) -> Fight:
    """Reach the ship, a base or a safe zone, and bring along anyone carried."""
    check_able(fight, key)
    if load := fight[key].carrying:
        table.step(
            "galaxy.carrying", fight.name(load), f"carried back by {fight.name(key)}", "safe"
        )
        fight = set_status(fight, load, "safe")
    table.step("galaxy.defeat", fight.name(key), "flees", "safe")
    return set_status(fight, key, "safe")


def spread_aura(
    fight: Fight, key: str, near: Sequence[str], seconds: int, *, table: Table = QUIET
) -> Fight:
    """Darken those who spent some seconds within 3 squares of a combatant at the last dark tier."""
    others = [other for other in dict.fromkeys(near) if other != key]
    if not others:
        raise BadInput("Choose who was near.")
    darkened = dark_aura(fight.character(key), map(fight.character, others), seconds, table=table)
    for other, character in zip(others, darkened, strict=True):
        fight = fight.changed(other, character)
    return fight
