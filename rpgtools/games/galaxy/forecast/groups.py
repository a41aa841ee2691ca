"""Like combatants taken as one, so that their odds are worked out once."""

from dataclasses import dataclass, replace

from ..character import Ability, Character, Weapon
from ..combat.attacks import FORMS, UNARMED, Attack, Target, kind_of
from ..combat.encounter import Team
from ..combat.fight import Fight
from ..combat.likely import as_target, likely_attack
from ..karma import karma_tier


@dataclass(frozen=True)
class Group:
    """Those on one side who attack and defend alike. They may differ in wounds and in place.

    Attributes:
        name: `Trooper × 6`, or the one member's name.
        target: One of them, with their defense.
        attacks: Each attack that their sheet offers.
        to_defeat: The damage that would bring each one down.
        stamina: The most that any of them has left.
    """

    name: str
    keys: tuple[str, ...]
    target: Target
    attacks: tuple[Attack, ...]
    to_defeat: tuple[int, ...]
    stamina: int

    @property
    def character(self) -> Character:
        """One of them."""
        return self.target.character


def _attacks(fight: Fight, key: str) -> tuple[Attack, ...]:
    """Their last attack, and one with each weapon, known saber form and harmful ability."""
    character = fight.character(key)
    last = replace(likely_attack(fight, key), distance=1, from_cover=False)
    forms = [form for form in FORMS if character.prof(form)] or ["Shii-Cho"]
    gear: tuple[Weapon | Ability, ...] = (*character.weapons, *character.abilities)
    attacks = [last]
    for means in gear:
        attack = replace(last, means=means, second=None)
        if kind_of(means) == "saber":
            attacks += [replace(attack, form=form) for form in forms]
        else:
            attacks.append(attack)
    harmful = {attack.name: attack for attack in attacks if not attack.harmless}
    return tuple(harmful.values()) or (Attack(UNARMED),)


def _likeness(fight: Fight, key: str) -> object:
    """All that a combatant's odds depend on. A player's character is like no one else."""
    character = fight.character(key)
    if character.in_party:
        return key
    return (
        (character.skills, character.level, character.proficiencies, character.traits),
        (character.droid, character.ghost, karma_tier(character.karma)),
        as_target(fight, key).defense,
        _attacks(fight, key),
    )


def _name(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    stems = {name.rstrip("0123456789").rstrip() for name in names}
    if len(stems) == 1 and (stem := stems.pop()):
        return f"{stem} × {len(names)}"
    return f"{names[0]} and {len(names) - 1} alike"


def groups_of(fight: Fight, team: Team) -> list[Group]:
    """Those of a side who are standing, in groups of like NPCs."""
    likenesses: list[object] = []
    members: list[list[str]] = []
    for key in fight.having("standing"):
        if fight[key].team != team:
            continue
        likeness = _likeness(fight, key)
        if likeness not in likenesses:
            likenesses.append(likeness)
            members.append([])
        members[likenesses.index(likeness)].append(key)
    return [
        Group(
            _name([fight.name(key) for key in keys]),
            tuple(keys),
            as_target(fight, keys[0]),
            _attacks(fight, keys[0]),
            tuple(fight.pools(key).to_defeat for key in keys),
            max(fight.character(key).stamina for key in keys),
        )
        for keys in members
    ]
