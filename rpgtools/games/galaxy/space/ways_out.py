"""Ways out of a fight: the crew's total, a hail, and a tractor beam to break."""

from collections.abc import Iterable
from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import show
from ....core.table import QUIET, Modifier, Table
from .battle import Goal
from .crew import hail, speaker, tractor_beam
from .escape import RULE, escape_roll
from .fight import SpaceFight, turn_taken
from .flight import check_free
from .secrecy import given_away


def check_way_out(fight: SpaceFight, goal: Goal) -> None:
    """Refuse a jump or a landing that something stops."""
    check_free(fight)
    if goal == "jump" and (cause := fight.battle.interdiction):
        raise Refused(f"{cause} stops any jump.", RULE)


def _away(fight: SpaceFight, goal: Goal, how: str) -> SpaceFight:
    battle = replace(fight.battle, outcome="jumped" if goal == "jump" else "landed")
    verb = "jumps to lightspeed" if goal == "jump" else "lands"
    return fight.after(f"{fight.ship.name} {verb} {how}", battle.outcome.capitalize(), battle)


def try_escape(
    fight: SpaceFight, goal: Goal = "jump", *, house: House = DEFAULTS, table: Table = QUIET
) -> SpaceFight:
    """The crew's rolls to jump or land, which they make once a round.

    Raises:
        Refused: They have rolled this round, or a beam or an interdictor stops them.
    """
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
    if made.doubles:
        return _away(fight, goal, "on the pilot's doubles")
    if made.success:
        return _away(fight, goal, f"with {figures}")
    return fight


def leave(fight: SpaceFight, goal: Goal) -> SpaceFight:
    """Go with no roll: after a good hail, with no enemy left, or to land by flying past."""
    check_way_out(fight, goal)
    if fight.battle.cleared or not fight.battle.enemies:
        return _away(fight, goal, "unhindered")
    if goal == "jump":
        raise Refused("The enemy has not let the ship go.", "galaxy.hail")
    return _away(fight, goal, "uncaught")


def _talked_past(fight: SpaceFight, who: str, enemy: str) -> SpaceFight:
    battle = replace(fight.battle, cleared=True)
    if battle.holder == enemy:
        battle = battle.released()
    if battle.holder:
        summary = f"{who} convinces {enemy}, but {battle.holder} still holds the ship"
        return fight.after(summary, "Still held", battle)
    if battle.interdiction:
        summary = f"{who} convinces {enemy}. {battle.interdiction} still stops any jump"
        return fight.after(summary, "Free to land", battle)
    return fight.after(f"{who} talks the ship past {enemy}", "Free to leave", battle)


def answer_hail(fight: SpaceFight, enemy: str, *, table: Table = QUIET) -> SpaceFight:
    """Talk to an enemy. On a success the ship may `leave`, and that enemy's beam lets go."""
    fight.check_on()
    who, intuition = speaker(fight.crew), fight.battle.vessel(enemy).skills.get("Intuition", 0)
    if hail(fight.crew, intuition, table=table).success:
        answered = _talked_past(fight, who.name, enemy)
    else:
        answered = fight.after(f"{who.name} fails to convince {enemy}", "Not convinced")
    return turn_taken(answered, enemy, "hail")


def resist_beam(
    fight: SpaceFight, enemy: str, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> SpaceFight:
    """The pilot pulls against an enemy's tractor beam, as it locks on or while it holds the ship.

    Beating a lock-on changes nothing. A ship that was held starts on a new escape total.
    """
    fight.check_on()
    battle, vessel, ship = fight.battle, fight.battle.vessel(enemy), fight.ship.name
    if not vessel.can_hold:
        raise Refused(f"{enemy} has no working tractor beam.", "galaxy.tractor-beam")
    held = battle.holder == enemy
    if not held:
        check_free(fight)
    accuracy = vessel.skills.get("Accuracy", 0)
    check = tractor_beam(fight.pilot, accuracy, modifiers=modifiers, table=table)
    figures = f"{show(check.total)} against {show(check.against)}"
    if not check.success:
        caught = replace(battle, held_by=enemy)
        pulled = fight.after(f"{enemy} holds {ship}, {figures}", "Held", caught)
    elif held:
        pulled = fight.after(f"{ship} pulls free of {enemy}, {figures}", "Free", battle.released())
    else:
        pulled = fight.after(f"{ship} slips the beam of {enemy}, {figures}", "Free")
    return turn_taken(given_away(pulled, enemy), enemy, "pull")
