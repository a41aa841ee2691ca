"""Who is in a fight, and in what order."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ....core.document import Document
from ....core.errors import BadInput, Refused, TooLarge
from ..character import Ability, Character, Weapon
from .encounter import Combatant, Encounter, Fight, Team
from .turns import wind_down

MOST_COMBATANTS = 60
MOST_REMEMBERED = 30


@dataclass(frozen=True)
class RecentNpcs(Document, kind="galaxy.recent-npcs"):
    """The quick NPCs last used, newest first, so that none is typed twice."""

    npcs: tuple[Character, ...] = ()

    def remembering(self, npc: Character) -> "RecentNpcs":
        """With this one first, in place of any of the same name."""
        others = [other for other in self.npcs if other.name.casefold() != npc.name.casefold()]
        return replace(self, npcs=(npc, *others)[:MOST_REMEMBERED])


def quick_npc(
    name: str,
    skills: Mapping[str, int] | None = None,
    *,
    health: int = 100,
    stamina: int = 100,
    weapons: Iterable[Weapon] = (),
    abilities: Iterable[Ability] = (),
    like: Character | None = None,
) -> Character:
    """An NPC for one fight, with any maximum Health and Stamina. All else is copied from `like`, if given.

    >>> quick_npc("Womp rat", {"Strength": 2}, health=15).health
    15
    """
    if health < 1 or stamina < 0:
        raise BadInput("An NPC needs at least 1 Health, and no less than 0 Stamina.")
    base = _copy(like or Character(name))
    maximums = {"Health": health - 100 * base.level, "Stamina": stamina - 100 * base.level}
    known = {**base.skills, **(skills or {}), **maximums}
    return replace(
        base, name=name, skills=known, weapons=tuple(weapons), abilities=tuple(abilities)
    )


def _copy(character: Character) -> Character:
    unhurt = replace(character, dead=False, wounds=0, fatigue=0, armor_damage=0)
    return replace(unhurt, id="", revision=0, in_party=False, karma_trail=(), notes="")


def _free(fight: Fight, name: str, *, numbered: bool = False) -> str:
    taken = {*fight.order, *map(fight.name, fight.order)}
    if not numbered and name not in taken:
        return name
    return next(
        f"{name} {n}" for n in count(2 if name in taken else 1) if f"{name} {n}" not in taken
    )


def _room(fight: Fight, newcomers: int) -> None:
    if len(fight.order) + newcomers > MOST_COMBATANTS:
        raise TooLarge(f"A fight can hold {MOST_COMBATANTS} combatants at most.")


def join(fight: Fight, character: Character, *, team: Team | None = None) -> Fight:
    """Add a character, last in the order. What happens to a saved one happens to their sheet."""
    _room(fight, 1)
    if character.dead:
        raise Refused(f"{character.name} is dead.", "galaxy.defeat")
    if character.id and any(
        combatant.sheet == character.id for combatant in fight.encounter.combatants
    ):
        raise BadInput(f"{character.name} is already in this fight.")
    key, team = _free(fight, character.name), team or ("party" if character.in_party else "enemy")
    if character.id:
        newcomer, sheets = (
            Combatant(key, team, sheet=character.id),
            {**fight.sheets, character.id: character},
        )
    else:
        newcomer, sheets = (
            Combatant(key, team, npc=replace(character, name=key)),
            dict(fight.sheets),
        )
    return Fight(
        replace(fight.encounter, combatants=(*fight.encounter.combatants, newcomer)), sheets
    )


def add_npcs(fight: Fight, npc: Character, number: int = 1, *, team: Team = "enemy") -> Fight:
    """Add unhurt copies of an NPC, numbered if there are several. They last only as long as the fight."""
    if number < 1:
        raise BadInput("Add at least one.")
    _room(fight, number)
    for _ in range(number):
        fight = join(
            fight, replace(_copy(npc), name=_free(fight, npc.name, numbered=number > 1)), team=team
        )
    return fight


def start_fight(name: str, characters: Iterable[Character] = ()) -> Fight:
    """A fight that has not begun, with these characters in this order.

    >>> fight = add_npcs(start_fight("Ambush", [Character("Ila")]), quick_npc("Trooper"), 2)
    >>> fight.order
    ('Ila', 'Trooper 1', 'Trooper 2')
    """
    fight = Fight(Encounter(name))
    for character in characters:
        fight = join(fight, character)
    return fight


def restat(fight: Fight, key: str, npc: Character) -> Fight:
    """Give a quick NPC a new name and numbers. What they have lost in this fight stays lost."""
    old = fight.character(key)
    if any(
        other != key and fight.name(other).casefold() == npc.name.casefold()
        for other in fight.order
    ):
        raise BadInput(f"There is already one called “{npc.name}”. Choose another name.")
    lost = replace(npc, wounds=old.wounds, fatigue=old.fatigue, armor_damage=old.armor_damage)
    return fight.changed(
        key, lost, last_attack=fight[key].last_attack if npc.weapons == old.weapons else None
    )


def set_order(fight: Fight, order: Sequence[str]) -> Fight:
    """Put the combatants in a new turn order. Whoever has the turn keeps it."""
    if sorted(order) != sorted(fight.order):
        raise BadInput("A turn order must name each combatant once.")
    return fight.with_encounter(combatants=tuple(fight[key] for key in order))


def leave(fight: Fight, key: str) -> Fight:
    """Take someone out of the fight altogether. Their armor refills, and they earn and give no XP."""
    return wind_down(fight, key).without(key)
