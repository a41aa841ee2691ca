"""The reader of spreadsheets that have a row for each item."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice, takewhile
from typing import get_args

from ....core.errors import BadInput
from ....reading.tables import Row, read_table
from ....reading.text import plain
from ..code import Code
from ..sheet import Kind
from .details import extras_of, value_of
from .draft import Draft, Drafts, Node, key_of
from .lines import cell_text, lines_of
from .literals import revealed
from .names import parse_name
from .text import read_heading, read_lines
from .usual import skill_key, usual_attribute
from .words import FIELDS, Dice, attribute_name, dice_of, has_dice, pattern

HEADER = ("Character", "Name", "Kind", "Under", "Dice", "Details")

_COLUMNS = {
    "character": ["character name", "char", "pc", "npc", "who", "sheet"],
    "name": [
        "item",
        "stat",
        "ability",
        "item name",
        "skill name",
        "attribute/skill",
        "skill/attribute",
    ],
    "kind": ["type", "category"],
    "under": ["parent", "belongs to", "based on"],
    "dice": ["code", "die code", "dice code", "die", "rating", "value", "level", "score"],
    "details": ["notes", "note", "comment", "comments"],
    "attribute": ["attr"],
    "skill": [],
    "specialization": ["specialisation", "spec"],
}
_KINDS: dict[str, Kind] = {
    **{plain(kind): kind for kind in get_args(Kind)},
    **{
        "attr": "attribute",
        "stat": "attribute",
        "spec": "specialization",
        "specialisation": "specialization",
    },
    **{
        "advancedskill": "advanced",
        "adv": "advanced",
        "forceskill": "force-attribute",
        "forcepower": "power",
    },
}
_FIELD = pattern("|".join(f"(?P<{key}>{label})" for key, label in FIELDS.items()))
_Cells = Mapping[str, str]


def _rows(text: str) -> list[Row] | None:
    """The rows, with their cells by column. None if this is not such a table."""
    sample = text[:20_000].rpartition("\n")[0] if len(text) > 20_000 else text
    try:
        headed, rows = read_table(sample, _COLUMNS, ["dice"])
    except BadInput:
        headed, rows = read_table(sample.replace('"', ""), _COLUMNS, ["dice"])
    if headed and rows:
        columns = set(rows[0].values)
        if columns & {"character", "kind", "under", "specialization"} and columns & {
            "name",
            "attribute",
            "skill",
        }:
            return read_table(text, _COLUMNS, ["dice"])[1]
        if {"character", "kind", "under"} <= columns:
            raise BadInput(
                "The table has no column called Name, for the attributes' and skills' names."
            )
    elif rows and 2 * sum(
        len(row.cells) >= 5 and plain(row.cells[2]) in _KINDS for row in rows
    ) > len(rows):
        names = [name.lower() for name in HEADER]
        rows = read_table(text, {}, ["none"])[1]
        return [replace(row, values=dict(zip(names, row.cells, strict=False))) for row in rows]
    return None


def _tidy(cells: _Cells) -> dict[str, str]:
    """A row with every column, in which columns for attribute, skill and specialization have become name and under."""
    row = {column: cell_text(cells.get(column, "")) for column in _COLUMNS}
    path = [
        row[column] for column in ("attribute", "skill", "specialization", "name") if row[column]
    ]
    row["name"] = path[-1] if path else ""
    row["under"] = row["under"] or "›".join(path[:-1])
    if row["specialization"] and not row["kind"]:
        row["kind"] = "specialization"
    return row


class _Filler:
    """Fills in one character. Rows can come in any order, so those whose parent is yet to come wait their turn."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.latest: dict[tuple[str, bool], Node] = {}
        self.waiting: dict[str, list[tuple[_Cells, str]]] = {}
        self.attribute: Node | None = None
        self.skill: Node | None = None

    def fill(self, rows: Iterable[tuple[_Cells, str]]) -> None:
        items = [(row, source) for row, source in rows if not self._field(row, source)]
        for row, source in items:
            if _is_attribute(row):
                self._attribute(row, source)
        ready = items[::-1]
        while ready:
            if node := self._item(*ready.pop(), last_chance=False):
                ready += self.waiting.pop(key_of(node.name), [])[::-1]
        for rows_left in self.waiting.values():
            for row, source in rows_left:
                self._item(row, source, last_chance=True)

    def _field(self, row: _Cells, source: str) -> bool:
        """Take a row that is no item."""
        kind, draft = plain(row["kind"]), self.draft
        dice = dice_of(row["dice"])
        if kind == "note":
            draft.notes.append(revealed(row["details"] or row["name"]))
        elif kind == "log":
            if _LOG not in draft.remarks:
                draft.remarks.append(_LOG)
        elif kind in ("maximum", "max") and dice:
            draft.maximums[attribute_name(row["name"]) or revealed(row["name"])] = Code(
                dice.most or dice.pips
            )
        elif dice and row["name"] and (kind in _KINDS or not kind):
            if dice.most is None:
                return False
            draft.maximums[attribute_name(row["name"]) or revealed(row["name"])] = Code(dice.most)
        else:
            label = _FIELD.fullmatch(row["name"]) or _FIELD.fullmatch(row["kind"])
            key = (label and label.lastgroup) or ""
            value = value_of(key, row["dice"] or row["details"] or row["name"]) if key else None
            if value is None or not draft.set(key, value):
                draft.notes.append(source)
        return True

    def _attribute(self, row: _Cells, source: str) -> None:
        name = attribute_name(row["name"]) or revealed(row["name"])
        dice = dice_of(row["dice"])
        self.draft.attribute(name, dice and Dice(dice.pips), _KINDS.get(plain(row["kind"])), source)

    def _parent(self, under: str, kind: Kind | None) -> Node | None:
        steps = [step.strip() for step in under.split("›")]
        node = self.draft.root.children.get(key_of(attribute_name(steps[0]) or revealed(steps[0])))
        if steps[1:]:
            for step in steps[1:]:
                node = node and node.children.get(key_of(revealed(step)))
            return node
        beneath = self.latest.get((key_of(revealed(under)), kind == "power"))
        return beneath if kind == "specialization" else node or beneath

    def _item(self, row: _Cells, source: str, *, last_chance: bool) -> Node | None:
        """Write a row in, and give its item if it is the first of its name, for which other rows may be waiting."""
        draft, kind, under = self.draft, _KINDS.get(plain(row["kind"])), row["under"]
        if _is_attribute(row):
            self.attribute = draft.root.children[
                key_of(attribute_name(row["name"]) or revealed(row["name"]))
            ]
            self.attribute.extras.update(extras_of(row["details"]) or {})
            return None
        name = parse_name(row["name"])
        exact = kind and under and not name.marks and skill_key(name.skill) != skill_key(under)
        own = row["name"] if exact or not (name.skill or name.marks) else name.own
        parent = self._parent(under, kind) if under else None
        if under and not parent and not last_chance:
            self.waiting.setdefault(key_of(revealed(under.rpartition("›")[2].strip())), []).append(
                (row, source)
            )
            return None
        advanced = kind == "advanced" or "advanced" in name.marks
        skill = name.skill if own == name.own else ""
        if not parent or (parent.kind == "attribute" and (skill or kind == "specialization")):
            skill = skill or (
                "" if parent or attribute_name(under) else under.rpartition("›")[2].strip()
            )
            parent = self._missing(revealed(own), revealed(skill), kind, parent)
        if not parent:
            draft.notes.append(source)
            return None
        node = draft.beneath(parent, revealed(own), dice_of(row["dice"]), source, advanced=advanced)
        if extras := extras_of(row["details"]):
            node.extras.update(extras)
        elif row["details"]:
            draft.notes.append(f"On {node.name}: {revealed(row['details'])}")
        first = (
            node.kind != "specialization"
            and (key_of(node.name), node.kind == "power") not in self.latest
        )
        if node.kind != "specialization":
            self.latest[key_of(node.name), node.kind == "power"] = self.skill = node
        return node if first else None

    def _missing(
        self, name: str, skill: str, kind: Kind | None, attribute: Node | None
    ) -> Node | None:
        """The parent of an item whose row names none that the sheet has."""
        draft = self.draft
        if kind == "power":
            return (
                self.attribute
                if self.attribute and self.attribute.kind == "force-attribute" and not skill
                else None
            )
        if skill and kind in (None, "specialization"):
            home = None if skill_key(skill) in draft.skills else attribute or draft.home(skill)
            return (
                draft.beneath(home, skill, None, "") if home else draft.skills.get(skill_key(skill))
            )
        if kind == "specialization":
            return draft.skill_for(name, list(islice(draft.skills.values(), 200)), self.skill)
        return draft.home(name, None if usual_attribute(name) or skill else self.attribute)


