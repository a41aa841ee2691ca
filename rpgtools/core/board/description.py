"""What is on a board. It knows no game's rules."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

Square = tuple[int, int]
Point = tuple[float, float]
Line = tuple[float, float, float, float]
Run = tuple[int, int, int]
"""Squares side by side: the first one's x and y, and how many there are."""
Colour = Literal["blue", "red", "green", "amber", "purple", "grey"]

COLOURS: dict[Colour, str] = {
    "blue": "#2f62d9",
    "red": "#cf3340",
    "green": "#13855a",
    "amber": "#b86a00",
    "purple": "#8146c9",
    "grey": "#646c80",
}


@dataclass(frozen=True)
class Backdrop:
    """A campaign's picture, by its hash, and where it lies, in squares."""

    hash: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Fog:
    """What the players do not see of a board.

    Attributes:
        unknown: The squares that they know nothing of.
        unwatched: Those that they know, but cannot see now.
        tint: Whether it can be seen through, as by the GM.
    """

    unknown: tuple[Run, ...]
    unwatched: tuple[Run, ...] = ()
    tint: bool = False


@dataclass(frozen=True)
class Token:
    """Someone or something on a board. Tokens that share a square are drawn side by side.

    Attributes:
        key: What a handler is given when it is tapped or dropped.
        square: Where it is. For a large one, its top left square.
        label: Up to three characters on it. Without any, it has its name's initials.
        health: What it has left and its maximum, for a bar.
        badges: Short words, such as "In cover". Their initials show, and they are read out whole.
        aura: The squares that its aura reaches.
        size: Its columns and rows.
        facing: Where an arrow on it points.
        current: Whether it is this token's turn. The view follows it.
        down: Whether it is out of the fight.
        health_word: Is said in place of `health`'s numbers, which then only size the bar.
        veiled: Whether it is marked as one that the players do not see.
    """

    key: str
    name: str
    square: Square
    colour: Colour = "blue"
    _: KW_ONLY
    label: str = ""
    health: tuple[int, int] | None = None
    badges: Sequence[str] = ()
    aura: Collection[Square] = ()
    size: tuple[int, int] = (1, 1)
    facing: Literal["up", "right", "down", "left"] | None = None
    current: bool = False
    down: bool = False
    movable: bool = True
    health_word: str = ""
    veiled: bool = False


@dataclass(frozen=True)
class Outline:
    """Some squares with a line round them, such as a blast or a field of fire."""

    squares: Collection[Square]
    colour: Colour = "red"
    label: str = ""


@dataclass(frozen=True)
class Board:
    """A grid and everything on it. Squares count from (0, 0) at the top left.

    Attributes:
        doors: Each a line's two ends, and whether it is open.
        marks: A word on a square, such as a station's name. It shows over a large token.
        lit: The squares in reach, each with its cost.
        shaded: Squares with a value written on each, darker where it is higher.
        path: Squares to join with a line. Two far apart make a line of fire.
        path_label: Words at the path's end, or over the middle of a line of fire.
        selected: The keys of the tokens that are picked out. The view takes in a lone one.
        space: Whether it is drawn as open space.
        tiles: Pieces of a picture, in place of a whole one.
    """

    name: str
    width: int
    height: int
    _: KW_ONLY
    picture: Backdrop | None = None
    walls: tuple[Line, ...] = ()
    doors: Sequence[tuple[float, float, float, float, bool]] = ()
    cover: tuple[Square, ...] = ()
    marks: Mapping[Square, str] = field(default_factory=dict)
    tokens: Sequence[Token] = ()
    lit: Mapping[Square, int] = field(default_factory=dict)
    shaded: Mapping[Square, float] = field(default_factory=dict)
    outlines: Sequence[Outline] = ()
    path: Sequence[Square] = ()
    path_label: str = ""
    selected: Collection[str] = ()
    space: bool = False
    tiles: Sequence[Backdrop] = ()
    fog: Fog | None = None
