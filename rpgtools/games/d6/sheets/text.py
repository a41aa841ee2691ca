"""The reader of text: it gives each piece of a block its place on the sheet."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from ....core.numbers import counted
from ..code import Code
from ..sheet import ATTRIBUTES, FORCE_ATTRIBUTES, Kind
from .blocks import TITLE_PARTS, Block, blocks_of, heading_block
from .draft import Draft, Drafts, Node, key_of
from .lines import Line, lines_of
from .literals import is_literal, revealed
from .names import Name
from .scan import Piece, pieces_of
from .syntax import ALSO_GEAR
from .usual import skill_key
from .words import GEAR_WORD, Dice, recased
from .wrapping import unwrapped

_MOST_CHOICES = 200
_NUMBERING = re.compile(r"^[A-Z\d]{1,2}(?:\.\d{1,2}){1,3}\.? (?:[–—-] )?(?=\S)")
_ABBREVIATED = re.compile(r"\b(?:[JS]r|[A-Z])\.$")


def _note(piece: Piece) -> str:
    whole = piece.line.bullet and piece.text == piece.line.text and not is_literal(piece.text)
    return revealed(f"{piece.line.bullet} {piece.text}" if whole else piece.text)


def _spelled(piece: Piece, name: str) -> str:
    """A name as the sheet will have it. A list's own `- name: dice` lines keep their letter case."""
    listed = piece.line.bullet and not piece.column and ":" in piece.text
    return revealed(name if listed or is_literal(name) else recased(name))


