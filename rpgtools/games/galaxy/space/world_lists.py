"""Reads lists of worlds as fans publish them: tables with or without a header, and JSON of any nesting."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ....core.errors import BadInput, TooLarge
from ....core.shown import Shown
from ....reading.json_values import read_json
from ....reading.tables import Row, read_table, write_table
from ....reading.text import clean, decode, plain
from .grid import Square

MOST_WORLDS = 20_000
MOST_LINES, MOST_VALUES = 100_000, 500_000  # of a table, and of JSON
LONGEST_NAME = 200

# Each column's names, the likeliest first.
_NAMES = (
    "name",
    "planet",
    "planetname",
    "world",
    "worldname",
    "system",
    "systemname",
    "starsystem",
    "planets",
    "title",
)
_SQUARES = (
    *(
        "square",
        "gridsquare",
        "grid",
        "gridcoord",
        "gridcoords",
        "gridcoordinate",
        "gridcoordinates",
        "gridref",
    ),
    *("gridreference", "coord", "coords", "coordinate", "coordinates", "location", "position"),
)
_NOTHING = frozenset({"", "null", "n/a", "#n/a", "nan", "?", "-"})
_NAME_THEN_SQUARE = re.compile(r"(.*?)[\s:–—-]+(\(?[A-Za-z][-–]?[0-9]{1,2}\)?)")
_JSON_START = re.compile(r'\s*(\{|\[\s*[\[{"\]])')
_ASIDE = re.compile(r"^[ \t]{0,40}(?:```|//).*", re.MULTILINE)  # a chat's code fence, or a comment

_Entry = tuple[str, str, str]  # where it is, its name and its square, as written


@dataclass(frozen=True)
class LeftOut:
    """A row that gave no world: where it is in the file, its name if it has one, and why."""

    where: str
    name: str
    reason: str


@dataclass(frozen=True)
class WorldList(Shown):
    """The worlds that were read, each name with its square, and the rows that were left out."""

    worlds: dict[str, str]
    left_out: tuple[LeftOut, ...]

    def left_out_csv(self) -> str:
        """The rows left out, as a table."""
        return write_table(
            [
                ("Where", "Name", "Why"),
                *((row.where, row.name, row.reason) for row in self.left_out),
            ]
        )


@lru_cache(maxsize=4096)
def _short_square(text: str) -> str:
    try:
        return str(Square.parse(text))
    except BadInput:
        return ""


def _square(text: str) -> str:
    return _short_square(text) if len(text) < 12 else ""


def _cell(row: Sequence[str], at: int) -> str:
    return row[at] if at < len(row) else ""


def _columns(rows: Sequence[Sequence[str]]) -> tuple[int, int, int]:
    """The name's column, the square's, and how many rows the header and any titles take up."""
    sample = [row[:100] for row in rows[:500]]
    squares = Counter(at for row in sample for at, cell in enumerate(row) if _square(cell))
    for above, row in enumerate(sample[:30], start=1):
        heads = [plain(cell[:40]) for cell in row]
        named = [heads.index(head) for head in _NAMES if head in heads]
        placed = [heads.index(head) for head in _SQUARES if head in heads]
        if any(_square(cell) for cell in row):
            break
        if named and (others := [at for at in (*placed, *squares) if at != named[0]]):
            return (
                named[0],
                max(others, key=lambda at: (at in placed and squares[at] > 0, squares[at])),
                above,
            )
        if placed and not named and sum(map(bool, heads)) > 2:
            raise BadInput("Which column holds the worlds' names? Head it “Name”, and try again.")
    square = max(squares, key=lambda at: (squares[at], at), default=1)
    words = Counter(
        at
        for row in sample
        for at, cell in enumerate(row)
        if at != square and any(map(str.isalpha, cell[:40]))
    )
    # Without a header, names are the words that differ most from row to row; regions and sectors repeat.
    variety = {at: len({_cell(row, at) for row in sample}) for at in sorted(words)}
    most = max(variety.values(), default=0)
    return (
        next((at for at, count in variety.items() if count * 4 >= most * 3), int(not square)),
        square,
        0,
    )


def _apart(row: Row) -> Sequence[str]:
    """A row's cells. A line such as `Hoth (K-18)` counts as two."""
    found = (
        len(row.cells) == 1
        and len(row.cells[0]) <= LONGEST_NAME
        and _NAME_THEN_SQUARE.fullmatch(row.cells[0])
    )
    return found.groups() if found else row.cells


def _from_rows(rows: Sequence[tuple[str, Sequence[str]]]) -> Iterator[_Entry]:
    name, square, above = _columns([cells for _, cells in rows])
    header = rows[above - 1][1] if above else None
    return (
        (where, _cell(cells, name), _cell(cells, square))
        for where, cells in rows[above:]
        if cells != header
    )


