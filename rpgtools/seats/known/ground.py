"""A fight on the ground, as the players know it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from ...campaign.seats import EnemyNumbers
from ...core.board import Board, Token
from ...core.house import House
from ...core.numbers import counted
from ...games.galaxy.character import Character
from ...games.galaxy.combat import Combatant, Encounter, Fight
from ...games.galaxy.combat.fog import fog_of, lifted
from ...games.galaxy.combat.secrecy import is_player, known_names
from ...games.galaxy.karma import AURA_SQUARES, has_dark_aura
from ...games.galaxy.maps import Map, Square, within
from ...games.galaxy.maps.paths import reach_among
from .board import known_board, known_map, token_of
from .combatants import KnownCombatant, KnownFight, known_health
from .pictures import Pictures

Names = Mapping[str, str]
"""By the real key of each whom the players see, the name that they know."""

T = TypeVar("T")


def _figures(fight: Fight, key: str) -> tuple[tuple[str, int], ...]:
    character, left = fight.character(key), fight.pools(key)
    figures = []
    if character.shields:
        figures.append(("Shields", left.shields))
    if character.skill("Armor"):
        figures.append(("Armor", left.armor))
    return (*figures, ("Stamina", character.stamina))


def _marks(fight: Fight, key: str, names: Names, with_numbers: bool) -> tuple[str, ...]:
    one, marks = fight[key], []
    if one.in_cover:
        marks.append("cover")
    if one.hidden:
        marks.append("hidden")
    for condition in one.conditions:
        if condition.turns and with_numbers:
            marks.append(f"{condition.name}, {counted(condition.turns, 'turn')}")
        else:
            marks.append(condition.name)
    if one.carrying in names:
        marks.append(f"with {names[one.carrying]}")
    if one.note_shared:
        marks.append(one.note)
    return tuple(marks)


def _reach(fight: Fight, key: str, house: House) -> dict[Square, int]:
    """A player's move goes only through known squares, so that it tells of no way round."""
    move = fight[key].move
    if not fight.ground or not move or not move.left or not is_player(fight, key):
        return {}
    return reach_among(fight.ground, fight.square(key), move.left, lifted(fight), house=house)


def _combatant(
    fight: Fight, key: str, names: Names, rule: EnemyNumbers, house: House
) -> KnownCombatant:
    one, character = fight[key], fight.character(key)
    if one.team == "party" or is_player(fight, key):
        rule = "numbers"
    return KnownCombatant(
        name=names[key],
        team=one.team,
        sheet=one.sheet if is_player(fight, key) else "",
        status=one.status,
        health=known_health(character.health, character.max_health, rule),
        figures=_figures(fight, key) if rule == "numbers" else (),
        marks=_marks(fight, key, names, rule == "numbers"),
        square=one.square if fight.map else None,
        reach=_reach(fight, key, house),
        current=key == fight.encounter.turn,
    )


def _renamed(by_key: Mapping[str, T], names: Names) -> dict[str, T]:
    return {names[key]: value for key, value in by_key.items() if key in names}


def _record(fight: Fight, key: str, names: Names) -> Combatant:
    """A place in the turn order with a blank sheet. A player's also has what their turn needs."""
    one, player = fight[key], is_player(fight, key)
    record = Combatant(
        names[key],
        one.team,
        npc=Character(names[key], in_party=player),
        status=one.status,
        in_cover=one.in_cover,
        carrying=names.get(one.carrying, ""),
        square=one.square if fight.map else None,
    )
    if not player:
        return record
    return replace(
        record,
        sheet=one.sheet,
        shield_damage=one.shield_damage,
        hidden=one.hidden,
        attacked=one.attacked,
        timers=one.timers,
        move=one.move,
        defense=one.defense,
        last_attack=one.last_attack and replace(one.last_attack, distance=1),
        last_targets=tuple(names[other] for other in one.last_targets if other in names),
        distances=_renamed(one.distances, names),
        vehicle=one.vehicle,
        conditions=one.conditions,
    )


def _token(fight: Fight, key: str, known: KnownCombatant, house: House) -> Token:
    token = token_of(known)
    if not fight.map or not has_dark_aura(fight.character(key)) or known.status == "down":
        return token
    aura, clear = within(token.square, AURA_SQUARES, fight.map.area, house=house), lifted(fight)
    return replace(token, aura=tuple(one for one in aura if clear is None or one in clear))


def _board(
    fight: Fight, ground: Map, order: Mapping[str, KnownCombatant], house: House, pictures: Pictures
) -> Board:
    assert fight.map
    fallen_first = [*fight.having("down", "knocked out"), *fight.having("standing")]
    return replace(
        known_board(ground, pictures.tiles(fight.map, lifted(fight))),
        tokens=tuple(_token(fight, key, order[key], house) for key in fallen_first if key in order),
        fog=fog_of(fight),
    )


def known_ground(fight: Fight, rule: EnemyNumbers, house: House, pictures: Pictures) -> KnownFight:
    """Only those whom the players see, on only as much of the map as they know."""
    names, saved = known_names(fight), fight.encounter
    order = {key: _combatant(fight, key, names, rule, house) for key in names}
    ground = known_map(fight.ground, lifted(fight)) if fight.ground else None
    encounter = Encounter(
        "The fight",
        tuple(_record(fight, key, names) for key in names),
        id=saved.id,
        round=saved.round,
        turn=names.get(saved.turn, ""),
    )
    return KnownFight(
        round=saved.round,
        order=tuple(order.values()),
        board=_board(fight, ground, order, house, pictures) if ground else None,
        encounter=encounter,
        ground=ground,
        pictures=pictures,
    )
