"""The space combat workbook: a fight from the first shot to the jump, the ship, and the call for help."""

from dataclasses import replace
from functools import partial

from ...campaign import Action
from ...core.markup import tag
from ...core.numbers import show
from ...games.galaxy.character import Character
from ...games.galaxy.space import Battle, Fight, Ship, Trip, end_fight, next_round
from ...games.galaxy.space.vessels import KINDS
from ..catalog import WORKBOOKS
from ..kit import Page, Spot, override, pick
from .people import party, welcome_party
from .pieces import badges, capitalized
from .space_crew import draw_crew
from .space_escape import draw_escape
from .space_guns import draw_guns
from .space_parts import SHIP, play, show_systems, system_spots
from .space_reinforcements import draw_reinforcements
from .space_ship import draw_ship, ready_ship, stations_line
from .space_vessel_form import usual_vessel
from .space_vessels import draw_vessels

_COINCIDENCE = "coincidence"  # a link from a trip sets this to the trip's id and the roll's number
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
    fight = Fight(battle or Battle(ship.id), ship, tuple(filter(None, sheets)))
    if tab == "Ship":
        draw_ship(ui, ship, battle)
    elif tab == "Reinforcements":
        draw_reinforcements(ui, fight)
    elif not battle:
        _start(ui, fight)
    elif battle.outcome:
        _over(ui, fight)
    else:
        _fight(ui, fight)


def _cause(ui: Page) -> tuple[Trip | None, str, bool]:
    """The trip that a link came from, a name for its coincidence, and whether that is an interdictor."""
    id_, _, number = ui.state.get(_COINCIDENCE, "").partition("/")
    trip = ui.campaign.get(Trip, id_)
    leg = next((leg for leg in trip.legs if str(leg.number) == number), None) if trip else None
    if not leg:
        return None, "", False
    return trip, f"{leg.event or 'Coincidence'} at {leg.square}", "interdict" in leg.event.casefold()


def _start(ui: Page, fight: Fight) -> None:
    trip, cause, interdictor = _cause(ui)
    with ui.card("Start a fight", "galaxy.stations", key=f"start {cause}"):
        if trip:
            ui.note(f"This interrupts the trip from {trip.name}.")
        ui.add(tag("p", tag("b", fight.ship.name), tag("br"), stations_line(fight.crew)))
        show_systems(ui, fight.ship.systems)
        with ui.row():
            name = ui.text("Call it", cause or Battle.name, required=True)
            enemies = capitalized(KINDS) | {"": "No one yet"}
            chosen = ui.choice("Against", enemies, "capital ship" if interdictor else "small craft")
            kind = next((kind for kind in KINDS if kind == chosen), None)
            count = ui.number("How many", 2 if kind == "small craft" else 1, low=1, high=20) if kind else 0
        with ui.row():
            blockade = ui.check("A blockade bars the landing")
            interdicted = ui.check("An interdictor stops jumps", interdictor)

        def start(action: Action) -> None:
            ship = fight.ship if fight.ship.id else action.save(fight.ship)
            battle = Battle(ship.id, name, trip=trip.id if trip else "", blockade=blockade)
            if kind == "capital ship":
                battle = battle.joined_by(*[usual_vessel(kind, gravity_well=interdicted)] * count)
            else:
                battle = replace(battle, interdicted=interdicted).joined_by(
                    *[usual_vessel(kind)] * count if kind else []
                )
            action.save(battle)
            action.report(f"{name}: {ship.name} goes to battle stations", "Round 1")
            ui.state.pop(_COINCIDENCE, None)
            ui.state.pop("part", None)

        ui.action("Start the fight", start, look="primary", clear=True)
        ui.hint("The enemy starts with stand-in numbers. Change them, or add more, under Enemies.")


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
    if _cause(ui)[0]:
        ui.note(f"{fight.ship.name} is in a fight already. End it to start one for the coincidence.", "warn")
    with ui.card(f"{battle.name} · round {show(battle.round)}", key="status"):
        states = (
            (battle.blockade, "Blockade", "warn"),
            (battle.interdiction, "Interdicted", "bad"),
            (battle.holder, "In a tractor beam", "bad"),
            (battle.in_air, "In the air", ""),
            (battle.cleared, "Free to leave", "good"),
            (battle.vessels and not battle.enemies, "No enemy left", "good"),
            (battle.reinforcements, battle.reinforcements, "good"),
        )
        ui.add(tag("p", tag("b", fight.ship.name), badges(*states)))
        show_systems(ui, fight.ship.systems)
        with ui.row():
            play(ui, fight, "Next round", lambda table: next_round(fight, table=table))
            ui.dialog("Conditions", lambda: _conditions(ui, fight), look="quiet")
            ui.action("End", partial(_close, fight), look="quiet", name="End the fight")
    parts = {"Escape": draw_escape, "Guns": draw_guns, "Enemies": draw_vessels, "Crew": draw_crew}
    part = parts[ui.tabs(list(parts), key="part")]
    with ui.scope(battle.id):
        part(ui, fight)
