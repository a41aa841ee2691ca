"""Moving within a fight, and taking cover."""

from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted, show
from ....core.table import QUIET, Table
from ..character import Character
from ..maps import Square, distance, has_cover, reach
from ..maps.grid import square_name
from .encounter import Move
from .fight import Fight
from .fog import way_to
from .gaits import Gait, movement, sprint_cost, stays_hidden
from .overruling import unless_overruled
from .positions import check_square, put_on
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

    On a map, `move_to` then spends the squares. With none, a sprint, or a sneak that could pass
    Stealth, waits for `finish_move`.
    """
    fight.check_able(key)
    character = fight.character(key)
    allowance = movement(character, gait, carrying=load_of(fight, key), table=table)
    summary = f"{character.name} {VERBS[gait]}"
    on_foot = gait in ("walk", "stealth", "sprint")
    within_stealth = gait == "stealth" and allowance <= character.skill("Stealth")
    if within_stealth:
        stays_hidden(character, allowance, table=table)
        summary += ", unseen"
    if fight.map:
        move, hidden = Move(gait, allowance), gait == "stealth"
    else:
        waits = gait in ("stealth", "sprint") and not within_stealth
        move, hidden = Move(gait, allowance, open=waits), within_stealth
    vehicle = None if on_foot else gait
    fight = fight.changed(key, move=move, vehicle=vehicle, hidden=hidden, in_cover=False)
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


def squares_in_reach(fight: Fight, key: str, *, house: House = DEFAULTS) -> dict[Square, int]:
    """Where what is left of a combatant's move can end, with the cost of each square."""
    move = fight[key].move
    if not fight.ground or not move:
        return {}
    return reach(fight.ground, fight.square(key), move.left, house=house)


def _sprint(
    fight: Fight, key: str, move: Move, force_speed: bool, house: House, table: Table
) -> Fight:
    """Pay for a whole sprint so far, less what its earlier legs have paid."""
    character = fight.character(key)
    allowance = max(move.allowance, move.moved)
    cost = sprint_cost(
        character, allowance, move.moved, force_speed=force_speed, house=house, table=table
    )
    tired = with_stamina(character, character.stamina + move.paid - cost)
    paid = move.paid + character.stamina - tired.stamina
    return fight.changed(key, tired, move=replace(move, paid=paid))


def _check_leg(
    fight: Fight, key: str, squares: int | None, force_speed: bool, house: House
) -> None:
    """Refuse a leg of so many squares, or with None one that has no way through."""
    character, move = fight.character(key), fight[key].move
    assert move
    if squares is None:
        raise Refused("Walls or shut doors leave no way to that square.", "galaxy.paths")
    if squares > move.left:
        way = counted(squares, "square")
        message = f"The way there is {way}, and {character.name} has {show(move.left)} left."
        raise Refused(message, "galaxy.paths")
    if move.gait == "sprint":
        moved = move.moved + squares
        cost = sprint_cost(character, move.allowance, moved, force_speed=force_speed, house=house)
        check_stamina(character, cost - move.paid)


def move_to(
    fight: Fight,
    key: str,
    square: Square,
    *,
    force_speed: bool = False,
    overruled: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """Spend some of a rolled move on the cheapest path to a square, with anyone carried.

    A move can be made in legs, as to open a door, and they add up: a sprint pays for the total,
    and a sneak risks being seen once, when the total passes Stealth.

    Raises:
        Refused: No move has been rolled. Or, unless the GM has `overruled` it, the square is out
            of reach or the sprint costs too much.
    """
    fight.check_able(key)
    check_square(fight, square)
    character, before = fight.character(key), fight[key].move
    if not before:
        raise Refused(f"{character.name} has not rolled to move.", "galaxy.movement")
    if square == fight.square(key):
        raise BadInput(f"{character.name} is there already.")
    path = way_to(fight, key, square, house=house)
    cost = path.cost if path else None
    ruling = unless_overruled(lambda: _check_leg(fight, key, cost, force_speed, house), overruled)
    squares = cost or distance(fight.square(key), square, house=house)
    move = replace(before, moved=before.moved + squares, open=False)
    table.step("galaxy.paths", "Squares moved", f"of {show(move.allowance)}", move.moved)
    fight = put_on(fight, key, square).changed(key, move=move, in_cover=False)
    headline = counted(squares, "square")
    if move.gait == "sprint":
        fight = _sprint(fight, key, move, force_speed, house, table)
        headline += f", {show(max(character.stamina - fight.character(key).stamina, 0))} stamina"
    elif move.gait == "stealth":
        if fight[key].hidden and before.moved <= max(character.skill("Stealth"), 0):
            fight = fight.changed(key, hidden=stays_hidden(character, move.moved, table=table))
        headline += ", hidden" if fight[key].hidden else ", seen"
    summary = f"{character.name} {VERBS[move.gait]} to {square_name(square)}"
    return fight.after(sentences(summary, ruling), headline)


def _check_cover(fight: Fight, key: str) -> None:
    name = fight.name(key)
    if fight[key].attacked:
        message = f"Taking cover costs a whole turn, and {name} has attacked in this one."
        raise Refused(message, "galaxy.cover")
    if fight.ground and not has_cover(fight.ground, fight.square(key)):
        raise Refused(f"{name} has no wall or piece of cover beside them.", "galaxy.paths")


def take_cover(
    fight: Fight,
    key: str,
    *,
    overruled: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """Spend the present turn on taking cover, and pass to the next.

    On a map it needs a wall or a piece of cover close by, unless the GM has `overruled` that.
    """
    fight.check_able(key)
    name = fight.name(key)
    if fight[key].in_cover:
        raise Refused(f"{name} is in cover already.", "galaxy.cover")
    if fight.encounter.turn != key:
        raise Refused(f"Taking cover costs a turn, and this one is not {name}'s.", "galaxy.cover")
    ruling = unless_overruled(lambda: _check_cover(fight, key), overruled)
    table.step("galaxy.cover", name, "spends the turn", "in cover")
    fight = next_turn(fight.changed(key, in_cover=True), house=house, table=table)
    return fight.after(sentences(f"{name} takes cover", ruling, whose_turn(fight)), "In cover")
