"""The GM's word on one combatant."""

from ....commands import ref
from ....commands.galaxy import (
    ChangeNpc,
    DealDamage,
    GiveTurn,
    OverrideCombatant,
    SetCombatantState,
)
from ....games.galaxy.combat import Fight, Status
from ....games.galaxy.combat.rulings import figures
from ...catalog import WORKBOOKS
from ...kit import Page
from ..shared.people import CHARACTER, character_buttons
from .choices import TEAMS
from .lineup import remove_button
from .npcs import npc_form

_STATES: dict[Status, str] = {
    "standing": "Standing",
    "knocked out": "Knocked out",
    "down": "Down",
    "safe": "Fled to safety",
}


def edit_combatant(ui: Page, fight: Fight, key: str) -> None:
    """The dialog for all that the GM can do to a combatant."""
    parts = {"Damage": _damage, "Override": _override, "State": _state, "Sheet": _sheet}
    parts[ui.tabs(list(parts), key=ui.key("part"))](ui, fight, key)


def _damage(ui: Page, fight: Fight, key: str) -> None:
    with ui.row():
        damage = ui.number("Damage", 10, low=1)
        cause = ui.text("From what", hint="a fall")
    ui.do("Deal the damage", DealDamage(ref(fight.encounter), key, damage, cause), look="primary")
    ui.hint("For what is no attack. It takes shields, then armor, then Health.")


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
            hidden = ui.check("Hidden", one.hidden)
    with ui.row():
        command = SetCombatantState(encounter, key, status, team, cover, hidden)
        ui.do("Save", command, look="primary")
        if key != fight.encounter.turn and one.status == "standing":
            ui.do("Give them the turn", GiveTurn(encounter, key))
        remove_button(ui, fight, key, "Remove from the fight", "danger")
    ui.hint("Someone who is removed earns no XP and gives none.")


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
