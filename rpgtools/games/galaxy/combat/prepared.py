"""Encounters that are lined up ahead of the evening, and played from a copy."""

from dataclasses import dataclass, fields, replace
from typing import TypeVar

from ....core.errors import Refused
from .encounter import Combatant, Encounter
from .fight import Fight

Kind = TypeVar("Kind", bound=Encounter)


@dataclass(frozen=True)
class PreparedEncounter(Encounter, kind="galaxy.prepared-encounter"):
    """A line-up kept by name, with its map and starting squares. It never begins.

    Whatever changes a fight's line-up changes this in the same way.
    """


def _fresh(one: Combatant, begun: bool) -> Combatant:
    """A combatant as before any blow. In a fight that has begun, that is all that they keep."""
    npc = one.npc and replace(one.npc, dead=False, wounds=0, fatigue=0, armor_damage=0)
    if begun:
        bare = Combatant(one.key, one.team, sheet=one.sheet, npc=npc, square=one.square)
        return replace(bare, note=one.note, note_shared=one.note_shared, secrecy=one.secrecy)
    return replace(one, npc=npc, status="standing", shield_damage=0, timers=(), carrying="")


def fresh_copy(encounter: Encounter, kind: type[Kind], name: str) -> Kind:
    """An unsaved copy that has not begun, with every quick NPC unhurt and on the same square.

    Fog is back wherever a fight that has begun had lifted it.
    """
    combatants = tuple(_fresh(one, encounter.round > 0) for one in encounter.combatants)
    copy = kind(**{field.name: getattr(encounter, field.name) for field in fields(Encounter)})
    if encounter.round:
        copy = replace(copy, lifted=())
    return replace(copy, id="", revision=0, name=name, combatants=combatants, round=0, turn="")


def check_unplayed(before: Fight, after: Fight) -> None:
    """Refuse a change to a prepared encounter that begins it, or that anyone is the worse for."""
    touched = any(after.sheets.get(id_, sheet) != sheet for id_, sheet in before.sheets.items())
    worn = any(one.npc and one != _fresh(one, begun=False) for one in after.encounter.combatants)
    if after.encounter.round or touched or worn:
        raise Refused(f"{before.encounter.name} is only prepared. Play it first.")
