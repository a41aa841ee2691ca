"""Keeping a fight sound, whatever has been done to it or to its sheets."""

from dataclasses import replace

from ....core.house import DEFAULTS, House
from ....core.table import QUIET, Table
from ..character import Character
from .fight import Fight
from .harm import defeat, set_status
from .turns import next_turn, whose_turn
from .wording import sentences, who_fell


def _within(lost: int, most: int) -> int:
    return max(min(lost, most), 0)


def _bounded(fight: Fight, key: str) -> Fight:
    """With each of a combatant's pools between empty and full."""
    character = fight.character(key)
    wounds = _within(character.wounds, character.max_health)
    fatigue = _within(character.fatigue, character.max_stamina)
    armor = _within(character.armor_damage, character.skill("Armor"))
    shields = _within(fight[key].shield_damage, character.shields)
    lost = (character.wounds, character.fatigue, character.armor_damage, fight[key].shield_damage)
    if (wounds, fatigue, armor, shields) == lost:
        return fight
    character = replace(character, wounds=wounds, fatigue=fatigue, armor_damage=armor)
    return fight.changed(key, character, shield_damage=shields)


def _turn_is_stranded(fight: Fight) -> bool:
    """Whether the turn is with someone who cannot take it, or with no one while someone could."""
    able = fight.having("standing") or fight.having("knocked out")
    turn = fight.encounter.turn
    return fight.encounter.round > 0 and turn not in (able or [""])


def settle_fight(fight: Fight, *, house: House = DEFAULTS, table: Table = QUIET) -> Fight:
    """Draw the consequences of whatever was last done, and add them to the summary.

    Afterwards every pool is between empty and full, no one stands at 0 Health, and the turn is
    with someone who can take it. Every command ends with this. In a fight that has not begun, no
    one falls: whoever has no Health gets up when it does.
    """
    after = fight
    for key in fight.order:
        after = _bounded(after, key)
        on_no_health = after[key].status == "standing" and not after.character(key).health
        if on_no_health and fight.encounter.round:
            after = defeat(after, key, table)
    news = [who_fell(fight, after)]
    if _turn_is_stranded(after):
        if after.having("standing", "knocked out"):
            after = next_turn(after, house=house, table=table)
        else:
            after = after.with_encounter(turn="")
        news.append(whose_turn(after))
    return after.after(sentences(fight.summary, *news), fight.headline, fight.exchange)


def with_sheet(fight: Fight, key: str, character: Character, *, table: Table = QUIET) -> Fight:
    """Give a combatant a changed sheet. Health or life regained gets them up; death fells them."""
    old = fight.character(key)
    fight = fight.changed(key, character)
    if character.dead:
        return set_status(fight, key, "down")
    revived = old.dead or character.ghost or (character.health and not old.health)
    if fight[key].status == "down" and revived:
        return set_status(fight, key, "standing", table=table)
    return fight
