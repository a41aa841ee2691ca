"""Cutting one line into pieces, from left to right.

At each place the scanner tries plain entries, a label, then anything else with dice, and passes
over what is none of them. Every step moves on, so a line takes time in step with its length.
"""

import re

from ..names import parse_name
from ..usual import usual_attribute
from ..words import (
    ALL_STATS,
    ATTRIBUTE,
    SHORTENED,
    attribute_name,
    dice_of,
    may_have_dice,
    pattern,
)
from . import entries, labels
from .context import Context, after_attribute, after_skill
from .cursor import Cursor
from .entries import Entry, skip
from .line import Line
from .pieces import Piece
from .plain import NEXT_PLAIN, plain_name, resumes_stats
from .prose import carries_on, count_stats, is_prose, left_open

_ALL = pattern(ALL_STATS)
_BARE_ATTRIBUTE = pattern(rf"(?P<name>{ATTRIBUTE})(?: skills| powers)?(?: ?[:|\t,;]| [–—(-]|$)")
_BLANK_ATTRIBUTE = pattern(rf"(?P<name>{ATTRIBUTE})[:\s]+(?:n/?a|none|nil|[-–—?]+|\d)")
_SEMICOLON = re.compile(r"([A-Za-z /]{3,40}); ([^;,:]{1,60}?)[: ]+\d+D(?:\+\d)?")
_COLUMN_HEADS = pattern(
    r"""(?:[ |\t,;"]*+(?:attributes?|skills?|speciali[sz]ations?|dice|die code|code|name|value|
    rating|stat)\b){2,9}[ |\t,;"]*"""
)
_CLAUSE = pattern(
    rf"(?>\b[a-z]++(?!\.)|{SHORTENED}|\([^()]{{0,400}}\)|\d,\d|\.(?! )|[^,;·•|\t.])*+"
)
_SENTENCE_END = re.compile(r"(?<=\.) | [·•|] |\t|; ")
_FULL_STOP = re.compile(r"(?<=[.!?]) |\t| [·•|] ")
_BEFORE_DICE = re.compile(r"\D{0,200}")


def _with_colon(text: str) -> str:
    """`Blaster; Heavy Pistol 5D` is a specialization."""
    halves = _SEMICOLON.fullmatch(text)
    if halves and usual_attribute(halves[1]) and not usual_attribute(halves[2]):
        return text.replace(";", ":")
    return text


