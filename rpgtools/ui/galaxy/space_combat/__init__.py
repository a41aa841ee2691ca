"""The space combat workbook: a fight from the first shot to the jump, the ship, and the call for help."""

from dataclasses import replace
from functools import partial

from ....campaign import Action
from ....core.markup import tag
from ....core.numbers import show
from ....games.galaxy.character import Character
from ....games.galaxy.space import Battle, Fight, Ship, Trip, end_fight, next_round
from ...catalog import WORKBOOKS
from ...kit import Page, Spot, override, pick
from ..shared.people import party, welcome_party
from ..shared.pieces import badges
from .crew import draw_crew
from .escape import draw_escape
from .guns import draw_guns
from .parts import SHIP, play, show_systems, system_spots
from .reinforcements import draw_reinforcements
from .ship import draw_ship, ready_ship
from .start import coincidence, draw_start
from .vessels import draw_vessels

_ENDINGS = {
    "jumped": ("The ship has jumped to lightspeed.", "good"),
    "landed": ("The ship has landed.", "good"),
    "escaped": ("The ship has slipped away from the capital ship.", "good"),
    "captured": ("The ship has been drawn into the hangar and captured.", "bad"),
    "wrecked": ("The ship's hull is gone. What becomes of the crew is your call.", "bad"),
}


def draw(ui: Page) -> None:
    """Draw the workbook."""
    ships = ui.campaign.all(Ship)
    if not ships and not party(ui):
        welcome_party(ui, "A party gets a ship here, with everyone at the station that suits them.")
        return
    tab = ui.tabs(["Fight", "Ship", "Reinforcements"])
    ship = ships[0] if ships else ready_ship(ui)
    if len(ships) > 1:
        with ui.row():
            ship = pick(ui, "Ship", ships, key=SHIP)
    battle = next((battle for battle in ui.campaign.all(Battle) if battle.ship == ship.id), None)
    sheets = (ui.campaign.get(Character, post.character) for post in ship.posts)
    trip = ui.campaign.get(Trip, battle.trip) if battle else None
    fight = Fight(battle or Battle(ship.id), ship, tuple(filter(None, sheets)), trip=trip)
    if tab == "Ship":
        draw_ship(ui, ship, battle)
    elif tab == "Reinforcements":
        draw_reinforcements(ui, fight)
    elif not battle:
        draw_start(ui, fight)
    elif battle.outcome:
        _over(ui, fight)
    else:
        _fight(ui, fight)


def _close(fight: Fight, action: Action) -> None:
    action.save(end_fight(fight))
    action.delete(fight.battle)
    action.table.step("galaxy.protection", "Armor and shields", "", "refilled")
    action.report(f"{fight.battle.name} ends in round {show(fight.battle.round)}", "Fight over")


def _back_to_trip(ui: Page, battle: Battle) -> None:
    if ui.campaign.get(Trip, battle.trip):
        ui.link("Back to the trip", WORKBOOKS["hyperspace"].url(tab="Fly", trip=battle.trip))


def _over(ui: Page, fight: Fight) -> None:
    def resume(action: Action) -> None:
        action.save(replace(fight.battle, outcome=""))
        action.report(f"{fight.battle.name} goes on, by the GM's ruling")

    with ui.card(fight.battle.name, key="over"):
        ui.note(*_ENDINGS[fight.battle.outcome])
        show_systems(ui, fight.ship.systems)
        with ui.row():
            ui.action("End the fight", partial(_close, fight), look="primary")
            _back_to_trip(ui, fight.battle)
            ui.action("Fight on after all", resume, look="quiet")
        ui.hint("Ending it refills armor and shields. The hull waits for an engineer.")


def _conditions(ui: Page, fight: Fight) -> None:
    battle = fight.battle
    changed = replace(
        battle,
        name=ui.text("Call it", battle.name, required=True),
        blockade=ui.check("A blockade bars the landing", battle.blockade),
        interdicted=ui.check("An interdiction field stops jumps", battle.interdicted),
        in_air=ui.check("In the air, where most ground weapons reach", battle.in_air),
    )
    if battle.holder and not ui.check(f"Held by {battle.holder}", True):
        changed = changed.released()
    if battle.cleared:
        changed = replace(changed, cleared=ui.check("Free to leave after a hail", True))

    def save(action: Action) -> None:
        action.save(changed)
        action.report(f"Changed the conditions of {changed.name}")

    spots = {"Round": Spot(("round",), low=1), "Escape total": Spot(("escape_total",))}
    for at, vessel in enumerate(battle.vessels):
        spots |= system_spots(vessel.systems, "vessels", at, owner=f"{vessel.name}: ")
        if vessel.hits:
            spots[f"{vessel.name}: hits made"] = Spot(("vessels", at, "hits"))
    with ui.row():
        ui.action("Save", save, look="primary")
        override(ui, battle, spots)
        override(ui, fight.ship, system_spots(fight.ship.systems), label="Override the ship")


def _fight(ui: Page, fight: Fight) -> None:
    battle = fight.battle
    if coincidence(ui)[0]:
        ui.note(
            f"{fight.ship.name} is in a fight already. End it to start one for the coincidence.",
            "warn",
        )
    with ui.card(key="status"):
        states = (
            (battle.blockade, "Blockade", "warn"),
            (battle.interdiction, "Interdicted", "bad"),
            (battle.holder, "In a tractor beam", "bad"),
            (battle.in_air, "In the air", ""),
            (battle.cleared, "Free to leave", "good"),
            (battle.vessels and not battle.enemies, "No enemy left", "good"),
            (battle.reinforcements, battle.reinforcements, "good"),
        )
        title = tag("h2", f"{battle.name} · round {show(battle.round)}")
        with ui.box("div.gx-turn"), ui.item(title, [fight.ship.name, badges(*states)], key="round"):
            play(ui, fight, "Next round", lambda table: next_round(fight, table=table))
        show_systems(ui, fight.ship.systems)
    parts = {"Escape": draw_escape, "Guns": draw_guns, "Enemies": draw_vessels, "Crew": draw_crew}
    part = parts[ui.tabs(list(parts), key="part")]
    with ui.scope(battle.id):
        part(ui, fight)
    with ui.card(key="fight"), ui.row():
        ui.action("End the fight", partial(_close, fight))
        ui.dialog("Conditions", lambda: _conditions(ui, fight))
        _back_to_trip(ui, battle)
