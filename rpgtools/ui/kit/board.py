"""The map piece: a board that can be panned, zoomed, tapped, dragged on and drawn on."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isfinite
from typing import Literal

from markupsafe import Markup

from ...commands import Outcome
from ...core.board import Board, draw_board
from ...core.board.description import Point, Square
from ...core.board.shapes import short
from ...core.board.svg import frame, scenery
from ...core.errors import BadInput
from ...core.markup import Content, tag
from .content import Reader, SentOnce
from .page import Page, Tap

_KEYS = {
    "Arrows": "On a map: move the cursor. With Shift, pan",
    "Enter": "On a map: tap at the cursor",
    "Space": "On a map: pick up or put down a token, or start or end a line",
    "Esc": "On a map: let go",
    "[ ]": "On a map: go to the token before, or the next",
    "O": "On a map: open or shut the door beside the cursor",
    "+ − 0": "On a map: zoom in, zoom out, show it all",
}


@dataclass(frozen=True)
class Pen:
    """Makes a drag on a board draw, instead of panning or moving tokens.

    Attributes:
        draw: Is given the two ends, in squares from the top left corner.
        shape: What shows during the drag. A tap gives a box whose two ends are the same, and a
            line can be drawn with a tap at each end.
        snap: Where ends may lie: at the grid's corners, at squares' centres, or anywhere.
    """

    draw: Callable[[Point, Point], object]
    shape: Literal["line", "box"] = "line"
    snap: Literal["corners", "squares", "nothing"] = "corners"


@dataclass(frozen=True)
class _Handlers:
    board: Board
    square: Callable[[Square], object] | None
    token: Callable[[str], object] | None
    door: Callable[[int], object] | None
    drop: Callable[[str, Square], object] | None
    pen: Pen | None

    @property
    def gestures(self) -> str:
        offered = {"square": self.square, "token": self.token, "door": self.door, "drop": self.drop}
        return " ".join(name for name, handler in offered.items() if handler)

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.board.width and 0 <= y < self.board.height

    def __call__(self, *gesture: object) -> object:
        """Check a gesture from the browser against the board, and pass it to its handler."""
        tokens = {token.key: token for token in self.board.tokens}
        match gesture:
            case "square", int(x), int(y) if self.square and self._holds(x, y):
                return self.square((x, y))
            case "token", str(key) if self.token and key in tokens:
                return self.token(key)
            case "door", int(place) if self.door and 0 <= place < len(self.board.doors):
                return self.door(place)
            case "drop", str(key), int(x), int(y) if self.drop and self._holds(x, y):
                if key in tokens and tokens[key].movable:
                    return self.drop(key, (x, y))
            case "line", *numbers if self.pen:
                ends = [n for n in numbers if isinstance(n, int | float) and isfinite(n)]
                if len(ends) == len(numbers) == 4:
                    return self.pen.draw((ends[0], ends[1]), (ends[2], ends[3]))
        raise BadInput("That cannot be done on the map just now, so nothing was done.")


def _picture(board: Board, sent_once: SentOnce, read: Reader | None = None) -> Content:
    """Each piece has a class for its place, so that a browser keeps it there as others appear."""
    return [
        tag(
            "svg",
            class_=f"at{short(piece.x)},{short(piece.y)}",
            x=short(piece.x),
            y=short(piece.y),
            width=short(piece.width),
            height=short(piece.height),
            data_content=sent_once.picture(piece.hash, read),
        )
        for piece in ([board.picture] if board.picture else board.tiles)
    ]


def still_board(
    board: Board, window: tuple[float, float, float, float], sent_once: SentOnce, read: Reader
) -> Markup:
    """Part of a map, only to look at. `read` gives the pieces of its picture."""
    drawing = draw_board(
        board,
        picture=_picture(board, sent_once, read),
        fixed=tag("g", data_content=sent_once.markup(scenery(board))),
        window=window,
    )
    return tag("div.map.pictured" if board.picture or board.tiles else "div.map", drawing)


def _foot(hint: str) -> Markup:
    buttons = [
        tag("button.button.quiet.icon", tag("span", symbol), data_zoom=way, aria_label=name)
        for way, symbol, name in (("out", "−", "Zoom out"), ("in", "+", "Zoom in"))
    ]
    whole = tag("button.button.quiet", "Fit", data_zoom="fit", aria_label="Fit the whole map")
    status = tag("p.map-status", role="status", data_hint=hint, data_content="")
    return tag("div.map-foot", status, buttons, whole)


def show_board(
    ui: Page,
    board: Board,
    *,
    on_square: Callable[[Square], object] | None = None,
    on_token: Callable[[str], object] | None = None,
    on_door: Callable[[int], object] | None = None,
    on_drop: Callable[[str, Square], object] | None = None,
    pen: Pen | None = None,
    then: Callable[[Outcome], object] | None = None,
    hint: str = "",
    editing: bool = False,
) -> None:
    """Draw a map. Each handler may change the view, through `ui.state`, or return a command.

    A command runs as a button's does, with real dice and undo. The part in view is kept for each
    scope, so draw it inside `ui.scope(id)` of whatever it shows.

    Args:
        on_square: Is given a tapped square. It also takes a tap on a token or door that has no
            handler, and on a lit square under a large token.
        on_token: Is given a tapped token's key.
        on_door: Is given a tapped door's place in `board.doors`.
        on_drop: Is given a dragged token's key, and its new top left square.
        then: Changes the view after a handler's command has run.
        hint: A line under the map that says what a tap does now.
        editing: Draws the walls and the grid boldly even over a picture.
    """
    key = ui.key("Map")
    handlers = _Handlers(board, on_square, on_token, on_door, on_drop, pen)
    ui.taps[key] = Tap(handlers, after=then, about=board)
    ui.shortcuts.update(_KEYS)
    drawing = draw_board(
        board,
        picture=_picture(board, ui.sent_once),
        fixed=tag("g", data_content=ui.sent_once.markup(scenery(board))),
        over=tag("g.map-marking", data_content=""),
    )
    _, _, width, height = edges = frame(board)
    view = tag(
        "div.map-view",
        drawing,
        tabindex=0,
        role="application",
        aria_label=f"Map of {board.name}. Arrow keys move a cursor; ? lists the other keys.",
        style=f"--shape:{short(width / height)}",
    )
    element = "div.map"
    if board.picture or board.tiles:
        element += ".pictured"
    if editing:
        element += ".editing"
    ui.add(
        tag(
            element,
            view,
            _foot(hint),
            data_map=key,
            data_size=f"{board.width} {board.height}",
            data_frame=" ".join(map(short, edges)),
            data_handles=handlers.gestures,
            data_pen=f"{pen.shape} {pen.snap}" if pen else None,
        )
    )