def _from_table(text: str) -> Iterator[_Entry]:
    if text.strip().count("\n") > MOST_LINES:
        raise TooLarge(
            f"That is over {MOST_LINES:,} lines, the most that a list of worlds can have."
        )
    _, rows = read_table(text, {}, ["no header"])  # the columns are told by what they hold, too
    return _from_rows([(f"Line {row.line}", _apart(row)) for row in rows])


def _text(value: object) -> str:
    return (
        str(value).strip() if isinstance(value, str | int) and not isinstance(value, bool) else ""
    )


def _walk(node: object, key: str, square: str) -> Iterator[tuple[str, str]]:
    """Each name and square under a JSON value, given the key that holds it and any square that it is filed under."""
    if isinstance(node, list):
        rows = [[_text(cell) for cell in row] for row in node if isinstance(row, list)]
        if len(rows) == len(node) and any(_square(cell) for row in rows for cell in row):
            yield from (entry[1:] for entry in _from_rows([("", row) for row in rows]))
            return
        for part in node:
            yield from _walk(part, "", square)
    elif isinstance(node, dict):
        yield from _walk_object(node, key, square)
    elif key:
        yield key, _text(node)
    else:
        yield _text(node), square


def _walk_object(node: dict[str, object], key: str, square: str) -> Iterable[tuple[str, str]]:
    fields = {plain(name[:40]): value for name, value in node.items()} if len(node) < 200 else {}

    def scalars(heads: Iterable[str]) -> list[str]:
        return [
            _text(fields[head])
            for head in heads
            if not isinstance(fields.get(head, []), list | dict)
        ]

    def inside(parts: Iterable[tuple[str, object]]) -> list[tuple[str, str]]:
        return [
            entry
            for name, part in parts
            for entry in (
                _walk(part, "", name)
                if _square(name) and not _square(_text(part))
                else _walk(part, name, square)
            )
        ]

    names, squares = scalars(_NAMES), scalars(_SQUARES)
    own = next(filter(_square, squares), "") or next(filter(None, squares), "") or square
    if isinstance(fields.get("properties"), dict) and not names:  # a GeoJSON feature
        return _walk(fields["properties"], key, square)
    for head in ("planets", "worlds"):
        if isinstance(fields.get(head), list | dict) and fields[head]:
            return _walk(fields[head], "", own)
    if not names and not squares:
        return inside(node.items())
    # With a name and no square, this is a world that lacks one, or else a titled list.
    held = [] if own else inside(item for item in node.items() if isinstance(item[1], list | dict))
    return (
        held
        if any(_square(text) for _, text in held)
        else [(next(filter(None, names), "") if names else key, own)]
    )


def _from_json(text: str) -> list[_Entry]:
    if text.count(",") + text.count("{") + text.count("[") > MOST_VALUES:
        raise TooLarge(
            f"That is over {MOST_VALUES:,} values, the most that a list of worlds can have."
        )
    try:
        return [
            (f"Entry {number}", *entry)
            for number, entry in enumerate(_walk(read_json(text), "", ""), start=1)
        ]
    except RecursionError as error:
        raise BadInput("This JSON is nested too deeply to be a list of worlds.") from error


def _sifted(entries: Iterable[_Entry]) -> WorldList:
    worlds: dict[str, str] = {}
    seen: dict[str, str] = {}
    left_out = []
    for where, written, text in entries:
        name, square = " ".join(clean(written).split()), _square(text)
        if name.casefold() in _NOTHING:
            name, reason = "", "It has no name."
        elif len(name) > LONGEST_NAME:
            reason = f"Its name is over {LONGEST_NAME} characters long."
        elif text.casefold() in _NOTHING:
            reason = "It has no square."
        elif not square:
            reason = f"“{clean(text[:40])}” is not a square like M-10."
        elif name.casefold() in seen:
            reason = f"It is listed already, at {seen[name.casefold()]}."
        else:
            worlds[name] = seen[name.casefold()] = square
            if len(worlds) > MOST_WORLDS:
                raise TooLarge(
                    f"That is over {MOST_WORLDS:,} worlds, the most that an atlas holds."
                )
            continue
        left_out.append(LeftOut(where, name[:60], reason))
    return WorldList(worlds, tuple(left_out))


def read_worlds(data: bytes | str) -> WorldList:
    """Read a list of worlds from CSV, a pasted table or JSON. Every row is either read or reported.

    >>> found = read_worlds("Name,Coord\\nHoth,k18\\nNowhere,null")
    >>> found.worlds, found.left_out
    ({'Hoth': 'K-18'}, (LeftOut(where='Line 3', name='Nowhere', reason='It has no square.'),))
    """
    text = decode(data)
    bare = _ASIDE.sub("", text)
    return _sifted(_from_json(bare) if _JSON_START.match(bare) else _from_table(text))
