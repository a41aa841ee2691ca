"""Forms that move a vessel: all that the map does, from the list."""

from ....commands import galaxy, ref
from ....core.numbers import counted
from ....games.galaxy.maps.grid import square_name
from ....games.galaxy.maps.hulls import FACINGS
from ....games.galaxy.space import SpaceFight, Vessel
from ....games.galaxy.space.odds import move_odds
from ....games.galaxy.space.open_space import area_of, map_of
from ...kit import Page, show_odds
from .parts import square_fields, turn_button


def square_form(ui: Page, fight: SpaceFight, name: str) -> None:
    """Fields for a square, and buttons that take a vessel there. Blank is the party's ship."""
    battle, open_space, area = ref(fight.battle), map_of(fight.battle), area_of(fight.battle, name)
    move = open_space.move
    with ui.row():
        square = square_fields(ui, (area.x, area.y), open_space.area)
        if move and move.who == name:
            ui.do("Fly there", galaxy.FlyTo(battle, square), look="primary")
        ui.do("Put it there", galaxy.PlaceInSpace(battle, square, name))
    if move and move.who == name:
        ui.hint(f"It has rolled a move of {counted(move.squares, 'square')}.")


def _capital_form(ui: Page, fight: SpaceFight, vessel: Vessel) -> None:
    battle = ref(fight.battle)
    ui.hint("The square is its top left corner.")
    ui.heading("Its bow points", "galaxy.open-space")
    with ui.row():
        for facing in FACINGS:
            turn = galaxy.TurnVessel(battle, vessel.name, facing)
            ui.do(facing.capitalize(), turn, pressed=facing == vessel.facing)
    if not ui.fold("Hangars"):
        return
    for square in vessel.hangars:
        where = square_name(square)
        with ui.item(where.capitalize(), key=where):
            remove = galaxy.SetHangar(battle, vessel.name, square, there=False)
            ui.do("Remove", remove, name=f"Remove the hangar at {where}", look="quiet", stay=True)
    with ui.row(), ui.scope("hangar"):
        square = square_fields(ui, vessel.hangars[0], vessel.area, "Hangar's ")
        ui.do("Add a hangar", galaxy.SetHangar(battle, vessel.name, square), stay=True)


def move_form(ui: Page, fight: SpaceFight, vessel: Vessel) -> None:
    """Put a vessel somewhere, or roll its move."""
    battle, name = ref(fight.battle), vessel.name
    if fight.battle.open_space:
        square_form(ui, fight, name)
        if vessel.kind == "capital ship":
            _capital_form(ui, fight, vessel)
    else:
        with ui.row():
            away = ui.number("Squares from the ship", vessel.distance)
            ui.do("Set the distance", galaxy.SetVesselDistance(battle, name, away), look="primary")
    if vessel.grounded or vessel.defeated:
        return
    ui.heading("Or roll its move", "galaxy.ship-move")
    done = fight.battle.has_done(name, "move")
    with ui.row():
        turn_button(ui, "Close in", galaxy.MoveVessel(battle, name), done=done)
        turn_button(ui, "Pull away", galaxy.MoveVessel(battle, name, away=True), done=done)
        if fight.battle.open_space:
            turn_button(ui, "Just roll", galaxy.RollVesselMove(battle, name), done=done)
    show_odds(ui, ui.cached(move_odds, vessel.at("pilot")), "move")
