"""Text and tables as people really save them."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .errors import BadInput, TooLarge

MOST_BYTES = 8_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a\ud800-\udfff]")
_FORMULA = tuple("=+-@\t\r")


def _refuse_large(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge(f"That is over {limit // 1_000_000} MB, the most that can be read.")


def read_file(path: Path, limit: int = MOST_BYTES) -> bytes:
    """A file's bytes, or a message that says why not."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    _refuse_large(len(data), limit)
    return data


def _decoded(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")):
        raise BadInput(
            "That is a spreadsheet, document or archive, not text. Save it as CSV or plain text, or paste it."
        )
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and data[:200].count(0) > len(data[:200]) // 3:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        return data.decode(encoding or "cp1252", errors="replace")


def unicode_text(data: bytes | str, limit: int = MOST_BYTES) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, otherwise unchanged."""
    _refuse_large(len(data), limit)
    text = (data if isinstance(data, str) else _decoded(data)).rstrip("\0\x1a").lstrip("\ufeff")
    if "\0" in text:
        raise BadInput("That is not a text file.")
    return text


def decode(data: bytes | str) -> str:
    """A user's text, with plain spaces and line ends and no invisible marks."""
    text = unicode_text(data)
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    return (
        re.sub("\r+\n|[\r\x85\u2028\u2029]", "\n", re.sub("\r{2,}", "\r", text))
        .replace("\xa0", " ")
        .replace("\u202f", " ")
    )


def plain(name: str) -> str:
    """A name without case, accents, spaces or punctuation, for matching."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


@dataclass(frozen=True)
class Row:
    """A table's row: the line it ends on, its cells, and those cells by column where there is a header."""

    line: int
    cells: tuple[str, ...]
    values: Mapping[str, str]


def _split(text: str, delimiter: str) -> Iterable[tuple[int, tuple[str, ...]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cell.strip(" -:=") for cell in cells):  # not empty, nor a Markdown table's rule
                cleaned = (cell.strip() for cell in cells)
                yield (
                    reader.line_num,
                    tuple(c[1:] if c[:1] == "'" and c.lstrip("'").startswith(_FORMULA) else c for c in cleaned),
                )
    except csv.Error as error:
        raise BadInput(f"Line {reader.line_num} has a cell too long to read. Is a quotation mark left open?") from error


def read_table(text: str, columns: Mapping[str, Collection[str]], required: Collection[str]) -> tuple[bool, list[Row]]:
    """Whether a header was found, and the rows under it. Without a header, all rows, with no `values`.

    `columns` gives each column's other names. The header is the first row that has every `required` column,
    so titles above it are passed over. Commas, semicolons, tabs and bars all separate cells.
    """
    names = {plain(name): column for column, others in columns.items() for name in (column, *others)}
    sample = text[:50_000]
    for delimiter in ",\t;|":
        for line, header in _split(sample, delimiter):
            found = [names.get(plain(cell)) for cell in header]
            if all(column in found for column in required):
                where = {column: found.index(column) for column in columns if column in found}
                return True, [
                    Row(number, cells, {column: cells[at] if at < len(cells) else "" for column, at in where.items()})
                    for number, cells in _split(text, delimiter)
                    if number > line and cells != header
                ]
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line for line in sample.split("\n")))
    return False, [Row(number, cells, {}) for number, cells in _split(text, delimiter)]


def write_table(rows: Iterable[Sequence[str]]) -> str:
    """CSV in which no cell runs as a spreadsheet formula. `read_table` takes the guarding apostrophe off again."""
    out = io.StringIO()
    csv.writer(out).writerows(
        ["'" + cell if cell.lstrip("'").startswith(_FORMULA) else cell for cell in row] for row in rows
    )
    return out.getvalue()
