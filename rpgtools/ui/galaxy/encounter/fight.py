"""A fight's page, before it begins and during it."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import StartEncounter
from ....commands.galaxy.encounter.saving import fight_of, last_played
from ....core.markup import tag
from ....games.galaxy.combat import Encounter, Fight
from ....games.galaxy.maps import Map
from ...kit import Page, pick, pick_several
from ..shared.growth import level_up_card
from ..shared.people import alive, everyone, party, welcome_party
from .bar import action_bar, is_decided, turn_button
from .by_list import map_buttons
from .choices import FIGHT, follow_turn
from .ending import end_button, refuge_switch, settings_button
from .ground import show_ground, stage
from .hiding import players_buttons
from .lineup import add_buttons, map_button, map_field, turn_order
from .plan import plan_card
from .roster import roster

_MOST_TICKED = 12


def fight_panel(ui: Page) -> None:
    """A fight, on its map if it has one: the line-up, then each turn, and at last the XP."""
    encounters = ui.campaign.all(Encounter)
    begun = [encounter for encounter in encounters if encounter.round]
    if not encounters and not everyone(ui):
        welcome_party(ui, "An encounter keeps everyone's Health, stamina and timers in a fight.")
    if not begun:
        members = alive(party(ui))
        level_up_card(ui, [one for one in members if one.skill_points > 0 and one.level > 1])
    chosen = next((one for one in encounters if one.id == ui.state.get(FIGHT)), None)
    if encounters:
        fight = fight_of(ui.campaign, chosen or last_played(ui.campaign) or encounters[-1])
        follow_turn(ui, fight)
        with stage(ui, fight):
            if fight.encounter.round:
                _turn(ui, fight)
            else:
                _lineup(ui, fight)
        _footer(ui, fight, another=bool(begun or chosen))
    if not begun and not chosen:
        with ui.card("Start a fight"):
            _new_fight(ui)


def _new_fight(ui: Page, beside: Encounter | None = None) -> None:
    """The fields of a new fight. Those in one that has begun, or is `beside` it, are not ticked."""
    others = ui.campaign.all(Encounter)
    taken = {other.name for other in others}
    names = ["The fight", *(f"Fight {number}" for number in range(2, len(others) + 2))]
    with ui.row():
        name = ui.text("Name", next(one for one in names if one not in taken), required=True)
        map = map_field(ui) if ui.campaign.all(Map) else None
    living = alive(party(ui))
    under_way = [other for other in others if other.round or other == beside]
    busy = {one.sheet for other in under_way for one in other.combatants}
    free = [character for character in living if character.id not in busy]
    chosen = pick_several(ui, "Who is in it", living, free[:_MOST_TICKED]) if living else []
    ui.do(
        "Line up",
        StartEncounter(name, tuple(ref(character) for character in chosen), map),
        look="primary",
        clear=True,
        then=lambda outcome: ui.state.update({FIGHT: outcome.one(Encounter).id}),
    )
    ui.hint("Next you add the enemies and set the turn order.")


def _lineup(ui: Page, fight: Fight) -> None:
    with ui.box("section.card.gx-bar.lineup"), ui.scope("lineup"):
        ui.add(tag("div.gx-whose", tag("h2", f"{fight.encounter.name}: the line-up")))
        with ui.row():
            add_buttons(ui, fight)
            map_button(ui, fight)
            turn_button(ui, fight, "Begin the fight", "primary", "E")
    show_ground(ui, fight)
    with ui.box("section.card.gx-order"), ui.scope("order"):
        ui.add(tag("div.gx-round", tag("h2", "Turn order")))
        turn_order(ui, fight)


def _turn(ui: Page, fight: Fight) -> None:
    # The fields come last on the page, but everything above them depends on what they hold.
    above = ui.place()
    plan = plan_card(ui, fight)
    with above:
        with ui.box("section.card.gx-bar"), ui.scope("bar"):
            action_bar(ui, fight, plan)
        show_ground(ui, fight, plan)
        with ui.box("section.card.gx-order"), ui.scope("order"):
            with ui.box("div.gx-round"):
                ui.add(tag("h2", f"Round {fight.encounter.round}"))
                turn_button(ui, fight, "Next turn", "quiet")
            roster(ui, fight, plan.actor if plan else "", plan.target if plan else "")
            with ui.row():
                map_buttons(ui, fight, plan)
                ui.dialog("Turn order", partial(turn_order, ui, fight))


def _footer(ui: Page, fight: Fight, another: bool) -> None:
    encounters = ui.campaign.all(Encounter)
    with ui.card(fight.encounter.name, key="fight"):
        if len(encounters) > 1:
            pick(ui, "Fight", encounters, key=FIGHT, default=fight.encounter)
        with ui.row():
            if fight.encounter.round:
                if not is_decided(fight):
                    end_button(ui, fight)
                add_buttons(ui, fight)
                map_button(ui, fight)
            else:
                map_buttons(ui, fight)
            settings_button(ui, fight)
            if another:
                ui.dialog(
                    "Start another fight", partial(_new_fight, ui, fight.encounter), look="quiet"
                )
        with ui.row():
            players_buttons(ui, fight)
        refuge_switch(ui, fight)
