"""How forecasts, plans and advice look in a notebook."""

from ....core.charts import distribution_chart
from ....core.markup import Content, grid, tag
from ....core.numbers import about, percent
from ....core.shown import display
from .climb import Forecast
from .evening import Advice
from .plans import Plan
from .spread import Bars, Spread


def _verdict(text: str, proven: bool) -> Content:
    return tag("p", text, " Proven best." if proven else " Not proven best.")


@display.register(Bars)
def _bars(bars: Bars) -> Content:
    return distribution_chart({f"average {about(bars.mean)}": bars}, bars.what)


@display.register(Spread)
def _spread(spread: Spread) -> Content:
    return spread.chart()


@display.register(Forecast)
def _forecast(climb: Forecast) -> Content:
    rows = [
        (name, about(spread.mean), spread.median, spread.percentile(90))
        for name, spread in (("CP", climb.cp), ("Sessions", climb.sessions))
    ]
    return [
        tag("p", tag("b", f"{climb.path[-1]} to {climb.target}")),
        grid(("", "Average", "Median", "90th percentile"), rows),
        climb.cp.chart("CP total"),
    ]


@display.register(Plan)
def _plan(plan: Plan) -> Content:
    rows = [
        (stage.path[-1], f"{stage.start} to {stage.end}", about(stage.mean_cp))
        for stage in plan.best.stages
    ]
    cost, saving = about(plan.best.mean_cp), about(plan.saving)
    return [
        grid(("Raise", "Codes", "Average CP"), rows),
        _verdict(f"{cost} CP on average, {saving} less than the obvious order.", plan.proven),
    ]


@display.register(Advice)
def _advice(advice: Advice) -> Content:
    rows = [
        (one.pip.name, one.pip.price, percent(one.pip.chance), percent(one.gained))
        for one in advice.prospects
    ]
    gain = f"{about(advice.mean_pips, 2)} pips for {about(advice.mean_cp)} CP on average."
    return [
        grid(("Attempt", "CP", "Each try", "Gained tonight"), rows),
        _verdict(gain, advice.proven),
    ]
