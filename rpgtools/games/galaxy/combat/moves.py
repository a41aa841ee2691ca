"""Moving within a fight, and taking cover."""

from dataclasses import replace

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted, show
from ....core.table import QUIET, Table
from ..character import Character
from .encounter import Move
from .fight import Fight
from .gaits import Gait, movement, sprint_cost, stays_hidden
from .stamina import check_stamina, with_stamina
from .turns import next_turn, whose_turn
from .wording import sentences

VERBS: dict[Gait, str] = {
    "walk": "walks",
    "stealth": "sneaks",
    "sprint": "sprints",
    "small vehicle": "drives",
    "medium vehicle": "drives",
    "large vehicle": "drives",
}


def load_of(fight: Fight, key: str) -> Character | None:
    """Whom a combatant is carrying."""
    return fight.character(fight[key].carrying) if fight[key].carrying else None


def roll_move(fight: Fight, key: str, gait: Gait = "walk", *, table: Table = QUIET) -> Fight:
    """Roll to move, which leaves cover.

    A sprint, or a sneak that could pass Stealth, then waits for `finish_move`.
    """
    fight.check_able(key)
    character = fight.character(key)
    allowance = movement(character, gait, carrying=load_of(fight, key), table=table)
    summary = f"{character.name} {VERBS[gait]}"
    hidden = gait == "stealth" and allowance <= character.skill("Stealth")
    if hidden:
        stays_hidden(character, allowance, table=table)
        summary += ", unseen"
    move = Move(gait, allowance, open=gait in ("stealth", "sprint") and not hidden)
    fight = fight.changed(key, move=move, hidden=hidden, in_cover=False)
    return fight.after(summary, f"Up to {counted(allowance, 'square')}")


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
        most = counted(move.allowance, "square")
        raise Refused(f"{character.name} can move up to {most}.", "galaxy.movement")
    fight = fight.changed(key, move=replace(move, open=False))
    summary = f"{character.name} {VERBS[move.gait]} {counted(squares, 'square')}"
    if move.gait == "stealth":
        hidden = stays_hidden(character, squares, table=table)
        return fight.changed(key, hidden=hidden).after(summary, "Hidden" if hidden else "Seen")
    cost = sprint_cost(
        character, move.allowance, squares, force_speed=force_speed, house=house, table=table
    )
    check_stamina(character, cost)
    fight = fight.changed(key, with_stamina(character, character.stamina - cost))
    return fight.after(summary, f"{show(cost)} stamina")


def take_cover(fight: Fight, key: str, *, house: House = DEFAULTS, table: Table = QUIET) -> Fight:
    """Spend the present turn on taking cover, and pass to the next."""
    fight.check_able(key)
    name = fight.name(key)
    if fight[key].in_cover:
        raise Refused(f"{name} is in cover already.", "galaxy.cover")
    if fight.encounter.turn != key:
        raise Refused(f"Taking cover costs a turn, and this one is not {name}'s.", "galaxy.cover")
    if fight[key].attacked:
        message = f"Taking cover costs a whole turn, and {name} has attacked in this one."
        raise Refused(message, "galaxy.cover")
    table.step("galaxy.cover", name, "spends the turn", "in cover")
    fight = next_turn(fight.changed(key, in_cover=True), house=house, table=table)
    return fight.after(sentences(f"{name} takes cover", whose_turn(fight)), "In cover")
