"""Works out which of a table's columns holds the names, and which the squares."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .....core.errors import BadInput
from .....reading.ledger import Ledger
from .....reading.tables import cell_at
from .....reading.text import plain
from ..grid import Square

# Each column's headings, the likeliest first.
NAME_HEADINGS = (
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
SQUARE_HEADINGS = (
    "square",
    "gridsquare",
    "grid",
    "gridcoord",
    "gridcoords",
    "gridcoordinate",
    "gridcoordinates",
    "gridref",
    "gridreference",
    "coord",
    "coords",
    "coordinate",
    "coordinates",
    "location",
    "position",
)
NOTHING = frozenset({"", "null", "n/a", "#n/a", "nan", "?", "-"})

# One word with a digit in it, such as 7FA3C1, P-001 or a UUID, or else a web address.
_CODE = re.compile(r"\S*\d\S*|\w+://.*")
_REGION = re.compile(
    r"(the )?((deep )?core( worlds)?|colonies|.* (rim|regions?|space|sector|territories))",
    re.IGNORECASE,
)

_NONE = sys.maxsize  # a column that no row has

Cells = Sequence[Sequence[str]]


class Columns(NamedTuple):
    """The places of the two columns, and how many rows the header and any titles take up."""

    name: int
    square: int
    above: int = 0


@lru_cache(maxsize=4096)
def _parsed(text: str) -> str:
    try:
        return str(Square.parse(text))
    except BadInput:
        return ""


def square_in(text: str) -> str:
    """The square that a cell holds, as the atlas writes it, or nothing."""
    return _parsed(text) if len(text) < 12 else ""


def _filled(rows: Cells, at: int) -> list[str]:
    cells = (cell_at(row, at)[:60] for row in rows)
    return [cell for cell in cells if cell.casefold() not in NOTHING]


def _mostly(pattern: re.Pattern[str], cells: Sequence[str]) -> bool:
    return 2 * sum(1 for cell in cells if pattern.fullmatch(cell)) > len(cells)


def _written_as_names(cells: Sequence[str]) -> bool:
    """Whether these look like `Tessik Prime`, rather than `TES` or `tessik-prime`."""
    return 2 * sum(cell[0].isupper() and cell[1:2].islower() for cell in cells) > len(cells)


def _name_columns(rows: Cells, square: int) -> list[int]:
    """The columns that may hold the names, the likeliest first."""
    places = [at for at in range(max(map(len, rows))) if at != square]
    filled = {at: cells for at in places if (cells := _filled(rows, at))}
    # Names differ from row to row, while sectors and climates repeat.
    variety = {at: len(set(cells)) for at, cells in filled.items()}
    worded = [at for at, cells in filled.items() if any(map(str.isalpha, "".join(cells)))]
    regions = [at for at in worded if _mostly(_REGION, filled[at])]
    possible = [at for at in worded if at not in regions and not _mostly(_CODE, filled[at])]
    most = max((variety[at] for at in possible), default=0)
    if not possible or 2 * most < max(variety[at] for at in worded):
        doubtful = [at for at in filled if at not in regions]
        return [
            *sorted(doubtful, key=lambda at: (at not in possible, -variety[at])),
            _NONE,
            *regions,
        ]
    varied = [at for at in possible if 4 * variety[at] >= 3 * most]
    return sorted(varied, key=lambda at: not _written_as_names(filled[at]))


def _square_columns(rows: Cells, squares: Counter[int]) -> list[int]:
    """The columns that may hold the squares, the likeliest first. Ids like P01 share a letter."""
    most = max(squares.values(), default=0)
    possible = [at for at in squares if 4 * squares[at] >= 3 * most]

    def likeliness(at: int) -> tuple[int, int, int]:
        letters = {square_in(cell)[:1] for cell in _filled(rows, at)} - {""}
        return min(len(letters), 2), squares[at], at

    return sorted(possible, key=likeliness, reverse=True)


def _choose(places: Sequence[int], rows: Cells, what: str, ledger: Ledger) -> int:
    if len(places) == 1:
        return places[0]
    options = {}
    for at in places[:10]:
        examples = ", ".join(cell[:24] for cell in _filled(rows, at)[:3])
        options["None of them" if at == _NONE else f"Column {at + 1}: {examples}"] = at
    return options[ledger.ask(what, f"Which column holds the worlds' {what}?", list(options))]


def _by_headings(rows: Cells, squares: Counter[int]) -> Columns | None:
    for above, row in enumerate(rows[:30], start=1):
        if any(map(square_in, row)):
            break
        headings = [plain(cell[:40]) for cell in row]
        named = [headings.index(heading) for heading in NAME_HEADINGS if heading in headings]
        placed = [headings.index(heading) for heading in SQUARE_HEADINGS if heading in headings]
        if named and (others := [at for at in (*placed, *squares) if at != named[0]]):
            square = max(others, key=lambda at: (at in placed and squares[at] > 0, squares[at]))
            return Columns(named[0], square, above)
        if placed and not named and sum(map(bool, headings)) > 2:
            raise BadInput("Which column holds the worlds' names? Head it “Name”, and try again.")
    return None


def find_columns(rows: Cells, ledger: Ledger) -> Columns:
    """Go by the headings, or else by what the columns hold. Where two would do, ask."""
    sample = [row[:100] for row in rows[:500]]
    squares = Counter(at for row in sample for at, cell in enumerate(row) if square_in(cell))
    if headed := _by_headings(sample, squares):
        return headed
    if not squares:
        return Columns(0, 1)
    sample = [row for row in sample if any(map(square_in, row))]
    square = _choose(_square_columns(sample, squares), sample, "squares", ledger)
    return Columns(_choose(_name_columns(sample, square), sample, "names", ledger), square)
