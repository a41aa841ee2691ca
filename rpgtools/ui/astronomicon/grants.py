"""Upgrade Points from the GM, and Astronomicon Points."""

from functools import partial

from ...campaign import Action
from ...core.numbers import counted, show
from ...games.astronomicon import Character, Lists, change_astronomicon_points, grant, trade_point
from ...games.astronomicon.earning import GRANTED_POINTS, TRADE
from ..kit import Page, reason_field, refusal
from .party import at_the_table


def _pool(ui: Page, lists: Lists) -> str:
    if ui.house[GRANTED_POINTS] == "assigned":
        return ui.choice("Into the pool of", [attribute.name for attribute in lists.attributes])
    ui.hint("Upgrade Points go in the free pool, which pays for anything.")
    return ""


def _grant(ui: Page, lists: Lists, character: Character) -> None:
    with ui.row():
        points = ui.number("Upgrade Points", 1, low=1, high=9999)
        reason = reason_field(ui)
    attribute = _pool(ui, lists)
    everyone = ui.check("To everyone at the table")

    def give(action: Action) -> None:
        for one in at_the_table(ui) if everyone else [character]:
            action.save(
                grant(one, lists, points, attribute=attribute, house=ui.house, table=action.table)
            )
        summary = f"Granted {show(points)} UP to {'everyone at the table' if everyone else character.name}"
        action.report(summary + reason, f"+{show(points)} UP")

    ui.action("Grant", give, look="primary")


def _astronomicon_points(ui: Page, lists: Lists, character: Character) -> None:
    def change(by: int, action: Action) -> None:
        after = action.save(change_astronomicon_points(character, by, table=action.table))
        summary = f"{character.name} {'gains' if by > 0 else 'uses'} an Astronomicon Point"
        action.report(summary, counted(after.astronomicon_points, "Astronomicon Point"))

    def trade(action: Action) -> None:
        action.save(
            trade_point(character, lists, attribute=attribute, house=ui.house, table=action.table)
        )
        action.report(f"{character.name} trades an Astronomicon Point", f"+{TRADE} UP")

    ui.stats((f"{character.name} holds", character.astronomicon_points))
    none = refusal(partial(change_astronomicon_points, character, -1))
    with ui.row():
        ui.action("Gain one", partial(change, 1), stay=True)
        if not none:
            ui.action("Use one another way", partial(change, -1), stay=True)
    attribute = _pool(ui, lists)
    ui.action(f"Trade one for {TRADE} UP", trade, look="primary", refusal=none)


def grant_buttons(ui: Page, lists: Lists, character: Character) -> None:
    """Buttons for both dialogs."""
    ui.dialog(
        "Grant UP",
        partial(_grant, ui, lists, character),
        title=f"Grant Upgrade Points to {character.name}",
    )
    ui.dialog(
        f"Astronomicon Points: {show(character.astronomicon_points)}",
        partial(_astronomicon_points, ui, lists, character),
        name="Astronomicon Points",
    )
