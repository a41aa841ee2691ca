"""The atlas as SVG: the grid, its worlds, a route and the ship.

It shows only as much of the grid as a route needs, and sizes its lettering for a phone's width.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees

from markupsafe import Markup

from ...core.markup import Content, tag
from ...games.galaxy.space import Atlas, Place, Square, Trip
from ...games.galaxy.space.worlds import standard_worlds
from .layout import FAINT, INK, MARGIN, WIDTH, Labels, Point, Window, window_around

_SKY = "#0a0e1f"
_ROUTE, _FLOWN, _ALARM = "#8fd3ff", "#ffd166", "#ff8f98"
_CORE = Square(12, 11)
_MOST_NAMED = 150


def _backdrop(window: Window) -> Iterator[Content]:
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
        f"M{window.at(Square(column, 1), 0)[0]} {MARGIN}V{window.height}"
        for column in window.columns
    ]
    lines += [f"M{MARGIN} {window.at(Square(1, row), 0, 0)[1]}H{WIDTH}" for row in window.rows]
    yield tag("path", d="".join(lines), stroke="#aab8ff2b", stroke_width=0.6)
    yield tag("path", d=f"M0 0H{WIDTH}V{MARGIN}H{MARGIN}V{window.height}H0Z", fill="#151b36")
    letters = [
        tag("text", Square(c, 1).letter, x=window.at(Square(c, 1))[0], y=13) for c in window.columns
    ]
    numbers = [
        tag("text", r, x=MARGIN / 2, y=round(window.at(Square(1, r))[1] + 3.5, 1))
        for r in window.rows
    ]
    yield tag("g", letters, numbers, fill=FAINT, font_size=10, text_anchor="middle")


def _dots(spots: Sequence[Point], size: float, opacity: float) -> Content:
    path = "".join(f"M{x} {y}h0" for x, y in spots)
    return tag(
        "path", d=path, stroke="#dfe6ff", stroke_width=size, stroke_linecap="round", opacity=opacity
    )


def _worlds(
    atlas: Atlas, window: Window, labels: Labels, ends: Sequence[Place]
) -> Iterator[Content]:
    """A dot for each world, named where there is room. A long list names only the well-known."""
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


def _course(trip: Trip, window: Window) -> Iterator[Content]:
    spots = [window.at(square) for square in trip.route]
    flown, side = trip.length - trip.left, round(window.cell, 1)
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
    colour = _ALARM if trip.trouble or trip.ending or trip.holdup else INK
    yield tag("circle", cx=x, cy=y, r=13, fill=colour, opacity=0.2)
    yield tag(
        "path",
        d="M11 0L-8 8L-4 0L-8-8Z",
        transform=turned,
        fill=colour,
        stroke=_SKY,
        stroke_width=1.5,
    )


def _squares(window: Window, key: str) -> Content:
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
    """The atlas: the part that a trip crosses, unless `whole`.

    With a `key`, a tap sets that to the square.
    """
    ends = (
        list(dict.fromkeys(filter(None, (trip.destination, trip.origin, trip.haven))))
        if trip
        else []
    )
    squares = [*trip.route, *(end.square for end in ends)] if trip else [_CORE, *atlas.by_square]
    window = window_around([*squares, Square(1, 1), Square(24, 22)] if whole else squares)
    labels = Labels(window)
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
        viewBox=f"0 0 {WIDTH} {window.height}",
        role="img",
        aria_label=title,
        style=f"width:100%;max-width:560px;margin:0 auto;border-radius:10px;background:{_SKY}",
    )
