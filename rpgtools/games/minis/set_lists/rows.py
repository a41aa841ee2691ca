"""A set list's columns, and one row as a figure."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from ....core.errors import BadInput
from ....core.numbers import parse_number
from ....reading.text import plain
from ..figure import MOST_NAME, MOST_NUMBER, MOST_TEXT, NUMBERS, TRAITS, Figure, listed
from .abilities import Abilities

COLUMNS = {
    "name": (
        "figure",
        "character",
        "miniature",
        "mini",
        "unit",
        "figure name",
        "character name",
        "card name",
    ),
    "cost": ("points", "pts", "point cost", "points cost", "point value"),
    "hit_points": ("hp", "hits", "hit pts", "health"),
    "defense": ("defence", "def"),
    "attack": ("atk", "att", "attack bonus"),
    "damage": ("dmg", "dam"),
    "abilities": ("special abilities", "special ability", "ability", "special", "specials", "sa"),
    "force_powers": ("force power", "powers", "force abilities"),
    "force": ("force points", "force pts", "fp"),
    "commander_effect": ("commander effects", "commander", "ce"),
    "faction": ("affiliation",),
    "set": ("set name", "expansion"),
    "unique": ("is unique",),
    "droid": ("is droid",),
    "mounted_weapon": ("mounted",),
}
_BY_HEADING = {
    plain(name): column for column, others in COLUMNS.items() for name in (column, *others)
}
_LOWEST = {"hit_points": 1, "attack": -MOST_NUMBER}
_YES, _NO = {"yes", "y", "true", "x", "1", "✓", "✔"}, {"no", "n", "false", "0"}
_SUMS = {"total", "totals", "subtotal", "grandtotal", "sum", "average"}
_NOTHING = {"", "-", "--", "–", "—", "none", "n/a", "na", "#n/a", "null"}
_UNIT = re.compile(r"(?:[.,]00?)? ?(?:pts?\.?|points?|hp)?$", re.IGNORECASE)

Columns = Sequence[str | None]


def column_of(heading: str) -> str | None:
    """The column that a heading stands for."""
    return _BY_HEADING.get(plain(heading))


def _number(column: str, cell: str) -> int:
    label = NUMBERS.get(column, "Force")
    if not cell:
        raise BadInput(f"its {label} is blank")
    if column in ("attack", "damage") and not cell.strip("-–—"):
        return 0
    digits = _UNIT.sub("", unicodedata.normalize("NFKC", cell[:50]).lstrip("'"), count=1)
    try:
        value = parse_number(digits)
    except BadInput:
        raise BadInput(f"its {label}, “{cell[:40]}”, is not a number") from None
    lowest = _LOWEST.get(column, 0)
    if not isinstance(value, int) or not lowest <= value <= MOST_NUMBER:
        raise BadInput(
            f"its {label}, “{cell[:40]}”, is not a whole number from {lowest:,} to {MOST_NUMBER:,}"
        )
    return value


def has_numbers(columns: Columns, cells: Sequence[str]) -> bool:
    """Whether a row has all five numbers where these columns expect them."""
    try:
        for column in NUMBERS:
            _number(column, cells[columns.index(column)])
    except (BadInput, IndexError):
        return False
    return True


def _rejoined(columns: Columns, cells: Sequence[str]) -> Sequence[str]:
    """The cells of a row that is too long because its name has a comma and no quotation marks."""
    start = columns.index("name")
    for commas in range(min(len(cells) - len(columns), 3) + 1):
        end = start + 1 + commas
        joined = [*cells[:start], ", ".join(cells[start:end]), *cells[end:]]
        if has_numbers(columns, joined):
            return joined
    return cells


def by_column(columns: Columns, cells: Sequence[str], notes: list[str]) -> dict[str, str]:
    """A row's text for every column. What needed interpreting is added to `notes`."""
    if len(cells) > len(columns):
        joined = _rejoined(columns, cells)
        if len(joined) < len(cells):
            notes.append("its name has a comma but no quotation marks, and was put together again")
        cells = joined
    values = dict.fromkeys(COLUMNS, "")
    for column, cell in zip(columns, cells, strict=False):
        required = column == "name" or column in NUMBERS
        if column is None or (not required and cell.casefold() in _NOTHING):
            continue
        if column in ("abilities", "force_powers"):  # these may take several columns
            values[column] = listed(values[column], cell)
        elif not values[column]:
            values[column] = cell
    if spare := listed(*cells[len(columns) :]):
        notes.append(f"“{spare[:60]}” lies past the last column, and was read as abilities")
        values["abilities"] = listed(values["abilities"], spare)
    return values


def _ticked(trait: str, cell: str) -> bool:
    word = cell.casefold()
    if word in _YES or word == TRAITS[trait].casefold():
        return True
    if word and word not in _NO:
        raise BadInput(f"its {TRAITS[trait]}, “{cell[:40]}”, is neither yes nor no")
    return False


def read_figure(values: Mapping[str, str], notes: list[str]) -> tuple[Figure, set[str]]:
    """A row's figure, and the fields that it gives as “no” or 0 rather than leaving them blank."""
    name = " ".join(values["name"].split())
    if not name:
        raise BadInput("it has no name")
    if plain(name) in _SUMS:
        raise BadInput("it sums up other rows")
    if len(name) > MOST_NAME or any(len(cell) > MOST_TEXT for cell in values.values()):
        raise BadInput("a cell is far too long, as when a quotation mark is left open")
    cost, hit_points, defense, attack, damage = (
        _number(column, values[column]) for column in NUMBERS
    )
    found = Abilities()
    abilities = found.take(values["abilities"])
    powers = []
    for cell in (values["force_powers"], values["force"]):
        if any(map(str.isalpha, cell)):
            powers.append(found.take(cell))
        elif cell:
            found.force = _number("force", cell)
    found.traits |= {trait for trait in TRAITS if _ticked(trait, values[trait])}
    for ability, mention in found.doubts:
        if column_of(mention) not in found.traits:
            notes.append(f"“{ability[:60]}” was not taken to mean {mention.title()}")
    denied = {trait for trait in TRAITS if values[trait] and trait not in found.traits}
    if found.force == 0:
        denied.add("force")
    figure = Figure(
        name,
        cost,
        hit_points,
        defense,
        attack,
        damage,
        force=found.force or 0,
        unique="unique" in found.traits,
        droid="droid" in found.traits,
        mounted_weapon="mounted_weapon" in found.traits,
        counts_as=found.counts_as,
        abilities=abilities,
        force_powers=listed(*powers),
        commander_effect=" ".join(values["commander_effect"].split()),
        faction=" ".join(values["faction"].split()),
    )
    return figure, denied


def said_none(columns: Columns, cells: Sequence[str]) -> set[str]:
    """The columns in which a row has the word “none”."""
    pairs = zip(columns, cells, strict=False)
    return {column for column, cell in pairs if column and cell.casefold() == "none"}
