"""Tables as people really save them, and as they are safe to open."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..core.errors import BadInput
from .text import plain

_SAMPLE = 50_000  # the characters that are searched for a header
_NOT_A_ROW = re.compile(r"```\w*|~~~\w*|sep=.?", re.IGNORECASE)

# A spreadsheet that expects semicolons or tabs ignores the quotation marks of a file with commas.
# So a formula can start after any of those, or after a line break, as well as where a cell starts.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['"]*+[=+\-@＝＋－＠\t\r])"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(_CELL_START + "'" + _FORMULA)
_NEEDS_QUOTES = re.compile(r'[,;\t\r\n"]')


@dataclass(frozen=True)
class Row:
    """A row of a table.

    Attributes:
        line: The line that it ends on.
        values: Its cells by column, if the table has a header.
        header: The header's own cells.
        height: How many lines it takes, since a quoted cell can hold line breaks.
    """

    line: int
    cells: tuple[str, ...]
    values: Mapping[str, str] = field(default_factory=dict)
    header: tuple[str, ...] = ()
    height: int = 1

    @property
    def lines(self) -> range:
        """The numbers of all its lines."""
        return range(self.line - self.height + 1, self.line + 1)


def _is_row(cells: Sequence[str]) -> bool:
    """Whether these cells are more than a blank, a Markdown rule, a code fence or `sep=;`."""
    filled = [cell.strip() for cell in cells if cell.strip(" \t-:=")]
    return bool(filled) and not (len(filled) == 1 and _NOT_A_ROW.fullmatch(filled[0]))


def _unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell


def _split(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    above = 0
    try:
        for cells in reader:
            if _is_row(cells):
                cleaned = tuple(_unguarded(cell.strip()) for cell in cells)
                yield Row(reader.line_num, cleaned, height=reader.line_num - above)
            above = reader.line_num
    except csv.Error as error:
        raise BadInput(
            f"Line {reader.line_num} has a cell too long to read. Is a quotation mark left open?"
        ) from error


def _rows(text: str, delimiter: str) -> list[Row]:
    rows = list(_split(text, delimiter))
    if rows and "\n" in rows[-1].cells[-1] and text.count('"') % 2:
        raise BadInput(
            f"A quotation mark is left open at line {rows[-1].lines[0]}, "
            "so the rows after it cannot be told apart."
        )
    return rows


def read_rows(text: str, delimiter: str = "") -> list[Row]:
    """All of a table's rows, split at a separator: by default, the one on the most lines."""
    if delimiter:
        return _rows(text, delimiter)
    lines = text[:_SAMPLE].split("\n")
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    return _rows(text, delimiter)


def _under(header: Row, places: Mapping[str, int], rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        if row.line > header.line and row.cells != header.cells:
            values = {column: cell_at(row.cells, at) for column, at in places.items()}
            yield replace(row, values=values, header=header.cells)


def cell_at(cells: Sequence[str], at: int) -> str:
    """A cell, or nothing if the row is too short to have it."""
    return cells[at] if at < len(cells) else ""


def read_table(
    text: str, columns: Mapping[str, Collection[str]], required: Collection[str]
) -> tuple[bool, list[Row]]:
    """Whether a header was found, and the rows under it.

    Without a header, it gives all rows, with no `values`. `columns` gives each column's other
    names. The header is the first row that has every `required` column, so titles above it are
    passed over. Commas, semicolons, tabs and bars all separate cells.
    """
    names = {
        plain(name): column for column, others in columns.items() for name in (column, *others)
    }
    for delimiter in ",\t;|":
        for header in _split(text[:_SAMPLE], delimiter):
            found = [names.get(plain(cell)) for cell in header.cells]
            if all(column in found for column in required):
                places = {column: found.index(column) for column in columns if column in found}
                return True, list(_under(header, places, _rows(text, delimiter)))
    return False, read_rows(text)


def _written(cell: str) -> str:
    cell = _UNGUARDED.sub("'", cell)
    if _NEEDS_QUOTES.search(cell):  # `csv.writer` would leave a semicolon or a tab unquoted
        return '"' + cell.replace('"', '""') + '"'
    return cell


def write_table(rows: Iterable[Sequence[str]]) -> str:
    """CSV in which nothing runs as a formula, whichever separator a spreadsheet expects.

    `read_table` takes the guarding apostrophes off again.
    """
    return "".join(",".join(map(_written, row)) + "\r\n" for row in rows)
