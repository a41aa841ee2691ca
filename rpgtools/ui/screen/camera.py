"""Which part of a map the table screen shows. No one can pan it, so it follows the action."""

from collections.abc import Iterable, Sequence

from ...core.board import Board, Token
from ...core.board.description import Square
from ...core.board.svg import MARGIN

Box = tuple[int, int, int, int]
"""A left, top, right and bottom, on the grid's lines."""

MOST = 36, 24  # columns and rows: any more, and a token cannot be read across a room
LEAST = 15, 10
_ROOM = 2  # squares kept in view round a token
_STEP = 4  # squares: the view moves by this much or not at all


def _around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _fits(box: Box, spare: int = 0) -> bool:
    return box[2] - box[0] + spare <= MOST[0] and box[3] - box[1] + spare <= MOST[1]


def _box(square: Square, size: tuple[int, int] = (1, 1)) -> Box:
    return *square, square[0] + size[0], square[1] + size[1]


def _known(board: Board) -> Box:
    """All that there is to see: the squares that are clear of fog, and every token."""
    whole = 0, 0, board.width, board.height
    if not board.fog:
        return whole
    fogged_left, fogged_right = {}, {}
    for x, y, length in board.fog.unknown:
        if x == 0:
            fogged_left[y] = length
        if x + length == board.width:
            fogged_right[y] = x
    rows = [
        (fogged_left.get(y, 0), y, fogged_right.get(y, board.width), y + 1)
        for y in range(board.height)
        if fogged_left.get(y) != board.width
    ]
    boxes = rows + [_box(token.square, token.size) for token in board.tokens]
    return _around(boxes) if boxes else whole


def _action(tokens: Sequence[Token]) -> Box:
    """Whoever has the turn, or else one of the party, with as many of the nearest as fit."""
    lead = min(tokens, key=lambda token: (not token.current, token.down, token.colour != "blue"))

    def rank(token: Token) -> tuple[bool, int]:
        across, down = token.square[0] - lead.square[0], token.square[1] - lead.square[1]
        return token.down, max(abs(across), abs(down))

    box = _box(lead.square, lead.size)
    for token in sorted(tokens, key=rank):
        wider = _around([box, _box(token.square, token.size)])
        if _fits(wider, spare=2 * _ROOM + _STEP):
            box = wider
    return box


def _following(first: int, last: int, low: int, high: int, most: int) -> tuple[int, int]:
    """The start and end, one way, of a view of the action that stays between `low` and `high`."""
    length = min(most, high - low)
    start = round((first + last - length) / 2 / _STEP) * _STEP
    start = min(max(start, low), high - length)
    return start, start + length


def _widened(first: int, last: int, least: int) -> tuple[float, float]:
    """A start and a length, with a margin, and no closer than `least`."""
    length = max(last - first, least) + 2 * MARGIN
    return (first + last - length) / 2, length


def window_on(board: Board) -> tuple[float, float, float, float]:
    """The left, top, width and height to show: all that is known if it fits, or else the action.

    Open space has few tokens, far apart, so it is shown whole until it is twice as large.
    """
    left, top, right, bottom = known = _known(board)
    whole_space = board.space and board.width <= 2 * MOST[0] and board.height <= 2 * MOST[1]
    if board.tokens and not _fits(known) and not whole_space:
        action = _action(board.tokens)
        left, right = _following(action[0], action[2], left, right, MOST[0])
        top, bottom = _following(action[1], action[3], top, bottom, MOST[1])
    (x, width), (y, height) = _widened(left, right, LEAST[0]), _widened(top, bottom, LEAST[1])
    return x, y, width, height
