"""What a planet gives, as people type it."""

import re
from collections import defaultdict
from typing import Any

from ....core.errors import BadInput
from ....core.numbers import parse_number
from ..lists import Planet
from .words import PLANET_POINTS, column_of, join_list, split_list, split_note

MOST_POINTS = 999
_TEXTS = {
    "talent": "talents",
    "dichotomy": "dichotomy",
    "equipment": "equipment",
    "allies": "allies",
}


def points(text: str) -> int:
    """A count of points or levels."""
    number = parse_number(text)
    if not isinstance(number, int) or abs(number) > MOST_POINTS:
        raise BadInput(f"“{text}” is not a whole number of points up to {MOST_POINTS}.")
    return number


def _bonus(text: str) -> tuple[str, int] | None:
    """The name and number in `Might +1` or `+1 to Might`."""
    text = " ".join(text.split())[:250]
    if found := re.fullmatch(r"([+−-]?\d{1,3}) (?:to |in )?(.+)", text):
        return found[2], points(found[1])
    found = re.fullmatch(r"(.+?):? ([+−-]?\d{1,3})", text)
    return (found[1], points(found[2])) if found else None


def parse_levels(text: str) -> dict[str, int]:
    """A planet's free levels from `Might +1, Climb +2`."""
    levels = {}
    for part in split_list(text):
        found = _bonus(part)
        if not found or found[1] < 0:
            raise BadInput(f"Write a free level like “Might +1”, not “{part[:40]}”.")
        name, count = found
        levels[name] = count
    return levels


def levels_text(planet: Planet) -> str:
    """A planet's free levels, as `parse_levels` reads them."""
    return join_list(f"{name} {count:+}" for name, count in planet.levels.items())


def is_gift(text: str) -> bool:
    """Whether a line such as `Gear: Lamp` belongs to the planet above it."""
    label, value = split_note(text)
    gifts = ("dichotomy", "equipment", "allies", "levels", *PLANET_POINTS)
    return bool(value) and column_of(label) in gifts


def read_gifts(text: str) -> dict[str, Any]:
    """A planet's fields from `+2 Attribute points; Might +1; Talent: Gills`. The rest is a note."""
    budgets: dict[str, Any] = {}
    texts = defaultdict(list)
    for clause in split_list(text, ";\t"):
        field = "note"  # a label holds to the end of its clause
        for part in split_list(clause, ","):
            label, value = split_note(part)
            column = column_of(label) if value else None
            if column in _TEXTS:
                field = _TEXTS[column]
                texts[field].append(value)
            elif column == "levels":
                texts["levels"].append(value)
            elif (found := _bonus(part)) and (budget := column_of(found[0])) in PLANET_POINTS:
                budgets[budget] = found[1]
            elif found and "+" in part and field == "note":
                texts["levels"].append(part)
            else:
                texts[field].append(part)
    return budgets | {field: ", ".join(parts) for field, parts in texts.items()}
