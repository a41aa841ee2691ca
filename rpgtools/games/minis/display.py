"""How figures, squads, plans and set lists look, in a notebook and on paper."""

from markupsafe import Markup

from ...core.markup import grid, html, tag
from ...core.numbers import about, counted, show
from ...core.shown import display
from .figure import NUMBERS, STATS, Figure, force_points, listed, stat_text
from .optimizer import AIMS, Plan
from .set_lists import SetList
from .squad import Squad, totals


def stat_card(figure: Figure, *, note: str = "", copies: int = 1) -> Markup:
    """A card to lay beside the miniature."""
    sections = {
        "Special abilities": listed(*figure.traits, figure.abilities),
        "Force powers": listed(force_points(figure), figure.force_powers),
        "Commander Effect": figure.commander_effect,
    }
    name = f"{figure.name} × {copies}" if copies > 1 else figure.name
    title = tag("div", tag("b", name), " ", tag("small", figure.faction))
    cost = tag("div.stat-card-cost", tag("small", "Cost"), " ", tag("b", figure.cost))
    numbers = [
        tag("div", tag("small", label), " ", tag("b", stat_text(figure, stat)), " ")
        for stat, label in STATS.items()
    ]
    return tag(
        "div.stat-card",
        tag("div.stat-card-head", title, " ", cost),
        tag("div.stat-card-numbers", numbers),
        [tag("p", tag("small", label), " ", text) for label, text in sections.items() if text],
        tag("p.stat-card-note", note) if note else None,
    )


def _numbers(figure: Figure) -> list[str]:
    return [show(figure.cost), *(stat_text(figure, stat) for stat in STATS)]


@display.register
def _figure(figure: Figure) -> Markup:
    return stat_card(figure.card)


@display.register
def _squad(squad: Squad) -> Markup:
    rows = [[one.figure.name, *_numbers(one.card), one.bought] for one in squad.members]
    heading = tag("p", tag("b", squad.name), ": ", totals(squad))
    return html(heading, grid(["Figure", *NUMBERS.values(), "Upgrades"], rows))


@display.register
def _plan(plan: Plan) -> Markup:
    rows = [
        (member.figure.name, member.bought, member.spent, "+" + about(gain, 2))
        for member, gain in zip(plan.squad.members, plan.gains, strict=True)
        if member.upgrades
    ]
    points = counted(plan.squad.spent, "point")
    change = f"{about(plan.bare, 2)} → {about(plan.best, 2)}, for {points}"
    heading = tag("p", tag("b", AIMS[plan.aim]), ": ", change)
    return html(heading, grid(["Figure", "Buy", "Points", "Gain"], rows))


@display.register
def _set_list(read: SetList) -> Markup:
    rows = [
        [figure.name, *_numbers(figure), listed(*figure.traits, force_points(figure))]
        for figure in read.figures
    ]
    remarks = [tag("p.hint", str(remark)) for remark in (*read.left_out, *read.notes)]
    return html(grid(["Name", *NUMBERS.values(), "Also"], rows), remarks)