_LOG = "The rows of a session's log are no part of the sheet and are left out."


def _is_attribute(row: _Cells) -> bool:
    kind = _KINDS.get(plain(row["kind"]))
    return (
        kind in ("attribute", "force-attribute")
        if kind
        else not row["under"] and bool(attribute_name(row["name"]))
    )


def _above(text: str, first: Row) -> list[str]:
    """The lines above the header."""
    header = plain("".join(first.header))
    lines = takewhile(
        lambda line: plain(line) != header, text.split("\n", first.line)[: first.line - 1]
    )
    return [line for line in lines if plain(line) and not line.startswith(("```", "sep="))]


def _passed_over(first: Row, above: list[str]) -> list[str]:
    known = {plain(name) for column, others in _COLUMNS.items() for name in (column, *others)}
    unused = [name for name in first.header if name and plain(name) not in known]
    parts = {"Columns that are not read": unused, "Not read, above the table": above}
    return [f"{what}: {'; '.join(which)}" for what, which in parts.items() if which]


def _side_by_side(rows: list[Row]) -> bool:
    """Whether a row gives an attribute and skills beside it, each with its dice, and so reads like a line of text."""
    columns = rows[0].values.keys()
    loose = {"character", "attribute"} <= columns and not columns & {
        "name",
        "kind",
        "under",
        "specialization",
    }
    return loose and any(
        sum(map(has_dice, row.cells)) > 1 + has_dice(row.values.get("details", "")) for row in rows
    )


