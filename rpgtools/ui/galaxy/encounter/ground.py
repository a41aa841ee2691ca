"""The fight on its map: what the map shows, and what a tap or a drag on it does."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial

from ....commands import Command, ref
from ....commands.galaxy import PlaceCombatant, SwingDoor
from ....core.errors import RpgError
from ....core.numbers import about, counted, percent
from ....games.galaxy.combat import AttackOdds, Fight, Target
from ....games.galaxy.combat.fog import fog_of
from ....games.galaxy.combat.moves import squares_in_reach
from ....games.galaxy.combat.ranges import ExpectedDamage, blast_radius
from ....games.galaxy.combat.secrecy import seen_by_players
from ....games.galaxy.karma import AURA_SQUARES, has_dark_aura
from ....games.galaxy.maps import Map, Square, blast, cheapest_path, within
from ....games.galaxy.maps.display import board_of
from ....games.galaxy.maps.grid import square_name
from ...kit import Board, Outline, Page, Token, show_board
from ..shared.attack_outlook import for_odds, outlook
from .choices import AIM, PICKED, TOO_FAR, after_acting, aim_at, keep_square, kept_square
from .hiding import fog_pen, fog_tools
from .plan import Plan
from .roster import colour_of, marks_of

_FARTHEST_SHADED = 24  # squares of movement: a long sprint could reach a whole map


def _tokens(ui: Page, fight: Fight, map: Map) -> list[Token]:
    """Everyone who has not fled, with the fallen underneath."""
    tokens, seen = [], seen_by_players(fight)
    for key in [*fight.having("down", "knocked out"), *fight.having("standing")]:
        character, square = fight.character(key), fight.square(key)
        standing, aura = fight[key].status == "standing", []
        if has_dark_aura(character) and fight[key].status != "down":
            aura = within(square, AURA_SQUARES, map.area, house=ui.house)
        token = Token(
            key,
            character.name,
            square,
            colour_of(fight, key),
            health=(character.health, character.max_health),
            badges=list(marks_of(fight, key)),
            aura=aura,
            current=key == fight.encounter.turn,
            down=not standing,
            veiled=key not in seen,
        )
        tokens.append(token)
    return tokens


def _shades(
    damage: ExpectedDamage, map: Map, at: Square, squares: list[Square]
) -> dict[Square, float]:
    with suppress(RpgError):  # a formula with no exact odds shades nothing
        return {square: float(mean) for square, mean in damage.by_square(map, at, squares).items()}
    return {}


def _with_reach(ui: Page, board: Board, plan: Plan, map: Map) -> Board:
    move = plan.fight[plan.actor].move
    if not move or not move.left:
        return board
    lit = squares_in_reach(plan.fight, plan.actor, house=ui.house)
    return with_lit(ui, board, plan, map, lit, plan.met)


def with_lit(
    ui: Page, board: Board, plan: Plan, map: Map, lit: Mapping[Square, int], met: Target
) -> Board:
    """With the squares in reach lit, and shaded by the damage to expect from each."""
    fight = plan.fight
    if not lit or not plan.targets or fight[plan.actor].attacked:
        return replace(board, lit=lit)
    near = [square for square, cost in lit.items() if cost <= _FARTHEST_SHADED]
    attacker = for_odds(fight.character(plan.actor))
    # Without their names, like NPCs share their odds.
    target = replace(met, character=replace(for_odds(met.character), name=""))
    at = plan.at or fight.square(plan.target)
    damage = ui.cached(ExpectedDamage, attacker, replace(plan.attack, distance=1), target, ui.house)
    return replace(board, lit=lit, shaded=ui.cached(_shades, damage, map, at, near))


def _odds_label(ui: Page, plan: Plan) -> str:
    """The distance, the chance to hurt and the likely damage."""
    parts = [counted(plan.attack.distance, "square")]
    if plan.attack_refusal(ui):
        return f"{parts[0]} · no attack"
    with suppress(RpgError):
        odds = outlook(ui, plan.fight.character(plan.actor), plan.attack, plan.met)
        if isinstance(odds, AttackOdds):
            parts.append(percent(odds.hurts))
            if odds.hurts:
                parts.append(f"{about(odds.damage.mean / odds.hurts, 0)} damage")
    return " · ".join(parts)


def _with_aim(ui: Page, board: Board, plan: Plan, map: Map) -> Board:
    """With a refused move's path, or else the blast, or else the line of fire."""
    start, too_far = plan.fight.square(plan.actor), kept_square(ui, TOO_FAR)
    if too_far and map.holds(too_far) and plan.move_refusal(ui, too_far):
        if path := cheapest_path(map, start, too_far, house=ui.house):
            return replace(board, path=path.squares, path_label=counted(path.cost, "square"))
        return replace(board, path=[start, too_far], path_label="No way through")
    if plan.at:
        area = Outline(blast(map, plan.at, blast_radius(plan.attack), house=ui.house), "red")
        return replace(board, outlines=[area], path=[start, plan.at], selected=plan.targets)
    if not plan.targets:
        return board
    board = replace(board, selected=plan.targets)
    if ui.state.get(PICKED) != plan.target:
        return board
    line = [start, plan.fight.square(plan.target)]
    return replace(board, path=line, path_label=_odds_label(ui, plan))


