"""Lists as people type them: headings, then names, with Skills by their Attribute."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ....core.errors import BadInput
from ....reading.text import plain
from ..lists import Attribute, Faction, Trait
from .collector import Collector
from .gifts import is_gift, read_gifts
from .words import (
    SKILLS,
    STARS,
    TIERS,
    Section,
    column_of,
    section_of,
    split_list,
    split_note,
    tier_of,
    unmarked,
)

_BULLET = re.compile(r"(?:[-*+>] +|[•·▪◦‣–—] *|\d{1,3}[.)] +|\[\*\] *)")
_NO_SUCH_LIST = "This heading names none of the lists."


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    depth: int
    heading: bool
    bulleted: bool
    rank: int  # of a Markdown heading, or 0


def _line(number: int, raw: str) -> _Line:
    text = raw.strip()
    bullet = _BULLET.match(text)
    indent = raw.removesuffix(raw.lstrip())
    depth = 2 * len(indent.expandtabs(4))
    if bullet:  # it counts for half a space
        depth, text = depth + 1, text[bullet.end() :]
    bare = re.sub(" +", " ", unmarked(text).strip("#= |,;\t"))
    heading, rank = text[:1] in "#=" or bare.endswith(":"), len(text) - len(text.lstrip("#"))
    return _Line(number, bare.removesuffix(":").strip(), depth, heading, bool(bullet), rank)


def _heading(line: _Line) -> Section | None:
    """The section that a line opens, as in `Primary Skills (40 points)` or `Factions: Navy`."""
    return section_of(re.sub(r"\(\d+[^()]*\)$", "", split_note(line.text)[0]))


def _with_details(line: _Line, details: Sequence[_Line]) -> _Line:
    """An entry's line, with the lines that stand under it run on."""
    if not details:
        return line
    mark = "; " if split_note(line.text)[1] else ": "
    return replace(line, text=line.text + mark + "; ".join(detail.text for detail in details))


