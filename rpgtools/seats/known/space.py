"""A fight in space, as the players know it."""

from collections.abc import Mapping
from dataclasses import replace

from ...campaign.seats import EnemyNumbers
from ...core.board import Board
from ...core.house import House
from ...games.galaxy.space import Battle, CrewMember, Ship, SpaceFight, Vessel
from ...games.galaxy.space.battle import OpenSpace, RolledMove, Turn
from ...games.galaxy.space.boards import SHIP_LABEL, deck_board, space_board
from ...games.galaxy.space.crew import speaker
from ...games.galaxy.space.open_space import ROOM
from ...games.galaxy.space.secrecy import vessel_names
from ...games.galaxy.space.ship import Pool
from .board import known_map
from .combatants import DAMAGED, KnownCombatant, KnownFight, KnownHealth, known_health
from .pictures import Pictures

Names = Mapping[str, str]
"""By the real name of each vessel that the players see, the name that they know."""

_DONE = {"fire": "fired", "move": "moved", "repair": "repaired"}


def _vessel(real: Vessel, name: str, rule: EnemyNumbers) -> Vessel:
    """A vessel with no skills. Without numbers it has no ranges, and each system is 1 or 0."""
    with_numbers = real.friendly or rule == "numbers"
    working = {
        system: Pool(min(pool.now, 1), 1) for system, pool in real.systems.items() if pool.most
    }
    if not with_numbers and real.kind != "capital ship":
        working = {"Hull": Pool(min(real.health.now, 1), 1)}
    return Vessel(
        name,
        real.kind,
        {},
        real.systems if with_numbers else working,
        real.distance,
        real.ranges if with_numbers else {},
        real.interdictor,
        real.friendly,
        real.fired,
        square=real.square,
        facing=real.facing,
        footprint=real.footprint,
    )


def _open_space(battle: Battle, names: Names) -> OpenSpace | None:
    """Open space, without a hidden vessel's move, or the room that was made for it far out.

    It is trimmed even when nothing is hidden, or the trimming would tell.
    """
    space = battle.open_space
    if not space:
        return None
    move = space.move
    if move and move.who:
        move = RolledMove(names[move.who], move.squares) if move.who in names else None
    areas = [one.area for one in battle.vessels if one.name in names]
    right = max([space.ship[0], *(area.right for area in areas)])
    bottom = max([space.ship[1], *(area.bottom for area in areas)])
    width = min(space.width, _side(right, OpenSpace.width))
    height = min(space.height, _side(bottom, OpenSpace.height))
    return OpenSpace(space.ship, width, height, move)


def _side(furthest: int, usual: int) -> int:
    return usual if furthest < usual - 1 else furthest + ROOM + 1


def _battle(fight: SpaceFight, names: Names, rule: EnemyNumbers) -> Battle:
    real = fight.battle
    seen = [one for one in real.vessels if one.name in names]
    actors = {**{post.character: post.character for post in fight.ship.posts}, **names}
    return Battle(
        real.ship,
        id=real.id,
        vessels=tuple(_vessel(one, names[one.name], rule) for one in seen),
        round=real.round,
        blockade=real.blockade,
        interdicted=bool(real.interdiction),
        in_air=real.in_air,
        escape_total=real.escape_total,
        tried=real.tried,
        held_by=names.get(real.holder, ""),
        freed=real.freed,
        cleared=real.cleared,
        buffs=real.buffs,
        turns=tuple(Turn(actors[one.who], one.deed) for one in real.turns if one.who in actors),
        open_space=_open_space(real, names),
    )


def _layers(systems: Mapping[str, Pool]) -> tuple[tuple[str, int], ...]:
    layers = [(name, systems[name]) for name in ("Shields", "Armor") if name in systems]
    return tuple((name, pool.now) for name, pool in layers if pool.most)


def _ship_line(ship: Ship, battle: Battle) -> KnownCombatant:
    return KnownCombatant(
        name=ship.name,
        team="party",
        label=SHIP_LABEL,
        health=KnownHealth(ship.hull.now, ship.hull.most),
        figures=_layers(ship.systems),
        marks=("held",) if battle.holder else (),
        square=battle.open_space.ship if battle.open_space else None,
    )


def _vessel_line(real: Vessel, name: str, rule: EnemyNumbers) -> KnownCombatant:
    if real.friendly:
        rule = "numbers"
    layers = _layers(real.systems) if rule == "numbers" else ()
    return KnownCombatant(
        name=name,
        team="party" if real.friendly else "enemy",
        status="down" if real.defeated else "standing",
        health=known_health(real.health.now, real.health.most, rule, DAMAGED),
        figures=(*layers, ("Distance", real.distance)),
        marks=("interdicts",) if real.interdicts else (),
        square=real.square,
    )


def _crew_line(member: CrewMember, battle: Battle) -> KnownCombatant:
    character = member.character
    done = [_DONE[one.deed] for one in battle.turns if one.who == character.id]
    return KnownCombatant(
        name=member.name,
        team="party",
        sheet=character.id if character.in_party else "",
        marks=(member.station, *done),
    )


def _speaker(fight: SpaceFight) -> str:
    character = speaker(fight.crew).character if fight.crew else None
    return character.id if character and character.in_party else ""


def _board(fight: SpaceFight, lines: Mapping[str, KnownCombatant], house: House) -> Board:
    """Open space, drawn from the known battle, with each bar as its vessel's line has it."""
    board, tokens = space_board(fight, house=house), []
    for token in board.tokens:
        if token.key in lines:
            health = lines[token.key].health
            bar, word = ((health.left, health.most), health.word) if health else (None, "")
            token = replace(token, label="", health=bar, health_word=word)
        tokens.append(replace(token, movable=False))
    return replace(board, tokens=tuple(tokens))


def _deck(fight: SpaceFight, pictures: Pictures) -> Board | None:
    if not fight.deck_plan:
        return None
    board = deck_board(fight, known_map(fight.deck_plan, None))
    tokens = tuple(replace(token, movable=False) for token in board.tokens)
    tiles = pictures.tiles(fight.deck_plan, None)
    return replace(board, name=fight.ship.name, tokens=tokens, tiles=tiles)


def _notices(battle: Battle) -> tuple[str, ...]:
    notices = []
    if battle.holder:
        notices.append(f"{battle.holder} holds the ship in a tractor beam")
    if battle.interdiction:
        notices.append(f"{battle.interdiction} stops any jump")
    if battle.blockade:
        notices.append("There is a blockade")
    if battle.free_to_leave:
        notices.append("The ship is free to leave")
    return tuple(notices)


def known_space(
    fight: SpaceFight, rule: EnemyNumbers, house: House, pictures: Pictures
) -> KnownFight:
    """The party's ship and its crew, and only those vessels that the players see."""
    names = vessel_names(fight.battle)
    battle = _battle(fight, names, rule)
    real = fight.ship
    ship = Ship(real.name, real.systems, real.posts, real.shield_refresh, id=real.id)
    lines = {
        known: _vessel_line(fight.battle.vessel(name), known, rule) for name, known in names.items()
    }
    return KnownFight(
        round=battle.round,
        order=(_ship_line(ship, battle), *lines.values()),
        board=_board(SpaceFight(battle, ship, ()), lines, house) if battle.open_space else None,
        battle=battle,
        ship=ship,
        crew=tuple(_crew_line(member, battle) for member in fight.crew),
        speaker=_speaker(fight),
        deck=_deck(fight, pictures),
        notices=_notices(battle),
        pictures=pictures,
    )
