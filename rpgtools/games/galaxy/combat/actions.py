"""What a combatant can do besides attack and move: heal, strain, carry, flee and darken others."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.numbers import show
from ....core.table import QUIET, Modifier, Table
from ..karma import dark_aura
from ..maps import adjacent, clear_way
from .care import check_carry, heal, healing, slows
from .fight import Fight
from .harm import set_status
from .overruling import unless_overruled
from .stamina import exert
from .wording import effort_summary, healing_headline, listed, sentences


def treat(fight: Fight, patients: Sequence[str], amount: int, *, table: Table = QUIET) -> Fight:
    """Give each patient Health, as from `healing` or bacta. A knock-out still lasts its turns."""
    if not patients:
        raise BadInput("Choose at least one patient.")
    patients = list(dict.fromkeys(patients))
    before = [fight.character(key) for key in patients]
    for key in patients:
        if fight[key].status == "down":
            raise Refused(f"{fight.name(key)} is down, and past healing here.", "galaxy.defeat")
        fight = fight.changed(key, heal(fight.character(key), amount, table=table))
    headline = healing_headline(before, [fight.character(key) for key in patients])
    return fight.after(f"Healing for {listed(fight, patients)}", headline)


def tend(
    fight: Fight,
    key: str,
    patients: Sequence[str],
    *,
    amount: int | None = None,
    modifiers: Sequence[Modifier] = (),
    table: Table = QUIET,
) -> Fight:
    """A combatant heals some patients: by a roll of Medical, or by a set `amount` each."""
    fight.check_able(key)
    patients = list(dict.fromkeys(patients))
    if amount is None:
        amount = healing(fight.character(key), len(patients), modifiers=modifiers, table=table)
    fight = treat(fight, patients, amount, table=table)
    return fight.after(f"{fight.name(key)} heals {listed(fight, patients)}", fight.headline)


def make_effort(
    fight: Fight, key: str, cost: int, *, skill: str = "", table: Table = QUIET
) -> Fight:
    """A combatant pays the stamina that the GM asks for a feat, such as one of Athletics."""
    fight.check_able(key)
    before = fight.character(key)
    after = exert(before, cost, table=table)
    headline = f"{show(before.stamina - after.stamina)} stamina"
    return fight.changed(key, after).after(effort_summary(before, skill), headline)


def _check_lift(fight: Fight, key: str, fallen: str, table: Table) -> None:
    if fight.ground:
        here, there = fight.square(key), fight.square(fallen)
        if not (adjacent(here, there) and clear_way(fight.ground, here, there)):
            message = f"{fight.name(key)} must be next to {fight.name(fallen)} to lift them."
            raise Refused(message, "galaxy.carrying")
    check_carry(fight.character(key), fight.character(fallen), table=table)


def pick_up(
    fight: Fight, key: str, fallen: str, *, overruled: bool = False, table: Table = QUIET
) -> Fight:
    """Lift someone who is down or knocked out, and on a map is within arm's reach.

    With `overruled`, the GM waives the distance, the size and the Strength.
    """
    fight.check_able(key)
    if fight[key].carrying:
        raise Refused(f"{fight.name(key)} is carrying someone already.", "galaxy.carrying")
    if fallen not in fight.having("down", "knocked out") or fight.carrier(fallen):
        raise Refused(f"{fight.name(fallen)} is not lying there to be carried.", "galaxy.carrying")
    ruling = unless_overruled(lambda: _check_lift(fight, key, fallen, table), overruled)
    carrier, move = fight.character(key), fight[key].move
    if move and move.gait in ("stealth", "sprint"):  # a carrier can use no movement skill
        move = replace(move, allowance=move.moved, open=False)
    elif move and move.gait == "walk" and slows(carrier, fight.character(fallen)):
        move = replace(move, allowance=max(move.allowance - 1, move.moved))
    fight = fight.changed(key, carrying=fallen, move=move).changed(fallen, square=fight[key].square)
    return fight.after(sentences(f"{carrier.name} picks up {fight.name(fallen)}", ruling))


def put_down(fight: Fight, key: str) -> Fight:
    """Set down whoever a combatant carries."""
    name, load = fight.name(key), fight[key].carrying
    if not load:
        return fight.after(f"{name} is carrying no one")
    return fight.changed(key, carrying="").after(f"{name} puts {fight.name(load)} down")


def flee(fight: Fight, key: str, *, table: Table = QUIET) -> Fight:
    """Reach the ship, a base or a safe zone, and bring along anyone carried."""
    fight.check_able(key)
    name = fight.name(key)
    summary = f"{name} flees to safety"
    if load := fight[key].carrying:
        summary += f", with {fight.name(load)}"
        if not fight.character(load).dead:
            table.step("galaxy.carrying", fight.name(load), f"carried back by {name}", "safe")
            fight = set_status(fight, load, "safe")
    table.step("galaxy.defeat", name, "flees", "safe")
    return set_status(fight, key, "safe").after(summary, "Safe")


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
    summary = f"{fight.name(key)}'s aura darkens {listed(fight, others)}"
    return fight.after(summary, f"Karma −{show(seconds)}")
