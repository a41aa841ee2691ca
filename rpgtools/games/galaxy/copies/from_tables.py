"""Finding the records in a spreadsheet: one to a row, or one to a column."""

from collections.abc import Sequence
from dataclasses import replace

from ....reading.tables import Row, cell_at, read_rows
from .facts import Fact, Kind, Record
from .known import Known
from .labels import is_label, is_name_label, kind_headed, kind_named
from .phrases import TOTALS, key

LIST_COLUMN = "List"

_LIST_LABELS = ("list", "type", "kind", "category")
_LINES_SEARCHED = 40


def _filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _tidied(cell: str) -> str:
    """A cell without Markdown's bold. One that says "not available" states nothing."""
    if cell.casefold() in ("n/a", "#n/a"):
        return ""
    if cell.startswith("**") and cell.endswith("**"):
        return cell[2:-2].strip()
    return cell


def _name_column(cells: Sequence[str]) -> int | None:
    for place, cell in enumerate(cells):
        if key(cell) == "name":
            return place
    first = cells.index(_filled(cells)[0])
    if kind_named(cells[first]) or kind_headed(cells[first]):
        return first
    return next((place for place, cell in enumerate(cells) if is_name_label(cell)), None)


def _other_labels(cells: Sequence[str], known: Known) -> int:
    """How many labels a row has besides a name's. One with no such column has none."""
    name = _name_column(cells) if _filled(cells) else None
    if name is None:
        return 0
    others = [cell for place, cell in enumerate(cells) if place != name]
    return sum(is_label(cell, known) or key(cell) in _LIST_LABELS for cell in others)


def _starts_with_name(cells: Sequence[str]) -> bool:
    filled = _filled(cells)
    return len(filled) > 1 and is_name_label(filled[0])


def table_separator(text: str, known: Known) -> str:
    """What parts the cells, if one of the first lines is a table's header."""
    for line in text.split("\n", _LINES_SEARCHED)[:_LINES_SEARCHED]:
        for separator in "\t;|,":
            cells = [cell.strip().strip('"') for cell in line[:20_000].split(separator)]
            is_text = ": " in cells[0]
            if not is_text and (_starts_with_name(cells) or _other_labels(cells, known)):
                return separator
    return ""


def _kind_in(row: Row, header: Row) -> tuple[int | None, Kind | None]:
    """The column that says which list a row is for, and that list."""
    for place, label in enumerate(header.cells):
        if key(label) in _LIST_LABELS and (kind := kind_headed(cell_at(row.cells, place))):
            return place, kind
    return None, None


def _from_row(row: Row, header: Row, section: Kind | None, known: Known) -> Record | None:
    name_at = _name_column(header.cells) or 0
    name = cell_at(row.cells, name_at)
    if _filled(row.cells[len(header.cells) :]):
        known.ledger.leave_out(row.lines, "It has more cells than the header.")
        return None
    if key(name) in TOTALS:
        known.ledger.leave_out(row.lines, "It is a row of totals.")
        return None
    kind_at, kind = _kind_in(row, header)
    kind = kind or kind_named(header.cells[name_at]) or kind_headed(header.cells[name_at])
    facts = [
        Fact(label or "A column with no heading", cell, row.lines, header.lines)
        for place, (label, cell) in enumerate(zip(header.cells, row.cells, strict=False))
        if cell and place not in (name_at, kind_at)
    ]
    return Record(name, kind or section, row.lines, facts, header.line)


def _from_columns(rows: Sequence[Row], section: Kind | None, known: Known) -> list[Record]:
    """Records that run down the columns, with their labels at the left."""
    header, *below = rows
    label_at = header.cells.index(_filled(header.cells)[0])
    kind = kind_named(header.cells[label_at]) or section
    records = {
        place: Record(name, kind, header.lines, table=header.line)
        for place, name in enumerate(header.cells)
        if name and place > label_at and key(name) not in TOTALS
    }
    for row in below:
        label = cell_at(row.cells, label_at)
        for place, cell in enumerate(row.cells):
            if cell and place != label_at:
                if label and place in records:
                    records[place].facts.append(Fact(label, cell, row.lines))
                else:
                    known.ledger.leave_out(row.lines, f"“{cell[:40]}” is under no name or label.")
        if len(_filled(row.cells)) > 1 or is_label(label, known):
            known.ledger.use(row.lines)
    return list(records.values())


def _runs_down(rows: Sequence[Row], known: Known) -> bool:
    """Whether a table has its labels at the left."""
    if not _starts_with_name(rows[0].cells) or _other_labels(rows[0].cells, known):
        return False
    return any(is_label(_filled(row.cells)[0], known) for row in rows[1:])


def _starts_a_table(row: Row, table: Sequence[Row], known: Known) -> bool:
    if _starts_with_name(row.cells) and not (table and _kind_in(row, table[0])[1]):
        return True
    labels = _other_labels(row.cells, known)
    if not table:
        return labels > 0
    return not _kind_in(row, table[0])[1] and 2 * labels >= len(_filled(row.cells))


def _tables(rows: Sequence[Row], known: Known) -> list[tuple[Kind | None, list[Row]]]:
    """Each table, header first, with the kind that a heading above it names."""
    tables: list[tuple[Kind | None, list[Row]]] = []
    section: Kind | None = None
    table: list[Row] = []
    for place, row in enumerate(rows):
        filled = _filled(row.cells)
        is_heading = len(filled) == 1 and kind_headed(filled[0])
        below = rows[min(place + 1, len(rows) - 1)]
        if is_heading and (not table or _starts_a_table(below, table, known)):
            section, table = kind_headed(filled[0]), []
            known.ledger.use(row.lines)
        elif len(filled) > 1 and _starts_a_table(row, table, known):
            table = [row]
            tables.append((section, table))
            known.ledger.use(row.lines)
        elif table:
            table.append(row)
    return tables


def records_in_tables(text: str, separator: str, known: Known) -> list[Record]:
    """The records in a spreadsheet. Its lines that have a place are noted as used."""
    tidied = (
        replace(row, cells=tuple(map(_tidied, row.cells))) for row in read_rows(text, separator)
    )
    rows = [row for row in tidied if _filled(row.cells)]
    records = []
    for section, table in _tables(rows, known):
        if _runs_down(table, known):
            records += _from_columns(table, section, known)
            continue
        for row in table[1:]:
            known.ledger.use(row.lines)
            is_alone = len(_filled(row.cells)) == 1
            if is_alone and (kind := kind_headed(_filled(row.cells)[0])):
                section = kind
            elif record := _from_row(row, table[0], section, known):
                records.append(record)
    return records
