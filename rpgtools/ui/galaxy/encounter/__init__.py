"""The encounter workbook: a fight from the line-up to the XP."""

from ....campaign import Action
from ....core.markup import tag
from ....games.galaxy.combat import Encounter, Fight, start_fight
from ...kit import Page, check_unused, pick
from ..shared.growth import level_up_card
from ..shared.people import alive, everyone, party, welcome_party
from ..shared.pieces import rule_note
from .care import recovery
from .ending import end_button, refuge_switch, settings_button
from .lineup import add_buttons, turn_order
from .play import FIGHT, load, turn_button
from .roster import roster
from .turn import acting


def draw(ui: Page) -> None:
    """Draw the workbook."""
    encounters = ui.campaign.all(Encounter)
    if not encounters and not everyone(ui):
        welcome_party(
            ui, "An encounter keeps everyone's Health, stamina and timers through a fight."
        )
    elif ui.tabs(["Fight", "Between fights"]) != "Fight":
        recovery(ui)
        return
    if not encounters:
        level_up_card(
            ui,
            [member for member in alive(party(ui)) if member.skill_points > 0 and member.level > 1],
        )
        with ui.card("Start a fight"):
            _new_fight(ui)
        return
    encounter = encounters[0]
    if len(encounters) > 1:
        with ui.row():
            encounter = pick(ui, "Fight", encounters, key=FIGHT, default=encounters[-1])
    fight = load(ui, encounter)
    if fight.encounter.round:
        _turn_bar(ui, fight)
        with ui.columns():
            acting(ui, fight)
            roster(ui, fight)
    else:
        _lineup(ui, fight)
    with ui.card(key="fight"):
        with ui.row():
            if fight.encounter.round:
                if not _decided(fight):
                    end_button(ui, fight)
                add_buttons(ui, fight)
                ui.dialog("Turn order", lambda: turn_order(ui, fight))
            settings_button(ui, fight)
            ui.dialog("Start another fight", lambda: _new_fight(ui), look="quiet")
        refuge_switch(ui, fight)


def _new_fight(ui: Page) -> None:
    others = ui.campaign.all(Encounter)
    name = ui.text("Name", f"Fight {len(others) + 1}" if others else "The fight", required=True)
    living = {character.id: character for character in alive(party(ui))}
    wording = {id_: character.name for id_, character in living.items()}
    busy = {combatant.sheet for other in others for combatant in other.combatants}
    chosen = (
        ui.checks("Who is in it", wording, [id_ for id_ in living if id_ not in busy][:12])
        if living
        else []
    )

    def start(action: Action) -> None:
        check_unused(name, others)
        ui.state[FIGHT] = action.save(
            start_fight(name, [living[id_] for id_ in chosen]).encounter
        ).id
        action.report(f"Lined up for {name}")

    ui.action("Line up", start, look="primary", clear=True)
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
    with ui.card(key="turn"):
        whose = (
            f"{fight.name(encounter.turn)}'s turn"
            if encounter.turn in fight.order
            else "Between turns"
        )
        with (
            ui.box("div.gx-turn"),
            ui.item(tag("h2", whose), f"{encounter.name} · round {encounter.round}", key="now"),
        ):
            turn_button(ui, fight, "Next turn", look="")
        if fight.beaten("enemy"):
            ui.note(
                "No enemy is left standing. End the fight to refill armor and award XP.", "good"
            )
        elif fight.beaten("party") and not fight.has_refuge:
            text = "The whole party is defeated. That ends the game, unless you rule otherwise."
            rule_note(ui, text, "galaxy.table", "bad")
        if _decided(fight):
            end_button(ui, fight, "primary")
