"""A place in a line, which moves on by taking a piece or by passing over unread text."""

import re
from typing import Any

from ..words import GEAR_WORD, Dice
from .brackets import read_brackets
from .context import START, after_attribute, after_skill, changed
from .entries import BETWEEN, Entry, skip
from .line import Line
from .pieces import GEAR, NO_LINE, REMARK, Piece

_CLOSED = (",", ";", "")


class Cursor:
    """Goes along line after line, and keeps the context that they establish.

    Attributes:
        pieces: Those of the present line.
        brackets: How many are open.
        unread: Where the stretch starts that has been passed over since the last piece.
    """

    def __init__(self) -> None:
        self.context = START
        self.line, self.text = NO_LINE, ""
        self.pieces: list[Piece] = []
        self.at = self.brackets = self.unread_end = 0
        self.unread: int | None = None

    def _start(self, line: Line, text: str) -> None:
        self.line, self.text, self.pieces = line, text, []
        self.at = self.brackets = 0

    def _note(self, **changes: Any) -> None:
        self.context = changed(self.context, **changes)

    def _text_piece(self, text: str, column: int) -> Piece:
        return Piece("text", text, GEAR if self.context.gear else "", column, line=self.line)

    def _skip_between(self) -> bool:
        """Move past separators and closing brackets, and say whether anything is left."""
        while self.at < len(self.text):
            if self.text[self.at].isupper():  # a quick way out
                return True
            self.at = skip(BETWEEN, self.text, self.at)
            if not self.brackets or self.text[self.at : self.at + 1] not in (")", "]"):
                return self.at < len(self.text)
            self.at, self.brackets = self.at + 1, self.brackets - 1
        return False

    def _end_of(self, mark: re.Pattern[str]) -> int:
        found = mark.search(self.text, self.at)
        return found.start() if found else len(self.text)

    def _pass(self, end: int) -> None:
        """Leave the text up to `end` unread."""
        end = max(end, self.at + 1)
        if not self.context.past_skills and GEAR_WORD.search(self.text, self.at, end):
            self._note(past_skills=True)
        if self.unread is None:
            self.unread = self.at
        self.at = self.unread_end = end

    def _end_unread(self) -> None:
        if self.unread is not None:
            text = self.text[self.unread : self.unread_end].strip()
            if text.strip("()[] ."):
                self.pieces.append(self._text_piece(text, self.unread))
            self.unread = None

    def _take(self, piece: Piece, end: int) -> None:
        self._end_unread()
        piece.line = self.line
        self.pieces.append(piece)
        self.at = end

    def _take_stats(self, piece: Piece, end: int) -> None:
        """Take a piece that shows the text to be stats again."""
        self._take(piece, end)
        if self.context.gear or self.context.after_prose:
            self._note(gear=False, after_prose=False)

    def _take_entry(self, entry: Entry) -> None:
        """Take an entry as a stat, with whatever follows it in brackets."""
        text, at, end, dice = self.text, self.at, entry.end, entry.dice
        piece = Piece("entry", text[at:end], entry.attribute, at, self.brackets, entry.name, dice)
        self._take_stats(piece, end)
        context = self.context
        if entry.attribute:
            self.context = after_attribute(context, entry.attribute, entry.name.whole, entry.form)
        elif not context.opener or entry.name.usual:
            self.context = after_skill(context, entry.name.whole)
        if dice.most is not None and dice.most < dice.pips:  # two codes, and no range
            piece.dice = Dice(dice.pips, dice.sign)
            self._take(Piece("text", piece.text, REMARK, end), end)
        if text[end : end + 1] not in _CLOSED:
            self._take_brackets(piece)

    def _take_brackets(self, piece: Piece) -> None:
        remarks, self.at, opens = read_brackets(piece, self.text, self.at)
        self.pieces += remarks
        if opens:
            self.brackets += 1
