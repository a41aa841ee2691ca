"""A seat's whole page: the header, the tabs, and the dock that stays under the thumb."""

from collections.abc import Callable
from functools import partial

from ...core.markup import tag
from ..header import theme_button
from ..screen.pieces import trip_card, whose_turn
from ..shell import REAL_DICE
from .bringing import bring_panel
from .ground import GroundTurn
from .page import SeatPage
from .requests import request_lines
from .rolls import latest_roll, rolls_panel
from .sheets import sheet_tabs
from .space import SpaceRound

Fighting = GroundTurn | SpaceRound

_FIGHT = "Fight"


def _header(ui: SeatPage) -> None:
    with ui.box("header.top"):
        ui.add(tag("div.brand", tag("small", ui.view.campaign), " ", tag("h1", ui.view.player)))
        ui.add(tag("span.spacer"))
        ui.check("Real dice", key=REAL_DICE)
        ui.add(theme_button("button.button.quiet.icon"))


def _trip(ui: SeatPage) -> None:
    assert ui.view.trip
    with ui.card(key="trip"):
        ui.add(trip_card(ui.view.trip))


def _fight(ui: SeatPage) -> Fighting | None:
    """The fight in play. Its tab opens once, when the seat comes to be in it."""
    known = ui.view.fight
    fight: Fighting | None = None
    if known:
        fight = SpaceRound(ui, known) if known.battle else GroundTurn(ui, known)
    joined = ""
    if fight and fight.takes_part:
        joined = "in space" if isinstance(fight, SpaceRound) else "on foot"
    if joined and ui.state.get("fight") != joined:
        ui.state["tab"] = _FIGHT
    ui.state["fight"] = joined
    return fight


def _tabs(ui: SeatPage, fight: Fighting | None) -> tuple[str, dict[str, Callable[[], None]]]:
    """The game whose colour the page takes, and the tabs in their order."""
    game, own = sheet_tabs(ui)
    bring: dict[str, Callable[[], None]] = {"Bring": partial(bring_panel, ui)}
    tabs = own or bring.copy()
    if fight and fight.takes_part:
        tabs = {_FIGHT: fight.draw, **tabs}
    elif fight:
        tabs[_FIGHT] = fight.draw
    if ui.view.trip and game in ("galaxy", ""):
        tabs["Trip"] = partial(_trip, ui)
    return game, {**tabs, "Rolls": partial(rolls_panel, ui), **bring}


def _banner(ui: SeatPage, fight: Fighting, on_its_tab: bool) -> None:
    """Whose turn it is. The browser buzzes the phone when `data-your-turn` appears or changes."""
    own = fight.own_turn
    marked = f"{fight.known.round}/{own}" if own else None
    with ui.box("div.seat-turn.own" if own else "div.seat-turn", data_your_turn=marked):
        words = f"Your turn, {own}" if own else whose_turn(fight.known)
        ui.add(
            tag("p", tag("b", words), " ", tag("span", f"Round {fight.known.round}"), role="status")
        )
        if own and not on_its_tab:
            ui.add(tag("button.button", "To the fight", data_set="tab", value=_FIGHT))


def draw_seat(ui: SeatPage) -> None:
    """Draw the page. No tab opens by itself for another player's action."""
    fight = _fight(ui)
    game, tabs = _tabs(ui, fight)
    _header(ui)
    with ui.box("div.layout.seat", data_game=game):
        with ui.box("main"):
            banner = ui.place()
            tab = ui.tabs(list(tabs))
            with ui.guard():
                tabs[tab]()
            if fight and (fight.takes_part or tab == _FIGHT):
                with banner:
                    _banner(ui, fight, tab == _FIGHT)
        with ui.box("aside.seat-dock", aria_label="Latest result, and your turn"), ui.scope("dock"):
            latest_roll(ui)
            request_lines(ui)
            waiting = any(one.in_fight and one.answer == "waiting" for one in ui.requests)
            if fight and tab == _FIGHT and not waiting:
                with ui.box("div.seat-bar"), ui.guard():
                    fight.draw_bar()
