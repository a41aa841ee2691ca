"""Which of a block's entries are its attributes.

The usual ones are known by name. Another game's are known by being set just as the others are: in
capitals, at the same depth, or in one row with them.
"""

from functools import cached_property
from itertools import pairwise

from ...sheet import ATTRIBUTES, FORCE_ATTRIBUTES, Kind
from ..draft import Draft
from ..literals import is_literal, revealed
from ..words import GEAR_WORD, SOMETIMES_ATTRIBUTES
from .entries import is_shouted
from .pieces import Piece

A_SKILL, AN_ATTRIBUTE = "A skill", "An attribute"


class _Finder:
    """Goes down the entries. `last` is the latest attribute."""

    def __init__(self, entries: list[Piece], all_stats: bool, draft: Draft) -> None:
        self.entries, self.all_stats, self.draft = entries, all_stats, draft
        self.keys = {piece.key for piece in entries} - {"", *FORCE_ATTRIBUTES}
        self.other_game = not self.keys.issubset(ATTRIBUTES)
        self.last: Piece | None = None
        self.indents_under_unknown = self.remarked = False

    @cached_property
    def nested(self) -> bool:
        """Whether skills are indented beneath their attribute."""
        pairs = pairwise(self.entries)
        return any(one.key and other.line.depth > one.line.depth for one, other in pairs)

    @cached_property
    def shouts_skills(self) -> bool:
        """Whether most skills are in capitals too, so that capitals say nothing."""
        usual = [piece.name.whole for piece in self.entries if piece.name.usual and piece.dice]
        return 2 * sum(name.isupper() for name in usual) > len(usual)

    @cached_property
    def row_end(self) -> int:
        """The place of the last known attribute, if they all come first with few others between."""
        known = [at for at, piece in enumerate(self.entries) if piece.key in self.keys]
        row = self.entries[: known[-1] + 1] if known else []
        if any(piece.name.usual for piece in row) or 2 * len(known) <= len(row) + 1:
            return 0
        return known[-1]

    def kind(self, at: int) -> Kind | None:
        """The kind of attribute that an entry is, if it is one."""
        piece = self.entries[at]
        name = piece.name
        if name.usual and not (name.marks or self.other_game or name.whole.isupper()):
            return None
        if name.marks and (marked := name.marks & {"attribute", "force-attribute"}):
            return min(marked)
        if piece.key in FORCE_ATTRIBUTES:
            return "force-attribute"
        if piece.key in ATTRIBUTES or (piece.key and not piece.dice):
            return "attribute"
        if not piece.dice or piece.brackets or name.skill or name.marks:
            return None
        if piece.key:
            return "attribute" if self._is_set_as_attribute(piece) else None
        if piece.dice.sign == "+":
            return None
        return "attribute" if self._is_unknown_attribute(at) else None

    def _offset(self, piece: Piece) -> int | None:
        """How much deeper than the last attribute an entry is, if it is on another line."""
        if not self.last or piece.line is self.last.line:
            return None
        return piece.line.depth - self.last.line.depth

    def _is_deeper(self, piece: Piece) -> bool:
        return (self._offset(piece) or 0) > 0 and not (self.last and self.last.line.heading)

    def _is_set_as_attribute(self, piece: Piece) -> bool:
        """Whether a name such as Charm, which is a skill in some games, is an attribute here."""
        last, written = self.last, piece.name.whole
        if self._is_deeper(piece):
            return False
        if not last or written.isupper():
            return True
        if last.name.whole.isupper() or (written.islower() and last.text[0].isupper()):
            return False
        return not (piece.key == "Charm" and last.key in ("Charisma", "Presence", "Perception"))

    def _is_unknown_attribute(self, at: int) -> bool:
        piece, last = self.entries[at], self.last
        name = piece.name
        shouted = is_shouted(name) and not self.shouts_skills
        in_capitals = shouted and bool(last and last.name.whole.isupper())
        level = self._offset(piece) == 0
        outdented = level and self.nested and self.other_game
        if name.usual and not (in_capitals or outdented):
            return False
        if self._is_deeper(piece) or is_literal(name.whole) or GEAR_WORD.search(name.whole):
            return False
        if piece.column:  # along a line, a specialization may have capitals too
            has_all_six = self.all_stats or self.keys >= set(ATTRIBUTES)
            return (in_capitals and not has_all_six) or self._is_in_flat_list(at)
        if in_capitals or piece.ranged or (shouted and not last) or outdented:
            return True
        following = self.entries[at + 1] if at + 1 < len(self.entries) else None
        has_children = bool(
            following and following.line.depth > piece.line.depth and not following.key
        )
        if not last:
            return has_children or self._is_in_flat_list(at)
        if level and (self.indents_under_unknown or (self.nested and has_children)):
            return True
        return self._is_in_flat_list(at)

    def _is_in_flat_list(self, at: int) -> bool:
        """Whether a name that nothing sets apart is another game's attribute. A doubt is asked."""
        piece, last = self.entries[at], self.last
        written = piece.name.whole
        if not self.other_game or not written[0].isupper() or piece.dice is None or piece.dice.sign:
            return False
        known = written.capitalize() in SOMETIMES_ATTRIBUTES
        if not last:
            return known
        if self._offset(piece) or last.text[:3].isupper() != piece.text[:3].isupper():
            return False
        no_higher = last.dice is not None and piece.dice.pips <= last.dice.pips
        next_in_row = self.row_end and self.entries[at - 1] is last
        if (next_in_row and (at < self.row_end or known)) or (known and no_higher):
            return True
        if not (known or no_higher) or last.key in ATTRIBUTES:
            return False
        return self._ask(piece, last)

    def _ask(self, piece: Piece, last: Piece) -> bool:
        name = revealed(piece.name.whole)
        self.draft.lines = piece.line.numbers
        text = f"Is {name} a skill or an attribute?"
        options = (A_SKILL, AN_ATTRIBUTE)
        if self.draft.ask(f"attribute/{name.casefold()}", text, options, A_SKILL) == AN_ATTRIBUTE:
            return True
        if not self.remarked:
            self.remarked = True
            self.draft.remarks.append(
                f"{name} is read as a skill under {attribute_called(last)}. "
                "If it is an attribute, indent each attribute's skills beneath it."
            )
        return False


def attribute_called(piece: Piece) -> str:
    """The name that the sheet gives an attribute."""
    if piece.key:
        return piece.key
    written = piece.name.whole
    return revealed(written.capitalize() if written.isupper() and not piece.name.marks else written)


def find_attributes(entries: list[Piece], all_stats: bool, draft: Draft) -> dict[Piece, Kind]:
    """The entries that are attributes. `all_stats` is whether the block has `All stats are 2D`."""
    finder = _Finder(entries, all_stats, draft)
    found, last = {}, None
    for at, piece in enumerate(entries):
        if kind := finder.kind(at):
            found[piece] = kind
            finder.last = last = piece
        elif last and not last.key and piece.line.depth > last.line.depth:
            finder.indents_under_unknown = True
    return found
