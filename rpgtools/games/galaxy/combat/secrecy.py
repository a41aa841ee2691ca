"""Whom the players can see in a fight on the ground, and by what names they know them."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import BadInput
from ..secrecy import SECRECY_WORDS, Secrecy, met, spoken
from .fight import Fight
from .fog import watched
from .wording import listed


def is_player(fight: Fight, key: str) -> bool:
    """Whether a combatant is a player's character, of either side."""
    return fight.character(key).in_party


def set_secrecy(fight: Fight, keys: Sequence[str], secrecy: Secrecy) -> Fight:
    """Hide some combatants from the players, or show them.

    Raises:
        BadInput: One to be hidden is a player's character.
    """
    keys = list(dict.fromkeys(keys))
    if not keys:
        raise BadInput("Choose whom to hide or to show.")
    for key in keys:
        if is_player(fight, key) and secrecy != "shown":
            raise BadInput(f"{fight.name(key)} is a player's character, whom players always see.")
        fight = fight.changed(key, secrecy=secrecy)
    verb = "is" if len(keys) == 1 else "are"
    return fight.after(f"{listed(fight, keys)} {verb} {SECRECY_WORDS[secrecy]}")


def arriving(before: Fight, after: Fight, secrecy: Secrecy) -> Fight:
    """With those who have just joined hidden from the start, except for players' characters."""
    newcomers = [key for key in after.order if key not in before.order]
    newcomers = [key for key in newcomers if not is_player(after, key)]
    if secrecy == "shown" or not newcomers:
        return after
    summary = f"{after.summary}, {SECRECY_WORDS[secrecy]}"
    return set_secrecy(after, newcomers, secrecy).after(summary)


def seen_by_players(fight: Fight) -> list[str]:
    """The keys of those whom the players see now, in turn order.

    They always see their own characters. Anyone else can be hidden by the GM, and an enemy also
    by Stealth or by fog.
    """
    clear = watched(fight)

    def is_seen(key: str) -> bool:
        one = fight[key]
        if is_player(fight, key):
            return True
        if one.secrecy != "shown":
            return False
        if one.team == "party":
            return True
        return not one.hidden and (clear is None or one.square in clear)

    return [key for key in fight.order if is_seen(key)]


def _quick_npcs(fight: Fight) -> dict[str, str]:
    """By each quick NPC's name, what the players have come to call them."""
    return {one.npc.name: one.known_as for one in fight.encounter.combatants if one.npc}


def known_names(fight: Fight) -> dict[str, str]:
    """By the key of each whom the players see now, the name that they know. No two are alike."""
    seen = seen_by_players(fight)
    called = spoken(_quick_npcs(fight), {fight.name(key) for key in seen if fight[key].npc})
    names: dict[str, str] = {}
    for key in seen:
        name = called[fight.name(key)] if fight[key].npc else fight.name(key)
        while name in names.values():
            name += "′"
        names[key] = name
    return names


def with_names_kept(fight: Fight) -> Fight:
    """With what the players call each quick NPC whom they see, so that it stays the same."""
    if not fight.encounter.round or all(_quick_npcs(fight).values()):
        return fight
    seen = {fight.name(key) for key in seen_by_players(fight) if fight[key].npc}
    called = met(_quick_npcs(fight), seen)
    combatants = tuple(
        replace(one, known_as=called.get(one.npc.name, "")) if one.npc else one
        for one in fight.encounter.combatants
    )
    return fight.with_encounter(combatants=combatants)
