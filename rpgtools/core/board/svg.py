"""A board as SVG, layer by layer.

The colours here are for paper. A dashboard's style sheet changes some for the dark theme.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from markupsafe import Markup

from ..markup import Content, html, part, tag
from ..numbers import about
from .description import COLOURS, Board, Line, Square
from .fog import draw_fog
from .shapes import INK, PAPER, border_path, filled_path, lines_path, pill, runs, short, text
from .tokens import large_tokens, small_tokens

MARGIN = 0.8  # squares round the grid, for the numbers of its columns and rows

_MOST_VALUES = 900  # written on shaded squares: more could not be read all at once
_SHADES = ("#ffe9a8", "#ffd166", "#ffa94d", "#ff7b47", "#f0503c")
_DOOR, _LIT = "#e08a1e", "#2fa8e0"
_STARS = 140
_REGION = 10  # squares each way


def _ground(board: Board) -> Content:
    size = {"width": board.width, "height": board.height}
    if not board.space:
        return tag("rect.map-floor", fill="#f6f4ee", **size)
    # Multiples of two irrational numbers scatter evenly, and the same way at every drawing.
    stars = "".join(
        f"M{n * 0.754878 % 1 * board.width:.1f} {n * n * 0.56984 % 1 * board.height:.1f}h0"
        for n in range(1, _STARS)
    )
    return [
        tag("rect", fill="#0b1024", **size),
        tag("path", d=stars, stroke="#c9d4ff", stroke_width=0.07, opacity=0.7),
    ]


def _grid(width: int, height: int) -> Markup:
    columns = "".join(f"M{x} 0v{height}" for x in range(width + 1))
    rows = "".join(f"M0 {y}h{width}" for y in range(height + 1))
    every = 1 if max(width, height) <= 40 else 5
    numbers = [
        text(str(x), x - 0.5, -0.36, 0.34, "#747c92") for x in range(every, width + 1, every)
    ]
    numbers += [
        text(str(y), -0.4, y - 0.5, 0.34, "#747c92") for y in range(every, height + 1, every)
    ]
    lines = tag(
        "path.map-grid", d=columns + rows, stroke="#7d869e", stroke_width=0.025, opacity=0.5
    )
    return html(lines, tag("g.map-numbers", numbers))


@lru_cache(maxsize=8)
def _scenery(width: int, height: int, walls: tuple[Line, ...], cover: tuple[Square, ...]) -> Markup:
    crates = "".join(f"M{x}.18 {y}.18h.64v.64h-.64zl.64 .64m0-.64l-.64 .64" for x, y in cover)
    # A path for each region of the map, so that a browser can skip those that are out of view.
    regions: dict[tuple[float, float], list[Line]] = defaultdict(list)
    for wall in walls:
        regions[wall[0] // _REGION, wall[1] // _REGION].append(wall)
    lines = [tag("path", d=lines_path(region)) for region in regions.values()]
    offset = "translate(.05 .07)"
    return html(
        _grid(width, height),
        tag("path.map-cover", d=crates, fill="#cdb68c", stroke="#7a6238", stroke_width=0.05),
        tag("g.map-shadow", lines, stroke="#0003", stroke_width=0.2, transform=offset),
        tag("g.map-wall-edge", lines, stroke=PAPER, stroke_width=0.23, stroke_opacity=0.75),
        tag("g.map-wall", lines, stroke=INK, stroke_width=0.16),
    )


def scenery(board: Board) -> Markup:
    """The layers that stay the same through a fight: the grid, the cover and the walls."""
    return _scenery(board.width, board.height, board.walls, board.cover)


def _lit(board: Board) -> Content:
    if not board.lit:
        return None
    costs = ";".join(
        " ".join(map(str, [x, y, *(board.lit[x + step, y] for step in range(length))]))
        for x, y, length in runs(board.lit)
    )
    return tag(
        "g.map-lit",
        tag("path", d=filled_path(board.lit), fill=_LIT, opacity=0.24),
        tag("path", d=border_path(board.lit), stroke=_LIT, stroke_width=0.07),
        data_costs=costs,
    )


def _shaded(board: Board) -> Content:
    values = {square: value for square, value in board.shaded.items() if value > 0}
    if not values:
        return None
    highest = max(values.values())
    by_shade: dict[str, list[Square]] = defaultdict(list)
    for square, value in values.items():
        by_shade[_SHADES[ceil(value / highest * len(_SHADES)) - 1]].append(square)
    fills = [
        tag("path", d=filled_path(squares), fill=shade, opacity=0.8)
        for shade, squares in by_shade.items()
    ]
    best = sorted(values, key=values.__getitem__, reverse=True)[:_MOST_VALUES]
    figures = {value: _figure(value) for value in set(values.values())}
    # Written out by hand, for speed: there may be hundreds, and they hold only numbers.
    written = "".join(
        f'<text x="{x * 30 + 15}" y="{y * 30 + 18.5}">{figures[values[x, y]]}</text>'
        for x, y in sorted(best)
    )
    scaled = part("g.map-values", Markup(written), transform=f"scale({1 / 30:.8f})", fill=INK)
    return tag("g.map-shaded", fills, scaled)


def _figure(value: float) -> str:
    """A value in the four or five characters that a square has room for."""
    if value >= 1e6:
        return about(value / 1e6, 0) + "M"
    if value >= 1e4:
        return about(value / 1e3, 0) + "k"
    return about(value, 0 if value >= 10 else 1).replace(",", "")


def _outlines(board: Board) -> Iterator[Content]:
    for outline in board.outlines:
        colour = COLOURS[outline.colour]
        yield tag(
            "g.map-outline",
            tag("path", d=filled_path(outline.squares), fill=colour, opacity=0.17),
            tag("path", d=border_path(outline.squares), stroke=colour, stroke_width=0.07),
        )
    for token in board.tokens:
        if token.aura:
            colour, edge = COLOURS["purple"], border_path(token.aura)
            yield tag(
                "g.map-aura",
                tag("path", d=filled_path(token.aura), fill=colour, opacity=0.14),
                tag("path", d=edge, stroke=colour, stroke_width=0.05, stroke_dasharray=".1 .15"),
            )


def _lettering(board: Board) -> float:
    """How large labels are. Open space is seen whole, so there they grow with the board."""
    return max(board.width / 11, 1) if board.space else 1


def _outline_labels(board: Board) -> Iterator[Markup]:
    for outline in board.outlines:
        if outline.label and outline.squares:
            columns, rows = zip(*outline.squares, strict=True)
            x, y = sum(columns) / len(columns), sum(rows) / len(rows)
            yield pill(
                outline.label, x + 0.5, y + 0.5, COLOURS[outline.colour], scale=_lettering(board)
            )


def _marks(board: Board) -> Iterator[Markup]:
    for (x, y), word in board.marks.items():
        plate = tag("rect", x=x + 0.05, y=y + 0.05, width=0.9, height=0.9, rx=0.14, fill="#0f7f8c")
        size = min(0.3, 1.4 / max(len(word), 1))
        written = text(word, x + 0.5, y + 0.5, size, PAPER)
        yield tag("g.map-mark", tag("title", word), plate, written, data_at=f"{x} {y} 1 1")


@lru_cache(maxsize=1024)
def _door(place: int, x1: float, y1: float, x2: float, y2: float, is_open: bool) -> Markup:
    line = lines_path([(x1, y1, x2, y2)])
    if is_open:
        leaf = tag("path", d=line, stroke=_DOOR, stroke_width=0.09, stroke_dasharray=".1 .1")
    else:
        leaf = html(
            tag("path", d=line, stroke=INK, stroke_width=0.3),
            tag("path", d=line, stroke=_DOOR, stroke_width=0.2),
        )
    return tag(
        "g.map-door",
        tag("title", "Open door" if is_open else "Shut door"),
        tag("path", d=line, stroke="transparent", stroke_width=0.44),
        leaf,
        stroke_linecap="butt",
        data_door=place,
        data_middle=f"{short((x1 + x2) / 2)} {short((y1 + y2) / 2)}",
    )


def _path(board: Board) -> Content:
    if len(board.path) < 2:
        return None
    line = "M" + "L".join(f"{x + 0.5} {y + 0.5}" for x, y in board.path)
    x, y = board.path[-1]
    return tag(
        "g.map-path",
        tag("path", d=line, stroke=PAPER, stroke_width=0.16, opacity=0.85),
        tag("path", d=line, stroke=INK, stroke_width=0.08, stroke_dasharray=".16 .18"),
        tag("circle", cx=x + 0.5, cy=y + 0.5, r=0.14, fill=INK, stroke=PAPER, stroke_width=0.04),
    )


def _path_label(board: Board) -> Content:
    if not (board.path and board.path_label):
        return None
    x: float
    y: float
    x, y = board.path[-1]
    if len(board.path) == 2:  # a line of fire, whose end may be at the edge of the view
        x, y = (x + board.path[0][0]) / 2, (y + board.path[0][1]) / 2
    scale = _lettering(board)
    return pill(board.path_label, x + 0.5, y - 0.35 * scale, scale=scale)


def frame(board: Board) -> tuple[float, float, float, float]:
    """The left, top, width and height of a whole board's drawing."""
    return -MARGIN, -MARGIN, board.width + 2 * MARGIN, board.height + 2 * MARGIN


