"""The reader of spreadsheets that have a row for each item: its columns and its characters."""

from dataclasses import replace
from itertools import takewhile

from ....core.errors import BadInput
from ....reading import tables
from ....reading.tables import Row, read_table
from ....reading.text import plain
from .draft import Drafts
from .literals import revealed, shielded
from .rows import KINDS, Filler, ItemRow, Spellings
from .side_by_side import as_lines, is_side_by_side
from .text import read_heading, read_lines
from .text.line import Line
from .text.lines import lines_of
from .text.markup import cell_text
from .words import dice_of

HEADER = ("Character", "Name", "Kind", "Under", "Dice", "Details")

_SAMPLE = 10_000
_COLUMNS = {
    "character": ["character name", "char", "pc", "npc", "who", "sheet"],
    "name": [
        *("item", "stat", "ability", "item name", "skill name"),
        *("attribute/skill", "skill/attribute"),
    ],
    "kind": ["type", "category"],
    "under": ["parent", "belongs to", "based on"],
    "dice": [
        *("code", "die code", "dice code", "die", "rating", "value", "level", "score"),
        *("attribute dice", "attribute code", "skill dice", "skill code"),
    ],
    "details": ["notes", "note", "comment", "comments"],
    "attribute": ["attr"],
    "skill": [],
    "specialization": ["specialisation", "spec"],
}


def _rows(text: str) -> list[Row] | None:
    """The rows, with their cells by column. None if this is not such a table."""
    sample = text[:_SAMPLE].rpartition("\n")[0] if len(text) > _SAMPLE else text
    try:
        headed, rows = read_table(sample, _COLUMNS, ["dice"])
    except BadInput:
        headed, rows = read_table(sample.replace('"', ""), _COLUMNS, ["dice"])
    if headed and rows:
        columns = set(rows[0].values)
        has_names = columns & {"name", "attribute", "skill"}
        has_more = columns & {"character", "kind", "under", "specialization"}
        if (has_names and has_more) or is_side_by_side(rows) or _has_paths(rows):
            return read_table(text, _COLUMNS, ["dice"])[1]
        if {"character", "kind", "under"} <= columns:
            raise BadInput(
                "The table has no column called Name, for the attributes' and skills' names."
            )
    elif 2 * sum(len(row.cells) >= 5 and plain(row.cells[2]) in KINDS for row in rows) > len(rows):
        names = [name.lower() for name in HEADER]
        return [
            replace(row, values=dict(zip(names, row.cells, strict=False)))
            for row in tables.read_rows(text)
        ]
    return None


def _has_paths(rows: list[Row]) -> bool:
    """Whether it has Attribute and Skill columns, with every row's dice in a third."""
    has_columns = {"attribute", "skill"} <= rows[0].values.keys()
    return (
        has_columns and 2 * sum(bool(dice_of(row.values["dice"])) for row in rows) > len(rows) + 1
    )


def _item_row(row: Row, has_skills: bool) -> ItemRow:
    """A row in which columns for attribute, skill and specialization have become name and under."""
    cells = {column: cell_text(row.values.get(column, "")) for column in _COLUMNS}
    steps = ("attribute", "skill", "specialization", "name")
    *above, name = [cells[column] for column in steps if cells[column]] or [""]
    kind = cells["kind"]
    if cells["specialization"]:
        kind = kind or "specialization"
    alone = has_skills and name == cells["attribute"] and not above
    return ItemRow(
        character=cells["character"],
        name=name,
        kind=plain(kind),
        label=kind,
        under=cells["under"] or "›".join(above),
        dice=cells["dice"],
        details=cells["details"],
        is_headed_attribute=alone,
        source=", ".join(filter(None, row.cells)),
        lines=row.lines,
    )


def _above(text: str, first: Row) -> list[Line]:
    """The lines above the header."""
    header = plain("".join(first.header))
    before = text.split("\n", first.line)[: first.lines[0] - 1]
    above = takewhile(lambda line: plain(line) != header, before)
    lines = lines_of("\n".join(above))
    return [line for line in lines if plain(revealed(line.text)) and line.text[:4] != "sep="]


def _passed_over(first: Row, above: list[Line]) -> list[str]:
    known = {plain(name) for column, others in _COLUMNS.items() for name in (column, *others)}
    parts = {
        "Columns that are not read": [name for name in first.header if plain(name) not in known],
        "Not read, above the table": [revealed(line.text) for line in above],
    }
    return [f"{what}: {'; '.join(filter(None, some))}" for what, some in parts.items() if any(some)]


def _read_side_by_side(rows: list[Row], above: list[Line], into: Drafts) -> None:
    characters = as_lines(rows)
    for line in above if "" not in characters else []:
        into.leave(revealed(line.text), line.numbers)
    for who, lines in characters.items():
        head = [Line(f"Name: {shielded(who)}", after="blank")] if who else above
        read_lines([*head, *lines], into)


def _by_heading(rows: list[Row], above: list[Line]) -> list[tuple[list[Line], list[ItemRow]]]:
    """With no Character column, the rows under each heading, with that heading."""
    has_skills = any(row.values.get("skill") for row in rows)
    groups: list[tuple[list[Line], list[ItemRow]]] = [(above, [])]
    for row in rows:
        if len(row.cells) == 1 and row.cells[0].startswith("#"):
            heading = lines_of(row.cells[0])
            groups.append(([replace(line, numbers=(row.line,)) for line in heading], []))
        else:
            groups[-1][1].append(_item_row(row, has_skills))
    return [group for group in groups if group[1]]


def _by_column(rows: list[Row]) -> dict[str, list[ItemRow]]:
    """Each character's rows. An empty Character cell is the same as the one above."""
    has_skills = any(row.values.get("skill") for row in rows)
    characters: dict[str, list[ItemRow]] = {}
    who, spellings = "", Spellings()
    for row in rows:
        item = _item_row(row, has_skills)
        if item.character and len(row.cells) > 1:
            who = spellings.first(item.character)
        characters.setdefault(who, []).append(item)
    return characters


def read_rows(text: str, into: Drafts) -> bool:
    """Read a table of items, and say whether the text is one."""
    rows = _rows(text)
    if not rows:
        return False
    above = _above(text, rows[0])
    into.use_layout([*(row.lines for row in rows), *(line.numbers for line in above)])
    if is_side_by_side(rows):
        _read_side_by_side(rows, above, into)
        return True
    steps = ("attribute", "skill", "specialization", "name")
    if not any(row.values.get(column) for row in rows for column in steps):
        raise BadInput(
            "The table's Name column is empty. It needs the attributes' and skills' names."
        )
    if "character" in rows[0].values:
        for who, own_rows in _by_column(rows).items():
            draft = into.new()
            if who:
                draft.set("name", revealed(who))
            Filler(draft).fill(own_rows)
    else:
        for heading, own_rows in _by_heading(rows, above):
            draft = into.new()
            read_heading(heading, draft)
            Filler(draft).fill(own_rows)
        above = []
    if into.drafts:
        into.drafts[0].remarks[:0] = _passed_over(rows[0], above)
    return True
