"""Upgrade Points from the GM, and Astronomicon Points."""

from functools import partial

from ....commands import ref
from ....commands.astronomicon import ChangeAstronomiconPoints, GrantPoints, TradePoint
from ....core.numbers import show
from ....games.astronomicon import Character, Lists, change_astronomicon_points
from ....games.astronomicon.earning import GRANTED_POINTS, TRADE
from ....games.astronomicon.party import at_the_table
from ...kit import Page, refusal


def _pool(ui: Page) -> str:
    if ui.house[GRANTED_POINTS] == "assigned":
        attributes = ui.campaign.one(Lists).attributes
        return ui.choice("Into the pool of", [attribute.name for attribute in attributes])
    ui.hint("Upgrade Points go in the free pool, which pays for anything.")
    return ""


def _grant(ui: Page, character: Character) -> None:
    with ui.row():
        points = ui.number("Upgrade Points", 1, low=1, high=9999)
        reason = ui.text("Reason", hint="This goes in the journal")
    attribute = _pool(ui)
    receivers = [character]
    if ui.check("To everyone at the table"):
        receivers = at_the_table(ui.campaign.all(Character))
    grant = GrantPoints(tuple(map(ref, receivers)), points, attribute, reason)
    ui.do("Grant", grant, look="primary")


def _astronomicon_points(ui: Page, character: Character) -> None:
    ui.stats((f"{character.name} holds", character.astronomicon_points))
    has_none = refusal(partial(change_astronomicon_points, character, -1))
    with ui.row():
        ui.do("Gain one", ChangeAstronomiconPoints(ref(character), 1), stay=True)
        if not has_none:
            ui.do("Use one another way", ChangeAstronomiconPoints(ref(character), -1), stay=True)
    trade = TradePoint(ref(character), _pool(ui))
    ui.do(f"Trade one for {TRADE} UP", trade, look="primary", refusal=has_none)


def grant_buttons(ui: Page, character: Character) -> None:
    """Buttons for both dialogs."""
    title = f"Grant Upgrade Points to {character.name}"
    ui.dialog("Grant UP", partial(_grant, ui, character), title=title)
    ui.dialog(
        f"Astronomicon Points: {show(character.astronomicon_points)}",
        partial(_astronomicon_points, ui, character),
        name="Astronomicon Points",
    )
