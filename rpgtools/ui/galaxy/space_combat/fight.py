"""A fight from its start to its end: where it stands, and a tab for each kind of thing to do."""

from functools import partial

from ....commands import galaxy, ref
from ....core.markup import tag
from ....core.numbers import show
from ....games.galaxy.space import Outcome, SpaceFight
from ...catalog import WORKBOOKS
from ...kit import Page, override_number
from ...screen.preview import players_see_button
from ..shared.pieces import badges
from .crew import draw_crew
from .deck import draw_deck
from .escape import draw_escape, escape_outlook, main_roll
from .guns import draw_guns
from .open_space import draw_open_space, move_roll
from .parts import pick_fight, show_systems
from .start import asked_for, draw_start
from .vessels import draw_vessels

_ENDINGS: dict[Outcome, tuple[str, str]] = {
    "jumped": ("The ship has jumped to lightspeed.", "good"),
    "landed": ("The ship has landed.", "good"),
    "escaped": ("The ship has slipped away.", "good"),
    "captured": ("The ship has been drawn into the hangar and captured.", "bad"),
    "wrecked": ("The ship's hull is gone. What becomes of the crew is your call.", "bad"),
}
_PARTS = {
    "Map": draw_open_space,
    "Escape": draw_escape,
    "Guns": draw_guns,
    "Enemies": draw_vessels,
    "Crew": draw_crew,
    "Deck": draw_deck,
}


def fight_panel(ui: Page) -> None:
    """Start a fight, play it round by round, and end it."""
    fight = pick_fight(ui)
    if fight is None:
        return
    if not fight.battle.id or (fight.outcome and asked_for(ui, fight)):
        draw_start(ui, fight)
    elif fight.outcome:
        _over(ui, fight)
    else:
        _under_way(ui, fight)


def _back_to_trip(ui: Page, fight: SpaceFight) -> None:
    if fight.trip:
        ui.link("Back to the trip", WORKBOOKS["hyperspace"].url(tab="Fly", trip=fight.trip.id))


def _over(ui: Page, fight: SpaceFight) -> None:
    battle = ref(fight.battle)
    with ui.card(fight.battle.name, key="over"):
        ui.note(*_ENDINGS[fight.outcome])
        if fight.trip and fight.trip.ending:
            ui.hint(f"That ends the trip from {fight.trip.name}.")
        show_systems(ui, fight.ship.systems)
        with ui.row():
            ui.do("End the fight", galaxy.EndSpaceFight(battle), look="primary")
            _back_to_trip(ui, fight)
            ui.do("Fight on after all", galaxy.ResumeSpaceFight(battle), look="quiet")
        ui.hint("Ending it refills armor and shields. The hull waits for an engineer.")
        if fight.ship.wrecked:
            ui.hint("Fighting on gives the ship 1 hull.")
    if fight.outcome == "captured":
        draw_deck(ui, fight)


def _conditions(ui: Page, fight: SpaceFight) -> None:
    battle = fight.battle
    change = galaxy.SetBattleConditions(
        ref(battle),
        name=ui.text("Call it", battle.name, required=True),
        blockade=ui.check("A blockade bars the landing", battle.blockade),
        interdicted=ui.check("An interdiction field stops jumps", battle.interdicted),
        in_air=ui.check("In the air, where most ground weapons reach", battle.in_air),
        cleared=ui.check("The enemy has agreed to a hail", battle.cleared),
    )
    with ui.row():
        ui.do("Save", change, look="primary")
        if battle.holder:
            ui.do("Release the beam", galaxy.ReleaseShip(ref(battle)))
        override_number(ui, battle)
        override_number(ui, fight.ship, label="Override the ship")


def _how_it_ends(ui: Page, fight: SpaceFight) -> None:
    battle = fight.battle
    if battle.holder:
        ui.note(f"{battle.holder} still holds the ship. How does it end?", "warn")
    else:
        ui.note(f"{battle.interdiction} still stops any jump. How does it end?", "warn")
    with ui.row():
        ui.do("The ship is captured", galaxy.EndSpaceFight(ref(battle), "captured"))
        ui.do("The ship gets away", galaxy.EndSpaceFight(ref(battle), "escaped"))
    ui.hint("The journal records it as your ruling.")


def _helm(ui: Page, fight: SpaceFight, part: str) -> None:
    """Where the fight stands, and the buttons that stay in reach."""
    battle = fight.battle
    states = badges(
        (battle.blockade, "Blockade", "warn"),
        (battle.interdiction, "Interdicted", "bad"),
        (battle.holder, "In a tractor beam", "bad"),
        (battle.in_air, "In the air", ""),
        (battle.free_to_leave, "Free to leave", "good"),
        (battle.cleared and battle.interdiction and not battle.holder, "Free to land", "good"),
        (battle.vessels and not battle.enemies, "No enemy left", "good"),
        (battle.reinforcements, battle.reinforcements, "good"),
    )
    outlook = escape_outlook(ui, fight) if part != "Escape" else ""
    title = tag("h2", f"{battle.name} · round {show(battle.round)}")
    with (
        ui.box("section.card.gx-helm"),
        ui.item(title, [outlook or fight.ship.name, states], key="round"),
    ):
        if part == "Map":
            move_roll(ui, fight)
        if part != "Escape":
            main_roll(ui, fight)
        ui.do("Next round", galaxy.NextRound(ref(battle)), shortcut="N")


def _under_way(ui: Page, fight: SpaceFight) -> None:
    battle = fight.battle
    if asked_for(ui, fight):
        ui.note(f"{fight.ship.name} is in a fight already. End it to start another.", "warn")
    helm = ui.place()
    with ui.box("div.gx-parts"):
        part = ui.tabs([name for name in _PARTS if name != "Map" or battle.open_space], key="part")
    with helm:
        _helm(ui, fight, part)
    if part not in ("Map", "Deck"):
        with ui.card(key="status"):
            show_systems(ui, fight.ship.systems)
    with ui.scope(battle.id):
        _PARTS[part](ui, fight)
    with ui.card(key="fight"), ui.row():
        if battle.holder or (battle.interdiction and fight.trip):
            ui.dialog("End the fight", partial(_how_it_ends, ui, fight))
        else:
            ui.do("End the fight", galaxy.EndSpaceFight(ref(battle)))
        ui.dialog("Conditions", partial(_conditions, ui, fight))
        if battle.open_space:
            ui.do("Put the map away", galaxy.UseOpenSpace(ref(battle), False), look="quiet")
        else:
            use = galaxy.UseOpenSpace(ref(battle))
            ui.do("Use a map", use, then=lambda _: ui.state.update(part="Map"))
        players_see_button(ui)
        _back_to_trip(ui, fight)
