"""Cutting one line into pieces, from left to right.

At each place the scanner tries a field, a heading, then something with dice, and passes over what
is none of them. Every step moves on, so a line takes time in step with its length.
"""

import re
from functools import lru_cache
from typing import Any

from ...sheet import FORCE_ATTRIBUTES
from ..names import parse_name
from ..usual import usual_attribute
from ..words import (
    ALL_STATS,
    ATTRIBUTE,
    GEAR_WORD,
    SHORTENED,
    Dice,
    attribute_name,
    dice_of,
    pattern,
)
from . import entries, labels
from .brackets import read_brackets
from .entries import BETWEEN, Entry, skip
from .pieces import GEAR, REMARK, Context, Form, Piece
from .prose import carries_on, count_stats, is_prose, left_open

_HAS_DICE = pattern(r"\d ?D|[+−-] ?\d")
_ALL = pattern(ALL_STATS)
_BARE_ATTRIBUTE = pattern(rf"(?P<name>{ATTRIBUTE})(?: skills| powers)?(?: ?[:|\t,;]| [–—(-]|$)")
_BLANK_ATTRIBUTE = pattern(rf"(?P<name>{ATTRIBUTE})[:\s]+(?:n/?a|none|nil|[-–—?]+|\d)")
_SEMICOLON = re.compile(r"([A-Za-z /]{3,40}); ([^;,:]{1,60}?)[: ]+\d+D(?:\+\d)?")
_COLUMN_HEADS = pattern(
    r"""(?:[ |\t,;"]*+(?:attributes?|skills?|speciali[sz]ations?|dice|die code|code|name|value|
    rating|stat)\b){2,9}[ |\t,;"]*"""
)
_CLAUSE = pattern(rf"(?:{SHORTENED}|\([^()]{{0,400}}\)|\d,\d|\.(?! )|[^,;·•|\t.])*+")
_SENTENCE_END = re.compile(r"(?<=\.) | [·•|] |\t|; ")
_FULL_STOP = re.compile(r"(?<=[.!?]) |\t| [·•|] ")
_BEFORE_DICE = re.compile(r"\D{0,200}")
_CLOSED = (",", ";", "")


@lru_cache(maxsize=1024)
def _changed(context: Context, **changes: Any) -> Context:
    return context._replace(**changes)


