"""What a combatant will most likely do next, going by the last time or by their sheet."""

from dataclasses import replace

from .attacks import Attack, Defense, Target, usual_attack, usual_defense
from .fight import Fight


def likely_target(fight: Fight, key: str) -> str:
    """A combatant's last target, if still standing, or else the first opponent who can be hit.

    Blank if no opponent stands. Others who were caught in the last attack are not remembered.
    """
    standing = [other for other in fight.having("standing") if other != key]
    last = next(iter(fight[key].last_targets), "")
    if last in standing:
        return last
    opponents = [other for other in standing if fight[other].team != fight[key].team]
    return min(opponents, key=lambda other: fight[other].in_cover, default="")


def likely_attack(fight: Fight, key: str, target: str = "") -> Attack:
    """A combatant's last attack, or a guess from their sheet, at the distance last known.

    Modifiers and Ataru's count of enemies are for one attack, so they are left behind.
    """
    combatant, character = fight[key], fight.character(key)
    usual = usual_attack(character)
    attack = combatant.last_attack or usual
    # The sheet may have changed the weapon or ability since.
    gear = {(type(one), one.name): one for one in character.weapons + character.abilities}
    means = gear.get((type(attack.means), attack.means.name), attack.means)
    latest = next(reversed(combatant.distances.values()), usual.distance)
    return replace(
        attack,
        means=means,
        distance=combatant.distances.get(target, latest),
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