class Scanner(Cursor):
    """Decides what each stretch of a line is."""

    def __init__(self) -> None:
        super().__init__()
        self._scanned: dict[tuple[str, str, bool, Context], tuple[list[Piece], Context]] = {}

    def scan(self, line: Line) -> list[Piece]:
        """A line's pieces. Many lines recur, as `Move: 10` does, and are scanned only once."""
        text = line.text
        key = text, line.bullet, line.depth < 0, self.context
        if scanned := self._scanned.get(key):
            pieces, self.context = scanned
            return [piece.on(line) for piece in pieces]
        self._start(line, _with_colon(text) if ";" in text else text)
        if resumes_stats(self.text, self.context):
            self._note(gear=False, after_prose=False)
        if not self.context.sentence:
            self._plain()
        if self.at < len(text):
            self._scan_the_rest()
        self._scanned[key] = self.pieces, self.context
        return self.pieces

    def scan_as_stat(self, line: Line, entry: Entry) -> list[Piece]:
        """The pieces of a line that is one entry, and known by its place to be a stat."""
        self._start(line, line.text)
        self._take_entry(entry)
        return self.pieces

    def _scan_the_rest(self) -> None:
        text, sentence = self.text, self.context.sentence
        if not self.at and len(text) < 200 and _COLUMN_HEADS.fullmatch(text):
            return
        continued = bool(sentence) and carries_on(text, sentence)
        if continued and not self.line.bullet:
            self._pass(self._end_of(_FULL_STOP))
        while self._skip_between():
            if not (self._plain() or self._label() or self._dice() or self._bare()):
                self._pass(self._end_of_unread())
        sentence = "" if self.unread is None else left_open(text[self.unread :], continued)
        if self.unread is not None and not self.pieces:
            self.pieces.append(self._text_piece(text, 0))
            self.unread = None
        self._end_unread()
        if sentence != self.context.sentence:
            self._note(sentence=sentence)

    def _plain(self) -> bool:
        """Take the plain entries that come next, and say whether there were any."""
        line, text, context, start = self.line, self.text, self.context, self.at
        if context.gear:
            return False
        while self.at < len(text) and (found := NEXT_PLAIN.match(text, self.at)):
            words, written, code, more = found.groups()
            known, dice = plain_name(written), dice_of(code)
            if not (known and dice) or (self.brackets and written[0] == ")"):
                break
            name, attribute = known
            if attribute:
                if dice.sign or context.in_skills or context.after_prose or context.sentence:
                    break
                context = after_attribute(context, attribute, name.whole, "plain")
            elif context.in_a_row or context.after_prose or not context.opener:
                context = after_skill(context, name.whole)
            if self.unread is not None:
                self._end_unread()
            self.at = found.end()
            column = self.at - len(words)
            piece = Piece("entry", words, attribute, column, self.brackets, name, dice, line)
            self.pieces.append(piece)
            if more:
                self._take_brackets(piece)
        self.context = context
        return self.at > start

    def _end_of_unread(self) -> int:
        """Gear and prose are passed over a sentence at a time, and anything else by the clause."""
        text, at = self.text, self.at
        if self.context.gear:
            return self._end_of(_SENTENCE_END)
        starts_sentence = not at or text[at - 2 : at] == ". "
        if starts_sentence and is_prose(text[at : skip(_BEFORE_DICE, text, at)].split(". ")[0]):
            end = self._end_of(_FULL_STOP)
            if count_stats(text, at, end) < 3:
                return end
        return skip(_CLAUSE, text, at)

    def _label(self) -> bool:
        """Take a field or a heading, or pass over a label that no rule uses."""
        text, at, gear = self.text, self.at, self.context.gear
        kinds = labels.kinds_at(text, at)
        if "field" in kinds and self._field():
            return True
        if "list" in kinds and (found := labels.LIST.match(text, at)):
            if gear and at:
                return False
            key = found.lastgroup or ""
            self._take_stats(Piece("list", found[0], key, at), found.end())
            self._note(in_skills=key == "skills" and self.context.in_a_row == 2)
        elif "section" in kinds and (found := labels.SECTION.match(text, at)):
            if text.lower().rstrip(":") == "notes":
                self._take(Piece("list", found[0], "notes"), found.end())
            else:
                self._end_unread()
                self._pass(found.end())
            self._note(gear=True, in_skills=False)
        elif "other" in kinds and (found := labels.OTHER.match(text, at)):
            self._other(found)
        else:
            return False
        return True

    def _field(self) -> bool:
        gear, bulleted = self.context.gear, bool(self.line.bullet)
        found = labels.field_at(self.text, self.at, gear=gear, bulleted=bulleted)
        if found:
            for piece in found[0]:
                self._take(piece, found[1])
        return bool(found)

    def _other(self, label: re.Match[str]) -> None:
        """Pass over a label that no rule uses, and its value. A vehicle's dice are all gear."""
        text, end = self.text, label.end()
        if not label[0][-1].isdigit() and (value := _CLAUSE.match(text, end, end + 200)):
            following = labels.NEXT_LABEL.search(text, end, value.end())
            end = following.start() if following else value.end()
        self._end_unread()
        self._note(past_skills=True)
        self._pass(end)
        if labels.VEHICLE.match(label[0]):
            self._note(gear=True)

    def _dice(self) -> bool:
        text, at, context = self.text, self.at, self.context
        if not may_have_dice(text[at : at + 500]):
            return False
        if found := _ALL.match(text, at):
            piece = Piece("all", found[0], column=at, dice=dice_of(found["all"]))
            self._take_stats(piece, found.end())
            self._note(in_skills=False)
            return True
        if (not at or text[at - 2 : at] == ". ") and (title := labels.title_at(text, at)):
            self._take_stats(title, at + len(title.text))
            self._note(in_skills=False, in_a_row=0, past_skills=False)
            return True
        if context.gear and not entries.may_end_gear(text, at):
            return False
        entry = entries.entry_at(text, at)
        if not entry:
            return False
        if self._heads_its_skills(entry):
            return True
        entries.settle_attribute(entry, context, text, at)
        if not entries.is_stat(entry, context, text, at):
            return False
        self._take_entry(entry)
        return True

    def _heads_its_skills(self, entry: Entry) -> bool:
        """Take the attribute of `Strength: lifting 3D`."""
        bare = _BARE_ATTRIBUTE.match(self.text, self.at)
        if not bare or self.context.gear or entry.form == "dice first":
            return False
        rest = parse_name(self.text[bare.end("name") : entry.name_end])
        if not rest.whole or rest.marks or attribute_name(rest.whole.strip("()")):
            return False
        self._take_bare_attribute(bare)
        return True

    def _take_bare_attribute(self, found: re.Match[str]) -> None:
        name = parse_name(found["name"])
        key = attribute_name(name.whole) or ""
        self._take_stats(Piece("entry", found[0], key, self.at, self.brackets, name), found.end())
        if found[0].endswith("("):
            self.brackets += 1

    def _bare(self) -> bool:
        """Take a line that is only an attribute's or a usual skill's name."""
        text, gear = self.text, self.context.gear
        if self.at or len(text) > 40:
            return False
        bare = _BARE_ATTRIBUTE.fullmatch(text) or _BLANK_ATTRIBUTE.fullmatch(text)
        if bare and (self.line.heading or not gear):
            self._take_bare_attribute(bare)
            return True
        if gear or any(map(str.isdigit, text)):
            return False
        name = parse_name(text)
        if name.skill or not usual_attribute(name.own):
            return False
        self._take(Piece("entry", text, name=name), len(text))
        return True
