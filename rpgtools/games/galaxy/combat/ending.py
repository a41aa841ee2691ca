"""The end of a fight: who lives, armor, and XP."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from ....core.house import DEFAULTS, House
from ....core.shown import Shown
from ....core.table import QUIET, Table
from ..character import Character
from ..experience import award_xp, enemy_xp
from .encounter import Fight
from .turns import wind_down


@dataclass(frozen=True)
class Aftermath(Shown):
    """The saved characters and the players as the fight leaves them, each player's `xp`, and who `died`, by key."""

    characters: tuple[Character, ...]
    xp: dict[str, int]
    died: tuple[str, ...]


def _lasting(fight: Fight) -> list[str]:
    return [key for key in fight.order if fight[key].sheet or fight.character(key).in_party]


def at_risk(fight: Fight) -> dict[str, bool]:
    """Those who are down and would be missed, each with whether they live unless the GM says otherwise.

    A player lives if carried, or if they have been given Health since they fell.
    A saved NPC's death is for the GM to choose.
    """
    down = [
        key
        for key in _lasting(fight)
        if fight[key].status == "down" and not fight.character(key).dead
    ]
    doomed = [
        key for key in down if fight.character(key).in_party and not fight.character(key).health
    ]
    return {key: key not in doomed or bool(fight.carrier(key)) for key in down}


def turns_taken(fight: Fight) -> dict[str, int]:
    """For each player, the turns that they spent on opponents who are now defeated."""
    defeated = fight.having("down", "knocked out")
    return {
        one.key: sum(
            n
            for other, n in one.turns_against.items()
            if other in defeated and fight[other].team != one.team
        )
        for one in fight.encounter.combatants
        if fight.character(one.key).in_party
    }


def end_fight(
    fight: Fight,
    *,
    survivors: Collection[str] | None = None,
    turns: Mapping[str, int] | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Aftermath:
    """End a fight. Save the characters that it gives back, and delete the encounter.

    `survivors` says which of those `at_risk` live, and `turns` overrides what `turns_taken` counted.
    """
    risks = at_risk(fight)
    died = tuple(
        key
        for key, lives in risks.items()
        if not (lives if survivors is None else key in survivors)
    )
    spent = {**turns_taken(fight), **(turns or {})}
    characters, earned = [], {}
    for key in _lasting(fight):
        character = wind_down(fight, key, table).character(key)
        if key in risks:
            table.step(
                "galaxy.defeat", character.name, "was down", "dies" if key in died else "lives"
            )
        if key in died:
            character = replace(character, dead=True)
        if spent.get(key) and not character.dead:
            earned[key] = enemy_xp(character, spent[key], table=table)
            character = award_xp(character, earned[key], house=house, table=table)
        characters.append(character)
    return Aftermath(tuple(characters), earned, died)
