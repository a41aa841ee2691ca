"""Lists as spreadsheets hold them: a header, then an entry a row or a list a column."""

import re
from collections.abc import Mapping
from typing import Any

from ....core.errors import BadInput
from ....reading.tables import Row, read_table, write_table
from ....reading.text import plain
from ..lists import TRAIT_KINDS, Attribute, Faction, Lists, Trait
from .collector import Collector, levels_text, points
from .words import (
    SKILLS,
    STARS,
    TIERS,
    Section,
    join_list,
    section_of,
    split_list,
    tier_of,
    unmarked,
)

PLANET_POINTS = ("attribute_points", "primary_points", "secondary_points")

_PLANET_TEXTS = ("levels", "dichotomy", "equipment", "allies")
_DETAILS = {
    "name": ("Name",),
    "kind": (
        "Kind",
        "Type",
        "List",
        "Category",
        "Tier",
        "Skill type",
        "Primary/Secondary",
        "Primary or Secondary",
    ),
    "attribute_points": ("Attribute points", "Attribute point", "Attribute pts"),
    "primary_points": (
        "Primary points",
        "Primary point",
        "Primary Skill points",
        "Primary Skill point",
    ),
    "secondary_points": (
        "Secondary points",
        "Secondary point",
        "Secondary Skill points",
        "Secondary Skill point",
    ),
    "levels": ("Levels", "Free levels", "Bonus", "Bonuses"),
    "dichotomy": ("Dichotomy",),
    "equipment": ("Equipment", "Gear"),
    "allies": ("Allies", "Ally"),
    "price": ("Price", "Cost", "UP"),
    "note": ("Note", "Notes", "Description", "Conditions", "Comment", "Comments"),
}
_COLUMNS = {plain(word): column for column, words in _DETAILS.items() for word in words}
_COLUMNS |= {"star": "special", "starred": "special"}
_YES = {"yes", "y", "true", "1", "x", "✓", "✔", "☑", *STARS}
_NO = {"no", "n", "false", "0", "☐"}
_BLANK = {"-", "–", "—", "n/a", "none"}


def column_of(label: str) -> str | None:
    """What a header's cell, or a label, stands for."""
    return section_of(label) or (_COLUMNS.get(plain(label)) if len(label) < 40 else None)


def _labels(line: str) -> list[str]:
    return [cell.strip(' "') for cell in re.split("[,;\t|]", line)]


def header_of(line: str) -> dict[str, str]:
    """Each column's label by what it stands for, if this line is a table's header."""
    labels = list(filter(None, _labels(line)))
    columns = {column: label for label in reversed(labels) if (column := column_of(label))}
    named = any(
        column == "name" or (section_of(column) and column not in TIERS) for column in columns
    )
    return columns if named and len(columns) > 1 and 2 * len(columns) >= min(len(labels), 4) else {}


def _ticked(label: str, text: str) -> bool:
    word = text.casefold().removesuffix(".0")
    if word not in (*_YES, *_NO, label, ""):
        raise BadInput(f"Write yes or no under {label.capitalize()}, not “{text[:40]}”.")
    return word in (*_YES, label)


