"""Stage 4: where one character or species ends and the next begins.

The landmarks are the attributes. A block starts where they come round again, and its start is then
moved back to the likeliest title.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ...sheet import ATTRIBUTES, FORCE_ATTRIBUTES
from ..words import STAND_INS, pattern
from .pieces import GEAR, Piece
from .titles import LABELLED, likeliest_title

_NO_TITLE = float("-inf")
_THE_REST = pattern("all (?:other|remaining)")
_CLEAR_TITLE = 1.5
_ATTRIBUTE_MARKS = frozenset(["attribute", "force-attribute"])


@dataclass(slots=True)
class Block:
    """The pieces of one character or species, its title among them, and what came before it."""

    pieces: list[Piece]
    title: Piece | None
    preamble: list[Piece]


@dataclass(slots=True)
class _Landmark:
    """An attribute with its dice, or `All stats are 2D`.

    Attributes:
        key: Which attribute it is, and whether its dice are a range.
        gap: Where the pieces with no dice start that lead up to it.
        after_skills: Whether skills have come since the landmark before.
        title: The place of the likeliest name in the gap, which has this `score`.
    """

    piece: Piece
    at: int
    key: tuple[str, bool]
    gap: int
    after_skills: bool
    title: int | None = None
    score: float = _NO_TITLE


def _landmarks(pieces: list[Piece]) -> list[_Landmark]:
    """The landmarks. The first dice of all are one too, whatever they are called."""
    marks: list[_Landmark] = []
    gap, skills = 0, False
    for at, piece in enumerate(pieces):
        if piece.dice is None:
            continue
        marked = piece.name.marks and piece.name.marks & _ATTRIBUTE_MARKS
        if piece.key or marked or piece.role == "all" or not marks:
            ranged = piece.dice.most is not None
            mark = _Landmark(piece, at, (piece.key or piece.role, ranged), gap, skills)
            if gap < at and (best := likeliest_title(pieces[gap:at], ranged)):
                mark.score, mark.title = best[0], gap + best[1]
            marks.append(mark)
            skills = False
        else:
            skills = True
        gap = at + 1
    return marks


def _run(marks: list[_Landmark], start: int) -> list[_Landmark]:
    """The landmarks that follow one before anything that could be a name, or before it recurs."""
    run = []
    for mark in marks[start + 1 : start + 12]:
        if mark.score >= 0 or mark.key == marks[start].key:
            break
        run.append(mark)
    return run


def _stands_in(one: str, other: str) -> bool:
    """Whether two attributes are the same one in different games, as Agility and Dexterity are."""
    return one in STAND_INS.get(other, ()) or other in STAND_INS.get(one, ())


class _Seen:
    """The landmarks of the block so far."""

    def __init__(self) -> None:
        self.pieces: dict[tuple[str, bool], Piece] = {}
        self.skills = False

    def has_like(self, piece: Piece) -> bool:
        """Whether the block has this attribute in any form, or under another game's name."""
        if piece.key in FORCE_ATTRIBUTES:
            return False
        return any(key == piece.key or _stands_in(key, piece.key) for key, _ in self.pieces)

    def ends_at(self, marks: list[_Landmark], number: int) -> bool:
        """Whether a landmark starts the next block."""
        mark = marks[number]
        piece = mark.piece
        if mark.title is None and piece.role != "all" and mark.key not in self.pieces:
            return False  # the usual case, put first for speed
        has_all = ("all", False) in self.pieces
        if piece.role == "all":
            completes_the_block = _THE_REST.match(piece.text) or len(self.pieces) < 2
            return has_all or mark.score > 0 or (mark.score >= 0 and not completes_the_block)
        if mark.title is not None:
            if mark.score >= LABELLED and piece.key not in FORCE_ATTRIBUTES:
                return True
            if has_all and mark.score >= 0 and piece.key in ATTRIBUTES:
                return True
            if mark.score > 0 and self.has_like(piece):
                return True
            if mark.score >= _CLEAR_TITLE:
                return any(self.has_like(later.piece) for later in _run(marks, number))
        before = self.pieces.get(mark.key) if piece.key else None
        if not before:
            return False
        unmarked = mark.title is None and piece.line.after != "rule"
        if before.dice == piece.dice and unmarked and not self.skills:
            return False  # the attributes were listed first, and now head their skills
        return any(later.key in self.pieces for later in _run(marks, number)[:1])


def _start(pieces: list[Piece], mark: _Landmark) -> int:
    """Where a block starts: at its title or the fields just above that, or else at a break."""
    if mark.title is None:
        for wanted in ("rule", "blank"):
            for at in range(mark.at, mark.gap - 1, -1):
                if pieces[at].line.after == wanted:
                    return at
        return mark.at
    start = mark.title
    if pieces[start].role == "field":
        while start > mark.gap and not pieces[start].line.after:
            start -= 1
    opens_a_paragraph = pieces[start].line.after and not pieces[start].column
    if opens_a_paragraph and all(piece.key != GEAR for piece in pieces[start : mark.title]):
        return start
    return mark.title


def _first_start(pieces: list[Piece], mark: _Landmark) -> int:
    """The first block takes in all that comes before it, if any of that is a field."""
    if mark.title is None or pieces[mark.title].role == "field":
        return 0
    start = _start(pieces, mark)
    return 0 if any(piece.role == "field" for piece in pieces[:start]) else start


def heading_block(pieces: list[Piece]) -> Block:
    """Pieces that are only the head of a sheet, as a block."""
    best = likeliest_title(pieces)
    return Block(pieces, pieces[best[1]] if best else None, [])


def blocks_of(pieces: list[Piece]) -> Iterator[Block]:
    """Each character or species among the pieces. With no dice at all, a labelled name is one."""
    marks = _landmarks(pieces)
    if not marks:
        if any(piece.role == "field" and piece.key == "name" for piece in pieces):
            yield heading_block(pieces)
        return

    def title(mark: _Landmark) -> Piece | None:
        return None if mark.title is None else pieces[mark.title]

    first, seen = marks[0], _Seen()
    start = _first_start(pieces, first)
    preamble = pieces[:start]
    for number, mark in enumerate(marks):
        seen.skills = seen.skills or mark.after_skills
        if number and seen.ends_at(marks, number):
            end = _start(pieces, mark)
            yield Block(pieces[start:end], title(first), preamble)
            first, seen, start, preamble = mark, _Seen(), end, []
        seen.pieces.setdefault(mark.key, mark.piece)
    yield Block(pieces[start:], title(first), preamble)
