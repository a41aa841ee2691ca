"""Ending a fight, and its settings."""

from functools import partial

from ....commands import Delete, ref
from ....commands.galaxy import EndEncounter, SetEncounterTerms, SetRefuge
from ....core.markup import rule_link
from ....core.numbers import show
from ....games.galaxy.combat import Fight, at_risk, turns_taken
from ....games.galaxy.combat.ending import who_dies
from ....games.galaxy.experience import enemy_xp
from ...kit import Page
from .choices import names


def _survivors(ui: Page, fight: Fight) -> list[str]:
    risks = at_risk(fight)
    if not risks:
        return []
    ui.heading("The fallen", "galaxy.defeat")
    spared = [key for key, lives in risks.items() if lives]
    survivors = ui.checks("Who lives", names(fight, risks), spared)
    hint = "Anyone not ticked dies. A player lives if carried back, or if their class says so."
    if fight.has_refuge:
        hint += " A player got to safety, so you may bring everyone back."
    ui.hint(hint)
    return survivors


def _turns(ui: Page, fight: Fight, dying: list[str]) -> dict[str, int]:
    counts = turns_taken(fight)
    if counts:
        ui.heading("XP", "galaxy.experience")
        ui.hint("Each player earns Knowledge for every turn spent on an enemy who is now defeated.")
    turns = {}
    for key, count in counts.items():
        character = fight.character(key)
        if character.dead or key in dying:
            continue
        with ui.row(), ui.scope(key):
            turns[key] = ui.number(f"{character.name}'s turns", count, high=1_000_000)
            knowledge, xp = character.skill("Knowledge"), enemy_xp(character, turns[key])
            ui.stats((f"× Knowledge {show(knowledge)}", f"{show(xp)} XP"))
    return turns


def _end(ui: Page, fight: Fight) -> None:
    survivors = _survivors(ui, fight)
    turns = _turns(ui, fight, who_dies(fight, survivors))
    command = EndEncounter(ref(fight.encounter), tuple(survivors), turns)
    ui.do("End it and award XP", command, look="primary")
    ui.hint("Armor refills. Wounds and fatigue stay until healed or rested.")


def end_button(ui: Page, fight: Fight, look: str = "") -> None:
    """A button for the dialog that ends the fight."""
    ui.dialog("End the fight", partial(_end, ui, fight), look=look)


def _settings(ui: Page, fight: Fight) -> None:
    encounter = fight.encounter
    with ui.row():
        name = ui.text("Name", encounter.name, required=True)
        stamina = ui.number("Stamina back each turn", encounter.stamina_return)
        round_ = ui.number("Round", encounter.round, low=1) if encounter.round else 0
    with ui.row():
        ui.do("Save", SetEncounterTerms(ref(encounter), name, stamina, round_), look="primary")
        ui.do("Delete the fight", Delete(ref(encounter)), look="danger", checked=False)
    ui.hint("Deleting refills armor, but no one dies or earns XP. Undo brings the fight back.")


def settings_button(ui: Page, fight: Fight) -> None:
    """A button for the fight's name, its rate of returning stamina, and deleting it."""
    ui.dialog("Fight settings", partial(_settings, ui, fight))


def refuge_switch(ui: Page, fight: Fight) -> None:
    """Whether a player is somewhere safe, which decides between a knock-out and death."""
    refuge = fight.encounter.refuge
    with ui.row():
        command = SetRefuge(ref(fight.encounter), not refuge)
        ui.do("A player is somewhere safe", command, pressed=refuge)
    where = "aboard ship, in a base or in a safe zone"
    if fight.has_refuge:
        text = f"With a player {where}, players at 0 Health are knocked out for 1d4 turns. "
    else:
        text = f"With no player {where}, players at 0 Health die unless carried back. "
    ui.hint(text, rule_link("galaxy.defeat", "See the rule"))