def _read_as_text(rows: list[Row], into: Drafts) -> None:
    characters: dict[str, list[str]] = {}
    who = ""
    for row in rows:
        who = row.values["character"] or who
        characters.setdefault(who, []).append(
            ", ".join(cell for cell in row.cells if cell not in ("", who))
        )
    for who, lines in characters.items():
        read_lines(lines_of("\n".join([f"Name: {who}"] * bool(who) + lines)), into)


def read_rows(text: str, into: Drafts) -> bool:
    """Read a table of items, and say whether the text is one. With no Character column, headings name them."""
    rows = _rows(text)
    if not rows:
        return False
    named, above = "character" in rows[0].values, _above(text, rows[0])
    if _side_by_side(rows):
        into.unread += above
        _read_as_text(rows, into)
        return True
    characters: dict[str, list[tuple[_Cells, str]]] = {}
    who = "" if named else "\n".join(above)
    for whole in rows:
        row, source = _tidy(whole.values), ", ".join(filter(None, whole.cells))
        if not named and source.startswith("#") and not whole.cells[1:]:
            who = source
            continue
        who = row["character"] if whole.cells[1:] and row["character"] else who
        characters.setdefault(who, []).append((row, source))
    if not any(row["name"] for own_rows in characters.values() for row, _ in own_rows):
        raise BadInput(
            "The table's Name column is empty. It needs the attributes' and skills' names."
        )
    remarks = _passed_over(rows[0], above if named else [])
    for who, own_rows in characters.items():
        draft = into.new()
        draft.remarks, remarks = remarks, []
        if not named:
            read_heading(who, draft)
        elif who:
            draft.set("name", revealed(who))
        _Filler(draft).fill(own_rows)
    return True
