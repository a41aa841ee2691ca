"""The GM's word on one combatant."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import (
    AddCondition,
    ChangeNpc,
    DealDamage,
    GiveTurn,
    LeaveEncounter,
    NoteCombatant,
    OverrideCombatant,
    PlaceCombatant,
    RemoveCondition,
    SetCombatantState,
)
from ....core.numbers import counted
from ....games.galaxy.combat import Fight, PreparedEncounter, Status
from ....games.galaxy.combat.conditions import LONGEST_CONDITION, LONGEST_NOTE
from ....games.galaxy.combat.rulings import figures
from ....games.galaxy.combat.secrecy import is_player
from ...catalog import WORKBOOKS
from ...kit import Page
from ..shared.people import CHARACTER, character_buttons
from .choices import TEAMS, square_fields
from .hiding import secrecy_buttons
from .npcs import npc_form

_STATES: dict[Status, str] = {
    "standing": "Standing",
    "knocked out": "Knocked out",
    "down": "Down",
    "safe": "Fled to safety",
}


def edit_button(ui: Page, fight: Fight, key: str) -> None:
    """A button for the dialog with all that the GM can do to a combatant."""
    name = fight.name(key)
    ui.dialog("⋯", partial(_edit, ui, fight, key), title=name, name=f"Edit {name}", look="quiet")


def _edit(ui: Page, fight: Fight, key: str) -> None:
    parts = {"Damage": _damage, "Conditions": _conditions, "Override": _override, "State": _state}
    if isinstance(fight.encounter, PreparedEncounter):
        del parts["Damage"], parts["Override"]
    if fight.map:
        parts["Square"] = _square
    parts["Sheet"] = _sheet
    parts[ui.tabs(list(parts), key=ui.key("part"))](ui, fight, key)


def _damage(ui: Page, fight: Fight, key: str) -> None:
    with ui.row():
        damage = ui.number("Damage", 10, low=1)
        cause = ui.text("From what", hint="a fall")
    ui.do("Deal the damage", DealDamage(ref(fight.encounter), key, damage, cause), look="primary")
    ui.hint("For what is no attack. It takes shields, then armor, then Health.")


def _conditions(ui: Page, fight: Fight, key: str) -> None:
    encounter = ref(fight.encounter)
    for condition in fight[key].conditions:
        name = condition.name
        lasts = f"{counted(condition.turns, 'turn')} left" if condition.turns else "Until removed"
        with ui.item(name, lasts, key=name):
            ui.do("End it", RemoveCondition(encounter, key, name), name=f"End {name}", stay=True)
    with ui.row():
        name = ui.text("Condition", hint="Stunned", most=LONGEST_CONDITION)
        turns = ui.number("Turns (0: no end)", 0, high=1_000)
        ui.do("Add the condition", AddCondition(encounter, key, name, turns), look="primary")
    in_use = {one.name for other in fight.encounter.combatants for one in other.conditions}
    held = {one.name for one in fight[key].conditions}
    with ui.row():
        for name in sorted(in_use - held):
            ui.do(f"+ {name}", AddCondition(encounter, key, name, turns))
    ui.hint("A condition is a reminder, counted down in its owner's turns. It changes no roll.")
    ui.hint("Players see the conditions of anyone whom they see.")
    note = ui.text("Note", fight[key].note, most=LONGEST_NOTE)
    with ui.row():
        shared = ui.check("Players see the note", fight[key].note_shared)
        ui.do("Save the note", NoteCombatant(encounter, key, note, shared))


def _square(ui: Page, fight: Fight, key: str) -> None:
    with ui.row():
        square = square_fields(ui, fight, "Column", "Row", fight.square(key), key=ui.key("square"))
    ui.do("Put them there", PlaceCombatant(ref(fight.encounter), key, square), look="primary")
    ui.hint("This costs no movement, like dragging their token before they roll to move.")


def _override(ui: Page, fight: Fight, key: str) -> None:
    numbers = figures(fight, key)
    with ui.row():
        which = ui.choice("Number", list(numbers))
        old = numbers[which]
        with ui.scope(which):
            new = ui.number("New value", old.value, low=old.low, high=old.high)
    reason = ui.text("Reason", required=True, hint="This goes in the journal")
    command = OverrideCombatant(ref(fight.encounter), key, which, new, reason)
    ui.do("Override", command, look="primary")


def _state(ui: Page, fight: Fight, key: str) -> None:
    encounter, one = ref(fight.encounter), fight[key]
    cover = hidden = False
    with ui.row():
        status = ui.choice("State", _STATES, one.status)
        team = ui.choice("Side", TEAMS, one.team)
        if status == "standing":
            cover = ui.check("In cover", one.in_cover)
            hidden = ui.check("Hidden by Stealth", one.hidden)
    with ui.row():
        command = SetCombatantState(encounter, key, status, team, cover, hidden)
        ui.do("Save", command, look="primary")
        if key != fight.encounter.turn and one.status == "standing":
            ui.do("Give them the turn", GiveTurn(encounter, key))
        name = f"Remove {fight.name(key)}"
        ui.do("Remove from the fight", LeaveEncounter(encounter, key), name=name, look="danger")
    ui.hint("Someone who is removed earns no XP and gives none.")
    if not is_player(fight, key):
        ui.heading("To the players")
        with ui.row():
            secrecy_buttons(ui, fight, (key,), "To the players")


def _sheet(ui: Page, fight: Fight, key: str) -> None:
    character = fight.character(key)
    if fight[key].sheet:
        ui.hint(f"{character.name} is a saved character: a change here shows in every workbook.")
        with ui.row():
            ui.link("Open the sheet", WORKBOOKS["party"].url(**{CHARACTER: character.id}))
            character_buttons(ui, character)
        return
    npc = npc_form(ui, character, ui.text("Name", character.name, required=True))
    ui.do("Save", ChangeNpc(ref(fight.encounter), key, npc), look="primary")
