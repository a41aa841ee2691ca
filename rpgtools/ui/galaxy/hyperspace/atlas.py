"""The atlas as SVG: the grid, its worlds, a route and the ship.

It shows only as much of the grid as a route needs, and sizes its lettering for a phone's width.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, degrees
from zlib import crc32

from markupsafe import Markup

from ....core.markup import Content, tag
from ....games.galaxy.space import Atlas, Place, Square, Trip
from ....games.galaxy.space.worlds import standard_worlds

_WIDTH, _MARGIN = 340, 18  # a phone's card, in pixels; the margin holds the letters and numbers
_SKY, _INK, _FAINT, _ROUTE, _FLOWN, _ALARM = (
    "#0a0e1f",
    "#ffffff",
    "#b4bfe0",
    "#8fd3ff",
    "#ffd166",
    "#ff8f98",
)
_CORE = Square(12, 11)
_MOST_NAMED = 150

Point = tuple[float, float]


@dataclass(frozen=True)
class _Window:
    """The part of the grid that is shown."""

    columns: range
    rows: range

    @property
    def cell(self) -> float:
        return (_WIDTH - _MARGIN) / len(self.columns)

    @property
    def height(self) -> float:
        return round(_MARGIN + self.cell * len(self.rows), 1)

    def at(self, square: Square, across: float = 0.5, down: float = 0.5) -> Point:
        return (
            round(_MARGIN + (square.column - self.columns.start + across) * self.cell, 1),
            round(_MARGIN + (square.row - self.rows.start + down) * self.cell, 1),
        )

    def star(self, square: Square, name: str) -> Point:
        """A spot in its square that a world always has, so that neighbours do not hide each other."""
        scatter = crc32(name.encode(errors="replace"))
        return self.at(square, 0.18 + scatter % 64 / 100, 0.18 + scatter // 64 % 64 / 100)


def _span(numbers: Sequence[int], least: int, last: int) -> range:
    size = min(max(max(numbers) - min(numbers) + 3, least), last)
    first = max(min((min(numbers) + max(numbers) - size + 1) // 2, last - size + 1), 1)
    return range(first, first + size)


def _window(squares: Sequence[Square]) -> _Window:
    columns, rows = [square.column for square in squares], [square.row for square in squares]
    down = _span(rows, 7, max(22, *rows))
    return _Window(_span(columns, max(10, len(down)), max(24, *columns)), down)


def _backdrop(window: _Window) -> Iterator[Content]:
    x, y = window.at(_CORE, 0.4, 0.2)
    glow = ((0, "#ffe7b3", 0.5), (0.12, "#b79cff", 0.33), (0.5, "#4a63d8", 0.24), (1, "#27357f", 0))
    stops = [
        tag("stop", offset=at, stop_color=colour, stop_opacity=opacity)
        for at, colour, opacity in glow
    ]
    yield tag("defs", tag("radialGradient", stops, id="atlas-glow"))
    yield tag("circle", cx=x, cy=y, r=round(window.cell * 12), fill="url(#atlas-glow)")
    for radius in (2.5, 5, 7.5, 10):
        yield tag(
            "circle", cx=x, cy=y, r=round(window.cell * radius), fill="none", stroke="#aab8ff1f"
        )
    lines = [
        f"M{window.at(Square(column, 1), 0)[0]} {_MARGIN}V{window.height}"
        for column in window.columns
    ]
    lines += [f"M{_MARGIN} {window.at(Square(1, row), 0, 0)[1]}H{_WIDTH}" for row in window.rows]
    yield tag("path", d="".join(lines), stroke="#aab8ff2b", stroke_width=0.6)
    yield tag("path", d=f"M0 0H{_WIDTH}V{_MARGIN}H{_MARGIN}V{window.height}H0Z", fill="#151b36")
    letters = [
        tag("text", Square(c, 1).letter, x=window.at(Square(c, 1))[0], y=13) for c in window.columns
    ]
    numbers = [
        tag("text", r, x=_MARGIN / 2, y=round(window.at(Square(1, r))[1] + 3.5, 1))
        for r in window.rows
    ]
    yield tag("g", letters, numbers, fill=_FAINT, font_size=10, text_anchor="middle")


class _Labels:
    """Sets each name beside its spot, wherever it covers nothing that was set before."""

    def __init__(self, window: _Window) -> None:
        self._bottom = window.height
        self._taken: list[tuple[float, float, float, float]] = []
        self.marks: list[Content] = []

    def reserve(self, spot: Point, radius: float) -> None:
        self._taken.append((spot[0] - radius, spot[1] - radius, spot[0] + radius, spot[1] + radius))

    def _clear(self, left: float, top: float, right: float, bottom: float) -> bool:
        return not any(
            left < x2 and x1 < right and top < y2 and y1 < bottom for x1, y1, x2, y2 in self._taken
        )

    def put(self, name: str, spot: Point, *, main: bool = False) -> None:
        text = name if len(name) <= 20 else name[:19] + "…"
        size, gap = (13, 12) if main else (10, 4)
        width, (x, y) = len(text) * size * (0.62 if main else 0.56), spot
        middle = min(max(x - width / 2, _MARGIN + 2), _WIDTH - width - 2)
        corners = [
            (x + gap, y - size / 2),
            (x - gap - width, y - size / 2),
            (middle, y + gap),
            (middle, y - gap - size),
        ]
        boxes = [
            (left, top, left + width, top + size)
            for left, top in corners
            if left > _MARGIN
            and left + width < _WIDTH
            and top > _MARGIN
            and top + size < self._bottom
        ]
        box = next(
            (box for box in boxes if self._clear(*box)), boxes[0] if main and boxes else None
        )
        if box:
            self._taken.append(box)
            anchor, at = (
                ("start", box[0])
                if box[0] > x
                else ("end", box[2])
                if box[2] < x
                else ("middle", middle + width / 2)
            )
            self.marks.append(
                tag(
                    "text",
                    text,
                    x=round(at, 1),
                    y=round(box[3] - size * 0.16, 1),
                    text_anchor=anchor,
                    font_size=size,
                    font_weight=700 if main else None,
                    fill=_INK if main else _FAINT,
                )
            )


def _dots(spots: Sequence[Point], size: float, opacity: float) -> Content:
    path = "".join(f"M{x} {y}h0" for x, y in spots)
    return tag(
        "path", d=path, stroke="#dfe6ff", stroke_width=size, stroke_linecap="round", opacity=opacity
    )


def _worlds(
    atlas: Atlas, window: _Window, labels: _Labels, ends: Sequence[Place]
) -> Iterator[Content]:
    """A dot for each world, named where there is room. Of a long list only the well-known worlds are named."""
    crowded, skipped = len(atlas.worlds) > _MOST_NAMED, {place.name for place in ends}
    named = [
        (name, window.star(square, name))
        for name in (standard_worlds() if crowded else atlas.worlds)
        if name in atlas.worlds and name not in skipped
        for square in [Square.parse(atlas.worlds[name])]
        if square.column in window.columns and square.row in window.rows
    ]
    if crowded:
        shown = (s for s in atlas.by_square if s.column in window.columns and s.row in window.rows)
        yield _dots(
            [window.star(square, name) for square in shown for name in atlas.by_square[square][:3]],
            1.5,
            0.5,
        )
    yield _dots([spot for _, spot in named], 3.6, 0.9)
    for _, spot in named:
        labels.reserve(spot, 1.5)
    for name, spot in named:
        labels.put(name, spot)


def _line(spots: Sequence[Point], colour: str, width: float, dashes: str | None = None) -> Content:
    points = " ".join(f"{x},{y}" for x, y in spots)
    return tag(
        "polyline",
        points=points,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
    )


def _course(trip: Trip, window: _Window) -> Iterator[Content]:
    spots, flown, side = (
        [window.at(square) for square in trip.route],
        trip.length - trip.left,
        round(window.cell, 1),
    )
    corners = (window.at(square, 0, 0) for square in trip.route)
    yield tag(
        "path",
        d="".join(f"M{x} {y}h{side}v{side}h-{side}Z" for x, y in corners),
        fill=_ROUTE,
        opacity=0.13,
    )
    yield _line(spots[flown:], _ROUTE, 2, "4 4")
    yield _line(spots[: flown + 1], _FLOWN, 3)
    for (x, y), colour in ((spots[0], _FLOWN), (spots[-1], _ROUTE)):
        yield tag("circle", cx=x, cy=y, r=7, fill=_SKY, stroke=colour, stroke_width=2)
    yield tag("circle", cx=spots[-1][0], cy=spots[-1][1], r=3, fill=_ROUTE)
    for square in dict.fromkeys(leg.square for leg in trip.legs if leg.coincidence):
        x, y = window.at(square)
        yield tag(
            "path", d=f"M{x} {y - 6}l6 6-6 6-6-6Z", fill=_ALARM, stroke=_SKY, stroke_width=1.5
        )
    x, y = window.at(trip.position.square)
    if trip.haven:
        yield _line([spots[flown], (x, y)], _ALARM, 2, "1 4")
    step = min(flown, trip.length - 1)
    (x1, y1), (x2, y2) = (spots[step], spots[step + 1]) if trip.length else ((0, 0), (1, 0))
    turned = f"translate({x} {y}) rotate({degrees(atan2(y2 - y1, x2 - x1)):.0f})"
    colour = _ALARM if trip.trouble else _INK
    yield tag("circle", cx=x, cy=y, r=13, fill=colour, opacity=0.2)
    yield tag(
        "path",
        d="M11 0L-8 8L-4 0L-8-8Z",
        transform=turned,
        fill=colour,
        stroke=_SKY,
        stroke_width=1.5,
    )


def _squares(window: _Window, key: str) -> Content:
    side = round(window.cell, 1)
    squares = (Square(column, row) for column in window.columns for row in window.rows)
    cells = [
        tag("rect", x=x, y=y, width=side, height=side, data_set=key, value=str(square))
        for square in squares
        for x, y in [window.at(square, 0, 0)]
    ]
    return tag("g.gx-squares", cells)


def atlas_picture(
    atlas: Atlas, trip: Trip | None = None, key: str = "", whole: bool = False
) -> Markup:
    """The atlas: the part that a trip crosses, unless `whole`. With a `key`, a tap sets that to the square."""
    ends = (
        list(dict.fromkeys(filter(None, (trip.destination, trip.origin, trip.haven))))
        if trip
        else []
    )
    squares = [*trip.route, *(end.square for end in ends)] if trip else [_CORE, *atlas.by_square]
    window = _window([*squares, Square(1, 1), Square(24, 22)] if whole else squares)
    labels = _Labels(window)
    for square in squares if trip else ():
        labels.reserve(window.at(square), 11 if trip and square == trip.position.square else 7)
    for (x1, y1), (x2, y2) in pairwise(map(window.at, trip.route if trip else ())):
        labels.reserve(((x1 + x2) / 2, (y1 + y2) / 2), window.cell / 5)
    for end in ends:
        labels.put(str(end), window.at(end.square), main=True)
    marks = [*_backdrop(window), *_worlds(atlas, window, labels, ends)]
    if trip:
        marks.append(
            tag("g", _course(trip, window), stroke_linejoin="round", stroke_linecap="round")
        )
    marks.append(
        tag(
            "g",
            labels.marks,
            stroke=_SKY,
            stroke_width=2.5,
            stroke_opacity=0.75,
            paint_order="stroke",
        )
    )
    if key:
        marks.append(_squares(window, key))
    title = (
        f"The route from {trip.name}, with the ship at {trip.position.square}"
        if trip
        else "The galactic atlas"
    )
    return tag(
        "svg",
        marks,
        viewBox=f"0 0 {_WIDTH} {window.height}",
        role="img",
        aria_label=title,
        style=f"width:100%;max-width:560px;margin:0 auto;border-radius:10px;background:{_SKY}",
    )
