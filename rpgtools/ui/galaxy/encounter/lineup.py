"""Adding combatants to a fight, and putting them in order."""

from functools import partial

from ....commands import Ref, ref
from ....commands.galaxy import (
    AddNpcs,
    JoinEncounter,
    LeaveEncounter,
    SetEncounterMap,
    SetTurnOrder,
    SetTurnPlace,
)
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.lineup import MOST_COMBATANTS, RecentNpcs
from ....games.galaxy.combat.secrecy import seen_by_players
from ....games.galaxy.maps import Map
from ...kit import Page, pick_or_other, pick_several
from ..shared.people import alive, everyone
from ..shared.pieces import secrecy_field
from .choices import TEAMS
from .hiding import FOGS
from .kit_enemies import kit_enemies_button
from .npcs import NEW_NPC, npc_form
from .roster import chip
from .rulings import edit_button


def _pattern(ui: Page) -> tuple[str, Character]:
    """The NPC to start from, and a name for the scope of its fields."""
    recent = {f"recent {npc.name}": npc for npc in ui.campaign.one(RecentNpcs).npcs}
    saved = [character for character in everyone(ui) if not character.in_party]
    if not recent and not saved:
        return "", NEW_NPC
    others = {id_: f"{npc.name} (as last time)" for id_, npc in recent.items()} | {"": "A new NPC"}
    chosen = pick_or_other(ui, "Start from", saved, others, default="")
    if isinstance(chosen, Character):
        return chosen.id, chosen
    return chosen, recent.get(chosen, NEW_NPC)


def _add_npcs(ui: Page, fight: Fight) -> None:
    scope, like = _pattern(ui)
    with ui.row():
        with ui.scope(scope):
            name = ui.text("Name", like.name, required=True)
        number = ui.number("How many", 1, low=1, high=MOST_COMBATANTS)
        team = ui.choice("Side", TEAMS)
        secrecy = secrecy_field(ui)
    with ui.scope(scope):
        npc = npc_form(ui, like, name)
    ui.do("Add", AddNpcs(ref(fight.encounter), npc, number, team, secrecy), look="primary")


def _add_saved(ui: Page, fight: Fight) -> None:
    absent = [one for one in alive(everyone(ui)) if one.id not in fight.sheets]
    if not absent:
        ui.hint("Every saved character who lives is in this fight already.")
        return
    chosen = pick_several(ui, "Who joins", absent)
    secrecy = secrecy_field(ui) if any(not one.in_party for one in absent) else "shown"
    command = JoinEncounter(ref(fight.encounter), tuple(map(ref, chosen)), secrecy)
    ui.do("Add", command, look="primary")
    ui.hint("Their wounds and karma go on their own sheets.")


def add_buttons(ui: Page, fight: Fight) -> None:
    """Buttons that add quick NPCs and saved characters."""
    ui.dialog("Add NPCs", partial(_add_npcs, ui, fight))
    kit_enemies_button(ui, fight)
    ui.dialog("Add characters", partial(_add_saved, ui, fight))


def map_field(ui: Page, usual: Map | None = None) -> Ref[Map] | None:
    """A field for one of the campaign's maps, or none."""
    maps = ui.campaign.all(Map)
    chosen = pick_or_other(ui, "Map", maps, {"": "None: type the distances"}, default=usual or "")
    return ref(chosen) if isinstance(chosen, Map) else None


def _choose_map(ui: Page, fight: Fight) -> None:
    if not ui.campaign.all(Map):
        ui.hint("There is no map yet. The Maps tab makes one in a minute.")
        return
    with ui.row():
        map = map_field(ui, fight.map)
        fog = ui.choice("Fog", FOGS, fight.encounter.fog) if map else None
    command = SetEncounterMap(ref(fight.encounter), map, fog)
    ui.do("Use it", command, look="primary")
    ui.hint("On a new map each side starts in its own half. Drag anyone from there.")


def map_button(ui: Page, fight: Fight) -> None:
    """A button for the dialog that chooses the fight's map."""
    ui.dialog("Choose a map", partial(_choose_map, ui, fight))


def turn_order(ui: Page, fight: Fight) -> None:
    """Everyone in order, each with buttons that move them. Past either end is the other."""
    encounter, last = ref(fight.encounter), len(fight.order)
    seen = seen_by_players(fight)
    for place, key in enumerate(fight.order, start=1):
        name = fight.name(key)
        with ui.item([chip(fight, key, seen=key in seen), name], key=key):
            up = place - 1 if place > 1 else last
            down = place + 1 if place < last else 1
            ui.do("↑", SetTurnPlace(encounter, key, up), name=f"Move {name} up", stay=True)
            ui.do("↓", SetTurnPlace(encounter, key, down), name=f"Move {name} down", stay=True)
            if not fight.encounter.round:
                edit_button(ui, fight, key)
                ui.do("✕", LeaveEncounter(encounter, key), name=f"Remove {name}", look="quiet")
    if not fight.order:
        ui.hint("No one yet.")
    elif last > 2:
        numbering = partial(_number, ui, fight)
        ui.dialog("Number everyone at once", numbering, title="Turn order", look="quiet")


def _number(ui: Page, fight: Fight) -> None:
    ui.hint("The lowest number goes first. Those with the same number keep their present order.")
    with ui.row():
        places = {
            key: ui.exact(fight.name(key), place, low=None)
            for place, key in enumerate(fight.order, start=1)
        }
    order = tuple(sorted(places, key=lambda key: places[key]))
    ui.do("Set the order", SetTurnOrder(ref(fight.encounter), order), look="primary")
