"""What a combatant will most likely do next, going by the last time or by their sheet."""

from dataclasses import replace

from ....core.house import DEFAULTS, House
from ..maps import in_sight
from .attacks import Attack, Defense, Target, usual_attack, usual_defense
from .fight import Fight
from .ranges import apart


def opponents(fight: Fight, key: str) -> list[str]:
    """Those of the other side who are standing."""
    return [other for other in fight.having("standing") if fight[other].team != fight[key].team]


def likely_target(fight: Fight, key: str, *, house: House = DEFAULTS) -> str:
    """A combatant's last target, if still standing, or else the first opponent who can be hit.

    On a map, those in sight come first, and then the nearest. Others who were caught in the last
    attack are not remembered. For the party, anyone whom the GM has hidden comes last. Blank if no
    opponent stands.
    """
    last = next(iter(fight[key].last_targets), "")
    others = opponents(fight, key)
    if fight[key].team == "party":
        others = [other for other in others if fight[other].secrecy == "shown"] or others
    if not fight.ground:
        if last in fight.having("standing"):
            return last
        return min(others, key=lambda other: fight[other].in_cover, default="")
    seen = in_sight(fight.ground, fight.square(key), map(fight.square, others))

    def rank(other: str) -> tuple[bool, bool, bool, int]:
        unseen = fight[other].hidden or fight.square(other) not in seen
        return fight[other].in_cover, unseen, other != last, apart(fight, key, other, house=house)

    return min(others, key=rank, default="")


def likely_attack(fight: Fight, key: str, target: str = "", *, house: House = DEFAULTS) -> Attack:
    """A combatant's last attack, or a guess from their sheet, at the distance known or measured.

    Modifiers and Ataru's count of enemies are for one attack, so they are left behind.
    """
    combatant, character = fight[key], fight.character(key)
    usual = usual_attack(character)
    attack = combatant.last_attack or usual
    # The sheet may have changed the weapon or ability since.
    gear = {(type(one), one.name): one for one in character.weapons + character.abilities}
    means = gear.get((type(attack.means), attack.means.name), attack.means)
    latest = next(reversed(combatant.distances.values()), usual.distance)
    distance = combatant.distances.get(target, latest)
    if fight.map and target:
        distance = apart(fight, key, target, house=house)
    return replace(
        attack,
        means=means,
        distance=distance,
        from_cover=combatant.in_cover,
        modifiers=(),
        enemies=1,
    )


def likely_defense(fight: Fight, key: str) -> Defense:
    """How a combatant last defended, or a guess from their sheet."""
    return fight[key].defense or usual_defense(fight.character(key))


def as_target(fight: Fight, key: str, defense: Defense | None = None) -> Target:
    """A combatant with as much of their defense as they can make.

    That is none unless they are standing, and no block while they carry someone.
    """
    defense = defense or likely_defense(fight, key)
    if fight[key].status != "standing":
        defense = Defense()
    elif fight[key].carrying:
        defense = replace(defense, guard="none")
    return Target(fight.character(key), defense)
