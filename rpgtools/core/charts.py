"""Charts for dashboards, notebooks and the website.

The marks are SVG that stretches, and the labels are HTML that does not, so one chart reads at any
width. Series differ by dash as well as colour.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log10
from typing import Protocol

from markupsafe import Markup

from .markup import Content, part, tag
from .numbers import Number, about, percent, show

Point = tuple[Number | float, Number | float]
Label = Callable[[float], str]

_COLOURS = ("#3b6fe0", "#d9730d", "#12937a", "#c0459b", "#7c62d6", "#8a8a1f")
_DASHES = ("none", "8 4", "2 4", "12 4 2 4", "4 4", "16 6")
_MOST_BARS = 120


class Weighted(Protocol):
    """Totals with their weights, out of a denominator."""

    @property
    def weights(self) -> Mapping[Number, int]: ...

    @property
    def denominator(self) -> int: ...


def _short(value: float) -> str:
    if abs(value) >= 1e15:
        return f"{value:.2g}"
    if abs(value) >= 1e4:
        for size, suffix in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")):
            if abs(value) >= size:
                return about(value / size, 2) + suffix
    return about(value, 2)


def _chance(value: float) -> str:
    """A chance for an axis, where "<0.1%" would say too little."""
    return f"{value:.2%}" if 0 < value < 0.001 else percent(value)


def _ticks(low: float, high: float, whole: bool) -> list[float]:
    """Round values, at most six, that enclose the range."""
    rough = (high - low or abs(high) or 1) / 4
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    if whole:
        step = max(step, 1.0)
    first = floor(low / step)
    return [n * step for n in range(first, max(ceil(high / step), first + 1) + 1)]


def _stroke(index: int, path: str) -> Markup:
    colour, dash = _COLOURS[index % len(_COLOURS)], _DASHES[index % len(_DASHES)]
    return tag(
        "path",
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=2.5,
        stroke_dasharray=dash,
        vector_effect="non-scaling-stroke",
    )


def _legend(names: Iterable[str]) -> Markup:
    keys = []
    for index, name in enumerate(names):
        sample = tag("svg", _stroke(index, "M0 5H26"), width=26, height=10, aria_hidden="true")
        keys.append(tag("span", sample, " ", name, style="margin:0 .5em;display:inline-block"))
    return tag("div", keys)


def _plot(
    series: Mapping[str, Sequence[Point]],
    title: str,
    caption: str,
    x_label: Label,
    y_label: Label,
    bar: float = 0,
    y_ticks: Sequence[float] = (),
) -> Markup:
    lines = [[(float(x), float(y)) for x, y in points] for points in series.values()]
    points = [point for line in lines for point in line] or [(0, 0)]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    pad = bar / 2
    if not bar and min(xs) == max(xs):
        pad = 1
    left, right = min(xs) - pad, max(xs) + pad
    across = _ticks(left, right, all(x.is_integer() for x in map(float, xs)))
    whole_ys = max(map(abs, ys)) > 1 and all(float(y).is_integer() for y in ys)
    rows = y_ticks or _ticks(min(0, *ys), max(0, *ys), whole_ys)

    def x_at(x: float) -> float:
        return round((x - left) / (right - left or 1) * 100, 2)

    def y_at(y: float) -> float:
        return round((rows[-1] - y) / (rows[-1] - rows[0]) * 100, 2)

    rules = "".join(f"M0 {y_at(y)}H100" for y in rows)
    marks: list[Content] = [
        tag("path", d=rules, stroke="#8884", vector_effect="non-scaling-stroke")
    ]
    if bar:
        bars = "".join(
            f"M{x_at(x - bar * 0.42)} 100V{y_at(y)}H{x_at(x + bar * 0.42)}V100Z" for x, y in points
        )
        marks.append(tag("path", d=bars, fill=_COLOURS[0]))
    else:
        marks += [
            _stroke(i, "M" + "L".join(f"{x_at(x)} {y_at(y)}" for x, y in line))
            for i, line in enumerate(lines)
            if line
        ]
    place = "position:absolute;white-space:nowrap;"
    labels = [
        tag(
            "span",
            y_label(y),
            style=f"{place}right:calc(100% + 6px);top:{y_at(y)}%;translate:0 -50%",
        )
        for y in rows
    ]
    labels += [
        tag("span", x_label(x), style=f"{place}top:102%;left:{x_at(x)}%;translate:-50%")
        for x in across
        if left <= x <= right
    ]
    svg = tag(
        "svg",
        marks,
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        style="width:100%;height:100%;overflow:visible",
    )
    area = "position:relative;height:150px;margin:12px 16px 26px 46px;font-size:12px"
    return part(
        "div.chart",
        tag("div", svg, labels, role="img", aria_label=title, style=area),
        tag(
            "div.caption",
            caption,
            _legend(series) if len(series) > 1 else None,
            style="text-align:center;font-size:13px",
        ),
    )


def line_chart(
    series: Mapping[str, Sequence[Point]],
    title: str,
    *,
    x_label: Label = _short,
    y_label: Label = _short,
    y_ticks: Sequence[float] = (),
) -> Markup:
    """A line for each named series of (x, y) points. `title` says what is plotted against what.

    `y_ticks` are the heights to label, rising, in place of round numbers. They set the range too.
    """
    return _plot(series, title, title, x_label, y_label, y_ticks=y_ticks)


def bar_chart(
    values: Mapping[str, Number | float], label: Callable[[Fraction], str] = about
) -> Markup:
    """Named values side by side, as rows with their figures."""
    longest = max((abs(float(value)) for value in values.values()), default=0) or 1
    bar = f"height:12px;border-radius:3px;background:{_COLOURS[0]}"
    rows = [
        (
            tag("span", name),
            tag("span", style=f"{bar};width:{abs(float(value)) / longest:.1%}"),
            tag("b", label(Fraction(value)), style="text-align:right"),
        )
        for name, value in values.items()
    ]
    layout = (
        "display:grid;grid-template-columns:fit-content(45%) 1fr auto;"
        "gap:6px 10px;align-items:center"
    )
    return tag("div.chart", rows, style=layout)


def distribution_chart(odds: Mapping[str, Weighted], what: str = "total") -> Markup:
    """The chance of each total: bars for one distribution, lines for several.

    Crowded totals are grouped.
    """
    shown = {}
    for name, one in odds.items():
        chances = [(total, weight / one.denominator) for total, weight in one.weights.items()]
        faint = max(chance for _, chance in chances) / 2000
        shown[name] = [(total, chance) for total, chance in chances if chance >= faint]
    totals = sorted({total for points in shown.values() for total, _ in points})
    if max(-totals[0], totals[-1]) > 10**14:
        return tag("p.hint", "These totals are too large to chart.")
    gap = min((b - a for a, b in pairwise(totals)), default=1)
    span = totals[-1] - totals[0]
    caption = f"Chance of each {what}"
    if len(totals) > _MOST_BARS:
        gap *= ceil(span / gap / _MOST_BARS * 2)
        size = show(gap) if gap.denominator <= 4 else about(gap, 2)
        caption += f", in groups of {size}"
        for name, points in shown.items():
            groups: dict[Number, float] = {}
            for total, chance in points:
                groups[total // gap * gap] = groups.get(total // gap * gap, 0) + chance
            shown[name] = list(groups.items())
    width = max(float(gap), float(span) / 150) if len(odds) == 1 else 0
    return _plot(shown, f"{caption}: {', '.join(odds)}", caption, _short, _chance, width)
