"""Reads a list of worlds, and says why each row that gave none did not."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .....core.errors import BadInput, TooLarge
from .....reading import Reading
from .....reading.json_values import read_json
from .....reading.ledger import Ledger
from .....reading.tables import Row, cell_at, read_rows, write_table
from .....reading.text import clean, decode, folded
from .columns import NOTHING, find_columns, square_in
from .nested import walk

MOST_WORLDS = 20_000
MOST_LINES, MOST_VALUES = 100_000, 500_000  # of a table, and of JSON
LONGEST_NAME = 200

_MOST_REMARKS = 20
_NAME_THEN_SQUARE = re.compile(r"(.*?)[\s:–—-]+(\(?[A-Za-z][-–]?[0-9]{1,2}\)?)")
_JSON_START = re.compile(r'\s*(\{|\[\s*[\[{"\]])')
_ASIDE = re.compile(r"^[ \t]{0,40}(?:```|//).*", re.MULTILINE)  # a chat's code fence, or a comment


@dataclass(frozen=True)
class LeftOut:
    """A row that gave no world: where it is in the file, its name if it has one, and why."""

    where: str
    name: str
    reason: str


@dataclass(frozen=True)
class WorldList(Reading[tuple[str, str]]):
    """The worlds that were read, each name with its square, and the rows that were left out.

    A table's rows that were left out are in `unused` too. JSON's entries have no lines of their
    own, so the first of those are in `remarks`.
    """

    worlds: dict[str, str]
    left_out: tuple[LeftOut, ...]

    @property
    def found(self) -> list[tuple[str, str]]:
        """Each world's name and square."""
        return list(self.worlds.items())

    def left_out_csv(self) -> str:
        """The rows left out, as a table."""
        rows = [(row.where, row.name, row.reason) for row in self.left_out]
        return write_table([("Where", "Name", "Why"), *rows])


class _Entry(NamedTuple):
    """A name and a square as they are written, and where."""

    where: str
    name: str
    square: str
    lines: Sequence[int] = ()


def _cells(row: Row) -> Sequence[str]:
    """A row's cells. A line such as `Hoth (K-18)` counts as two."""
    alone = len(row.cells) == 1 and len(row.cells[0]) <= LONGEST_NAME
    if alone and (found := _NAME_THEN_SQUARE.fullmatch(row.cells[0])):
        return found.groups()
    return row.cells


def _from_table(text: str, ledger: Ledger) -> Iterator[_Entry]:
    rows = read_rows(text)
    table = [_cells(row) for row in rows]
    name, square, above = find_columns(table, ledger)
    header = table[above - 1] if above else None
    for place, (row, cells) in enumerate(zip(rows, table, strict=True)):
        if cells == header:
            ledger.use(row.lines)
        elif place >= above:
            where = f"Line {row.line}"
            yield _Entry(where, cell_at(cells, name), cell_at(cells, square), row.lines)


def _from_json(text: str, ledger: Ledger) -> list[_Entry]:
    try:
        found = list(walk(read_json(text), ledger))
    except RecursionError as error:
        raise BadInput("This JSON is nested too deeply to be a list of worlds.") from error
    ledger.use(number for number, line in enumerate(text.split("\n"), start=1) if line)
    return [_Entry(f"Entry {number}", *world) for number, world in enumerate(found, start=1)]


def _fault(name: str, square: str, seen: Mapping[str, str]) -> str:
    """Why an entry gives no world, or nothing if it does."""
    if not name:
        return "It has no name."
    if len(name) > LONGEST_NAME:
        return f"Its name is over {LONGEST_NAME} characters long."
    if square.casefold() in NOTHING:
        return "It has no square."
    if not square_in(square):
        return f"“{clean(square[:40])}” is not a square like M-10."
    if folded(name) in seen:
        return f"It is listed already, at {seen[folded(name)]}."
    return ""


def _sift(entries: Iterable[_Entry], ledger: Ledger) -> tuple[dict[str, str], list[LeftOut]]:
    worlds: dict[str, str] = {}
    seen: dict[str, str] = {}
    left_out = []
    for entry in entries:
        name = " ".join(clean(entry.name).split())
        if name.casefold() in NOTHING:
            name = ""
        if fault := _fault(name, entry.square, seen):
            left_out.append(LeftOut(entry.where, name[:60], fault))
            ledger.leave_out(entry.lines, fault)
            continue
        worlds[name] = seen[folded(name)] = square_in(entry.square)
        ledger.use(entry.lines)
        if len(worlds) > MOST_WORLDS:
            raise TooLarge(f"That is over {MOST_WORLDS:,} worlds, the most that an atlas holds.")
    return worlds, left_out


def _entries_left_out(left_out: Sequence[LeftOut]) -> Iterator[str]:
    for entry in left_out[:_MOST_REMARKS]:
        called = f"{entry.where}, {entry.name}," if entry.name else entry.where
        yield f"{called} is left out. {entry.reason}"
    if len(left_out) > _MOST_REMARKS:
        yield f"In all, {len(left_out):,} entries are left out."


def _check_size(size: int, most: int, unit: str) -> None:
    if size > most:
        raise TooLarge(f"That is over {most:,} {unit}, the most that a list of worlds can have.")


def read_worlds(data: bytes | str, *, answers: Mapping[str, str] | None = None) -> WorldList:
    """Read a list of worlds from CSV, a pasted table or JSON. Every row is read or reported.

    Args:
        data: The text, or a file's bytes.
        answers: The option chosen for each of an earlier reading's `questions`, by its key. A table
            without headings asks when more than one column could hold the names or the squares.

    Raises:
        BadInput: It is empty, not text, or broken JSON, or its headings have none for the names.
        TooLarge: It has over 20,000 worlds.

    >>> found = read_worlds("Name,Coord\\nHoth,k18\\nNowhere,null")
    >>> found.worlds, found.left_out
    ({'Hoth': 'K-18'}, (LeftOut(where='Line 3', name='Nowhere', reason='It has no square.'),))
    """
    text = decode(data)
    bare = _ASIDE.sub("", text)
    is_json = bool(_JSON_START.match(bare))
    if is_json:
        _check_size(sum(map(bare.count, ",{[")), MOST_VALUES, "values")
    else:
        _check_size(text.strip().count("\n"), MOST_LINES, "lines")
    ledger = Ledger(text, answers)
    entries = _from_json(bare, ledger) if is_json else _from_table(text, ledger)
    worlds, left_out = _sift(entries, ledger)
    remarks = list(_entries_left_out(left_out)) if is_json else []
    if not worlds and not left_out:
        remarks.append("There are no worlds in this list.")
    used, unused = ledger.close("It is a title or a comment.")
    return WorldList(
        worlds,
        tuple(left_out),
        used=used,
        questions=ledger.questions,
        unused=unused,
        remarks=tuple(remarks),
    )
