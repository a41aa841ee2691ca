"""The Compare tab."""

from ...core.charts import distribution_chart
from ...core.distribution import Distribution
from ...core.markup import grid
from ...core.numbers import about, percent, show
from ..kit import Page
from .skills import odds_for, whose_skills

MOST_COMPARED = 6


def compare_panel(ui: Page) -> None:
    """The exact odds of several expressions, side by side."""
    with ui.card("Compare rolls", "dice.odds"):
        lines = [
            line.strip()
            for line in ui.lines("One roll on each line", "3d6\n1d20\n4d6kh3").splitlines()
            if line.strip()
        ]
        if len(lines) > MOST_COMPARED:
            ui.note(f"Only the first {MOST_COMPARED} are compared.")
        compared: dict[str, Distribution] = {}
        character = whose_skills(ui, lines[:MOST_COMPARED])
        for line in lines[:MOST_COMPARED]:
            with ui.guard():
                compared[line] = odds_for(ui, line, character)
        if compared:
            ui.add(distribution_chart(compared))
            target = ui.exact("Target", next(iter(compared.values())).percentile(50), low=None)
            rows = [
                (line, about(one.mean, 2), one.percentile(50), percent(one.at_least(target)))
                for line, one in compared.items()
            ]
            ui.add(grid(["Roll", "Average", "Median", f"{show(target)} or more"], rows))
