"""The end of a fight: who lives, armor, and XP."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ....core.errors import BadInput
from ....core.house import DEFAULTS, House
from ....core.numbers import counted, show
from ....core.table import QUIET, Table
from ..experience import award_xp, enemy_xp
from .fight import Fight
from .turns import wind_down
from .wording import sentences


def lasting(fight: Fight) -> list[str]:
    """Those who outlast the fight: the saved characters, and the players."""
    return [key for key in fight.order if fight[key].sheet or fight.character(key).in_party]


def at_risk(fight: Fight) -> dict[str, bool]:
    """Those who are down and would be missed, each with whether the rules let them live.

    A player lives if carried, or if they have been given Health since they fell. A saved NPC's
    death is for the GM to choose.
    """
    lives = {}
    for key in lasting(fight):
        character = fight.character(key)
        if fight[key].status == "down" and not character.dead:
            doomed = character.in_party and not character.health and not fight.carrier(key)
            lives[key] = not doomed
    return lives


def who_dies(fight: Fight, survivors: Collection[str] | None = None) -> list[str]:
    """Those `at_risk` who are not among the `survivors`, or whom the rules do not spare."""
    risks = at_risk(fight)
    if survivors is None:
        survivors = [key for key, lives in risks.items() if lives]
    return [key for key in risks if key not in survivors]


def turns_taken(fight: Fight) -> dict[str, int]:
    """For each player, the turns that they spent on opponents who are now defeated."""
    defeated = fight.having("down", "knocked out")
    turns = {}
    for one in fight.encounter.combatants:
        if fight.character(one.key).in_party:
            opponents = [other for other in defeated if fight[other].team != one.team]
            turns[one.key] = sum(one.turns_against.get(other, 0) for other in opponents)
    return turns


def turns_paid(
    fight: Fight, dying: Collection[str], turns: Mapping[str, int] | None = None
) -> dict[str, int]:
    """The turns that earn XP, for those who live to earn it. `turns` overrides the count."""
    if any(count < 0 for count in (turns or {}).values()):
        raise BadInput("A player's turns cannot be below 0.")
    spent = {**turns_taken(fight), **(turns or {})}
    living = [key for key in lasting(fight) if key not in dying and not fight.character(key).dead]
    return {key: spent[key] for key in living if spent.get(key)}


def conclude(
    fight: Fight,
    *,
    survivors: Collection[str] | None = None,
    turns: Mapping[str, int] | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Fight:
    """End a fight: armor refills, the fallen live or die, and the players earn XP.

    Save the new fight's sheets, and delete its encounter.

    Args:
        fight: The fight to end.
        survivors: Which of those `at_risk` live, if not those whom the rules spare.
        turns: Overrides what `turns_taken` counted.
        house: The house rules.
        table: Takes the working.
    """
    risks, dying = at_risk(fight), who_dies(fight, survivors)
    paid = turns_paid(fight, dying, turns)
    news, total = [], 0
    for key in lasting(fight):
        fight = wind_down(fight, key, table)
        character = fight.character(key)
        if key in risks:
            fate = "dies" if key in dying else "lives"
            table.step("galaxy.defeat", character.name, "was down", fate)
        if key in dying:
            character = replace(character, dead=True)
        if key in paid:
            xp = enemy_xp(character, paid[key], table=table)
            character = award_xp(character, xp, house=house, table=table)
            total += xp
        if character.level > fight.character(key).level:
            news.append(f"{character.name} reaches level {character.level}")
        fight = fight.changed(key, character)
    news += [f"{fight.name(key)} dies" for key in dying]
    ended = f"{fight.encounter.name} ends after {counted(fight.encounter.round, 'round')}"
    return fight.after(sentences(ended, *news), f"{show(total)} XP in all")
