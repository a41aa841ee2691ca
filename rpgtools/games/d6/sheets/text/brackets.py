"""What follows an entry's dice in brackets: a mark, a maximum, a remark or a list."""

import re
from dataclasses import replace

from ..details import extras_of
from ..names import parse_name
from ..words import CODE, dice_of, pattern
from .entries import ENDED, name_first_at
from .pieces import REMARK, Piece
from .plain import plain_entry_at
from .prose import could_be_a_skill

_BRACKETS = re.compile(r" {0,3}[(\[]([^()\[\]]{0,200})[)\]]")
_OPENING = re.compile(r"[ :]{0,3}[(\[]")
_MAXIMUM = pattern(rf"max(?:imum|\.)?:? ?({CODE})")
_CHANGE = pattern(rf" {{0,3}}(?:-{{1,2}}>|=>|→) ?{CODE}")


def _opens_a_list(text: str, at: int) -> bool:
    """Whether the bracket just before `at` holds skills or specializations, and not a remark."""
    entry = plain_entry_at(text, at) or name_first_at(text, at)
    if not entry or not ENDED.match(text, entry.end):
        return False
    name = entry.name
    return bool(name.usual or name.marks or (entry.loose and could_be_a_skill(name)))


def _takes_in(piece: Piece, inside: str) -> bool:
    """Take in a maximum, the GM's numbers or the same dice put another way, if that is inside."""
    dice, most = dice_of(inside), _MAXIMUM.fullmatch(inside)
    if piece.key and most and (maximum := dice_of(most[1])):
        piece.most = maximum.pips
    elif piece.key and dice and dice.most is not None:
        piece.most = dice.most
    elif extras := extras_of(inside):
        piece.extras = extras
    elif dice and piece.dice and bool(dice.sign) != bool(piece.dice.sign) and not piece.key:
        piece.dice = piece.dice if dice.sign else dice
    else:
        return False
    return True


def read_brackets(piece: Piece, text: str, at: int) -> tuple[list[Piece], int, bool]:
    """Read what follows an entry's dice into its piece.

    Returns the remarks on it, where they end, and whether a list of what is under it opens there.
    """
    remarks = []
    while brackets := _BRACKETS.match(text, at):
        inside = brackets[1].strip()
        if plain_entry_at(text, brackets.start(1)):
            break
        marked = parse_name(f"{piece.name.whole} ({inside})")
        if marked.marks or (marked.attribute and not piece.key):
            if marked.whole != piece.name.whole or not ENDED.match(text, brackets.end()):
                break
            piece.name = replace(marked, marks=marked.marks | piece.name.marks)
        elif not _takes_in(piece, inside):
            if _opens_a_list(text, brackets.start(1)):
                break
            remarks.append(
                Piece("text", f"On {piece.name.own}: {inside}", REMARK, at, line=piece.line)
            )
        at = brackets.end()
    if change := _CHANGE.match(text, at):
        remarks.append(
            Piece("text", f"On {piece.name.own}:{change[0]}", REMARK, at, line=piece.line)
        )
        at = change.end()
    opening = _OPENING.match(text, at)
    if opening and _opens_a_list(text, opening.end()):
        return remarks, opening.end(), True
    piece.value = not piece.key and text[at : at + 1] == ":"
    return remarks, at, False
