"""Tokens as SVG."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import ceil, sqrt

from markupsafe import Markup

from ..markup import Content, part, tag
from .description import COLOURS, Board, Square, Token
from .shapes import INK, PAPER, short, text

_GOLD = "#ffc83d"
_MOST_BADGES = 3
_TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}


def initials(name: str) -> str:
    """A name in two or three characters, keeping the number that tells like figures apart.

    >>> [initials(name) for name in ("Oru Kesh", "Patrol trooper 12", "Tock")]
    ['OK', 'P12', 'Toc']
    """
    words = name.split()
    if len(words) < 2:
        return name.strip()[:3].rstrip("-") or "-"
    if words[-1].isdecimal():
        return words[0][0].upper() + words[-1]
    return (words[0][0] + words[-1][0]).upper()


def _described(token: Token) -> str:
    parts = [token.name]
    if token.health_word:
        parts.append(token.health_word)
    elif token.health:
        parts.append(f"{token.health[0]:,} of {token.health[1]:,}")
    if token.facing:
        parts.append(f"facing {token.facing}")
    if token.down:
        parts.append("down")
    if token.veiled:
        parts.append("not seen by the players")
    return ", ".join([*parts, *token.badges])


def _disc(token: Token, inset: float, **paint: str | float | None) -> Markup:
    """A token's shape, some way inside its squares: round for one square, else a rounded box."""
    width, height = token.size
    return tag(
        "rect",
        x=short(inset),
        y=short(inset),
        width=short(width - 2 * inset),
        height=short(height - 2 * inset),
        rx=short(0.5 - inset),
        **paint,
    )


def _body(token: Token, colour: str) -> Content:
    """A token that the players do not see is dark, inside a broken ring of its colour."""
    if not token.veiled:
        return _disc(token, 0.08, fill=colour, stroke=PAPER, stroke_width=0.05)
    broken = {"stroke_width": "0.11", "stroke_dasharray": ".17 .14", "stroke_linecap": "butt"}
    return [
        _disc(token, 0.1, fill=INK, stroke=PAPER, stroke_width=0.11),
        _disc(token, 0.1, fill="none", stroke=colour, **broken),
    ]


def _health_bar(token: Token) -> Content:
    if not token.health or token.down:
        return None
    left, most = token.health
    share = min(max(left / most, 0), 1) if most > 0 else 0
    colour = "#3ddc84"
    if share <= 0.25:
        colour = "#ff5c5c"
    elif share <= 0.5:
        colour = _GOLD
    length, start = token.size[0] - 0.36, f"M.18 {short(token.size[1] - 0.1)}h"
    return [
        tag("path", d=start + short(length), stroke=INK, stroke_width=0.16),
        tag("path", d=start + short(length * share), stroke=colour, stroke_width=0.09),
    ]


def _badges(token: Token) -> Iterator[Markup]:
    letters = [badge[:1].upper() for badge in token.badges]
    if len(letters) > _MOST_BADGES:
        letters = [*letters[: _MOST_BADGES - 1], "+"]
    for place, letter in enumerate(letters):
        x = token.size[0] - 0.15 - 0.33 * place
        yield tag("circle", cx=short(x), cy=0.14, r=0.16, fill=_GOLD, stroke=INK, stroke_width=0.03)
        yield text(letter, x, 0.14, 0.22)


def _arrow(token: Token) -> Content:
    if not token.facing:
        return None
    width, height = token.size
    to_edge = height / 2 if token.facing in ("up", "down") else width / 2
    half = 0.16 if token.size == (1, 1) else 0.36
    tip = 0.04 - to_edge if token.size == (1, 1) else 0.2 - to_edge
    return tag(
        "path",
        d=f"M0 {short(tip)}l{half} {half}h-{2 * half}z",
        transform=f"translate({width / 2} {height / 2})rotate({_TURNS[token.facing]})",
        fill=PAPER,
    )


def _label(token: Token) -> Markup:
    width, height = token.size
    label = token.label or (token.name if width >= 3 else initials(token.name))
    beside_arrow = width > 1 and token.facing in ("left", "right")
    room = width - (1.3 if beside_arrow else 0.3)
    size = min(0.4 * min(width, height), 0.7, room / (0.7 * max(len(label), 1)))
    return text(label, width / 2, height / 2, size, PAPER)


@lru_cache(maxsize=256)
def _drawn(token: Token, placing: str, selected: bool) -> Markup:
    rings = [_disc(token, 0.04, fill="#000", opacity=0.28, transform="translate(.02 .05)")]
    if token.current:
        rings.append(_disc(token, -0.03, fill=_GOLD, stroke=INK, stroke_width=0.03))
    if selected:
        rings.append(_disc(token, -0.12, fill="none", stroke=PAPER, stroke_width=0.12))
        dashed = {"stroke_width": "0.07", "stroke_dasharray": ".2 .13"}
        rings.append(_disc(token, -0.12, fill="none", stroke=COLOURS["red"], **dashed))
    colour = COLOURS["grey" if token.down else token.colour]
    width, height = token.size
    cross = f"M.26 .26L{width - 0.26} {height - 0.26}M{width - 0.26} .26L.26 {height - 0.26}"
    return part(
        "g.map-token",
        tag("title", _described(token)),
        rings,
        _body(token, colour),
        tag("path", d=cross, stroke=INK, stroke_width=0.07) if token.down else None,
        _arrow(token),
        _label(token),
        _health_bar(token),
        _badges(token),
        transform=placing,
        opacity=0.7 if token.down else None,
        data_token=token.key,
        data_name=token.name,
        data_at=f"{token.square[0]} {token.square[1]} {width} {height}",
        data_movable=token.movable,
        data_current=token.current,
        data_selected=selected,
    )


def _token(board: Board, token: Token, placing: str) -> Markup:
    """A token's drawing. Most are as they were on the last page, so each is drawn once."""
    hashable = replace(token, aura=(), badges=tuple(token.badges))
    return _drawn(hashable, placing, token.key in board.selected)


def large_tokens(board: Board) -> Iterator[Markup]:
    """The tokens that cover several squares."""
    for token in board.tokens:
        if token.size != (1, 1):
            x, y = token.square
            yield _token(board, token, f"translate({x} {y})")


def small_tokens(board: Board) -> Iterator[Markup]:
    """The tokens of one square. Those that share it are shrunk to fit."""
    sharing: dict[Square, list[Token]] = defaultdict(list)
    for token in board.tokens:
        if token.size == (1, 1):
            sharing[token.square].append(token)
    for (x, y), tokens in sharing.items():
        if len(tokens) == 1:
            yield _token(board, tokens[0], f"translate({x} {y})")
            continue
        across = ceil(sqrt(len(tokens)))
        scale = 1.3 / across
        spacing = (1 - scale) / (across - 1)
        for place, token in enumerate(tokens):
            row, column = (place, place) if len(tokens) == 2 else divmod(place, across)
            corner = f"{short(x + column * spacing)} {short(y + row * spacing)}"
            placing = f"translate({corner})scale({short(scale)})"
            yield _token(board, token, placing)
