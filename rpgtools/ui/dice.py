"""The dice workbook: roll any expression, and compare the odds of several."""

from functools import partial

from ..campaign import Action
from ..core.charts import distribution_chart
from ..core.distribution import Distribution
from ..core.expression_odds import odds
from ..core.markup import grid
from ..core.notation import parse
from ..core.numbers import about, percent, show
from ..core.rolling import RULE, roll_on
from .kit import Page, chance_stat, show_odds

COMMON = ("1d20", "2d6", "2d20", "d%", "4D+2", "4d6kh3", "4d6w")
MOST_COMPARED = 6


def draw(ui: Page) -> None:
    """Draw the workbook."""
    if ui.tabs(["Roll", "Compare"]) == "Roll":
        _roll(ui)
    else:
        _compare(ui)


def _roll(ui: Page) -> None:
    def roll(text: str, action: Action) -> None:
        total = roll_on(action.table, text)
        expression = parse(text)
        action.report(
            " · ".join(filter(None, [f"Rolled {expression.text}", expression.comment])), show(total)
        )
        ui.state["expression"] = text

    with ui.card("Roll anything", RULE):
        with ui.row():
            text = ui.text("Dice", "2d6+3", key="expression", hint="2d20 + 4 to hit", most=10_000)
            ui.action("Roll", partial(roll, text), look="primary")
        with ui.row():
            for common in COMMON:
                ui.action(common, partial(roll, common), name=f"Roll {common}")
    with ui.card("Exact odds", "dice.odds"):
        chances = ui.cached(odds, text)
        show_odds(ui, chances, "total")
        with ui.row():
            target = ui.exact("Target", chances.percentile(50), low=None)
            ui.stats(chance_stat(f"{show(target)} or more", chances.at_least(target)))


def _compare(ui: Page) -> None:
    with ui.card("Compare rolls", "dice.odds"):
        lines = [
            line.strip()
            for line in ui.lines("One roll on each line", "3d6\n1d20\n4d6kh3").splitlines()
            if line.strip()
        ]
        if len(lines) > MOST_COMPARED:
            ui.note(f"Only the first {MOST_COMPARED} are compared.")
        compared: dict[str, Distribution] = {}
        for line in lines[:MOST_COMPARED]:
            with ui.guard():
                compared[line] = ui.cached(odds, line)
        if compared:
            ui.add(distribution_chart(compared))
            target = ui.exact("Target", next(iter(compared.values())).percentile(50), low=None)
            rows = [
                (line, about(one.mean, 2), one.percentile(50), percent(one.at_least(target)))
                for line, one in compared.items()
            ]
            ui.add(grid(["Roll", "Average", "Median", f"{show(target)} or more"], rows))