def _roll(ui: Page, plan: Plan) -> Command:
    if why_not := plan.attack_refusal(ui):
        raise why_not
    return plan.attack_command()


def _move(ui: Page, plan: Plan, square: Square) -> Command | None:
    """The move to a square. One out of reach is kept, for the bar to explain."""
    ui.forget(TOO_FAR)
    if square == plan.fight.square(plan.actor):
        return None
    if plan.move_refusal(ui, square):
        keep_square(ui, TOO_FAR, square)
        return None
    plan.keep_target(ui, square)
    return plan.move_command(square)


def tap_square(ui: Page, plan: Plan, square: Square) -> Command | None:
    """Aim an explosive at a square, or throw it there at the second tap, or else move there."""
    if plan.at:
        if square == plan.at and ui.state.get(PICKED) == square_name(square):
            return _roll(ui, plan)
        ui.forget(TOO_FAR)
        keep_square(ui, AIM, square)
        ui.state[PICKED] = square_name(square)
        return None
    ui.state.pop(PICKED, None)
    return _move(ui, plan, square) if plan.fight[plan.actor].move else None


def tap_token(ui: Page, plan: Plan, key: str) -> Command | None:
    """Choose a target, or attack them at the second tap."""
    if plan.at or key == plan.actor or plan.fight[key].status == "down":
        return tap_square(ui, plan, plan.fight.square(key))
    if key == plan.target == ui.state.get(PICKED):
        return _roll(ui, plan)
    aim_at(ui, plan.actor, key)
    return None


def _drop(ui: Page, fight: Fight, plan: Plan | None, key: str, square: Square) -> Command | None:
    if plan and key == plan.actor and fight[key].move:
        return _move(ui, plan, square)
    return PlaceCombatant(ref(fight.encounter), key, square)


def _swing(fight: Fight, map: Map, door: int) -> Command:
    return SwingDoor(ref(fight.encounter), door, not map.doors[door].open)


def _hint(plan: Plan | None, board: Board) -> str:
    if not plan:
        return "Drag anyone anywhere. Tap a door to open or shut it."
    if plan.at:
        return "Tap a square to aim, and again to throw. Drag to move."
    move = plan.fight[plan.actor].move
    if not move or not move.left:
        return "Tap a target, and again to roll."
    left = f"{counted(move.left, 'square')} left."
    if board.shaded:
        return f"{left} Each shows the damage to expect from it."
    return f"{left} Tap or drag to move."


def stage(ui: Page, fight: Fight) -> AbstractContextManager[None]:
    """The box for a fight's bar, map and turn order, which take the whole screen."""
    ui.compact = True
    return ui.box("div.gx-stage.mapped" if fight.map else "div.gx-stage")


def show_ground(ui: Page, fight: Fight, plan: Plan | None = None) -> None:
    """The fight's map, if it has one. With no plan, the GM can only move tokens and doors."""
    map = fight.ground
    if not map:
        return
    board = replace(board_of(map), tokens=_tokens(ui, fight, map), fog=fog_of(fight, tint=True))
    pen, pen_hint = fog_pen(ui, fight)
    if plan and not pen:
        board = _with_aim(ui, _with_reach(ui, board, plan, map), plan, map)
    with fog_tools(ui, fight), ui.scope(f"{fight.encounter.id}/{map.id}"):
        show_board(
            ui,
            board,
            on_square=partial(tap_square, ui, plan) if plan else None,
            on_token=partial(tap_token, ui, plan) if plan else None,
            on_door=partial(_swing, fight, map),
            on_drop=partial(_drop, ui, fight, plan),
            then=partial(after_acting, ui),
            pen=pen,
            hint=pen_hint or _hint(plan, board),
        )