class _Placer:
    """Fills in one draft: first the attributes, so that a skill can go under one that comes later."""

    def __init__(self, block: Block, draft: Draft) -> None:
        self.block, self.draft = block, draft
        self.entries = [
            piece for piece in block.pieces if piece.role == "entry" and piece is not block.title
        ]
        self.heads: dict[int, Node] = {}
        self.last_head: Piece | None = None
        self.by_table = any(piece.role == "all" for piece in block.pieces)
        self.relative = any(piece.dice and piece.dice.sign == "+" for piece in self.entries)
        self.row: list[tuple[Piece, Node]] = []
        self.stack: list[tuple[tuple[int, int], Piece, Node]] = []
        self.previous: Piece | None = None
        self.skill: Node | None = None
        self.listing = ""
        self.lists = sum(piece.role == "list" and piece.key == "skills" for piece in block.pieces)
        self.adrift = self.past_heads = self.attributes_first = self.shouting = self.indented = (
            self.doubted
        ) = False
        keys = {piece.key for piece in self.entries} - {"", *FORCE_ATTRIBUTES}
        self.all_six = self.by_table or keys >= set(ATTRIBUTES)
        # Whether skills are indented beneath their attribute; and whether, besides, the attributes are another game's.
        self.nested = any(
            one.key and other.line.depth > one.line.depth for one, other in pairwise(self.entries)
        )
        self.foreign = self.nested and not keys <= set(ATTRIBUTES)

    def _head_kind(self, piece: Piece, last: Piece | None, following: Piece | None) -> Kind | None:
        """The kind of attribute that an entry is, if it is one: by its mark, its name or how it is set."""
        assert piece.name
        name, line = piece.name, piece.line
        if marked := name.marks & {"attribute", "force-attribute"}:
            return min(marked)
        if piece.key in ATTRIBUTES:
            return "attribute"
        deeper = bool(
            last
            and line is not last.line
            and line.depth > last.line.depth
            and not last.line.heading
        )
        if piece.key in FORCE_ATTRIBUTES:
            return "force-attribute"
        capitals = bool(last and last.name and last.name.whole.isupper())
        shouted = (
            name.whole.isupper()
            and name.whole.isalpha()
            and len(name.whole) > 3
            and not self.shouting
        )
        level = bool(last and line is not last.line and line.depth == last.line.depth)
        skill_like = (
            name.skill
            or name.marks
            or (name.usual and not ((shouted and capitals) or (level and self.foreign)))
        )
        if not piece.dice or piece.dice.sign == "+" or piece.brackets or skill_like:
            return None if piece.dice or not piece.key else "attribute"
        if piece.key:
            alike = name.whole.isupper() or not (
                capitals or (name.whole.islower() and last and last.text[0].isupper())
            )
            skill = (
                piece.key == "Charm" and last and last.key in ("Charisma", "Presence", "Perception")
            )
            return (
                "attribute"
                if alike and not deeper and not (skill and not name.whole.isupper())
                else None
            )
        if deeper or is_literal(name.whole) or GEAR_WORD.search(name.whole):
            return None
        if piece.column:  # along a line, only capitals set an attribute apart, and a specialization may have them too
            return "attribute" if shouted and capitals and not self.all_six else None
        parent = following and following.line.depth > line.depth and not following.key
        alike = not last or (
            level and (self.indented or self.foreign or (self.nested and bool(parent)))
        )
        return (
            "attribute"
            if (shouted and (capitals or not last))
            or (alike and (parent or last))
            or piece.dice.most
            else None
        )

    def _attributes(self) -> None:
        draft, entries = self.draft, self.entries
        usual = [piece for piece in entries if piece.name and piece.name.usual and piece.dice]
        self.shouting = 2 * sum(
            bool(piece.name and piece.name.whole.isupper()) for piece in usual
        ) > len(usual)
        has_skills = any(
            not piece.key and piece.dice and piece.dice.most is None for piece in entries
        ) and bool(usual)
        own_codes = any(piece.key and piece.dice and piece.dice.most is None for piece in entries)
        last: Piece | None = None
        with_dice = {piece.key for piece in entries if piece.dice}
        for piece, following in zip(entries, [*entries[1:], None], strict=False):
            assert piece.name
            kind = self._head_kind(piece, last, following)
            if not kind or not (
                piece.dice or piece.key in with_dice or (self.by_table and piece.key in ATTRIBUTES)
            ):
                self.indented = self.indented or bool(
                    last and not last.key and piece.line.depth > last.line.depth
                )
                continue
            own = piece.name.whole
            name = piece.key or revealed(
                own.capitalize() if own.isupper() and not piece.name.marks else own
            )
            dice, last = piece.dice, piece
            most = dice.most if dice and dice.most is not None else piece.most
            if most is not None:
                draft.maximums.setdefault(name, Code(most))
            if dice and dice.most is not None and (own_codes or not has_skills):
                self.heads[id(piece)] = Node(name, kind)
                continue
            node = self.heads[id(piece)] = draft.attribute(
                name, dice and Dice(dice.pips), kind, _note(piece)
            )
            node.extras.update(piece.extras)
            if kind == "attribute":
                self.last_head = piece
        for piece in self.block.pieces:
            if piece.role == "all" and piece.dice:
                draft.all_attributes(piece.dice)

    def _find_layout(self) -> None:
        """See whether all the attributes come before all the skills, so that position says nothing."""
        first = next(
            (at for at, piece in enumerate(self.entries) if id(piece) not in self.heads),
            len(self.entries),
        )
        heads = [
            piece for piece in self.entries[:first] if self.heads[id(piece)].kind == "attribute"
        ]
        if heads[1:] and heads[-1] is self.last_head:
            self.attributes_first = True
            last = self.heads[id(heads[-1])]
            for piece in self.entries[first:]:
                if id(piece) in self.heads:
                    break
                if (
                    piece.name
                    and not piece.brackets
                    and self.draft.named(piece.name.usual) not in (None, last)
                ):
                    self.by_table = (
                        self.by_table or piece.line.depth <= self.entries[first].line.depth
                    )

    def place(self) -> None:
        self._attributes()
        self._find_layout()
        draft, pieces = self.draft, self.block.pieces
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            if piece is self.block.title and piece.role != "field":
                self._title(piece.value or piece.text)
            elif piece.role == "field":
                self.adrift = self.past_heads
                if not draft.set(piece.key, piece.value):
                    draft.notes.append(_note(piece))
            elif piece.role == "list":
                self.listing = piece.key
                if piece.key != "specialization":
                    self.stack.clear()
            elif id(piece) in self.heads:
                self._head(piece)
            elif piece.role == "entry":
                heads_something = following and following.role == "entry" and not following.key
                if piece.dice or (following and heads_something and _leads(piece, following)):
                    self._entry(piece)
                else:
                    draft.notes.append(_note(piece))
            elif piece.role in ("text", "title"):
                self.adrift = self.adrift or (
                    self.past_heads and bool(_LABELLED.match(piece.text)) and piece.key != "aside"
                )
                draft.notes.append(_note(piece))
        if logged := sum(piece.role == "log" for piece in pieces):
            draft.remarks.append(
                f"A session's log, of {counted(logged, 'line')}, is no part of the sheet and is left out."
            )

    def _title(self, text: str) -> None:
        text = (
            text if is_literal(text) else _NUMBERING.sub("", text.strip(":, ").rstrip("-=~–— "), 1)
        )
        name, *rest = TITLE_PARTS.split(text, 1)
        name = (
            name.strip().removesuffix(".")
            if name.count(".") == 1 and not _ABBREVIATED.search(name)
            else name.strip()
        )
        self.draft.fields.setdefault("name", revealed(name))
        if about := "".join(rest).strip(" ,"):
            species = re.fullmatch(r"([^()]+) \(([^()]+)\)", about)
            if species and not any(piece.key == "species" for piece in self.block.pieces):
                self.draft.set("species", revealed(species[2]))
                about = species[1]
            about = revealed(about[1:-1] if about[0] + about[-1] == "()" else about)
            self.draft.notes.append(
                about if about.endswith(".") or len(about) > 40 else f"Type: {about}"
            )

    def _head(self, piece: Piece) -> None:
        node = self.heads[id(piece)]
        beside = self.row and self.previous is self.row[-1][0] and self.previous.line is piece.line
        self.row = [*self.row[-5:], (piece, node)] if beside else [(piece, node)]
        self.past_heads = self.past_heads or piece is self.last_head
        self.stack.clear()
        self.previous, self.skill, self.listing, self.adrift = piece, None, "", False

    def _level(self, piece: Piece) -> tuple[int, int]:
        """How deep an entry stands: by its line, then by its brackets. Entries that share a line share its depth."""
        line, previous = piece.line, self.previous
        if previous and previous.line is line:
            depth = (
                self.stack[-1][0][0]
                if self.stack and id(previous) not in self.heads
                else line.depth + piece.column
            )
            return depth, piece.brackets
        return line.depth, piece.brackets

    def _above(self, piece: Piece, name: Name, level: tuple[int, int]) -> Node | None:
        """The skill or power that an entry is set beneath."""
        previous = self.previous
        if previous and previous.line is piece.line and previous.value and not name.usual:
            return self.skill
        while self.stack and self.stack[-1][0] >= level:
            self.stack.pop()
        while self.stack and self.stack[-1][2].kind == "specialization":
            self.stack.pop()
        if not self.stack:
            return None
        (depth, _), above, node = self.stack[-1]
        ragged = (
            not piece.line.bullet
            and not piece.brackets
            and (above.column > 0 or level[0] - depth < 2)
        )
        if (
            node.kind != "power"
            and ("advanced" in name.marks or (name.usual and ragged))
            and not name.skill
        ):
            return None
        return node

    def _attribute_of(self, piece: Piece, name: Name, skill: str) -> Node | None:
        draft = self.draft
        if stated := draft.named(name.attribute):
            return stated
        head, node = self.row[-1] if self.row else (None, None)
        if not head or not node or draft.root.children.get(key_of(node.name)) is not node:
            return draft.home(skill) if draft.root.children else None
        usual = draft.named(name.usual)
        inside = bool(piece.brackets) or piece.line.depth > head.line.depth
        if node.kind == "force-attribute":
            return (
                draft.home(skill)
                if self.listing in _LISTS_OF_SKILLS or (usual and not inside)
                else node
            )
        if piece.brackets or (self.by_table and not head.dice):
            return node
        weapon = (
            name.usual == "Dexterity" and not name.skill and ALSO_GEAR.fullmatch(skill_key(skill))
        )
        listed = (
            self.by_table
            or self.attributes_first
            or self.row[1:]
            or self.listing in _LISTS_OF_SKILLS
        )
        if weapon and self.past_heads and usual not in (None, node) and not (inside or listed):
            return draft.ask_home(
                skill
            )  # `Lightsaber 5D` at the foot of a sheet is as likely the thing itself
        if (
            self.by_table
            or self.adrift
            or (self.past_heads and self.listing in _LISTS_OF_SKILLS and not self._listed())
        ):
            return draft.home(skill)
        if self.row[1:]:
            if any(usual is other for _, other in self.row):
                return usual
            if piece.line is not head.line:
                nearest = min(self.row, key=lambda pair: abs(pair[0].column - piece.column))
                return draft.home(skill, None if self.attributes_first else nearest[1])
        if self.past_heads and not name.usual and not inside and not is_literal(name.own):
            if (
                GEAR_WORD.search(name.whole)
                and not name.skill
                and "repair" not in name.whole.lower()
            ):
                return draft.home(skill)
            if self.attributes_first:
                return draft.home(skill, None if self.row[1:] else node)
        return node

    def _listed(self) -> bool:
        """Whether each attribute has a list of skills of its own, rather than one list following them all."""
        return self.listing == "skills" and not self.attributes_first and self.lists > 1

    def _entry(self, piece: Piece) -> None:
        draft, name, dice, source = self.draft, piece.name, piece.dice, _note(piece)
        assert name
        if dice and dice.most is not None:
            draft.notes.append(source)
            return
        if dice and dice.sign == "-" and not self.relative:
            dice = replace(dice, sign="")
        level = self._level(piece)
        above = self._above(piece, name, level)
        advanced = "advanced" in name.marks or self.listing == "advanced"
        own = name.own
        names_its_skill = name.skill and (
            name.usual or (above and skill_key(name.skill) == skill_key(above.name))
        )
        if above and (above.kind == "power" or not names_its_skill):
            own = name.whole
        elif name.skill and not (
            self.row and self.row[-1][1].kind == "force-attribute" and not name.usual
        ):
            above = self._skill(piece, name, advanced)
        elif "specialization" in name.marks and self.skill and self.listing != "specialization":
            above = self.skill
        elif "specialization" in name.marks or (
            self.listing == "specialization" and not name.usual
        ):
            skills = [
                node for node, _ in zip(draft.skills.values(), range(_MOST_CHOICES), strict=False)
            ]
            above = draft.skill_for(
                _spelled(piece, own), skills, None if self.past_heads else self.skill
            )
        else:
            own, above = name.whole, self._attribute_of(piece, name, _spelled(piece, name.whole))
        self.previous = piece
        if not above:
            draft.notes.append(source)
            self.skill = None
            return
        node = draft.beneath(above, _spelled(piece, own), dice, source, advanced=advanced)
        node.extras.update(piece.extras)
        if (
            node.kind == "skill"
            and not self.doubted
            and self._could_be_attribute(piece, name, above)
        ):
            self.doubted = True
            draft.remarks.append(
                f"{node.name} is read as a skill under {above.name}. "
                "If it is an attribute, indent each attribute's skills beneath it."
            )
        self.skill = above if node.kind == "specialization" else node
        self.stack.append((level, piece, node))

    def _could_be_attribute(self, piece: Piece, name: Name, above: Node) -> bool:
        """Whether, in a game with other attributes, an unknown name is set just like its attribute and is no higher."""
        if (
            above.name in ATTRIBUTES
            or not (self.row and piece.dice and above.dice)
            or name.usual
            or name.marks
        ):
            return False
        head = self.row[-1][0]
        alike = piece.line.depth == head.line.depth and not (
            piece.brackets or piece.column or piece.dice.sign
        )
        cased = (
            name.whole[:1].isupper()
            and bool(head.name)
            and head.text[:3].isupper() == piece.text[:3].isupper()
        )
        return alike and cased and piece.dice.pips <= above.dice.pips

    def _skill(self, piece: Piece, name: Name, advanced: bool) -> Node | None:
        """The skill of `Blaster: heavy pistol`, written in at its attribute's code if the sheet lacks it."""
        skill = _spelled(piece, name.skill)
        nearby = self.row[-1][1].children.get(key_of(skill)) if self.row else None
        if known := nearby or self.draft.skills.get(skill_key(skill)):
            return known
        attribute = self._attribute_of(piece, name, skill)
        return attribute and self.draft.beneath(attribute, skill, None, "", advanced=advanced)


_LISTS_OF_SKILLS = ("skills", "advanced", "specialization")
_LABELLED = re.compile(r"[^:]{1,30}:|move\b", re.IGNORECASE)


def _leads(piece: Piece, following: Piece) -> bool:
    """Whether a skill with no dice is followed by a specialization of its own."""
    marked = following.name is not None and "specialization" in following.name.marks
    return following.line.depth > piece.line.depth or marked


def _unwrapped(text: str) -> Iterator[Line]:
    return unwrapped(lines_of(text))


def read_heading(text: str, draft: Draft) -> None:
    """Read the name and the fields in the lines above a table."""
    _Placer(heading_block(list(pieces_of(_unwrapped(text)))), draft).place()


def read_lines(lines: Iterable[Line], into: Drafts) -> None:
    """Read every character and species in lines that no margin has broken."""
    for block in blocks_of(list(pieces_of(lines))):
        into.unread += [_note(piece) for piece in block.preamble if piece.role != "list"]
        _Placer(block, into.new()).place()


def read_text(text: str, into: Drafts) -> None:
    """Read every character and species in decoded text."""
    read_lines(_unwrapped(text), into)
