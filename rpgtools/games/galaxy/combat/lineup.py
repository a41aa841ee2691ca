"""Who is in a fight, and in what order."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ....core.document import Document
from ....core.errors import BadInput, Refused, TooLarge
from ....core.house import DEFAULTS, House
from ....core.table import QUIET, Table
from ....reading.text import folded
from ..character import Ability, Character, Weapon
from .care import resized
from .encounter import Combatant, Encounter, Team
from .fight import Fight
from .harm import set_status
from .positions import seat_everyone
from .turns import next_turn, whose_turn, wind_down
from .wording import listed, sentences

MOST_COMBATANTS = 60
MOST_REMEMBERED = 30


@dataclass(frozen=True)
class RecentNpcs(Document, kind="galaxy.recent-npcs"):
    """The quick NPCs last used, newest first, so that none is typed twice."""

    npcs: tuple[Character, ...] = ()

    def remembering(self, npc: Character) -> "RecentNpcs":
        """With this one first, in place of any of the same name."""
        others = [other for other in self.npcs if folded(other.name) != folded(npc.name)]
        return replace(self, npcs=(npc, *others[: MOST_REMEMBERED - 1]))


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
    """An NPC for one fight, with any maximum Health and Stamina. All else comes from `like`.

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


def _free_name(fight: Fight, name: str, *, numbered: bool = False) -> str:
    taken = {folded(one) for one in (*fight.order, *map(fight.name, fight.order))}
    stem = folded(name)
    if not numbered and stem not in taken:
        return name
    first = 2 if stem in taken else 1
    return next(f"{name} {n}" for n in count(first) if f"{stem} {n}" not in taken)


def _check_room(fight: Fight, newcomers: int) -> None:
    if len(fight.order) + newcomers > MOST_COMBATANTS:
        raise TooLarge(f"A fight can hold {MOST_COMBATANTS} combatants at most.")


def join(fight: Fight, character: Character, *, team: Team | None = None) -> Fight:
    """Add a character, last in the order. What happens to a saved one happens to their sheet.

    Someone who survived an earlier fight with no Health gets up with 1.

    Raises:
        Refused: They are dead.
        BadInput: They are in the fight already.
        TooLarge: The fight is full.
    """
    _check_room(fight, 1)
    if character.dead:
        raise Refused(f"{character.name} is dead.", "galaxy.defeat")
    if character.id and any(one.sheet == character.id for one in fight.encounter.combatants):
        raise BadInput(f"{character.name} is already in this fight.")
    if character.max_health < 1:
        raise BadInput(f"{character.name} needs a maximum Health of at least 1.")
    key = _free_name(fight, character.name)
    if team is None:
        team = "party" if character.in_party else "enemy"
    if character.id:
        newcomer = Combatant(key, team, sheet=character.id)
        fight = replace(fight, sheets={**fight.sheets, character.id: character})
    else:
        newcomer = Combatant(key, team, npc=replace(character, name=key))
    fight = seat_everyone(fight.with_encounter(combatants=(*fight.encounter.combatants, newcomer)))
    summary = f"Added {character.name} to {fight.encounter.name}"
    if not character.health:
        fight = set_status(fight, key, "standing")
        summary = sentences(summary, fight.summary)
    return fight.after(summary)


def add_npcs(fight: Fight, npc: Character, number: int = 1, *, team: Team = "enemy") -> Fight:
    """Add unhurt copies of an NPC, numbered if there are several. They end with the fight."""
    if number < 1:
        raise BadInput("Add at least one.")
    _check_room(fight, number)
    for _ in range(number):
        name = _free_name(fight, npc.name, numbered=number > 1)
        fight = join(fight, replace(_copy(npc), name=name), team=team)
    added = f"{number} × {npc.name}" if number > 1 else npc.name
    return fight.after(f"Added {added} to {fight.encounter.name}")


def start_fight(name: str, characters: Iterable[Character] = ()) -> Fight:
    """A fight that has not begun, with these characters in this order.

    >>> fight = add_npcs(start_fight("Ambush", [Character("Ila")]), quick_npc("Trooper"), 2)
    >>> fight.order
    ('Ila', 'Trooper 1', 'Trooper 2')
    """
    fight = Fight(Encounter(name))
    for character in characters:
        fight = join(fight, character)
    return fight.after(f"Lined up for {name}")


def restat(fight: Fight, key: str, npc: Character) -> Fight:
    """Give a quick NPC a new name and numbers. What they have lost in this fight stays lost."""
    old = fight.character(key)
    if fight[key].sheet:
        raise BadInput(f"{old.name} is a saved character. Change their sheet instead.")
    others = [folded(fight.name(other)) for other in fight.order if other != key]
    if folded(npc.name) in others:
        raise BadInput(f"There is already one called “{npc.name}”. Choose another name.")
    fight = fight.changed(key, resized(old, npc))
    if npc.name != old.name:
        fight = fight.changed(key, known_as="")
    if (npc.weapons, npc.abilities) != (old.weapons, old.abilities):
        fight = fight.changed(key, last_attack=None)
    return fight.after(f"Changed the NPC {npc.name}")


def set_order(fight: Fight, order: Sequence[str]) -> Fight:
    """Put the combatants in a new turn order. Whoever has the turn keeps it."""
    if sorted(order) != sorted(fight.order):
        raise BadInput("A turn order must name each combatant once.")
    fight = fight.with_encounter(combatants=tuple(fight[key] for key in order))
    return fight.after(f"Turn order: {listed(fight, order)}")


def set_place(fight: Fight, key: str, place: int) -> Fight:
    """Move one combatant in the turn order. The first place is 1."""
    name = fight.name(key)
    if not 1 <= place <= len(fight.order):
        raise BadInput(f"The turn order has places from 1 to {len(fight.order)}.")
    order = [other for other in fight.order if other != key]
    order.insert(place - 1, key)
    return set_order(fight, order).after(f"{name} goes in place {place} of the turn order")


def leave(fight: Fight, key: str, *, house: House = DEFAULTS, table: Table = QUIET) -> Fight:
    """Take someone out of the fight altogether. Their armor refills; they earn and give no XP.

    If the turn was theirs, the next begins just as it does after `next_turn`.
    """
    summary = f"Took {fight.name(key)} out of {fight.encounter.name}"
    fight = set_status(wind_down(fight, key, table), key, "down")
    if fight.encounter.turn == key and fight.having("standing", "knocked out"):
        fight = next_turn(fight, house=house, table=table)
        summary = sentences(summary, whose_turn(fight))
    return fight.without(key).after(summary)
