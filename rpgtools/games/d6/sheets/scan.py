"""From lines to pieces: a name with its dice, a labelled field, a heading, a title, or text that is none of these.

Every pattern looks a bounded way ahead and every step moves on, so a line takes time in step with its length.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ..sheet import ATTRIBUTES, FORCE_ATTRIBUTES
from . import syntax
from .details import extras_of, value_of
from .lines import Line
from .literals import is_literal
from .names import Name, parse_name
from .usual import usual_attribute
from .words import GEAR_WORD, Dice, attribute_name, dice_of, has_dice

Role = Literal["entry", "field", "list", "all", "title", "text", "log"]


@dataclass(slots=True)
class Piece:
    """A stretch of a line.

    Attributes:
        key: Which field or list it is; for an entry, the attribute that it is. Text that is gear has "gear".
        column: Where in the line it starts.
        brackets: How many brackets are open around it.
        most: An attribute's maximum, in pips.
    """

    role: Role
    line: Line
    text: str
    key: str = ""
    value: Any = None
    name: Name | None = None
    dice: Dice | None = None
    column: int = 0
    brackets: int = 0
    most: int | None = None
    extras: dict[str, Any] = field(default_factory=dict)


class _Scanner:
    """Reads line after line. `gear` is whether the text is under a heading such as Equipment."""

    def __init__(self) -> None:
        self.gear = self.log = self.held_codes = self.may_resume = self.past_skills = (
            self.in_force
        ) = False
        self.parent_depth: int | None = None
        self.line, self.text, self.first = Line(""), "", ""
        self.pieces: list[Piece] = []
        self.at = self.brackets = 0
        self.stray: tuple[int, int] | None = None

    def scan(self, line: Line) -> list[Piece]:
        text = line.text
        self.log = bool(syntax.LOG.match(text)) or (
            self.log and (bool(line.bullet) or text.startswith(syntax.LOG_LINES))
        )
        if self.log:
            return [Piece("log", line, text)]
        if line.heading or line.after == "rule":
            self.parent_depth = None
        if line.after == "rule" and not (self.pieces and syntax.SECTION.fullmatch(self.text)):
            self.gear = False
        self.may_resume = (
            bool(syntax.SECTION.match(self.text))
            and not self.text.endswith((":", ","))
            and ":" in self.text
        )
        self.line, self.text, self.pieces, self.at, self.brackets, self.stray = (
            line,
            text,
            [],
            0,
            0,
            None,
        )
        if len(text) < 200 and syntax.COLUMNS.fullmatch(text):
            return []
        dice = bool(syntax.HAS_DICE.search(text))
        if dice:
            self._nested()
        while self._skip_between():
            if not (self._field() or self._heading() or (dice and self._dice()) or self._bare()):
                self._pass()
        if not self.pieces:
            return [Piece("text", line, text, "gear" * self.gear)] if self.stray else []
        self._end_stray()
        return self.pieces

    def _nested(self) -> None:
        """Take a name and its dice set beneath a skill or a power, even if it is called Weapons or Resist Stun."""
        nested = (
            not self.gear and self.parent_depth is not None and self.line.depth > self.parent_depth
        )
        found = syntax.ENTRY.match(self.text) if nested else None
        if found and found.end() == len(self.text) and not syntax.NEVER_NESTED.match(self.text):
            self._entry(found, trusted=self.in_force or not syntax.DAMAGE.search(found["name"]))

    def _skip_between(self) -> bool:
        while True:
            self.at = _end(syntax.BETWEEN, self.text, self.at)
            if not self.brackets or self.text[self.at : self.at + 1] not in (")", "]"):
                return self.at < len(self.text)
            self.at, self.brackets = self.at + 1, self.brackets - 1

    def _pass(self, end: int = 0) -> bool:
        """Leave the text up to `end` unread; by default, up to the next mark that parts things."""
        if not end and self.gear:
            sentence = syntax.SENTENCE.search(self.text, self.at)
            end = sentence.start() + (sentence[0] == ". ") if sentence else len(self.text)
        end = max(end or _end(syntax.STRAY, self.text, self.at), self.at + 1)
        self.past_skills = self.past_skills or bool(GEAR_WORD.search(self.text, self.at, end))
        self.stray, self.at = (self.stray[0] if self.stray else self.at, end), end
        return True

    def _end_stray(self) -> None:
        if self.stray and (text := self.text[slice(*self.stray)].strip()).strip("()[] ."):
            self.pieces.append(
                Piece("text", self.line, text, "gear" * self.gear, column=self.stray[0])
            )
        self.stray = None

    def _take(self, role: Role, end: int, key: str = "", **more: Any) -> Piece:
        self._end_stray()
        piece = Piece(
            role,
            self.line,
            self.text[self.at : end],
            key,
            column=self.at,
            brackets=self.brackets,
            **more,
        )
        self.pieces.append(piece)
        self.at = end
        return piece

    def _field(self) -> bool:
        text, at = self.text, self.at
        if (paired := syntax.PAIRED.match(text, at)) and paired["labels"].count("/") == paired[
            "values"
        ].count("/"):
            self._end_stray()
            for label, value in zip(
                paired["labels"].split("/"), paired["values"].split("/"), strict=True
            ):
                role: Role = "field" if label.strip().lower().startswith("cp") else "text"
                words = f"{label.strip()}: {value.strip()}"
                self.pieces.append(
                    Piece(role, self.line, words, "cp", value_of("cp", value), column=at)
                )
            self.at = paired.end()
            return True
        if (last := syntax.CP_LAST.match(text, at)) and not self.gear:
            return bool(self._take("field", last.end(), "cp", value=value_of("cp", last[1])))
        if not (label := syntax.FIELD.match(text, at)) or not (
            lead := syntax.LEAD.match(text, label.end())
        ):
            return False
        key, start = label.lastgroup or "", lead.end()
        if key in ("cp", "health", "initiative"):
            if not (number := syntax.AMOUNT.match(text, start)):
                return False
            words, end = number[2] if number[2] and key == "health" else number[1], number.end()
            if number[2] and key != "health":
                self.pieces.append(
                    Piece("text", self.line, f"{label[0]} as written: {number[0]}", column=at)
                )
        elif not (lead["mark"] or "\t" in lead[0]) or (self.gear and (self.line.bullet or at)):
            return False
        else:
            end = (
                len(text)
                if key in ("trait", "maximums") and not at
                else _end(syntax.TEXT, text, start)
            )
            words = text[start:end].strip(" \t,")
            words = words.rstrip('"') if words.count('"') % 2 else words
        if (value := value_of(key, words)) is None:
            return False
        self._take("field", end, key, value=value)
        return True

    def _heading(self) -> bool:
        text, at = self.text, self.at
        if found := syntax.LIST.match(text, at):
            if self.gear and at:
                return False
            self._take("list", found.end(), found.lastgroup or "")
            self.gear = False
        elif found := syntax.SECTION.match(text, at):
            if not at and text.lower().rstrip(":") == "notes":
                self._take("list", found.end(), "notes")
            else:
                self._end_stray()
                self._pass(found.end())
            self.gear = True
        elif found := syntax.OTHER.match(text, at):
            near = syntax.STRAY.match(text, found.end(), found.end() + 200)
            end = found.end() if found[0][-1].isdigit() or not near else near.end()
            label = syntax.NEXT_LABEL.search(text, found.end(), end)
            self._end_stray()
            self._pass(label.start() if label else end)
            self.past_skills = True
        return bool(found)

    def _dice(self) -> bool:
        text, at = self.text, self.at
        if found := syntax.ALL.match(text, at):
            self._take("all", found.end(), dice=dice_of(found["all"]))
            self.gear = False
            return True
        if (not at or text[at - 2 : at] == ". ") and self._title():
            return True
        under = syntax.UNDER.match(text, at)
        entry = syntax.DICE_FIRST.match(text, at) or syntax.ENTRY.match(text, at)
        if under and entry and entry.end("name") > under.end("name") and entry.start("name") == at:
            rest = parse_name(text[under.end("name") : entry.end("name")])
            if (
                rest.whole
                and not rest.marks
                and not attribute_name(rest.whole.strip("()"))
                and not self.gear
            ):
                return self._under(under)
        return bool(entry and self._entry(entry))

    def _title(self) -> bool:
        found = syntax.TITLE.match(self.text, self.at)
        if (
            not found
            or has_dice(title := found["title"])
            or attribute_name(title)
            or usual_attribute(title)
        ):
            return False
        stats = len(syntax.STATS.findall(self.text, found.end(), found.end() + 400))
        first = attribute_name(found["start"].split()[0])
        plain_start = (
            found["mark"]
            and first in (*ATTRIBUTES, "Agility", "Might")
            and not GEAR_WORD.search(title)
        )
        if first in FORCE_ATTRIBUTES or not (stats > 2 or not first or plain_start):
            return False
        self._take("title", found.end(), value=title)
        self.gear = False
        return True

    def _under(self, found: re.Match[str]) -> bool:
        """An attribute's name with no dice, which heads its skills."""
        name = parse_name(found["name"])
        self._take("entry", found.end(), attribute_name(name.whole) or "", name=name)
        self.brackets += found[0].endswith("(")
        return True

    def _bare(self) -> bool:
        """A line that is only an attribute's or a usual skill's name."""
        if self.at or len(self.text) > 40:
            return False
        if (under := syntax.UNDER.fullmatch(self.text)) and (not self.gear or self.line.heading):
            self.gear = False
            return self._under(under)
        name = parse_name(self.text)
        if (
            self.gear
            or name.skill
            or not usual_attribute(name.own)
            or any(map(str.isdigit, self.text))
        ):
            return False
        return bool(self._take("entry", len(self.text), name=name))

    def _entry(self, found: re.Match[str], *, trusted: bool = False) -> bool:
        text, end, groups = self.text, found.end(), found.groupdict()
        held, name = groups.get("held"), parse_name(found["name"])
        dice = dice_of(found["dice"] or held or found["tight"])
        attribute = attribute_name(name.whole) or (
            name.attribute if attribute_name(name.own) else ""
        )
        attribute = attribute or self._opening(name)
        known = bool(trusted or attribute or name.usual or name.marks or is_literal(name.own))
        if (
            not dice
            or not name.own
            or (attribute and dice.sign in ("+", "-") and not _dash(dice, self.gear))
        ):
            return False
        if not known and (
            not syntax.could_be_a_skill(name, found) or (held and not self.held_codes)
        ):
            return False
        if held and self.past_skills and syntax.ALSO_GEAR.match(name.whole):
            return False
        ended = syntax.ENDED.match(text, end)
        following = None if ended else syntax.ENTRY.match(text, _end(syntax.BETWEEN, text, end))
        prose = not ended and (not following or syntax.PROSE_START.match(following["name"]))
        if (
            syntax.EFFECT.match(text, end)
            and not (following and not prose and ":" in following["gap"])
        ) or (
            prose
            and (not known or dice.sign or self.gear)
            and not syntax.FIELD.match(text, end + 1)
        ):
            return False
        if self.gear and not self._ends_gear(name, attribute, dice, end):
            return False
        piece = self._take("entry", end, attribute, name=name, dice=dice)
        self.gear = False
        self.first = self.first or name.whole
        if attribute:
            self.held_codes, self.past_skills, self.in_force = (
                bool(held),
                False,
                attribute in FORCE_ATTRIBUTES,
            )
        if not piece.column and (attribute or name.usual):
            self.parent_depth = (
                None if attribute and attribute not in FORCE_ATTRIBUTES else self.line.depth
            )
        self._asides(piece)
        return True

    def _opening(self, name: Name) -> str:
        """An unknown word in capitals that opens the first sheet is an attribute, and so opens the others too."""
        word = name.whole
        shouted = (
            word.isupper()
            and word.isalpha()
            and len(word) > 3
            and not (name.usual or name.marks or self.at)
        )
        return (
            word.capitalize()
            if shouted and self.first in ("", word) and not GEAR_WORD.search(word)
            else ""
        )

    def _ends_gear(self, name: Name, attribute: str, dice: Dice, end: int) -> bool:
        """Whether an entry among gear is the sheet going on: an attribute, or a skill after one line of gear."""
        if self.text[end : end + 1] == ")":
            return False
        if attribute or name.marks & {"attribute", "force-attribute"}:
            return not self.at or attribute in FORCE_ATTRIBUTES
        is_skill = name.usual and not syntax.ALSO_GEAR.match(name.whole) and not dice.sign
        return bool(is_skill and self.may_resume and not self.at)

    def _asides(self, piece: Piece) -> None:
        """Read the brackets after an entry: a mark, a maximum, the GM's numbers, a remark, or the things under it."""
        assert piece.name and piece.dice
        while aside := syntax.ASIDE.match(self.text, self.at):
            inside, dice = aside[1].strip(), dice_of(aside[1])
            marked = parse_name(f"{piece.name.whole} ({inside})")
            if marked.marks or (marked.attribute and not piece.key):
                if marked.whole != piece.name.whole or not syntax.ENDED.match(
                    self.text, aside.end()
                ):
                    break
                piece.name = replace(marked, marks=marked.marks | piece.name.marks)
            elif (
                piece.key
                and (most := syntax.MAXIMUM.fullmatch(inside))
                and (dice := dice_of(most[1]))
            ):
                piece.most = dice.pips
            elif piece.key and dice and dice.most is not None:
                piece.most = dice.most
            elif extras := extras_of(inside):
                piece.extras = extras
            elif dice and bool(dice.sign) != bool(piece.dice.sign) and not piece.key:
                piece.dice = piece.dice if dice.sign else dice
            elif syntax.opens_a_list(self.text, aside.start(1)):
                break
            else:
                self.pieces.append(
                    Piece(
                        "text", self.line, f"On {piece.name.own}: {inside}", "aside", column=self.at
                    )
                )
            self.at = aside.end()
        if change := syntax.CHANGE.match(self.text, self.at):
            self.pieces.append(
                Piece(
                    "text", self.line, f"On {piece.name.own}:{change[0]}", "aside", column=self.at
                )
            )
            self.at = change.end()
        opening = syntax.OPENING.match(self.text, self.at)
        if opening and syntax.opens_a_list(self.text, opening.end()):
            self.at, self.brackets = opening.end(), self.brackets + 1
        elif not piece.key and self.text[self.at : self.at + 1] == ":":
            piece.value = "specializations follow"


def _end(stretch: re.Pattern[str], text: str, at: int) -> int:
    found = stretch.match(text, at)
    return found.end() if found else at


def _dash(dice: Dice, gear: bool) -> bool:
    """Whether the minus in `Dexterity -3D` only parts the name from its dice. A penalty is 1D, or among gear."""
    return dice.sign == "-" and dice.pips > 3 and not gear


def pieces_of(lines: Iterable[Line]) -> Iterator[Piece]:
    """The pieces of some lines, in order."""
    scanner = _Scanner()
    for line in lines:
        yield from scanner.scan(line)
