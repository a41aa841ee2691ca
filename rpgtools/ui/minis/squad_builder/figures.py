"""How a figure and its prices are shown, on every tab."""

from markupsafe import Markup

from ....core.markup import html, rule_link, tag
from ....core.numbers import show
from ....games.minis import CHART, ChartRow, Figure, Stat, chart_row
from ....games.minis.chart import doubled_for
from ....games.minis.figure import STATS, force_points, listed, stat_text, step_name
from ...kit import Page, badge

_SHORT: dict[Stat, str] = {"hit_points": "HP", "defense": "Def", "attack": "Atk", "damage": "Dmg"}


def title(figure: Figure, name: str = "") -> Markup:
    """A figure's name, with its traits as badges."""
    badges = [badge(trait) for trait in (*figure.traits, force_points(figure)) if trait]
    return html(name or figure.name, badges)


def numbers(figure: Figure, printed: Figure | None = None) -> Markup:
    """A figure's numbers on a line. Those above the `printed` ones are marked."""

    def part(label: str, field: str, value: str) -> Markup:
        if printed and getattr(figure, field) > getattr(printed, field):
            return tag("span.raised", label, " ", tag("b", value, " ▲"), " ")
        return tag("span", label, " ", tag("b", value), " ")

    stats = [part(label, stat, stat_text(figure, stat)) for stat, label in _SHORT.items()]
    return tag("span.figure-numbers", part("Cost", "cost", show(figure.cost)), stats)


def written(figure: Figure) -> Markup:
    """The words on a figure's card, on a line."""
    text = listed(
        *figure.traits,
        figure.abilities,
        force_points(figure),
        figure.force_powers,
        figure.commander_effect,
    )
    return tag("p.hint", text) if text else html()


def _chart_row(row: ChartRow, marked: bool) -> Markup:
    prices = [tag("td", getattr(row, stat)) for stat in STATS]
    if marked:
        return tag("tr", tag("td", row.label, " ◂ now"), prices, aria_current="true")
    return tag("tr", tag("td", row.label), prices)


def price_chart(ui: Page, figure: Figure | None = None) -> None:
    """The chart, with a figure's row marked."""
    own = chart_row(figure.cost) if figure else None
    head = tag("tr", [tag("th", name, scope="col") for name in ("Cost", *map(step_name, STATS))])
    rows = [_chart_row(row, row == own) for row in CHART]
    table = tag("table", tag("thead", head), tag("tbody", rows))
    ui.add(tag("div.scroll.price-chart", table, tabindex=0))
    if not figure or doubled_for(figure):
        ui.hint(rule_link("minis.double-price", "A Droid or a Mounted Weapon pays double."))
