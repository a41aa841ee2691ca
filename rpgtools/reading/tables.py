"""Tables as people really save them, and as they are safe to open."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..core.errors import BadInput
from .text import plain

_NOT_A_ROW = re.compile(r"```\w*|~~~\w*|sep=.?", re.IGNORECASE)
_FORMULA = tuple("=+-@＝＋－＠\t\r")


@dataclass(frozen=True)
class Row:
    """A table's row: the line it ends on, its cells and, under a header, those cells by column and the header's own."""

    line: int
    cells: tuple[str, ...]
    values: Mapping[str, str]
    header: tuple[str, ...] = ()


def _split(text: str, delimiter: str) -> Iterable[tuple[int, tuple[str, ...]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            filled = any(
                cell.strip(" \t-:=") for cell in cells
            )  # not empty, nor a Markdown table's rule
            if filled and not _NOT_A_ROW.fullmatch(cells[0].strip()):
                cleaned = (cell.strip() for cell in cells)
                yield (
                    reader.line_num,
                    tuple(
                        c[1:] if c[:1] == "'" and c.lstrip("'").startswith(_FORMULA) else c
                        for c in cleaned
                    ),
                )
    except csv.Error as error:
        raise BadInput(
            f"Line {reader.line_num} has a cell too long to read. Is a quotation mark left open?"
        ) from error


def _rows(text: str, delimiter: str) -> list[tuple[int, tuple[str, ...]]]:
    rows = list(_split(text, delimiter))
    if rows and "\n" in rows[-1][1][-1] and text.count('"') % 2:
        line = rows[-2][0] + 1 if rows[1:] else 1
        raise BadInput(
            f"A quotation mark is left open at line {line}, so the rows after it cannot be told apart."
        )
    return rows


def read_table(
    text: str, columns: Mapping[str, Collection[str]], required: Collection[str]
) -> tuple[bool, list[Row]]:
    """Whether a header was found, and the rows under it. Without a header, all rows, with no `values`.

    `columns` gives each column's other names. The header is the first row that has every `required` column,
    so titles above it are passed over. Commas, semicolons, tabs and bars all separate cells.
    """
    names = {
        plain(name): column for column, others in columns.items() for name in (column, *others)
    }
    sample = text[:50_000]
    for delimiter in ",\t;|":
        for line, header in _split(sample, delimiter):
            found = [names.get(plain(cell)) for cell in header]
            if all(column in found for column in required):
                where = {column: found.index(column) for column in columns if column in found}
                return True, [
                    Row(
                        number,
                        cells,
                        {
                            column: cells[at] if at < len(cells) else ""
                            for column, at in where.items()
                        },
                        header,
                    )
                    for number, cells in _rows(text, delimiter)
                    if number > line and cells != header
                ]
    lines = sample.split("\n")
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    return False, [Row(number, cells, {}) for number, cells in _rows(text, delimiter)]


def write_table(rows: Iterable[Sequence[str]]) -> str:
    """CSV in which no cell runs as a spreadsheet formula. `read_table` takes the guarding apostrophe off again."""
    out = io.StringIO()
    csv.writer(out).writerows(
        ["'" + cell if cell.lstrip("'").startswith(_FORMULA) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()
