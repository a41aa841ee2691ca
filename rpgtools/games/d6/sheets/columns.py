"""The reader of tables with a column for each character, or a species' Min and Max columns."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ....reading.text import plain
from .draft import Drafts
from .literals import revealed
from .text import read_lines
from .text.line import Line
from .text.lines import lines_of
from .words import attribute_name, dice_of, has_dice, pattern

_MOST_COLUMNS = 50
_NO_ONE = pattern(
    r"""(?:base|start(?:ing)?|original|current|total|final|old|new|next|before|after|was|now|
    min(?:imum)?|max(?:imum)?|bonus|mod(?:ifie[dr])?|effective|adjusted|natural|normal|target|goal|
    session|level|dice|die|code|pips|value|rating|score|roll|skills?|attributes?|cost|with|without|
    in|(?:un)?armou?red|wounded)(?![^\W\d])"""
)
_REMARK = "Each column of the table is read as a character."


@dataclass(frozen=True)
class _Table:
    """Where a table's parts are.

    Attributes:
        header: Which line heads it.
        labels: Which column names the attributes and skills.
        names: The heading of each column of dice, by its place.
        others: The remaining headings.
    """

    delimiter: str
    header: int
    labels: int
    names: dict[int, str]
    others: list[str]

    @property
    def ranges(self) -> bool:
        return sorted(plain(name)[:3] for name in self.names.values()) == ["max", "min"]


def _rows(lines: list[Line], delimiter: str) -> list[dict[int, str]]:
    """The filled cells of each line by their place, with any indent."""
    texts = (line.text.removeprefix("|").removesuffix("|") for line in lines)
    try:
        rows = [
            next(csv.reader([text], delimiter=delimiter, skipinitialspace=True)) for text in texts
        ]
    except csv.Error:
        rows = [[line.text] for line in lines]
    return [{at: cell.rstrip() for at, cell in enumerate(row) if plain(cell)} for row in rows]


def _table(lines: list[Line], delimiter: str) -> _Table | None:
    """The table, if attributes have dice in each of several columns that are headed by names."""
    rows = _rows(lines, delimiter)
    stats = [
        (number, at)
        for number, row in enumerate(rows)
        for at, cell in row.items()
        if attribute_name(cell)
    ]
    if not stats[1:] or any(at != stats[0][1] for _, at in stats):
        return None
    first, labels = stats[0]
    places = sorted(
        {at for number, _ in stats for at, cell in rows[number].items() if dice_of(cell)}
    )
    if not 1 < len(places) <= _MOST_COLUMNS:
        return None
    for number, row in enumerate(rows[:first]):
        empty_first_cell = delimiter == "\t" and lines[number].depth > lines[first].depth
        shift = 1 if empty_first_cell else 0
        heads = {at + shift: cell.strip() for at, cell in row.items()}
        if heads.keys() >= set(places):
            others = [head for at, head in heads.items() if at not in (labels, *places)]
            table = _Table(delimiter, number, labels, {at: heads[at] for at in places}, others)
            named = not any(_NO_ONE.match(name) or has_dice(name) for name in table.names.values())
            return table if named or table.ranges else None
    return None


def _column(
    lines: list[Line], rows: list[dict[int, str]], labels: int, cells: list[str]
) -> Iterator[Line]:
    """One column, as `label: cell` lines. A label with no cell stays where it heads something."""
    names = [row.get(labels, "") for row in rows]
    depths = [
        line.depth + len(name) - len(name.lstrip()) for line, name in zip(lines, names, strict=True)
    ]
    for at, line in enumerate(lines):
        heads = at + 1 < len(lines) and cells[at + 1] and depths[at + 1] > depths[at]
        text = ": ".join(filter(None, (names[at].strip().rstrip(":"), cells[at].strip())))
        if text and (cells[at] or heads or rows[at].keys() == {labels} or attribute_name(text)):
            yield replace(line, text=text, depth=depths[at])


def read_columns(text: str, into: Drafts) -> bool:
    """Read such a table, and say whether the text is one and nothing more."""
    sample = lines_of(text[:5000])
    delimiters = [mark for mark in ",\t;|" if any(mark in line.text for line in sample)]
    table = next(filter(None, (_table(sample, delimiter) for delimiter in delimiters)), None)
    if not table:
        return False
    lines = lines_of(text)
    above, body = lines[: table.header], lines[table.header + 1 :]
    rows = _rows(body, table.delimiter)
    labels = [row.get(table.labels, "") for row in rows]
    stats = list(filter(None, map(attribute_name, labels)))
    if len(set(stats)) < len(stats) or any(
        map(has_dice, [*labels, *(line.text for line in above)])
    ):
        return False
    read = {table.labels, *table.names}
    if not table.others and any(row.keys() - read for row in rows):
        return False
    into.use_layout(line.numbers for line in (*above, *body))
    if table.ranges:
        ends = sorted(table.names, key=lambda at: plain(table.names[at]), reverse=True)
        cells = ["/".join(row[at].strip() for at in ends if at in row) for row in rows]
        read_lines([*above, *_column(body, rows, table.labels, cells)], into)
    else:
        for line in above:
            into.leave(revealed(line.text), line.numbers)
        for at, name in table.names.items():
            cells = [row.get(at, "") for row in rows]
            read_lines(
                [Line(f"Name: {name}", after="blank"), *_column(body, rows, table.labels, cells)],
                into,
            )
        for draft in into.drafts:
            draft.remarks.append(_REMARK)
    for head in table.others:
        into.leave(f"Column that is not read: {revealed(head)}", ())
    return True