class Outline:
    """Reads line by line, remembering the heading and the Attribute that it is under."""

    def __init__(self, found: Collector, section: Section | None) -> None:
        self._found, self.section = found, section
        # The line that names the Attribute, unless no Skill comes to prove it more than a title.
        self._above: _Line | None = None
        # Whether Primary and Secondary are headings under each Attribute, rather than over them.
        self._nested = False
        self._rank = 0  # of the section's heading

    def read(self, raw: Sequence[tuple[int, str]]) -> None:
        """Take in numbered lines."""
        parsed = (_line(number, text) for number, text in raw)
        lines = deque(line for line in parsed if plain(line.text))
        while lines:
            line = lines.popleft()
            numbers = [line.number]
            if self.section not in (None, "attribute", *SKILLS) and not _heading(line):
                if self._opens_another_list(line):
                    self.section = None
                    self._found.leave_out(numbers, line.text, _NO_SUCH_LIST)
                    continue
                details = []
                while lines and self._is_detail(lines[0], line):
                    details.append(lines.popleft())
                numbers += [detail.number for detail in details]
                line = _with_details(line, details)
            with self._found.reading_lines(numbers, line.text):
                self._read(line, lines[0] if lines else None)
        self._leave_attribute()

    def _is_detail(self, line: _Line, of: _Line) -> bool:
        return line.depth > of.depth or (self.section == "planet" and is_gift(line.text))

    def _opens_another_list(self, line: _Line) -> bool:
        """Whether this heads something that the lists do not hold, such as equipment."""
        return 0 < line.rank <= self._rank or column_of(split_note(line.text)[0]) == "equipment"

    @property
    def _proven(self) -> bool:
        return bool(self._above and self._found.known_attribute(self._above.text))

    def _leave_attribute(self) -> None:
        if self._above and not self._proven:
            self._found.leave_out(
                [self._above.number], self._above.text, "This heading has no Skills of its own."
            )
            self._nested = False
        self._above = None

    def _read(self, line: _Line, following: _Line | None) -> None:
        tail = split_note(line.text)[1]
        if section := _heading(line):
            self._nested = (
                section in TIERS and bool(self._above) and (self._nested or self.section == "skill")
            )
            if not self._nested:
                self._leave_attribute()
            self.section, self._rank = section, line.rank
            if tail:
                self._entries(replace(line, text=tail), listed=True)
        elif plain(line.text) == "name":
            return
        elif not tail and self._names_attribute(line, following):
            self._leave_attribute()
            self._above = line
            if self.section == "attribute":
                self._found.add(Attribute, line.text)
            elif self._nested or self.section is None:
                self.section = "skill"
        elif self.section == "attribute" and self._above and line.depth > self._above.depth:
            self._skills(line)
        elif line.heading and not tail:
            self._leave_attribute()
            self.section = None
            raise BadInput(_NO_SUCH_LIST)
        else:
            self._entries(line, listed=False)

    def _names_attribute(self, line: _Line, following: _Line | None) -> bool:
        if self.section not in (None, "attribute", *SKILLS) or len(split_list(line.text)) > 1:
            return False
        if self._found.known_attribute(line.text):
            return True
        if not following:
            return False
        if below := _heading(following):
            inner = following.depth > line.depth or line.heading or self.section is None
            return below in TIERS and (inner or (self._nested and below == "primary"))
        return line.heading or following.depth > line.depth

    def _entries(self, line: _Line, *, listed: bool) -> None:
        section, (name, note) = self.section, split_note(line.text)
        if section is None:
            raise BadInput(
                "Which list is this for? Put a heading such as “Skills” or “Planets” above it."
            )
        if section in SKILLS:
            self._skills(line)
            return
        # After a bullet, or in "Vael, the Drowned", a comma is part of the name.
        one_name = line.bulleted or re.search(", [a-z]", line.text)
        several = not note and (listed or section == "attribute" or not one_name)
        for one in self._names(line.text) if several else [name]:
            if section == "attribute":
                self._found.add(Attribute, one.removesuffix("."), note=note)
            elif section == "faction":
                self._found.add(Faction, one, note=note)
            elif section == "planet":
                self._planet(one, note)
            elif section == "augmentation" and (
                cost := re.match(r"(\d{1,3}) ?UP\b[,;.]? ?", note, re.IGNORECASE)
            ):
                self._found.add(
                    Trait, one, kind=section, price=int(cost[1]), note=note[cost.end() :]
                )
            else:
                self._found.add(Trait, one, kind=section, note=note)

    def _planet(self, name: str, note: str) -> None:
        """One planet. What is in brackets after it is part of its name, unless that is a gift."""
        bare, _, inside = name.removesuffix(")").partition("(")
        if bare and set(read_gifts(inside)) - {"note"}:
            name, note = bare, f"{inside}; {note}"
        self._found.add_planet(name, **read_gifts(note))

    def _names(self, text: str) -> list[str]:
        """The names in `A, B and C`. Only an Attribute is sure to have no "and" of its own."""
        names = split_list(text)
        if len(names) < 2:
            return names
        last = names.pop().removeprefix("and ").removeprefix("& ")
        ends = re.split(" (?:and|&) ", last, maxsplit=1)
        if len(ends) == 2 and (self.section == "attribute" or self._found.is_two_names(last)):
            return names + ends
        return [*names, last]

    def _skills(self, line: _Line) -> None:
        known, (head, tail) = self._found.known_attribute, split_note(line.text)
        parts, attribute, note = self._names(head) + self._names(tail), "", ""
        if tail and not any(map(known, parts)):
            beneath = (
                self._above
                and line.depth > self._above.depth
                and (self._proven or not self._nested)
            )
            if ":" in line.text and not beneath:
                attribute, parts = head, self._names(tail)
            elif tier_of(tail) is None:
                parts, note = [head], tail
        tier, names = dict(TIERS.get(self.section or "", {})), []
        for part in parts:
            if known(part):
                attribute = part
            elif (said := tier_of(part)) is not None:
                tier |= said
            else:
                names.append(part.removesuffix("."))
        if attribute:
            self._leave_attribute()
        elif self._above:
            attribute = self._above.text
        for name in names:
            self._skill(name, attribute, tier, note)

    def _skill(self, name: str, attribute: str, tier: dict[str, bool], note: str) -> None:
        """One Skill, perhaps with its Attribute or its sort in brackets."""
        if bracket := re.search(rf"\(([^()]*)\)([{STARS}]?)$", name):
            parts = split_list(bracket[1])
            others = [part for part in parts if tier_of(part) is None]
            if not others or (
                len(others) == 1 and (self._found.known_attribute(others[0]) or not attribute)
            ):
                name = name[: bracket.start()].strip() + bracket[2]
                if others:
                    attribute = others[0]
                for part in parts:
                    tier = tier | (tier_of(part) or {})
        self._found.add_skill(name, attribute, note=note, **tier)
