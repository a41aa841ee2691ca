"""Moving and opening doors without touching the map."""

from functools import partial

from ....commands import Outcome, ref
from ....commands.galaxy import SwingDoor
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.groups import best_square
from ....games.galaxy.maps import distance
from ....games.galaxy.maps.doors import door_square
from ....games.galaxy.maps.grid import square_name
from ...kit import Page
from .choices import after_acting, square_fields
from .plan import Plan


def _move(ui: Page, plan: Plan) -> None:
    fight = plan.fight
    if not fight[plan.actor].move:
        ui.hint("Roll the move first. To place someone with no roll, use ⋯ beside their name.")
        return
    best = here = fight.square(plan.actor)
    if plan.target:
        best = best_square(fight, plan.actor, plan.attack, plan.target, house=ui.house)
        target = f"{fight.name(plan.target)}, who is at {square_name(fight.square(plan.target))}"
        ui.hint(f"The best square in reach for attacking {target}, is {square_name(best)}.")
    with ui.row():
        square = square_fields(ui, fight, "Column", "Row", best, key=ui.key("square"))
    why_not = plan.move_refusal(ui, square)

    def then(outcome: Outcome) -> None:
        plan.keep_target(ui, square)
        after_acting(ui, outcome)

    with ui.row():
        refusal = "They are there already." if square == here else why_not
        ui.do("Move there", plan.move_command(square), look="primary", refusal=refusal, then=then)
        if why_not:
            ui.do("Move anyway", plan.move_command(square, overruled=True), look="quiet", then=then)


def _doors(ui: Page, fight: Fight, actor: str) -> None:
    doors = list(enumerate(fight.ground.doors if fight.ground else ()))
    if actor:
        doors.sort(key=lambda pair: distance(fight.square(actor), door_square(pair[1])))
        ui.hint(f"The nearest to {fight.name(actor)} come first.")
    for place, door in ui.some(doors, 8):
        state, verb = ("Open", "Shut") if door.open else ("Shut", "Open")
        with ui.item(
            f"Door {place + 1}", f"{state}, at {square_name(door_square(door))}", key=str(place)
        ):
            command = SwingDoor(ref(fight.encounter), place, not door.open)
            ui.do(f"{verb} it", command, name=f"{verb} door {place + 1}")


def map_buttons(ui: Page, fight: Fight, plan: Plan | None = None) -> None:
    """Buttons for the dialogs that move whoever acts, and that open and shut the doors."""
    if fight.map and plan:
        title = f"{fight.name(plan.actor)} moves"
        ui.dialog("Move to", partial(_move, ui, plan), title=title, shortcut="T")
    if fight.map and fight.map.doors:
        ui.dialog("Doors", partial(_doors, ui, fight, plan.actor if plan else ""), shortcut="D")
