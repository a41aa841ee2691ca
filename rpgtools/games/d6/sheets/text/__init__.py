"""The reader of text. It works in stages, each of which needs only the one before.

1. `lines`: take the markup off, and measure how far in each line stands. A table with a row for
   each character is turned into lines too (`rosters`).
2. `wrapping`: join again what a page's margin broke.
3. `sections` and `scan`: cut each line into pieces, and tell stats from gear and prose, with
   the help of `plain`, `labels`, `entries`, `brackets` and `prose`. A `cursor` keeps the place
   in the line, and the `context`.
4. `blocks`: find where each character or species starts, and its name (`titles`).
5. `filling`: write a block into a draft: its fields, its `attributes`, then its `skills`.
"""

from collections.abc import Iterable

from ..draft import Draft, Drafts
from .blocks import blocks_of, heading_block
from .filling import fill
from .line import Line
from .lines import lines_of
from .pieces import Piece
from .sections import pieces_of
from .titles import tell_apart
from .wrapping import unwrapped


def read_heading(lines: Iterable[Line], draft: Draft) -> None:
    """Read the name and the fields in the lines above a table."""
    fill(heading_block(pieces_of(list(unwrapped(lines)))), draft)


def read_lines(lines: Iterable[Line], into: Drafts) -> None:
    """Read every character and species in lines that no margin has broken."""
    _read_pieces(pieces_of(list(lines)), into)


def _read_pieces(pieces: list[Piece], into: Drafts) -> None:
    titles = []
    for block in blocks_of(pieces):
        for piece in block.preamble:
            if piece.role == "list":
                into.ledger.use(piece.line.numbers)
            else:
                into.leave(piece.note, piece.line.numbers)
        draft = into.new()
        if title := fill(block, draft):
            titles.append((title, draft))
    tell_apart(titles)


def read_text(text: str, into: Drafts) -> None:
    """Read every character and species in decoded text."""
    pieces = pieces_of(list(unwrapped(lines_of(text))))
    into.use_layout([line.numbers for line in {piece.line for piece in pieces}])
    _read_pieces(pieces, into)
