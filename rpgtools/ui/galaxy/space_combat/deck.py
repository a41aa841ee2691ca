"""The ship's deck plan: who stands where, and so who holds which station."""

from functools import partial

from ....commands import Command, galaxy, ref
from ....games.galaxy.combat import Encounter
from ....games.galaxy.maps import Map, Square
from ....games.galaxy.space import SpaceFight
from ....games.galaxy.space.boards import deck_board
from ....games.galaxy.space.deck import RULE
from ...catalog import WORKBOOKS
from ...kit import Page, pick, show_board
from ..maps.library import CHOSEN
from .parts import ship_ref, square_fields


def draw_deck(ui: Page, fight: SpaceFight) -> None:
    """The deck plan with the crew on it, or the offer of one."""
    plan = fight.deck_plan
    with ui.card("Deck plan", RULE):
        if plan is None:
            ui.hint(
                "On a deck plan, whoever stands on a station holds it, and boarders are fought."
            )
            with ui.row():
                ui.do("Draw a plain one", galaxy.AddDeckPlan(ship_ref(fight.ship)), look="primary")
                if _plans(ui):
                    ui.dialog("Use one of your maps", partial(_choose_plan, ui, fight))
            return
        with ui.scope(plan.id), ui.box("div.gx-deck"):
            _board(ui, fight, plan)
        with ui.row():
            _boarders(ui, fight, plan)
            if fight.crew:
                ui.dialog("Move someone", partial(_move_someone, ui, fight, plan))
            edit = partial(ui.state.update, {"tab": "Maps", CHOSEN: plan.id})
            ui.button("Draw on it", edit, look="quiet")
            ui.dialog("Change the plan", partial(_choose_plan, ui, fight), look="quiet")


def _boarders(ui: Page, fight: SpaceFight, plan: Map) -> None:
    boardings = [one for one in ui.campaign.all(Encounter) if one.map == plan.id]
    if boardings:
        address = WORKBOOKS["encounter"].url(tab="Fight", fight=boardings[-1].id)
        ui.link("Go to the boarding fight", address)
    else:
        ui.do("Fight boarders", galaxy.StartBoarding(ref(fight.ship)))


def _plans(ui: Page) -> list[Map]:
    return [one for one in ui.campaign.all(Map) if one.stations]


def _board(ui: Page, fight: SpaceFight, plan: Map) -> None:
    key, crew = ui.key("chosen"), {one.character.id: one.character for one in fight.crew}
    chosen = crew.get(ui.state.get(key, ""))

    def choose(id_: str) -> None:
        ui.state[key] = "" if chosen and chosen.id == id_ else id_

    def move(id_: str, square: Square) -> Command:
        return galaxy.MoveAboard(ref(crew[id_]), square, ref(fight.ship))

    hint = "Drag someone to a station, or tap them and then a square."
    show_board(
        ui,
        deck_board(fight, plan, chosen.id if chosen else ""),
        on_token=choose,
        on_square=partial(move, chosen.id) if chosen else None,
        on_door=lambda place: galaxy.SetDoor(ref(plan), place, not plan.doors[place].open),
        on_drop=move,
        then=lambda _: ui.state.pop(key, None),
        hint=f"Tap where {chosen.name} goes." if chosen else hint,
    )


def _move_someone(ui: Page, fight: SpaceFight, plan: Map) -> None:
    who = pick(ui, "Who", [member.character for member in fight.crew])
    start = next(post.square for post in fight.ship.posts if post.character == who.id)
    with ui.row(), ui.scope(who.id):
        square = square_fields(ui, start or (0, 0), plan.area)
    ui.do("Move there", galaxy.MoveAboard(ref(who), square, ref(fight.ship)), look="primary")


def _choose_plan(ui: Page, fight: SpaceFight) -> None:
    ship, plans = ship_ref(fight.ship), _plans(ui)
    ui.hint("Any map with stations on it can be a deck plan.")
    plan = pick(ui, "Map", plans, default=fight.deck_plan) if plans else None
    with ui.row():
        if plan:
            ui.do("Use it", galaxy.UseDeckPlan(ref(plan), ship), look="primary")
        if fight.deck_plan:
            ui.do("Do without a plan", galaxy.UseDeckPlan(None, ship))
