"""Writing one character's rows of a spreadsheet into a draft."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import get_args

from ....reading.text import folded, plain
from ..code import Code
from ..sheet import Kind
from .details import extras_of, value_of
from .draft import Draft
from .literals import revealed
from .names import parse_name
from .node import Node
from .usual import skill_key, usual_attribute
from .words import FIELDS, Dice, attribute_name, dice_of, misspelt_attribute, pattern

KINDS: dict[str, Kind] = {
    **{plain(kind): kind for kind in get_args(Kind)},
    "attr": "attribute",
    "stat": "attribute",
    "spec": "specialization",
    "specialisation": "specialization",
    "advancedskill": "advanced",
    "adv": "advanced",
    "forceskill": "force-attribute",
    "forcepower": "power",
}
_FIELD = pattern("|".join(f"(?P<{key}>{label})" for key, label in FIELDS.items()))
_LOG = "The rows of a session's log are no part of the sheet and are left out."


@dataclass(frozen=True)
class ItemRow:
    """A row's cells, shielded.

    Attributes:
        kind: The Kind cell for matching, and `label` that cell as it is written.
        under: The parent's name, or a path with › between its steps.
        is_headed_attribute: It fills only the Attribute column of a table that has a Skill column.
        source: The whole row, for a note.
    """

    character: str
    name: str
    kind: str
    label: str
    under: str
    dice: str
    details: str
    is_headed_attribute: bool
    source: str
    lines: Sequence[int]

    @property
    def is_attribute(self) -> bool:
        """Whether its kind, its column or its name makes it an attribute."""
        if self.kind:
            return KINDS.get(self.kind) in ("attribute", "force-attribute")
        if self.under:
            return False
        if attribute_name(self.name) or misspelt_attribute(self.name):
            return True
        return self.is_headed_attribute and not _FIELD.fullmatch(self.name)


class Spellings:
    """Gives a character's first spelling for each later one: `KEL` and `Kel.` are `Kel`."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def first(self, name: str) -> str:
        """The name as it was first written."""
        key = folded(unicodedata.normalize("NFKC", name[:200])).rstrip(".") + name[200:]
        return self._first.setdefault(key, name)


def _attribute_called(name: str) -> str:
    return attribute_name(name) or misspelt_attribute(name) or revealed(name)


def _last_step(under: str) -> str:
    return under.rpartition("›")[2].strip()


class Filler:
    """Fills in one character. Rows come in any order, so each waits until its parent is there."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.latest: dict[tuple[str, bool], Node] = {}
        self.waiting: dict[str, list[ItemRow]] = {}
        self.attribute: Node | None = None
        self.skill: Node | None = None

    def fill(self, rows: Iterable[ItemRow]) -> None:
        """Write the rows in: fields, then attributes, then what is under them."""
        items = [row for row in rows if not self._field(row)]
        for row in items:
            if row.is_attribute:
                self._attribute(row)
        ready = list(reversed(items))
        while ready:
            if node := self._item(ready.pop(), last_chance=False):
                ready += reversed(self.waiting.pop(node.name.casefold(), []))
        for rows_left in self.waiting.values():
            for row in rows_left:
                self._item(row, last_chance=True)

    def _field(self, row: ItemRow) -> bool:
        """Take a row that is no item."""
        draft, dice = self.draft, dice_of(row.dice)
        draft.lines = row.lines
        if row.kind == "log":
            if not draft.log:
                draft.remarks.append(_LOG)
            draft.log.update(row.lines)
            return True
        if row.kind == "note":
            draft.notes.append(revealed(row.details or row.name))
        elif row.kind in ("maximum", "max") and dice:
            draft.maximums[_attribute_called(row.name)] = Code(dice.most or dice.pips)
        elif dice and row.name and (row.kind in KINDS or not row.kind):
            if dice.most is None:
                return False
            draft.maximums[_attribute_called(row.name)] = Code(dice.most)
        else:
            label = _FIELD.fullmatch(row.name) or _FIELD.fullmatch(row.label)
            key = (label and label.lastgroup) or ""
            value = value_of(key, row.dice or row.details or row.name) if key else None
            if value is None or not draft.set(key, value):
                draft.note(row.source)
                return True
        draft.used.append(row.lines)
        return True

    def _attribute(self, row: ItemRow) -> None:
        draft, name, dice = self.draft, _attribute_called(row.name), dice_of(row.dice)
        draft.lines = row.lines
        if misspelt_attribute(row.name):
            draft.remarks.append(f"“{row.name}” is read as {name}.")
        node = draft.attribute(name, dice and Dice(dice.pips), KINDS.get(row.kind), row.source)
        self._details(node, row)

    def _details(self, node: Node, row: ItemRow) -> None:
        self.draft.used.append(row.lines)
        if extras := extras_of(row.details):
            node.extras = extras
        elif row.details:
            self.draft.notes.append(f"On {node.name}: {revealed(row.details)}")

    def _parent(self, under: str, kind: Kind | None) -> Node | None:
        top, *steps = (step.strip() for step in under.split("›"))
        node = self.draft.root.children.get(_attribute_called(top).casefold())
        if steps:
            for step in steps:
                node = node and node.children.get(revealed(step).casefold())
            return node
        beneath = self.latest.get((revealed(under).casefold(), kind == "power"))
        return beneath if kind == "specialization" else node or beneath

    def _item(self, row: ItemRow, *, last_chance: bool) -> Node | None:
        """Write a row in. Gives its item if it is the first of its name, for waiting rows."""
        draft, kind, under = self.draft, KINDS.get(row.kind), row.under
        draft.lines = row.lines
        if row.is_attribute:
            self.attribute = draft.root.children[_attribute_called(row.name).casefold()]
            return None
        name = parse_name(row.name)
        exact = kind and under and not name.marks and skill_key(name.skill) != skill_key(under)
        own = row.name if exact or not (name.skill or name.marks) else name.own
        parent = self._parent(under, kind) if under else None
        if under and not parent and not last_chance:
            self.waiting.setdefault(revealed(_last_step(under)).casefold(), []).append(row)
            return None
        skill = name.skill if own == name.own else ""
        if not parent or (parent.kind == "attribute" and (skill or kind == "specialization")):
            if not (skill or parent or attribute_name(under)):
                skill = _last_step(under)
            parent = self._missing(revealed(own), revealed(skill), kind, parent)
        if not parent:
            of = revealed(skill) if kind in (None, "specialization") else ""
            draft.leave_out(revealed(own), dice_of(row.dice), row.source, of)
            return None
        advanced = kind == "advanced" or "advanced" in name.marks
        node = draft.beneath(
            parent, revealed(own), dice_of(row.dice), row.source, advanced=advanced
        )
        self._details(node, row)
        if node.kind == "specialization":
            return None
        key = node.name.casefold(), node.kind == "power"
        is_first = key not in self.latest
        self.latest[key] = self.skill = node
        return node if is_first else None

    def _missing(
        self, name: str, skill: str, kind: Kind | None, attribute: Node | None
    ) -> Node | None:
        """The parent of an item whose row names none that the sheet has."""
        draft = self.draft
        if kind == "power":
            is_force = self.attribute and self.attribute.kind == "force-attribute"
            return self.attribute if is_force and not skill else None
        if skill and kind in (None, "specialization"):
            if known := draft.skills.get(skill_key(skill)):
                return known
            home = attribute or draft.home(skill)
            return home and draft.beneath(home, skill, None, "")
        if kind == "specialization":
            return draft.skill_for(name, list(islice(draft.skills.values(), 200)), self.skill)
        return draft.home(name, None if usual_attribute(name) or skill else self.attribute)
