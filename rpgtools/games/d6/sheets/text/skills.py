"""Where each skill, specialization and power of a block goes.

Position decides first: an entry goes beneath the one that it is indented or bracketed under, or
else under the attribute before it. Where position says nothing, the usual attribute does, and
failing that the GM is asked.
"""

from itertools import islice

from ..draft import Draft
from ..literals import is_literal, revealed
from ..node import Node
from ..usual import skill_key
from ..words import ALSO_GEAR, GEAR_WORD, recased
from .pieces import Piece

_MOST_CHOICES = 200
_LISTS_OF_SKILLS = ("skills", "advanced", "specialization")

_Level = tuple[int, int]
"""How deep an entry stands: by its line, then by its brackets."""


def _spelled(piece: Piece, name: str) -> str:
    """A name as the sheet will have it. A list's `- name: dice` lines keep their letter case."""
    if piece.line.bullet and not piece.column and ":" in piece.text:
        return revealed(name)
    return recased(name)


class Placer:
    """Places entry after entry, once the attributes are in the draft.

    Attributes:
        heads: The entries that are attributes, each with its node; None if it has no dice.
        attributes_first: All the attributes come before all the skills.
        by_usual: Position says nothing at all, so each skill goes under its usual attribute.
        row: The latest attribute, with those that stand beside it on its line.
        plain_home: That attribute, if it stands alone and another is to come, so that position is
            beyond doubt.
        stack: The entries that the next one could stand beneath.
        listing: The heading, such as Skills, that has come since the latest attribute.
        past_heads: The last attribute has gone by.
        adrift: So has a label such as Move, which parts it from any skills that follow.
    """

    def __init__(self, heads: dict[Piece, Node | None], draft: Draft) -> None:
        self.heads, self.draft = heads, draft
        attributes = [piece for piece, node in heads.items() if node and node.kind == "attribute"]
        self.last_head = attributes[-1] if attributes else None
        self.attributes_first = self.by_usual = self.past_heads = self.adrift = False
        self.row: list[Piece] = []
        self.stack: list[tuple[_Level, Piece, Node]] = []
        self.previous: Piece | None = None
        self.skill: Node | None = None
        self.plain_home: Node | None = None
        self.listing, self.lists = "", 0

    def find_layout(self, entries: list[Piece], all_stats: bool) -> None:
        """See whether position says anything about the skills' attributes."""
        heads = self.heads
        first = next((at for at, piece in enumerate(entries) if piece not in heads), len(entries))
        listed = [piece for piece in entries[:first] if heads[piece] is not None]
        self.by_usual = all_stats
        self.attributes_first = self.last_head in listed[1:]
        if not self.attributes_first or not self.last_head:
            return
        for piece in entries[first:]:
            if piece in heads:
                break
            elsewhere = self.draft.named(piece.name.usual) not in (None, heads[self.last_head])
            if elsewhere and not piece.brackets and piece.line.depth <= entries[first].line.depth:
                self.by_usual = True

    def pass_attribute(self, piece: Piece) -> None:
        """Take note of an attribute, which heads what follows."""
        if self.row and self.previous is self.row[-1] and self.row[-1].line is piece.line:
            self.row = [*self.row[-5:], piece]
        else:
            self.row = [piece]
        if piece is self.last_head:
            self.past_heads = True
        node, alone = self.heads[piece], len(self.row) == 1
        is_plain = alone and not (self.past_heads or self.by_usual)
        self.plain_home = node if node and node.kind == "attribute" and is_plain else None
        self.stack.clear()
        self.previous, self.skill, self.listing, self.adrift = piece, None, "", False

    def pass_heading(self, piece: Piece) -> None:
        """Take note of a heading such as Skills."""
        self.listing = piece.key
        if piece.key == "skills":
            self.lists += 1
        if piece.key != "specialization":
            self.stack.clear()

    def pass_label(self) -> None:
        """Take note of a label such as Move."""
        self.adrift = self.past_heads

    def place(self, piece: Piece) -> None:
        """Write an entry in, or else leave it as a note."""
        draft, name, dice = self.draft, piece.name, piece.dice
        level = self._level(piece)
        advanced = "advanced" in name.marks or self.listing == "advanced"
        above = self._above(piece, level) if self.stack else None
        if above or name.skill or name.marks or name.attribute or self.listing:
            parent, own = self._parent(piece, above, advanced)
        else:
            parent, own = self.plain_home or self._attribute(piece, name.whole), name.whole
        own = _spelled(piece, own)
        self.previous = piece
        if not parent:
            draft.leave_out(own, dice, piece.note, _spelled(piece, name.skill))
            self.skill = None
            return
        notes = len(draft.notes)
        node = draft.beneath(parent, own, dice, piece.text, advanced=advanced)
        if len(draft.notes) == notes:
            draft.used.append(draft.lines)
        if piece.extras:
            node.extras = {**node.extras, **piece.extras}
        self.skill = parent if node.kind == "specialization" else node
        if node.kind != "specialization" or name.skill:
            self.stack.append((level, piece, self.skill))

    def _level(self, piece: Piece) -> _Level:
        """Entries that share a line share a depth: that of the first skill on it."""
        line, previous = piece.line, self.previous
        if not previous or previous.line is not line:
            return line.depth, piece.brackets
        if self.stack and previous not in self.heads:
            return self.stack[-1][0][0], piece.brackets
        return line.depth + piece.column, piece.brackets

    def _above(self, piece: Piece, level: _Level) -> Node | None:
        """The skill or power that an entry is set beneath."""
        name, previous, stack = piece.name, self.previous, self.stack
        if previous and previous.value and previous.line is piece.line and not name.usual:
            return self.skill
        while stack and stack[-1][0] >= level:
            stack.pop()
        if not stack:
            return None
        (depth, _), above, node = stack[-1]
        if node.kind == "power" or name.skill:
            return node
        hangs = above.column > 0 or level[0] - depth < 2 or bool(above.name.skill)
        ragged = hangs and not (piece.line.bullet or piece.brackets)
        if "advanced" in name.marks or (name.usual and ragged):
            return None
        return node

    def _parent(self, piece: Piece, above: Node | None, advanced: bool) -> tuple[Node | None, str]:
        """What an entry goes under, and which part of its name is its own."""
        name = piece.name
        if above:
            names_it = name.skill and (name.usual or skill_key(name.skill) == skill_key(above.name))
            if above.kind == "power" or not names_it:
                return above, name.whole
        if name.skill:
            head = self.heads[self.row[-1]] if self.row else None
            if name.usual or not head or head.kind != "force-attribute":
                return self._named_skill(piece, advanced), name.own
        marked = "specialization" in name.marks
        if marked and self.skill and self.listing != "specialization":
            return self.skill, name.own
        if marked or (self.listing == "specialization" and not name.usual):
            skills = list(islice(self.draft.skills.values(), _MOST_CHOICES))
            likely = None if self.past_heads else self.skill
            return self.draft.skill_for(_spelled(piece, name.own), skills, likely), name.own
        return self._attribute(piece, name.whole), name.whole

    def _named_skill(self, piece: Piece, advanced: bool) -> Node | None:
        """The skill of `Blaster: heavy pistol`, written in with no dice if the sheet lacks it."""
        skill = _spelled(piece, piece.name.skill)
        head = self.heads[self.row[-1]] if self.row else None
        nearby = head.children.get(skill.casefold()) if head else None
        if known := nearby or self.draft.skills.get(skill_key(skill)):
            return known
        attribute = self._attribute(piece, piece.name.skill)
        return attribute and self.draft.beneath(attribute, skill, None, "", advanced=advanced)

    def _attribute(self, piece: Piece, written: str) -> Node | None:
        """The attribute of a skill."""
        draft, name = self.draft, piece.name
        if name.attribute and (stated := draft.named(name.attribute)):
            return stated
        if self.plain_home:
            return self.plain_home
        node = self.heads[self.row[-1]] if self.row else None
        skill = _spelled(piece, written)
        if not node:
            return draft.home(skill) if draft.root.children else None
        head, usual = self.row[-1], draft.named(name.usual)
        inside = bool(piece.brackets) or piece.line.depth > head.line.depth
        listed = self.listing in _LISTS_OF_SKILLS
        if node.kind == "force-attribute":
            return draft.home(skill) if listed or (usual and not inside) else node
        if piece.brackets or (self.by_usual and not head.dice):
            return node
        if self.by_usual:
            return draft.home(skill)
        if self.past_heads and usual not in (None, node) and not (inside or listed):
            # `Lightsaber 5D` at the foot of a sheet is as likely the thing itself.
            is_weapon = name.usual == "Dexterity" and ALSO_GEAR.fullmatch(skill_key(skill))
            if is_weapon and not (name.skill or self.attributes_first or len(self.row) > 1):
                return draft.ask_home(skill)
        if self.adrift or (self.past_heads and listed and not self._has_a_list_each()):
            return draft.home(skill)
        if len(self.row) > 1 and (self.attributes_first or piece.line is not head.line):
            if usual and any(usual is self.heads[other] for other in self.row):
                return usual
            if piece.line is not head.line:
                nearest = min(self.row, key=lambda other: abs(other.column - piece.column))
                return draft.home(skill, None if self.attributes_first else self.heads[nearest])
        if self.past_heads and not (name.usual or inside or is_literal(name.own)):
            return self._attribute_at_the_foot(piece, skill, node)
        return node

    def _attribute_at_the_foot(self, piece: Piece, skill: str, last: Node) -> Node | None:
        """An unusual name after the last attribute may be gear, or any attribute's skill."""
        name = piece.name
        if GEAR_WORD.search(name.whole) and not name.skill and "repair" not in name.whole.lower():
            return self.draft.home(skill)
        if self.attributes_first:
            return self.draft.home(skill, last if len(self.row) == 1 else None)
        return last

    def _has_a_list_each(self) -> bool:
        """Whether each attribute has its own list of skills, rather than one following them all."""
        return self.listing == "skills" and self.lists > 1 and not self.attributes_first
