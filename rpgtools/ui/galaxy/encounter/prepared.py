"""The Prepare tab: encounters that are lined up ahead, and played from a copy."""

from functools import partial

from ....commands import Outcome, ref
from ....commands.galaxy import JoinEncounter, KeepEncounter, PlayEncounter, PrepareEncounter
from ....commands.galaxy.encounter.prepared import absent_players, as_played
from ....commands.galaxy.encounter.saving import fight_of
from ....core.markup import tag
from ....games.galaxy.combat import Encounter, Fight, PreparedEncounter
from ....games.galaxy.maps import Map
from ...kit import Page, pick, rename_or_delete
from ..shared.people import alive, party
from .by_list import map_buttons
from .choices import FIGHT
from .forecast import LINEUP, show_verdicts
from .ground import show_ground, stage
from .hiding import players_buttons
from .lineup import add_buttons, map_button, map_field, turn_order

PREPARED = "prepared"
"""The key of the prepared encounter on show."""

_MOST_PLAYERS = 12  # a larger party is added by hand


def _choose(ui: Page, outcome: Outcome) -> None:
    ui.state[PREPARED] = outcome.one(PreparedEncounter).id


def _new(ui: Page) -> None:
    with ui.row():
        name = ui.text("Name", required=True, hint="Ambush at the docks")
        map = map_field(ui) if ui.campaign.all(Map) else None
    players = tuple(ref(character) for character in alive(party(ui))[:_MOST_PLAYERS])
    command = PrepareEncounter(name, players, map)
    ui.do("Prepare it", command, look="primary", clear=True, then=partial(_choose, ui))


def _keep(ui: Page, encounters: list[Encounter]) -> None:
    with ui.row():
        encounter = pick(ui, "Line-up", encounters, default=encounters[-1])
        copy = encounter.name
        if any(other.name == copy for other in ui.campaign.all(PreparedEncounter)):
            copy += ", again"
        with ui.scope(encounter.id):
            name = ui.text("Name", copy, required=True)
    ui.do("Keep it", KeepEncounter(ref(encounter), name), look="primary", then=partial(_choose, ui))
    ui.hint("The copy has its NPCs unhurt, and everyone where they stand now.")


def _keep_button(ui: Page) -> None:
    encounters = [*ui.campaign.all(PreparedEncounter), *ui.campaign.all(Encounter)]
    if encounters:
        ui.dialog("Copy a line-up", partial(_keep, ui, encounters), look="quiet")


def _play_button(ui: Page, prepared: PreparedEncounter) -> None:
    def open_fight(outcome: Outcome) -> None:
        ui.state.update({FIGHT: outcome.one(Encounter).id, "tab": "Fight"})
        ui.state.pop(LINEUP, None)

    ui.do("Play it", PlayEncounter(ref(prepared)), look="primary", then=open_fight)


def _outlook(ui: Page, prepared: PreparedEncounter, fight: Fight) -> None:
    played = as_played(ui.campaign, prepared)
    if played.summary:
        ui.note(f"{played.summary}.", "warn")
    if absent := absent_players(ui.campaign, played)[:_MOST_PLAYERS]:
        ui.hint(f"Not in it: {', '.join(character.name for character in absent)}.")
        with ui.row():
            ui.do("Add them", JoinEncounter(ref(fight.encounter), tuple(map(ref, absent))))
    if {played[key].team for key in played.order} != {"party", "enemy"}:
        ui.hint("Once both sides have someone, this says whether each can win.")
        return
    show_verdicts(ui, played)
    with ui.row():
        show = partial(ui.state.update, {LINEUP: prepared.id, "tab": "Forecast"})
        ui.button("Who can hurt whom", show)


def _lineup(ui: Page, fight: Fight) -> None:
    with stage(ui, fight):
        with ui.box("section.card.gx-bar.lineup"), ui.scope("lineup"), ui.row():
            add_buttons(ui, fight)
            map_button(ui, fight)
            map_buttons(ui, fight)
            players_buttons(ui, fight)
        show_ground(ui, fight)
        with ui.box("section.card.gx-order"), ui.scope("order"):
            ui.add(tag("div.gx-round", tag("h2", "Turn order")))
            turn_order(ui, fight)


def prepare_panel(ui: Page) -> None:
    """Encounters prepared ahead: each one's line-up, map and starting squares, and if it works."""
    encounters = ui.campaign.all(PreparedEncounter)
    if not encounters:
        with ui.card("Prepare an encounter"):
            ui.hint(
                "Line up a fight before the evening, with its map and starting squares, and see "
                "whether it works. You can play it any number of times."
            )
            _new(ui)
            with ui.row():
                _keep_button(ui)
        return
    with ui.scope("prepare"):
        with ui.card(key="choice"), ui.row():
            prepared = pick(ui, "Encounter", encounters, key=PREPARED, default=encounters[-1])
            _play_button(ui, prepared)
            ui.dialog("Prepare another", partial(_new, ui))
            with ui.menu():
                _keep_button(ui)
                rename_or_delete(ui, prepared)
        fight = fight_of(ui.campaign, prepared)
        _lineup(ui, fight)
        with ui.card("Does this fight work?"):
            _outlook(ui, prepared, fight)