def draw_board(
    board: Board,
    *,
    picture: Content = None,
    fixed: Content = None,
    over: Content = None,
    window: tuple[float, float, float, float] | None = None,
) -> Markup:
    """A board, as wide as its place allows.

    Args:
        picture: What draws the board's picture. Without it, the floor is plain.
        fixed: What stands in for `scenery(board)`, where that is sent apart.
        over: A last layer.
        window: The left, top, width and height to show, if not the whole.
    """
    return tag(
        "svg.map-board",
        _ground(board),
        tag("g.map-picture", picture, draw_fog(board.fog) if board.fog else None),
        tag("g.map-areas", _lit(board), _shaded(board), _outlines(board)),
        tag("g.map-scenery", fixed or scenery(board)),
        tag("g.map-tokens", large_tokens(board)),
        tag("g.map-marks", _marks(board)),
        part("g.map-doors", (_door(place, *door) for place, door in enumerate(board.doors))),
        tag("g.map-paths", _path(board), _outline_labels(board)),
        tag("g.map-tokens", small_tokens(board)),
        tag("g.map-labels", _path_label(board)),
        over,
        viewBox=" ".join(map(short, window or frame(board))),
        role="img",
        aria_label=f"{board.name}, {board.width} by {board.height} squares",
        style="width:100%;max-height:70vh",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_size=10,
        font_weight=700,
        text_anchor="middle",
        text_rendering="geometricPrecision",  # or every zoom lays the letters out again
    )
