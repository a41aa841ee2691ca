"""Finds worlds in JSON, however it is nested."""

from collections.abc import Iterable, Iterator, Mapping

from .....reading.ledger import Ledger
from .....reading.tables import cell_at
from .....reading.text import plain
from .columns import NAME_HEADINGS, SQUARE_HEADINGS, find_columns, square_in

Found = tuple[str, str]  # a name and its square, as written


def _text(value: object) -> str:
    if isinstance(value, str | int) and not isinstance(value, bool):
        return str(value).strip()
    return ""


def _scalars(fields: Mapping[str, object], headings: Iterable[str]) -> list[str]:
    values = (fields[heading] for heading in headings if heading in fields)
    return [_text(value) for value in values if not isinstance(value, list | dict)]


def walk(node: object, ledger: Ledger, key: str = "", square: str = "") -> Iterable[Found]:
    """Each world under a value, given the key that holds it and any square it is filed under."""
    if isinstance(node, list):
        return _walk_list(node, ledger, square)
    if isinstance(node, dict):
        return _walk_object(node, ledger, key, square)
    return [(key, _text(node))] if key else [(_text(node), square)]


def _walk_list(node: list[object], ledger: Ledger, square: str) -> Iterator[Found]:
    rows = [[_text(cell) for cell in row] for row in node if isinstance(row, list)]
    if len(rows) == len(node) and any(square_in(cell) for row in rows for cell in row):
        columns = find_columns(rows, ledger)
        for row in rows[columns.above :]:
            yield cell_at(row, columns.name), cell_at(row, columns.square)
    else:
        for part in node:
            yield from walk(part, ledger, square=square)


def _walk_members(members: Mapping[str, object], ledger: Ledger, square: str) -> Iterator[Found]:
    for key, part in members.items():
        if square_in(key) and not square_in(_text(part)):
            yield from walk(part, ledger, square=key)
        else:
            yield from walk(part, ledger, key, square)


def _walk_object(node: dict[str, object], ledger: Ledger, key: str, square: str) -> Iterable[Found]:
    fields = {plain(name[:40]): value for name, value in node.items()} if len(node) < 200 else {}
    names, squares = _scalars(fields, NAME_HEADINGS), _scalars(fields, SQUARE_HEADINGS)
    own = next(filter(square_in, squares), "") or next(filter(None, squares), "") or square
    if isinstance(fields.get("properties"), dict) and not names:  # a GeoJSON feature
        return walk(fields["properties"], ledger, key, square)
    for heading in ("planets", "worlds"):
        if isinstance(fields.get(heading), list | dict) and fields[heading]:
            return walk(fields[heading], ledger, square=own)
    if not names and not squares:
        return _walk_members(node, ledger, square)
    if not own:  # either a world that lacks a square, or a list with a title
        nested = {name: part for name, part in node.items() if isinstance(part, list | dict)}
        held = list(_walk_members(nested, ledger, square))
        if any(square_in(text) for _, text in held):
            return held
    name = next(filter(None, names), "") if names else key
    return [(name, own)]
