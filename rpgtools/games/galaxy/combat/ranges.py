"""What an attack can reach on a map, and the damage to expect from each square."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import counted
from ..character import Ability, Character
from ..karma import AURA_SQUARES
from ..maps import Map, Square, adjacent, caught, clear_way, distance, in_sight
from .attacks import Attack, Target
from .fight import Fight
from .odds import mean_damage
from .positions import check_square


def apart(fight: Fight, key: str, other: str, *, house: House = DEFAULTS) -> int:
    """The distance between two combatants on a map."""
    return distance(fight.square(key), fight.square(other), house=house)


def _out_of_range(attack: Attack, start: Square, end: Square, house: House) -> str:
    """Why an attack cannot span two squares even with a clear way. Blank if it can."""
    if attack.kind in ("saber", "melee") and not adjacent(start, end):
        return f"{attack.means.name} reaches only the next square"
    for part in attack.parts:
        if 0 < part.range < distance(start, end, house=house):
            return f"{part.name} reaches {counted(part.range, 'square')}"
    return ""


def check_reach(
    fight: Fight, key: str, attack: Attack, square: Square, what: str, *, house: House = DEFAULTS
) -> None:
    """Refuse an attack on a square that is out of range or behind a wall. `what` is on it."""
    map, start = check_square(fight, square), fight.square(key)
    if reason := _out_of_range(attack, start, square, house):
        away = counted(distance(start, square, house=house), "square")
        raise Refused(f"{reason}, and {what} is {away} away.", "galaxy.walls")
    if not clear_way(map, start, square):
        message = f"A wall or a shut door is between {fight.name(key)} and {what}."
        raise Refused(message, "galaxy.walls")


def squares_to_attack_from(
    map: Map, attack: Attack, target: Square, squares: Iterable[Square], *, house: House = DEFAULTS
) -> set[Square]:
    """Those of some squares from which an attack reaches a target."""
    in_range = [square for square in squares if not _out_of_range(attack, square, target, house)]
    return in_sight(map, target, in_range)


def blast_radius(attack: Attack) -> int:
    """How far from its square an explosive reaches."""
    if isinstance(attack.means, Ability) or attack.kind != "explosive":
        raise BadInput("Only an explosive is aimed at a square.")
    return max(attack.means.blast_radius, 0)


def caught_in_blast(
    fight: Fight, attack: Attack, at: Square, *, house: House = DEFAULTS
) -> list[str]:
    """Everyone whom an explosive would hit: friend, foe or its thrower, unless in cover."""
    map = check_square(fight, at)
    exposed = [key for key in fight.having("standing", "knocked out") if not fight[key].in_cover]
    squares = [fight.square(key) for key in exposed]
    return [exposed[place] for place in caught(map, at, blast_radius(attack), squares, house=house)]


def in_aura(fight: Fight, key: str, *, house: House = DEFAULTS) -> list[str]:
    """Those within the dark aura's reach of a combatant. With no map, as last known."""
    others = [other for other in fight.having("standing", "knocked out") if other != key]
    known = fight[key].distances
    if fight.map:
        known = {other: apart(fight, key, other, house=house) for other in others}
    return [other for other in others if other in known and known[other] <= AURA_SQUARES]


def expected_damage(
    map: Map,
    attacker: Character,
    attack: Attack,
    target: Target,
    at: Square,
    squares: Iterable[Square],
    *,
    house: House = DEFAULTS,
) -> dict[Square, Fraction]:
    """The exact mean damage of an attack on a target `at` a square, from each of some squares.

    Those from which it cannot be made are left out. A move leaves cover, so none is from cover.
    """
    usable = squares_to_attack_from(map, attack, at, squares, house=house)
    distances = {square: distance(square, at, house=house) for square in usable}
    attack = replace(attack, from_cover=False)
    means = mean_damage(attacker, attack, set(distances.values()), target, house=house)
    return {square: means[far] for square, far in distances.items()}
