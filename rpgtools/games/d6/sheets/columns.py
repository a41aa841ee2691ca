"""The reader of tables that have a column for each character, or a species' Min and Max columns."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ....core.files import plain
from .draft import Drafts
from .lines import Line, lines_of
from .literals import revealed
from .text import read_lines
from .words import attribute_name, dice_of, has_dice, pattern

_MOST_COLUMNS = 50
_NO_ONE = pattern(
    r"""(?:base|start(?:ing)?|original|current|total|final|old|new|next|before|after|was|now|min(?:imum)?|max(?:imum)?|
    bonus|mod(?:ifie[dr])?|effective|adjusted|natural|normal|target|goal|session|level|dice|die|code|pips|value|rating|
    score|roll|skills?|attributes?|cost|with|without|in|(?:un)?armou?red|wounded)(?![^\W\d])"""
)
_REMARK = "Each column of the table is read as a character."


@dataclass(frozen=True)
class _Table:
    """A table whose rows start with a label. `names` heads the columns after that, on the line at `header`."""

    delimiter: str
    header: int
    names: list[str]

    @property
    def ranges(self) -> bool:
        return [plain(name)[:3] for name in self.names] == ["min", "max"]


def _cells(line: Line, delimiter: str) -> list[str]:
    text = line.text.removeprefix("|").removesuffix("|")
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True)) or [""]
    except csv.Error:
        return [text]


def _table(lines: list[Line], delimiter: str) -> _Table | None:
    """The table, if every attribute has dice in each of several columns that are headed by names."""
    rows = [[cell.strip() for cell in _cells(line, delimiter)] for line in lines]
    stats = {at: [cell for cell in row[1:] if cell] for at, row in enumerate(rows) if attribute_name(row[0])}
    first = min(stats, default=0)
    count = len(stats.get(first, ()))
    if not (1 < count <= _MOST_COLUMNS and stats.keys() - {first} and all(map(dice_of, stats[first]))):
        return None
    for at, row in enumerate(rows[:first]):
        names = [cell for cell in row[len(row) > count :] if cell]  # a tab before the first name reads as an indent
        if len(names) == count:
            table = _Table(delimiter, at, names)
            named = not any(_NO_ONE.match(name) or has_dice(name) or not plain(name) for name in names)
            return table if named or table.ranges else None
    return None


def _column(lines: list[Line], rows: list[list[str]], at: int) -> Iterator[Line]:
    """One column, as `label: cell` lines. A label with no cell stays where it heads something."""
    depths = [line.depth + len(row[0]) - len(row[0].lstrip()) for line, row in zip(lines, rows, strict=True)]
    cells = ["".join(row[at : at + 1]).strip() for row in rows]
    cells = [cell if plain(cell) else "" for cell in cells]
    for number, (line, row, cell) in enumerate(zip(lines, rows, cells, strict=True)):
        heads = number + 1 < len(rows) and cells[number + 1] and depths[number + 1] > depths[number]
        if cell or heads or not "".join(row[1:]).strip():
            text = ": ".join(filter(None, (row[0].strip().rstrip(":"), cell)))
            yield replace(line, text=text, depth=depths[number])


def read_columns(text: str, into: Drafts) -> bool:
    """Read such a table, and say whether the text is one and nothing more."""
    sample = list(lines_of(text[:5000]))
    table = next(filter(None, (_table(sample, delimiter) for delimiter in ",\t;|")), None)
    if not table:
        return False
    lines = list(lines_of(text))
    above, body = lines[: table.header], lines[table.header + 1 :]
    rows = [_cells(line, table.delimiter) for line in body]
    stats = [name for row in rows if (name := attribute_name(row[0].strip()))]
    if len(set(stats)) < len(stats) or any(has_dice(line.text) for line in above):
        return False
    if any(has_dice(row[0]) or "".join(row[len(table.names) + 1 :]).strip() for row in rows):
        return False
    if table.ranges:
        rows = [[row[0], "/".join(cell.strip() for cell in row[1:] if cell.strip())] for row in rows]
        read_lines([*above, *_column(body, rows, 1)], into)
        return True
    into.unread += [revealed(line.text) for line in above]
    for at, name in enumerate(table.names, start=1):
        read_lines([Line(f"Name: {name}", after="blank"), *_column(body, rows, at)], into)
    for draft in into.drafts:
        draft.remarks.append(_REMARK)
    return True
