"""What damage does to a combatant: knock-outs, defeat, and getting up again."""

from dataclasses import replace

from ....core.errors import Refused
from ....core.numbers import counted, show
from ....core.table import QUIET, Table
from .care import with_health
from .encounter import Status, Timer, Wait
from .fight import Fight
from .protection import absorb
from .wording import sentences, who_fell


def set_timer(fight: Fight, key: str, kind: Wait, name: str, turns: int, stamina: int = 0) -> Fight:
    """Make a combatant wait for so many whole turns of their own."""
    others = [timer for timer in fight[key].timers if (timer.kind, timer.name) != (kind, name)]
    timer = Timer(kind, name, turns, stamina, fresh=fight.encounter.turn == key)
    return fight.changed(key, timers=(*others, timer))


def set_status(fight: Fight, key: str, status: Status, *, table: Table = QUIET) -> Fight:
    """Put a combatant in a state by the GM's word.

    Anyone who stops standing drops their load and leaves cover. Anyone who gets up with no Health
    has 1.

    Raises:
        Refused: They are dead, and so can only be down.
    """
    character = fight.character(key)
    if character.dead and status != "down":
        raise Refused(
            f"{character.name} is dead. Their sheet can bring them back.", "galaxy.defeat"
        )
    timers = fight[key].timers
    if status != "knocked out":
        timers = tuple(timer for timer in timers if timer.kind != "knock-out")
    fight = fight.changed(key, status=status, timers=timers)
    if status != "standing":
        fight = fight.changed(key, carrying="", in_cover=False, hidden=False, move=None)
    if status in ("standing", "safe") and (carrier := fight.carrier(key)):
        fight = fight.changed(carrier, carrying="")
    if status == "standing" and not character.health:
        table.step("galaxy.defeat", f"{character.name}: Health", "on getting up", 1)
        fight = fight.changed(key, with_health(character, 1))
        return fight.after(f"{character.name} gets up with 1 Health")
    return fight.after(f"{character.name} is {status}")


def knock_out(fight: Fight, key: str, *, table: Table = QUIET) -> Fight:
    """Knock a combatant out for 1d4 turns."""
    name = fight.name(key)
    turns = table.roll(1, 4, f"{name}'s knock-out")
    table.step("galaxy.defeat", f"{name} is knocked out", "1d4", counted(turns, "turn"))
    fight = set_timer(set_status(fight, key, "knocked out"), key, "knock-out", "", turns)
    return fight.after(f"{name} is knocked out for {counted(turns, 'turn')}", "Knocked out")


def defeat(fight: Fight, key: str, table: Table) -> Fight:
    """What 0 Health does to someone who was standing."""
    character = fight.character(key)
    if character.ghost:
        table.step("galaxy.force-ghost", character.name, "a Force ghost", "cannot be defeated")
        return set_status(fight, key, "standing", table=table)
    if character.survives_defeat or (character.in_party and fight.has_refuge):
        return knock_out(fight, key, table=table)
    if character.in_party:
        working = "0 Health, and no player is safe"
        table.step("galaxy.defeat", character.name, working, "dies unless carried back")
    else:
        table.step("galaxy.defeat", character.name, "0 Health", "defeated")
    return set_status(fight, key, "down")


def hurt(fight: Fight, key: str, damage: int, *, cause: str = "", table: Table = QUIET) -> Fight:
    """Deal damage from any source: through shields and armor to Health, and on to defeat."""
    character, pools = fight.character(key), fight.pools(key)
    if character.ghost:
        table.step("galaxy.force-ghost", character.name, "a Force ghost", "takes no damage")
        return fight.after(f"{character.name} is a Force ghost, and takes no damage", "No effect")
    left = absorb(pools, damage, name=character.name, table=table)
    if left.armor < pools.armor:
        character = replace(character, armor_damage=character.skill("Armor") - left.armor)
    character = with_health(character, left.health)
    after = fight.changed(key, character, shield_damage=character.shields - left.shields)
    if pools.shields and not left.shields and character.shield_refresh > 0:
        after = set_timer(after, key, "shields", "", character.shield_refresh)
    if damage >= pools.to_defeat and after[key].status == "standing":
        after = defeat(after, key, table)
    summary = f"{character.name} takes damage"
    if cause:
        summary += f" from {cause}"
    return after.after(sentences(summary, who_fell(fight, after)), f"{show(damage)} damage")
