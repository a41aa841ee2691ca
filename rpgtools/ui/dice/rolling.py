"""The Roll tab."""

from ...commands import RollDice, ref
from ...commands.galaxy import RollWithSkills
from ...core.numbers import show
from ...core.rolling import RULE
from ...games.galaxy.character import Character
from ..kit import Page, chance_stat, show_odds
from .skills import odds_for, whose_skills

COMMON = ("1d20", "2d6", "2d20", "d%", "4D+2", "4d6kh3", "4d6w")
_EXPRESSION = "expression"


def _common_button(ui: Page, text: str) -> None:
    def show_its_odds(_: object) -> None:
        ui.state[_EXPRESSION] = text

    ui.do(text, RollDice(text), name=f"Roll {text}", then=show_its_odds)


def roll_panel(ui: Page) -> None:
    """Roll any expression, beside its exact odds. It can name a galaxy character's skills."""
    with ui.card("Roll anything", RULE):
        with ui.row():
            text = ui.text("Dice", "2d6+3", key=_EXPRESSION, hint="2d20 + 4 to hit", most=10_000)
            character = whose_skills(ui, [text])
            roll = RollWithSkills(ref(character), text) if character else RollDice(text)
            ui.do("Roll", roll, look="primary")
        with ui.row():
            for common in COMMON:
                _common_button(ui, common)
        if ui.campaign.all(Character) and not character:
            ui.hint("A roll can name a galaxy skill: 1d20 + Tech.")
    with ui.card("Exact odds", "dice.odds"):
        chances = odds_for(ui, text, character)
        show_odds(ui, chances, "total")
        with ui.row():
            target = ui.exact("Target", chances.percentile(50), low=None)
            ui.stats(chance_stat(f"{show(target)} or more", chances.at_least(target)))
