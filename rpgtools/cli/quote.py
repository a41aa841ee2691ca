"""`rpgtools quote`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from ..core.numbers import percent, show
from ..games.d6 import Item, Quote, Sheet, assumptions, quote
from ..games.d6.sheets import Found, Reading, read_sheets
from ..reading.text import read_file

_WIDEST_NAME = 40


def _quotes(sheet: Sheet, above: tuple[Item, ...] = ()) -> Iterator[Quote]:
    """Each item's quote, from a sheet of its branch alone, so that any list takes one pass."""
    for item in above[-1].children if above else sheet.items:
        branch = item
        for parent in reversed(above):
            branch = replace(parent, children=(branch,))
        yield quote(
            replace(sheet, items=(branch,)), (*(parent.name for parent in above), item.name)
        )
        yield from _quotes(sheet, (*above, item))


def _cautions(found: Found) -> Iterator[str]:
    yield from assumptions(found.sheet)
    yield from found.remarks
    for question in found.questions:
        if question.about not in ("species", "rank"):
            yield f"{question.text} For now: {question.answer}."


def _remarks(reading: Reading) -> list[str]:
    unread = set(reading.unread)
    return [remark for remark in reading.remarks if remark not in unread]


def _of_no_one(reading: Reading) -> Iterator[str]:
    for species in reading.species:
        maximums = ", ".join(f"{name} {code}" for name, code in species.maximums.items())
        yield f"Maximums of {species.name}: {maximums}"
    yield from _remarks(reading)
    yield from (f"Not read: {line}" for line in reading.unread)


def _as_json(found: Found, also_unread: tuple[str, ...]) -> dict[str, object]:
    items = [
        {
            "name": one.name,
            "kind": one.kind,
            "code": str(one.code),
            "under": one.path[-2] if len(one.path) > 1 else None,
            "cost": str(one.price),
            "chance": str(one.chance),
        }
        for one in _quotes(found.sheet)
    ]
    return {
        "name": found.sheet.name,
        "cp": str(found.sheet.cp),
        "items": items,
        "unread": also_unread + found.unread,
    }


def _as_text(found: Found) -> Iterator[str]:
    sheet = found.sheet
    cp = f"{show(sheet.cp)} CP" if "cp" in found.stated else "no CP given"
    yield f"{sheet.name} ({', '.join(filter(None, [sheet.species, sheet.rank, cp]))})"
    yield from _cautions(found)
    rows = [("", "Code", "Cost", "Chance")]
    for one in _quotes(sheet):
        name = f"(A) {one.name}" if one.kind == "advanced" else one.name
        indent = "  " * (len(one.path) - 1)
        rows.append((indent + name, str(one.code), f"{show(one.price)} CP", percent(one.chance)))
    width = min(max(len(row[0]) for row in rows), _WIDEST_NAME)
    yield from (
        f"  {name:<{width}}  {code:<6}{cost:>8}{chance:>8}" for name, code, cost, chance in rows
    )
    yield from (f"Not read: {line}" for line in found.unread)


def run_quote(options: Namespace) -> None:
    """Print each character's price list. With --json, what is assumed goes to standard error."""
    reading = read_sheets(read_file(options.file))
    if not options.json:
        parts = [
            "\n".join(lines) for lines in (*map(_as_text, reading.characters), _of_no_one(reading))
        ]
        print("\n\n".join(filter(None, parts)))
        return
    characters = [
        _as_json(found, () if at else reading.unread) for at, found in enumerate(reading.characters)
    ]
    print(json.dumps(characters))
    cautions = [
        f"{found.sheet.name}: {caution}"
        for found in reading.characters
        for caution in _cautions(found)
    ]
    cautions += _remarks(reading) if characters else _of_no_one(reading)
    for caution in cautions:
        print(caution, file=sys.stderr)
