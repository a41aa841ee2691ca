"""Lists as spreadsheets hold them: a header, then an entry a row or a list a column."""

import re
from collections.abc import Mapping
from typing import Any

from ....core.errors import BadInput
from ....reading.tables import Row, read_table
from ....reading.text import folded, plain
from ..lists import TRAIT_KINDS, Attribute, Faction, Trait
from .collector import Collector
from .gifts import points
from .words import (
    PLANET_POINTS,
    PLANET_TEXTS,
    SKILLS,
    STARS,
    TIERS,
    Section,
    column_of,
    section_of,
    split_list,
    tier_of,
    unmarked,
)

_YES = {"yes", "y", "true", "1", "x", "✓", "✔", "☑", *STARS}
_NO = {"no", "n", "false", "0", "☐"}
_BLANK = {"-", "–", "—", "n/a", "none"}


def _labels(line: str) -> list[str]:
    return [cell.strip(' "') for cell in re.split("[,;\t|]", line)]


def header_of(line: str) -> dict[str, str]:
    """Each column's label by what it stands for, if this line is a table's header."""
    labels = list(filter(None, _labels(line)))
    columns = {column: label for label in reversed(labels) if (column := column_of(label))}
    named = any(
        column == "name" or (section_of(column) and column not in TIERS) for column in columns
    )
    mostly_known = 2 * len(columns) >= min(len(labels), 4)
    return columns if named and len(columns) > 1 and mostly_known else {}


def _ticked(label: str, text: str) -> bool:
    word = text.casefold().removesuffix(".0")
    if word not in (*_YES, *_NO, label, ""):
        raise BadInput(f"Write yes or no under {label.capitalize()}, not “{text[:40]}”.")
    return word in (*_YES, label)


def _skills_of(fallback: Section | None) -> Section:
    """The sort of Skill that the heading above a table names, if it names one."""
    return fallback if fallback and fallback in SKILLS else "skill"


def _kind(cells: Mapping[str, str], fallback: Section | None) -> Section:
    if said := cells.get("kind"):
        if kind := section_of(said):
            return kind
        if tier_of(said):
            return "skill"
        if fallback is None or fallback in SKILLS:
            raise BadInput(f"“{said[:40]}” is not a list, nor Primary, Secondary or Special.")
    if "attribute" in cells:
        return _skills_of(fallback)
    if any(column in cells for column in (*PLANET_POINTS, *PLANET_TEXTS)):
        return "planet"
    if fallback is None:
        raise BadInput(
            "Which list is this for? Add a Kind column, "
            "or a heading such as “Factions” above the table."
        )
    return fallback


def _entry(found: Collector, kind: Section, name: str, cells: Mapping[str, str]) -> None:
    stated: dict[str, Any] = {"note": cells.get("note", "")}
    if "kind" not in cells or "name" not in cells:
        if plain(name) in ("total", "totals", "sum"):
            raise BadInput("This looks like a row of totals.")
        if name.casefold() in ("yes", "no", "true", "false"):
            raise BadInput("The table has no column of names. Head one “Name” or “Skill”.")
    if kind in SKILLS:
        tier = tier_of(cells.get("kind", ""))
        if tier is None:
            raise BadInput(f"“{cells['kind'][:40]}” is not Primary, Secondary or Special.")
        ticks = {column: _ticked(column, cells[column]) for column in TIERS if column in cells}
        if "primary" in ticks:
            ticks.setdefault("secondary", not ticks["primary"])
            del ticks["primary"]
        found.add_skill(
            name, cells.get("attribute", ""), **stated | ticks | TIERS.get(kind, {}) | tier
        )
    elif kind == "planet":
        stated |= {column: points(cells[column]) for column in PLANET_POINTS if cells.get(column)}
        stated |= {column: cells.get(column, "") for column in PLANET_TEXTS}
        found.add_planet(name, talents=cells.get("talent", ""), **stated)
    elif kind in TRAIT_KINDS:
        if kind == "augmentation" and cells.get("price"):
            stated["price"] = points(re.sub("(?i)UP$", "", cells["price"]))
            if stated["price"] < 0:
                raise BadInput("A price cannot be below 0.")
        found.add(Trait, name, kind=kind, **stated)
    else:
        found.add(Attribute if kind == "attribute" else Faction, name, **stated)


