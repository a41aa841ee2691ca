"""The Roll tab."""

from ...commands import RollDice
from ...core.expression_odds import odds
from ...core.numbers import show
from ...core.rolling import RULE
from ..kit import Page, chance_stat, show_odds

COMMON = ("1d20", "2d6", "2d20", "d%", "4D+2", "4d6kh3", "4d6w")
_EXPRESSION = "expression"


def _roll_button(ui: Page, label: str, text: str, *, look: str = "", name: str = "") -> None:
    def show_its_odds(_: object) -> None:
        ui.state[_EXPRESSION] = text

    ui.do(label, RollDice(text), look=look, name=name, then=show_its_odds)


def roll_panel(ui: Page) -> None:
    """Roll any expression, beside its exact odds."""
    with ui.card("Roll anything", RULE):
        with ui.row():
            text = ui.text("Dice", "2d6+3", key=_EXPRESSION, hint="2d20 + 4 to hit", most=10_000)
            _roll_button(ui, "Roll", text, look="primary")
        with ui.row():
            for common in COMMON:
                _roll_button(ui, common, common, name=f"Roll {common}")
    with ui.card("Exact odds", "dice.odds"):
        chances = ui.cached(odds, text)
        show_odds(ui, chances, "total")
        with ui.row():
            target = ui.exact("Target", chances.percentile(50), low=None)
            ui.stats(chance_stat(f"{show(target)} or more", chances.at_least(target)))
