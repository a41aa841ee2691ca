"""A fight's page, before it begins and during it."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import StartEncounter
from ....commands.galaxy.encounter.saving import fight_of
from ....core.markup import tag
from ....games.galaxy.combat import Encounter, Fight
from ...kit import Page, pick, pick_several
from ..shared.growth import level_up_card
from ..shared.people import alive, everyone, party, welcome_party
from ..shared.pieces import rule_note
from .choices import FIGHT, follow_turn
from .ending import end_button, refuge_switch, settings_button
from .lineup import add_buttons, turn_order
from .roster import roster
from .turn import acting, turn_button

_MOST_TICKED = 12


def fight_panel(ui: Page) -> None:
    """A fight: its line-up, then each turn, and at last the XP."""
    encounters = ui.campaign.all(Encounter)
    if not encounters:
        _no_fight(ui)
        return
    encounter = encounters[-1]
    if len(encounters) > 1:
        with ui.row():
            encounter = pick(ui, "Fight", encounters, key=FIGHT, default=encounter)
    fight = fight_of(ui.campaign, encounter)
    follow_turn(ui, fight)
    if fight.encounter.round:
        _turn_bar(ui, fight)
        with ui.columns():
            acting(ui, fight)
            roster(ui, fight)
    else:
        _lineup(ui, fight)
    _footer(ui, fight)


def _no_fight(ui: Page) -> None:
    if not everyone(ui):
        welcome_party(ui, "An encounter keeps everyone's Health, stamina and timers in a fight.")
    level_up_card(ui, [one for one in alive(party(ui)) if one.skill_points > 0 and one.level > 1])
    with ui.card("Start a fight"):
        _new_fight(ui)


def _new_fight(ui: Page) -> None:
    others = ui.campaign.all(Encounter)
    name = ui.text("Name", f"Fight {len(others) + 1}" if others else "The fight", required=True)
    living = alive(party(ui))
    busy = {combatant.sheet for other in others for combatant in other.combatants}
    free = [character for character in living if character.id not in busy]
    chosen = pick_several(ui, "Who is in it", living, free[:_MOST_TICKED]) if living else []
    ui.do(
        "Line up",
        StartEncounter(name, tuple(map(ref, chosen))),
        look="primary",
        clear=True,
        then=lambda outcome: ui.state.update({FIGHT: outcome.one(Encounter).id}),
    )
    ui.hint("Next you add the enemies and set the turn order.")


def _lineup(ui: Page, fight: Fight) -> None:
    with ui.card(f"{fight.encounter.name}: the line-up", key="lineup"):
        ui.hint("Add the enemies, and put everyone in the order of their turns.")
        with ui.row():
            add_buttons(ui, fight)
            turn_button(ui, fight, "Begin the fight")
        turn_order(ui, fight)


def _decided(fight: Fight) -> bool:
    return fight.beaten("enemy") or fight.beaten("party")


def _turn_bar(ui: Page, fight: Fight) -> None:
    encounter = fight.encounter
    whose = f"{fight.name(encounter.turn)}'s turn" if encounter.turn else "Between turns"
    when = f"{encounter.name} · round {encounter.round}"
    with ui.card(key="turn"):
        with ui.box("div.gx-turn"), ui.item(tag("h2", whose), when, key="now"):
            turn_button(ui, fight, "Next turn", look="")
        if fight.beaten("enemy"):
            text = "No enemy is left standing. End the fight to refill armor and award XP."
            ui.note(text, "good")
        elif fight.beaten("party") and not fight.has_refuge:
            text = "The whole party is defeated. That ends the game, unless you rule otherwise."
            rule_note(ui, text, "galaxy.table", "bad")
        if _decided(fight):
            end_button(ui, fight, "primary")


def _footer(ui: Page, fight: Fight) -> None:
    with ui.card(key="fight"):
        with ui.row():
            if fight.encounter.round:
                if not _decided(fight):
                    end_button(ui, fight)
                add_buttons(ui, fight)
                ui.dialog("Turn order", partial(turn_order, ui, fight))
            settings_button(ui, fight)
            ui.dialog("Start another fight", partial(_new_fight, ui), look="quiet")
        refuge_switch(ui, fight)