def _row(found: Collector, cells: dict[str, str], fallback: Section | None) -> None:
    lists = {section: text for column, text in cells.items() if (section := section_of(column))}
    if "name" in cells:
        _entry(found, _kind(cells, fallback), cells["name"], cells)
    elif "planet" in lists and set(lists) <= {"planet", "talent"}:
        _entry(found, "planet", lists["planet"], cells)
    elif "skill" in lists and set(lists) <= {"attribute", *SKILLS}:
        if lists.get("attribute") and not lists["skill"]:
            _entry(found, "attribute", lists["attribute"], cells)
            return
        for name in [lists["skill"]] if len(cells) > 2 else split_list(lists["skill"], ",;\n"):
            _entry(found, _skills_of(fallback), name, cells)
    else:
        _side_by_side(found, lists, cells)


def _side_by_side(found: Collector, lists: Mapping[Section, str], cells: Mapping[str, str]) -> None:
    """A row of a table that has a list in each column."""
    about = {}
    if len(lists) == 1:
        about = {column: text for column, text in cells.items() if column not in lists}
    if set(lists) <= {"attribute", *SKILLS}:  # only then does a row's Attribute govern its Skills
        about["attribute"] = lists.get("attribute", "")
    for kind, text in lists.items():
        if text and kind not in SKILLS:
            _entry(found, kind, text, about)
    for kind, text in lists.items():
        if kind not in SKILLS:
            continue
        for name in split_list(text, ",;\n"):
            under = re.fullmatch(r"([^(]+)\((.+)\)", name)
            if under and "attribute" not in about:
                _entry(found, kind, under[1], {"attribute": under[2]})
            else:
                _entry(found, kind, name, about)


def _filled_down(found: Collector, rows: list[Row]) -> list[dict[str, str]]:
    """Each row's cells. An Attribute written once beside a group of Skills goes to them all."""
    table = [
        {
            column: "" if text.casefold() in _BLANK else unmarked(text)
            for column, text in row.values.items()
        }
        for row in rows
    ]
    written = [folded(cells["attribute"]) for cells in table if cells.get("attribute")]
    if table and "name" not in table[0] and written and len(set(written)) == len(written):
        attribute = ""
        for cells in table:
            if attribute and not cells["attribute"] and any(cells.get(column) for column in SKILLS):
                found.remarks.append(
                    "A Skill with no Attribute beside it is put under the Attribute above."
                )
                cells["attribute"] = attribute
            attribute = cells["attribute"]
    return table


def read_rows(found: Collector, text: str, first_line: int, section: Section | None) -> None:
    """Take in a table that starts with its header. `section` is for rows that name no list."""
    top = text.partition("\n")[0]
    header, labels = header_of(top), _labels(top)
    whole, rows = read_table(text, {column: (label,) for column, label in header.items()}, header)
    if not whole:
        raise BadInput(
            f"The header on line {first_line} mixes separators. "
            "Use only commas, semicolons or tabs."
        )
    found.ledger.use([first_line])
    if ignored := [label[:40] for label in labels if label and label not in header.values()]:
        found.remarks.append(f"These columns are not used: {', '.join(ignored[:20])}.")
    for row, cells in zip(rows, _filled_down(found, rows), strict=True):
        lines = [first_line + line - 1 for line in row.lines]
        with found.reading_lines(lines, ", ".join(filter(None, row.cells))):
            if any(row.cells[len(labels) :]):
                raise BadInput(
                    "It has more cells than the header. "
                    "Put quotation marks round a cell with a comma."
                )
            if len(row.cells) == 1 and len(labels) > 1:
                raise BadInput("This does not look like a row of the table above.")
            _row(found, cells, section)