def _kind(cells: Mapping[str, str], fallback: Section | None) -> Section:
    if said := cells.get("kind"):
        if kind := section_of(said) or ("skill" if tier_of(said) else None):
            return kind
        if fallback is None or fallback in SKILLS:
            raise BadInput(f"“{said[:40]}” is not a list, nor Primary, Secondary or Special.")
    if "attribute" in cells:
        return fallback if fallback and fallback in SKILLS else "skill"
    if any(column in cells for column in (*PLANET_POINTS, *_PLANET_TEXTS)):
        return "planet"
    if fallback is None:
        raise BadInput(
            "Which list is this for? Add a Kind column, or a heading such as “Factions” above the table."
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
        stated |= {column: cells.get(column, "") for column in _PLANET_TEXTS}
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
            _entry(found, fallback if fallback and fallback in SKILLS else "skill", name, cells)
    else:  # a list a column; a row's Attribute governs its Skills only where the table holds nothing else
        about = {
            column: text
            for column, text in cells.items()
            if column not in lists and len(lists) == 1
        }
        if set(lists) <= {"attribute", *SKILLS}:
            about["attribute"] = lists.get("attribute", "")
        for kind, text in sorted(lists.items(), key=lambda pair: pair[0] in SKILLS):
            for name in split_list(text, ",;\n") if kind in SKILLS else filter(None, [text]):
                if (
                    kind in SKILLS
                    and "attribute" not in about
                    and (under := re.fullmatch(r"([^(]+)\((.+)\)", name))
                ):
                    _entry(found, kind, under[1], {"attribute": under[2]})
                else:
                    _entry(found, kind, name, about)


def _filled_down(found: Collector, rows: list[Row]) -> list[dict[str, str]]:
    """Each row's cells. Where an Attribute is written once beside its group of Skills, each of them gets it."""
    table = [
        {
            column: "" if text.casefold() in _BLANK else unmarked(text)
            for column, text in row.values.items()
        }
        for row in rows
    ]
    written = [cells["attribute"].casefold() for cells in table if cells.get("attribute")]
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
    """Take in a table that starts with its header. `section` is the list for rows that do not say."""
    top = text.partition("\n")[0]
    header, labels = header_of(top), _labels(top)
    whole, rows = read_table(text, {column: (label,) for column, label in header.items()}, header)
    if not whole:
        raise BadInput(
            f"The header on line {first_line} mixes separators. Use only commas, semicolons or tabs."
        )
    if ignored := [label[:40] for label in labels if label and label not in header.values()]:
        found.remarks.append(f"These columns are not used: {', '.join(ignored[:20])}.")
    for row, cells in zip(rows, _filled_down(found, rows), strict=True):
        with found.line(first_line + row.line - 1, ", ".join(filter(None, row.cells))):
            if any(row.cells[len(labels) :]):
                raise BadInput(
                    "It has more cells than the header. Put quotation marks round a cell with a comma."
                )
            if len(row.cells) == 1 and len(labels) > 1:
                raise BadInput("This does not look like a row of the table above.")
            _row(found, cells, section)


def write_lists(lists: Lists) -> str:
    """All the lists as one CSV table, which `read_lists` reads back."""
    rows: list[dict[str, object]] = [
        {"Kind": "Attribute", "Name": a.name, "Note": a.note} for a in lists.attributes
    ]
    for skill in lists.skills:
        kind, special = (
            "Secondary Skill" if skill.secondary else "Primary Skill",
            "yes" * skill.special,
        )
        rows.append(
            {
                "Kind": kind,
                "Name": skill.name,
                "Attribute": skill.attribute,
                "Special": special,
                "Note": skill.note,
            }
        )
    rows += [
        {"Kind": "Faction", "Name": faction.name, "Note": faction.note}
        for faction in lists.factions
    ]
    for planet in lists.planets:
        row = {
            _DETAILS[field][0]: getattr(planet, field) or ""
            for field in ("name", *PLANET_POINTS, *_PLANET_TEXTS)
        }
        row["Levels"] = levels_text(planet)
        rows.append(
            {**row, "Kind": "Planet", "Talents": join_list(planet.talents), "Note": planet.note}
        )
    rows += [
        {"Kind": TRAIT_KINDS[t.kind], "Name": t.name, "Price": t.price, "Note": t.note}
        for t in lists.traits
    ]
    header = [
        "Kind",
        "Name",
        "Attribute",
        "Special",
        "Attribute points",
        "Primary points",
        "Secondary points",
    ]
    header += ["Levels", "Talents", "Dichotomy", "Equipment", "Allies", "Price", "Note"]
    cells = [
        ["" if row.get(label) is None else str(row[label]) for label in header] for row in rows
    ]
    return write_table([header, *cells])
