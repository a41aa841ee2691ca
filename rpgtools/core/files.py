"""Text and tables as people really save them."""

import codecs
import csv
import io
import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from .errors import BadInput, TooLarge

MOST_BYTES = 8_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\ud800-\udfff]"
)
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
# Unicode normalization is quadratic in a run of accents, so it is done a bounded stretch at a time.
_ACCENTED = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,200}")
_NOT_A_ROW = re.compile(r"```\w*|~~~\w*|sep=.?", re.IGNORECASE)
_BETWEEN_VALUES = re.compile(r"(?:[\s,]|```\w*|//[^\n]*)*+")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+(?:"|\\?\Z))|,(?=\s*+[}\]])', re.DOTALL)
_FORMULA = tuple("=+-@＝＋－＠\t\r")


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
    _refuse_large(len(data.encode(errors="replace") if isinstance(data, str) else data), limit)
    text = (data if isinstance(data, str) else _decoded(data)).rstrip("\0\x1a").lstrip("\ufeff")
    if "\0" in text and re.search(r"[\x01-\x08]", text):  # a NUL alone is only padding
        raise BadInput("That is not a text file.")
    return text


def _normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    return (
        text
        if text.isascii()
        else _ACCENTED.sub(lambda run: unicodedata.normalize(form, run[0]), text)
    )


def clean(text: str) -> str:
    """Text with plain spaces and line ends, composed accents, and no invisible marks or colour codes."""
    return _normalized("NFC", _SPACE.sub(" ", _LINE_END.sub("\n", _INVISIBLE.sub("", text))))


def decode(data: bytes | str) -> str:
    """A user's text, with plain spaces and line ends and no invisible marks."""
    return clean(unicode_text(data))


def plain(name: str) -> str:
    """A name without case, accents, spaces or punctuation, for matching."""
    return "".join(filter(str.isalnum, _normalized("NFKD", name).casefold()))


def read_json(text: str) -> list[Any]:
    """The JSON values in a text: one, or one to a line. Code fences, comments between and trailing commas pass."""
    text = _TRAILING_COMMA.sub(lambda found: found[1] or " ", text)
    decoder, values, at = json.JSONDecoder(strict=False), [], 0
    try:
        while (between := _BETWEEN_VALUES.match(text, at)) and between.end() < len(text):
            value, at = decoder.raw_decode(text, between.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"This JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from error
    except (RecursionError, ValueError) as error:
        raise BadInput(
            "This JSON is nested too deeply, or holds a number too long to read."
        ) from error
    return values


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