class _Scanner:
    def __init__(self, text: str, context: Context, bulleted: bool, heading: bool) -> None:
        self.text, self.context, self.bulleted, self.heading = text, context, bulleted, heading
        self.pieces: list[Piece] = []
        self.at = self.brackets = 0
        self.unread: int | None = None
        self.unread_end = 0

    def scan(self) -> None:
        text = self.text
        continued = bool(self.context.sentence) and carries_on(text, self.context.sentence)
        if continued and not self.bulleted:
            self._pass(self._end_of(_FULL_STOP))
        while self._skip_between():
            if not self.context.gear and self._common():
                continue
            if not (self._field() or self._heading() or self._dice() or self._bare()):
                self._pass(self._end_of_unread())
        sentence = "" if self.unread is None else left_open(text[self.unread :], continued)
        if self.unread is not None and not self.pieces:
            self.pieces.append(Piece("text", text, GEAR if self.context.gear else ""))
        else:
            self._end_unread()
        if sentence != self.context.sentence:
            self._note(sentence=sentence)

    def _note(self, **changes: Any) -> None:
        self.context = _changed(self.context, **changes)

    def _skip_between(self) -> bool:
        """Move past separators and closing brackets, and say whether anything is left."""
        while self.at < len(self.text):
            self.at = skip(BETWEEN, self.text, self.at)
            if not self.brackets or self.text[self.at : self.at + 1] not in (")", "]"):
                return self.at < len(self.text)
            self.at, self.brackets = self.at + 1, self.brackets - 1
        return False

    def _end_of(self, mark: re.Pattern[str]) -> int:
        found = mark.search(self.text, self.at)
        return found.start() if found else len(self.text)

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
                key = GEAR if self.context.gear else ""
                self.pieces.append(Piece("text", text, key, self.unread))
            self.unread = None

    def _take(self, piece: Piece, end: int) -> None:
        self._end_unread()
        self.pieces.append(piece)
        self.at = end

    def _take_stats(self, piece: Piece, end: int) -> None:
        """Take a piece that shows the text to be stats again."""
        self._take(piece, end)
        if self.context.gear or self.context.after_prose:
            self._note(gear=False, after_prose=False)

    def _field(self) -> bool:
        found = labels.field_at(self.text, self.at, gear=self.context.gear, bulleted=self.bulleted)
        if found:
            for piece in found[0]:
                self._take(piece, found[1])
        return bool(found)

    def _heading(self) -> bool:
        text, at = self.text, self.at
        if found := labels.LIST.match(text, at):
            if self.context.gear and at:
                return False
            key = found.lastgroup or ""
            self._take_stats(Piece("list", found[0], key, at), found.end())
            self._note(in_skills=key == "skills" and self.context.in_a_row == 2)
        elif found := labels.SECTION.match(text, at):
            if text.lower().rstrip(":") == "notes":
                self._take(Piece("list", found[0], "notes"), found.end())
            else:
                self._end_unread()
                self._pass(found.end())
            self._note(gear=True, in_skills=False)
        elif found := labels.OTHER.match(text, at):
            self._other(found)
        return bool(found)

    def _other(self, label: re.Match[str]) -> None:
        """Pass over a label that no rule uses, and its value. A vehicle's dice are all gear."""
        text, end = self.text, label.end()
        if not label[0][-1].isdigit() and (value := _CLAUSE.match(text, end, end + 200)):
            following = labels.NEXT_LABEL.search(text, end, value.end())
            end = following.start() if following else value.end()
        self._end_unread()
        self._pass(end)
        gear = self.context.gear or bool(labels.VEHICLE.match(label[0]))
        self._note(past_skills=True, gear=gear)

    def _common(self) -> bool:
        """Take a list of usual skills, and then any usual name that ends it."""
        skills, end, entry = entries.common_entries(self.text, self.at, self.brackets)
        if skills:
            self._take_stats(skills[0], end)
            self.pieces += skills[1:]
            self.context = _after_skill(self.context, skills[0].name.whole)
        context = self.context
        in_doubt = context.in_skills or context.after_prose or context.sentence
        if not entry or (entry.attribute and in_doubt):
            return bool(skills)
        if skills and not self.text[end].isupper():
            return True  # it may start with `and`
        self.take_entry(entry)
        return True

    def _dice(self) -> bool:
        text, at = self.text, self.at
        if not _HAS_DICE.search(text, at, at + 500):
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
        entry = entries.entry_at(text, at)
        if not entry:
            return False
        if self._heads_its_skills(entry):
            return True
        entries.settle_attribute(entry, self.context, text, at)
        if not entries.is_stat(entry, self.context, text, at):
            return False
        self.take_entry(entry)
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
        if bare and (self.heading or not gear):
            self._take_bare_attribute(bare)
            return True
        name = parse_name(text)
        if gear or name.skill or not usual_attribute(name.own) or any(map(str.isdigit, text)):
            return False
        self._take(Piece("entry", text, name=name), len(text))
        return True

    def take_entry(self, entry: Entry) -> None:
        """Take an entry as a stat, with whatever follows it in brackets."""
        text, at, end, dice = self.text, self.at, entry.end, entry.dice
        piece = Piece("entry", text[at:end], entry.attribute, at, self.brackets, entry.name, dice)
        self._take_stats(piece, end)
        context = self.context
        if entry.attribute:
            self.context = _after_attribute(context, entry.attribute, entry.name.whole, entry.form)
        elif not context.opener or entry.name.usual:
            self.context = _after_skill(context, entry.name.whole)
        if dice.most is not None and dice.most < dice.pips:  # two codes, and no range
            piece.dice = Dice(dice.pips, dice.sign)
            self.pieces.append(Piece("text", piece.text, REMARK, end))
        if text[end : end + 1] not in _CLOSED:
            remarks, self.at, opens = read_brackets(piece, text, end)
            self.pieces += remarks
            if opens:
                self.brackets += 1


@lru_cache(maxsize=1024)
def _after_attribute(context: Context, attribute: str, written: str, form: Form) -> Context:
    if attribute in FORCE_ATTRIBUTES:
        return context._replace(opener=context.opener or written, past_skills=False)
    return Context(
        opener=context.opener or written,
        attribute=attribute,
        form=form,
        lower_case=written.islower(),
        in_a_row=min(context.in_a_row + 1, 2),
    )


def _after_skill(context: Context, written: str) -> Context:
    if context.opener and not context.in_a_row:
        return context
    return _changed(context, opener=context.opener or written, in_a_row=0)


@lru_cache(maxsize=8192)
def scan(text: str, context: Context, bulleted: bool, heading: bool) -> tuple[list[Piece], Context]:
    """A line's pieces, which are shared and must not be changed, and the context that it leaves."""
    if len(text) < 200 and _COLUMN_HEADS.fullmatch(text):
        return [], context
    halves = _SEMICOLON.fullmatch(text) if ";" in text else None
    if halves and usual_attribute(halves[1]) and not usual_attribute(halves[2]):
        text = text.replace(";", ":")  # `Blaster; Heavy Pistol 5D` is a specialization
    scanner = _Scanner(text, context, bulleted, heading)
    scanner.scan()
    return scanner.pieces, scanner.context


def scan_as_stat(text: str, entry: Entry, context: Context) -> tuple[list[Piece], Context]:
    """The piece of a line that is one entry, and known by its place to be a stat."""
    scanner = _Scanner(text, context, False, False)
    scanner.take_entry(entry)
    return scanner.pieces, scanner.context
