"""What an attack can reach on a map, and the damage to expect from each square."""

from collections.abc import Iterable
from dataclasses import replace

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import Number, counted
from ..character import Ability, Character
from ..karma import AURA_SQUARES
from ..maps import Map, Square, adjacent, caught, clear_way, distance, in_sight
from .attacks import Attack, Target
from .fight import Fight
from .odds import attack_odds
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


class ExpectedDamage:
    """The exact mean damage of one attack on one target, from wherever it is made.

    Each distance is worked out once, so keep this for as long as the attack is being weighed. A
    move leaves cover, so the attack is never from cover.
    """

    def __init__(
        self, attacker: Character, attack: Attack, target: Target, house: House = DEFAULTS
    ) -> None:
        self._attacker, self._target, self._house = attacker, target, house
        self._attack = replace(attack, from_cover=False)
        self._means: dict[int, Number] = {}

    def _at_distance(self, far: int) -> Number:
        if self._attack.kind != "blaster":  # whose damage alone depends on the distance
            far = 1
        if far not in self._means:
            attack = replace(self._attack, distance=far)
            odds = attack_odds(self._attacker, attack, self._target, house=self._house)
            self._means[far] = odds.damage.mean
        return self._means[far]

    def by_square(self, map: Map, at: Square, squares: Iterable[Square]) -> dict[Square, Number]:
        """From each of some squares that the target, `at` another, can be attacked from.

        Raises:
            TooLarge: The attack's formula has no exact odds.
        """
        house = self._house
        usable = squares_to_attack_from(map, self._attack, at, squares, house=house)
        return {square: self._at_distance(distance(square, at, house=house)) for square in usable}
