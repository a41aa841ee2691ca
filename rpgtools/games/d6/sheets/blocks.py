"""Where one character ends and the next begins, and which line is the name.

A new block starts when an attribute comes round again. Its start is then moved back to the likeliest title.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ..sheet import ATTRIBUTES, FORCE_ATTRIBUTES
from .literals import is_literal
from .scan import Piece
from .words import ASIDES, GEAR_WORD, SECTIONS, STAND_INS, has_dice, pattern

_NO_NAME = pattern(
    rf"(?:character )?(?:{SECTIONS}|{ASIDES})(?:$| ?[:?]| \d)|[^:]{{1,25}}: \S|this character|https?:|page \d"
)
_DESCRIPTION = pattern(
    r"\b(?:human|male|female|sheets?|party|characters|npcs|roster|campaign|session|star wars)\b"
)
_NAMED = 20
_SMALL_WORDS = frozenset(["of", "the", "de", "von", "van", "el", "al"])
TITLE_PARTS = re.compile(r" [–—|·•-] | ?[–—] ?|,(?! ?[JS]r\b)|(?= \()|\t| {3}|(?<=[a-z]{4})\. ")


@dataclass(frozen=True)
class Block:
    """The pieces of one character or species, the one among them that is its title, and what came before it."""

    pieces: list[Piece]
    title: Piece | None
    preamble: list[Piece]


def _is_ranged(piece: Piece) -> bool:
    return bool(piece.dice and piece.dice.most is not None)


def _is_stat(piece: Piece) -> bool:
    return piece.role == "all" or bool(piece.role == "entry" and piece.key and piece.dice)


def _score(gap: list[Piece], at: int, species: bool) -> float | None:
    """How much a piece looks like a name. None if it cannot be one."""
    piece, line = gap[at], gap[at].line
    if piece.role == "field":
        named = piece.key == "name" or (piece.key == "species" and species and bool(line.after))
        return (_NAMED if piece.key == "name" else 0.5) if named else None
    if piece.role == "title":
        return 2 if _DESCRIPTION.search(piece.value) else 9
    if piece.role == "entry" and line.after and not (piece.key and len(piece.text) > 4):
        return 0.25  # someone called Dex, or Dodge
    if (
        piece.role != "text"
        or piece.column
        or (line.bullet and piece.key == "gear" and not line.after)
    ):
        return None
    if is_literal(piece.text):
        return 8 if line.heading else None
    name = TITLE_PARTS.split(piece.text[:200], 1)[0].strip(":. ")
    words = name.split()
    if (
        not 0 < len(words) < 9
        or len(name) > 70
        or _NO_NAME.match(piece.text)
        or has_dice(piece.text[:200])
    ):
        return None
    following = gap[at + 1] if at + 1 < len(gap) else None
    underlined = following and following.line.after == "rule" and line.after and piece.key != "gear"
    typed = following and (
        following.key == "species" or following.text.lower().startswith(("type:", "template"))
    )
    lower = sum(word[0].islower() and word not in _SMALL_WORDS for word in words)
    return (
        {"rule": 3, "blank": 2, "": 0}[line.after]
        + 4 * line.heading
        + 1.5 * bool(underlined or typed)
        - min(lower, 2) * 1.25
        - 0.5 * name[0].islower()
        - 1.5 * bool(_DESCRIPTION.search(name) or GEAR_WORD.search(name))
        - 1.5 * (piece.text.endswith((".", "!", "?", '"')) and len(piece.text) < len(name) + 3)
    )


def _title(gap: list[Piece], species: bool) -> tuple[float, int] | None:
    """The score and the place of the likeliest name. Of two that are as likely, it is the later."""
    scores = [
        (score, at) for at in range(len(gap)) if (score := _score(gap, at, species)) is not None
    ]
    return max(scores, default=None)


def heading_block(pieces: list[Piece]) -> Block:
    """Pieces that are only the head of a sheet, as a block."""
    best = _title(pieces, False)
    return Block(pieces, pieces[best[1]] if best else None, [])


def _start(gap: list[Piece], first: Piece, title: int | None) -> int:
    """Where in the gap a block starts: at its title's paragraph if only fields precede it there, or at a break."""
    if title is None:
        marks = [piece.line.after for piece in (*gap, first)]
        return next(
            (
                at
                for mark in ("rule", "blank")
                for at in range(len(gap), -1, -1)
                if marks[at] == mark
            ),
            len(gap),
        )
    start = title
    while start and not gap[start].line.after and gap[title].role == "field":
        start -= 1
    opens = gap[start].line.after and not gap[start].column
    return start if opens and all(piece.key != "gear" for piece in gap[start:title]) else title


def blocks_of(pieces: list[Piece]) -> Iterator[Block]:
    """Each character or species among the pieces."""
    stats = [at for at, piece in enumerate(pieces) if _is_stat(piece)]
    next_stat = {at: pieces[following] for at, following in pairwise(stats)}
    seen: dict[tuple[str, bool], Piece] = {}
    start = since = 0
    title: Piece | None = None
    preamble: list[Piece] = []
    started = skills = False
    for at, piece in enumerate(pieces):
        named = piece.role == "field" and piece.key == "name"
        marked = piece.name is not None and bool(
            piece.name.marks & {"attribute", "force-attribute"}
        )
        if _is_stat(piece) or marked or (piece.role == "entry" and piece.dice and not started):
            gap, ranged = pieces[since:at], _is_ranged(piece)
            best = _title(gap, ranged)
            if not started:
                started, title = True, gap[best[1]] if best else None
                start = _start(gap, piece, best[1]) if best and gap[best[1]].role != "field" else 0
                start = start if all(other.role != "field" for other in gap[:start]) else 0
                preamble = pieces[:start]
            elif _is_new(piece, next_stat.get(at), seen, best[0] if best else None, skills):
                end = since + _start(gap, piece, best[1] if best else None)
                yield Block(pieces[start:end], title, preamble)
                start, title, preamble, seen, skills = (
                    end,
                    gap[best[1]] if best else None,
                    [],
                    {},
                    False,
                )
            seen.setdefault((piece.key or piece.role, ranged), piece)
            since = at + 1
        elif piece.role == "entry" and piece.dice:
            since, skills = at + 1, True
        elif named and not started:
            title = piece
    if started or title:
        yield Block(pieces[start:], title, preamble)


def _stands_in(one: str, other: str) -> bool:
    """Whether two attributes are the same one in different games, as Agility and Dexterity are."""
    return one in STAND_INS.get(other, ()) or other in STAND_INS.get(one, ())


def _is_new(
    piece: Piece,
    following: Piece | None,
    seen: dict[tuple[str, bool], Piece],
    title: float | None,
    skills: bool,
) -> bool:
    ranged = _is_ranged(piece)
    if title is not None and title >= _NAMED and seen and piece.key not in FORCE_ATTRIBUTES:
        return True
    if piece.role == "all":
        return ("all", False) in seen or (title is not None and title > 0)
    if ("all", False) in seen and piece.key in ATTRIBUTES and title is not None and title >= 0:
        return True
    before = seen.get((piece.key, ranged)) if piece.key else None
    if not before:
        again = (piece.key, not ranged) in seen or any(
            _stands_in(piece.key, key) for key, _ in seen
        )
        return again and title is not None and title > 0
    if title is not None and title > 0 and piece.key not in FORCE_ATTRIBUTES:
        return True
    if before.dice == piece.dice and not skills and title is None and piece.line.after != "rule":
        return False  # the attributes were listed first, and now head their skills
    return bool(
        following and following.key != piece.key and (following.key, _is_ranged(following)) in seen
    )
