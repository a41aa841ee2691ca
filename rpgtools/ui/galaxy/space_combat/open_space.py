"""A fight on its map: fly by a tap or a drag, and tap a vessel to trade fire with it."""

from functools import partial

from ....commands import Command, galaxy, ref
from ....core.markup import tag
from ....core.numbers import counted, percent, show
from ....games.galaxy import maps, space
from ....games.galaxy.space import SpaceFight, Vessel
from ....games.galaxy.space.boards import SHIP_KEY, space_board
from ....games.galaxy.space.flight import check_can_move
from ....games.galaxy.space.hits import dodger
from ....games.galaxy.space.odds import capital_dodge_odds, dodge_chance, pull_chance
from ....games.galaxy.space.open_space import area_of, map_of, middle
from ....games.galaxy.space.sides import ready_sides
from ...kit import Page, refusal, show_board
from ..shared.pieces import badges
from .guns import draw_allies, draw_gunners, pick_subsystem
from .moving import move_form
from .parts import piloted, secrecy_button, show_systems, turn_button


def draw_open_space(ui: Page, fight: SpaceFight) -> None:
    """The map, with the ship's own state and the chosen vessel beside it."""
    key = ui.key("Vessel")
    with ui.box("div.gx-space"):
        with ui.card(key="map"):
            vessel = _chosen(ui, fight, key)
            _board(ui, fight, vessel, key)
        with ui.box("div.stack"):
            with ui.card(key="ship"):
                ui.add(tag("b", fight.ship.name))
                show_systems(ui, fight.ship.systems)
            with ui.card(key="vessel"):
                if vessel:
                    _vessel(ui, fight, vessel, key)
                else:
                    ui.hint("No one else is here. Add a vessel under Enemies.")


def _chosen(ui: Page, fight: SpaceFight, key: str) -> Vessel | None:
    """The vessel that was tapped, or else the nearest enemy."""
    wanted = ui.state.get(key)
    return min(
        fight.battle.vessels,
        key=lambda one: (one.name != wanted, not one.hostile, one.distance),
        default=None,
    )


def _hint(fight: SpaceFight) -> str:
    if move := map_of(fight.battle).move:
        name = move.who or fight.ship.name
        return f"{name} can fly {counted(move.squares, 'square')}. Tap where to."
    return "Tap a vessel to choose it. Drag anything to put it anywhere."


def _board(ui: Page, fight: SpaceFight, vessel: Vessel | None, key: str) -> None:
    battle, move = ref(fight.battle), map_of(fight.battle).move

    def tap_token(token: str) -> None:
        if token != SHIP_KEY:
            ui.state[key] = token

    def tap_square(square: maps.Square) -> Command:
        area = area_of(fight.battle, move.who if move else "")
        x, y = middle(area)
        return galaxy.FlyTo(battle, (square[0] - x + area.x, square[1] - y + area.y))

    def drop(token: str, square: maps.Square) -> Command:
        name = "" if token == SHIP_KEY else token
        area = area_of(fight.battle, name)
        flown = maps.distance((area.x, area.y), square, house=ui.house)
        rolled = move and move.who == name and flown <= move.squares
        if rolled and not refusal(partial(check_can_move, fight, name)):
            return galaxy.FlyTo(battle, square)
        return galaxy.PlaceInSpace(battle, square, name)

    show_board(
        ui,
        space_board(fight, vessel.name if vessel else "", house=ui.house),
        on_square=tap_square if move else None,
        on_token=None if move else tap_token,
        on_drop=drop,
        hint=_hint(fight),
    )


def move_roll(ui: Page, fight: SpaceFight) -> None:
    """A button that rolls the ship's move and lights up its reach, if it can move."""
    move = map_of(fight.battle).move
    waiting = move is not None and not move.who
    if piloted(fight) and not waiting and not refusal(partial(check_can_move, fight)):
        done = fight.battle.has_done(fight.pilot.character.id, "move")
        roll = galaxy.MoveShip(ref(fight.battle))
        turn_button(ui, "Move", roll, done=done, name="Move the ship")


def _vessel(ui: Page, fight: SpaceFight, vessel: Vessel, key: str) -> None:
    battle, name = fight.battle, vessel.name
    wording = {
        one.name: f"{one.name} · {counted(one.distance, 'square')}" for one in battle.vessels
    }
    if len(wording) > 1:
        ui.choice("Vessel", wording, name, key=key)
    else:
        ui.add(tag("h2", wording[name]))
    if vessel.hostile:
        with ui.guard():
            _its_fire(ui, fight, vessel)
    with ui.row():
        if not refusal(partial(check_can_move, fight, name)):
            roll, done = galaxy.RollVesselMove(ref(battle), name), battle.has_done(name, "move")
            turn_button(ui, "Move it", roll, done=done, name=f"Roll {name}'s move")
        ui.dialog(
            "Place it", partial(move_form, ui, fight, vessel), name=f"Place {name}", look="quiet"
        )
        secrecy_button(ui, fight, vessel)
    if vessel.hostile:
        ui.add(tag("hr"))
        with ui.scope(name):
            subsystem = pick_subsystem(ui, vessel) if len(vessel.targets) > 1 else ""
        draw_gunners(ui, fight, vessel, subsystem, dodger(fight, name))
        if battle.allies:
            draw_allies(ui, fight, vessel, subsystem, dodger(fight, name))
    aimed_at = {system: vessel.systems[system] for system in vessel.targets}
    show_systems(ui, aimed_at or vessel.systems)


def _its_fire(ui: Page, fight: SpaceFight, vessel: Vessel) -> None:
    battle, name, pilot = fight.battle, vessel.name, dodger(fight)
    if vessel.kind == "capital ship":
        _its_sides(ui, fight, vessel)
    else:
        power, done = space.vessel_power(vessel, house=ui.house), battle.has_done(name, "fire")
        outlook = f"{show(power)} damage, dodged {percent(dodge_chance(pilot, power))} of the time"
        with ui.item(["Its guns", badges((done, "Fired", ""))], outlook, key="guns"):
            fire = galaxy.FireVessel(ref(battle), name)
            turn_button(ui, "Fire", fire, done=done, name=f"{name} fires")
    if vessel.can_hold and not battle.holder:
        held = 1 - ui.cached(pull_chance, fight.pilot, vessel.skills.get("Accuracy", 0), ())
        with ui.item("Its tractor beam", f"Holds {percent(held)}", key="beam"):
            lock, done = galaxy.ResistBeam(ref(battle), name), battle.has_done(name, "pull")
            turn_button(ui, "Lock on", lock, done=done, name="The beam locks on")


def _its_sides(ui: Page, fight: SpaceFight, vessel: Vessel) -> None:
    battle, name = fight.battle, vessel.name
    ready = ready_sides(battle, name, house=ui.house)
    if not ready:
        ui.hint("No side that has yet to fire reaches the ship.")
        return
    damage = space.capital_damage(vessel, ready[0])
    odds = capital_dodge_odds(dodger(fight), damage, bool(battle.interdiction))
    chances = ", ".join(f"{outcome} {percent(chance)}" for outcome, chance in odds.items())
    sides = "Every side" if len(ready) == len(vessel.ranges) else " and ".join(ready).capitalize()
    each = " each" if len(ready) > 1 else ""
    with ui.item(sides, f"{show(damage)} damage{each}: {chances}", key="sides"):
        ui.do("Fire", galaxy.FireBroadside(ref(battle), name), name=f"{name} fires")
