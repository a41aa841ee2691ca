"""The GM's controls for what the players see: hidden combatants, and fog."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import floor

from ....commands import Command, ref
from ....commands.galaxy import CoverWithFog, LiftFog, LiftFogFromRoom, SetFog, SetSecrecy
from ....core.board.description import Point
from ....core.board.tokens import initials
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.encounter import Fog
from ....games.galaxy.combat.secrecy import is_player, known_names
from ....games.galaxy.maps import Square
from ...kit import Page, Pen
from ...screen.preview import players_see_button
from ..shared.pieces import SECRECIES
from .choices import square_fields

FOGS: dict[Fog, str] = {
    "off": "No fog",
    "hand": "Lifted by hand",
    "sight": "Lifted by sight",
}
_ABOUT: dict[Fog, str] = {
    "off": "Players see the whole map.",
    "hand": "Players see only the squares that you lift it from, and the enemies on those.",
    "sight": (
        "Players see what the party can, which walls and shut doors block. Squares stay known "
        "once seen, but an enemy shows only while in sight."
    ),
}
_TOOL = "fog-tool"
_TOOLS = {
    "Play": "",
    "Lift": "Tap a square, or drag over several, to lift the fog.",
    "Lift a room": "Tap inside a room to lift the fog as far as its walls and doors.",
    "Cover": "Tap a square, or drag over several, to put the fog back.",
}


def sighting(fight: Fight, key: str, names: dict[str, str]) -> str:
    """How the players see someone, given their `known_names`. Blank if just as the GM does.

    One whom they know by another number goes by the letters on the players' token.
    """
    if key not in names:
        return "unseen" if fight[key].secrecy == "shown" else "hidden"
    return "" if names[key] == fight.name(key) else f"their {initials(names[key])}"


def secrecy_buttons(ui: Page, fight: Fight, keys: tuple[str, ...], whom: str) -> None:
    """A button for each way to show or hide some combatants."""
    for secrecy, wording in SECRECIES.items():
        ui.do(
            wording,
            SetSecrecy(ref(fight.encounter), keys, secrecy),
            name=f"{whom}: {wording.lower()}",
            pressed=all(fight[key].secrecy == secrecy for key in keys),
            stay=True,
        )


def _hide(ui: Page, fight: Fight) -> None:
    names = known_names(fight)
    npcs = [key for key in fight.order if not is_player(fight, key)]
    if not npcs:
        ui.hint("There is no NPC in this fight yet. Players always see their own characters.")
        return
    ui.hint("Players see no sign of someone hidden, whose turn shows as the GM's.")
    enemies = tuple(key for key in npcs if fight[key].team == "enemy")
    with ui.box("div.gx-hiding"):
        if len(enemies) > 1:
            with ui.item("Every enemy", key="/every"):
                secrecy_buttons(ui, fight, enemies, "Every enemy")
        for key in npcs:
            with ui.item(fight.name(key), sighting(fight, key, names), key=key):
                secrecy_buttons(ui, fight, (key,), fight.name(key))


def _by_numbers(ui: Page, fight: Fight) -> None:
    encounter = ref(fight.encounter)
    with ui.row():
        ui.do("Lift it all", LiftFog(encounter))
        ui.do("Cover it all", CoverWithFog(encounter))
    ui.heading("Part of the map")
    ui.hint("The tools under the map do this with a tap or a drag.")
    with ui.row():
        first = square_fields(ui, fight, "From column", "From row", (0, 0), key=ui.key("from"))
    with ui.row():
        last = square_fields(ui, fight, "To column", "To row", first, key=ui.key("to"))
    with ui.row():
        ui.do("Lift these squares", LiftFog(encounter, (first, last)))
        ui.do("Cover these squares", CoverWithFog(encounter, (first, last)))
        ui.do("Lift the first square's room", LiftFogFromRoom(encounter, first))


def _fog(ui: Page, fight: Fight) -> None:
    present = fight.encounter.fog
    with ui.row():
        for fog, wording in FOGS.items():
            ui.do(wording, SetFog(ref(fight.encounter), fog), pressed=fog == present, stay=True)
    ui.hint(_ABOUT[present])
    if present != "off":
        _by_numbers(ui, fight)


def _has_fog(fight: Fight) -> bool:
    return fight.map is not None and fight.encounter.fog != "off"


def players_buttons(ui: Page, fight: Fight) -> None:
    """Buttons that hide combatants, lay fog, and show what the players see of it all."""
    ui.dialog("Hide or reveal", partial(_hide, ui, fight))
    if fight.map:
        ui.dialog("Fog", partial(_fog, ui, fight))
    if not _has_fog(fight):  # with fog, it is under the map
        players_see_button(ui, fight)


def _tool(ui: Page, fight: Fight) -> str:
    chosen = ui.state.get(_TOOL, "")
    return chosen if _has_fog(fight) and chosen in _TOOLS else "Play"


def _square(point: Point) -> Square:
    return floor(point[0]), floor(point[1])


def fog_pen(ui: Page, fight: Fight) -> tuple[Pen | None, str]:
    """What a drag on the map draws while a fog tool is chosen, and the hint that says so."""
    tool, encounter = _tool(ui, fight), ref(fight.encounter)
    if tool == "Play":
        return None, ""

    def draw(start: Point, end: Point) -> Command:
        if tool == "Lift a room":
            return LiftFogFromRoom(encounter, _square(end))
        corners = _square(start), _square(end)
        return LiftFog(encounter, corners) if tool == "Lift" else CoverWithFog(encounter, corners)

    return Pen(draw, "box", "squares"), _TOOLS[tool]


@contextmanager
def fog_tools(ui: Page, fight: Fight) -> Iterator[None]:
    """Put the tools for a fight's fog, if it has any, under the map that is drawn inside."""
    if not _has_fog(fight):
        yield
        return
    with ui.box("div.gx-fogged"):
        yield
        with ui.box("div.map-tools", role="group", aria_label="Fog tools"), ui.scope("fog"):
            for name in _TOOLS:
                choose = partial(ui.state.update, {_TOOL: name})
                ui.button(name, choose, pressed=name == _tool(ui, fight))
            players_see_button(ui, fight)
