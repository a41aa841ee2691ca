"""A seat's own characters, of any game, drawn by their workbooks' own pieces."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...core.markup import tag
from ...core.shown import display
from ...games import astronomicon, d6, galaxy, ladders, minis
from ...games.minis.squad import alike, totals
from ..d6.upgrade_calculator.sheet.tab import draw_editor
from ..d6.upgrade_calculator.upgrade.tab import draw_upgrades
from ..d6.upgrade_calculator.wishes.tab import draw_wishes
from ..galaxy.party.sheet import draw_sheet
from ..kit import pick
from ..minis.squad_builder.cards import member_card
from .page import SeatPage

CHARACTER = "character"
NEWEST = "newest"
"""As the chosen `CHARACTER`: whichever joined the seat last."""

Draw = Callable[[SeatPage, Any], None]


def _minis(ui: SeatPage, character: minis.MainCharacter) -> None:
    ui.add(tag("div.stat-cards", member_card(ui, minis.Member(character.card), 1)))
    for squad in ui.view.all(minis.Squad):
        if any(one.main and one.figure.name == character.name for one in squad.members):
            with ui.card(squad.name, key=squad.id):
                ui.hint(totals(squad))
                cards = [member_card(ui, one, copies) for one, copies in alike(squad.members)]
                ui.add(tag("div.stat-cards", cards))


def _ladders(ui: SeatPage, character: ladders.Character) -> None:
    pools = ui.view.all(ladders.Pool)
    with ui.card(character.name):
        ui.hint(f"Each pool that {character.name} moves appears here, as it stands.")
        ui.add(display(pool) for pool in pools)


def _astronomicon(ui: SeatPage, character: astronomicon.Character) -> None:
    with ui.card(key="sheet"):
        ui.add(astronomicon.Sheet(character, ui.view.one(astronomicon.Lists)).html())


_TABS: dict[type, tuple[str, dict[str, Draw]]] = {
    d6.Sheet: ("d6", {"Sheet": draw_editor, "Upgrade": draw_upgrades, "Wishes": draw_wishes}),
    galaxy.Character: ("galaxy", {"Sheet": draw_sheet}),
    minis.MainCharacter: ("minis", {"Sheet": _minis}),
    ladders.Character: ("ladders", {"Sheet": _ladders}),
    astronomicon.Character: ("astronomicon", {"Sheet": _astronomicon}),
}
"""For each kind of character: its game, and its tabs."""


def _chosen(ui: SeatPage) -> Any:
    sheets, wanted = ui.view.sheets, ui.state.get(CHARACTER)
    usual = sheets[-1] if wanted == NEWEST else sheets[0]
    return next((sheet for sheet in sheets if sheet.id == wanted), usual)


def _draw(ui: SeatPage, draw: Draw, sheet: Any) -> None:
    if len(ui.view.sheets) > 1:
        pick(ui, "Character", ui.view.sheets, key=CHARACTER, default=sheet, buttons=True)
    with ui.scope(sheet.id):
        draw(ui, sheet)


def sheet_tabs(ui: SeatPage) -> tuple[str, dict[str, Callable[[], None]]]:
    """The chosen character's game and tabs. With no character there are none."""
    if not ui.view.sheets:
        return "", {}
    sheet = _chosen(ui)
    game, tabs = _TABS.get(type(sheet), ("", {}))
    return game, {name: partial(_draw, ui, draw, sheet) for name, draw in tabs.items()}
