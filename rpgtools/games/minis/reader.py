"""Set lists in and out: figures from a pasted table or a CSV file, and back to CSV."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from ...core.errors import BadInput, TooLarge
from ...core.markup import framed, grid, tag
from ...core.numbers import parse_number
from ...reading.tables import Row, read_table, write_table
from ...reading.text import decode, plain
from .abilities import Abilities
from .figure import STATS, Figure, force_points, listed, stat_text

MOST_FIGURES = 5_000
MOST_NUMBER = 9_999
MOST_NAME = 200
MOST_TEXT = 2_000

_TOP = 30  # the rows that show what a table without known headings is
_COLUMNS = {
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
    plain(name): column for column, others in _COLUMNS.items() for name in (column, *others)
}
_NUMBERS = {"cost": "Cost"} | {str(stat): label for stat, label in STATS.items()}
_LOWEST = {"hit_points": 1, "attack": -MOST_NUMBER}
_TRAITS = {"unique": "Unique", "droid": "Droid", "mounted_weapon": "Mounted Weapon"}
_USUAL_ORDER = ("Name", *_NUMBERS.values(), "Special Abilities", "Force Powers")
_YES, _NO = {"yes", "y", "true", "x", "1", "✓", "✔"}, {"no", "n", "false", "0"}
_SUMS = {"total", "totals", "subtotal", "grandtotal", "sum", "average"}
_NOTHING = {"", "-", "--", "–", "—", "none", "n/a", "na", "#n/a", "null"}
_WHOLE = re.compile(r"(?:[.,]00?)? ?(?:pts?\.?|points?|hp)?$", re.IGNORECASE)


@dataclass(frozen=True)
class Remark:
    """Something to say about a line of a set list. Line 0 is the list as a whole."""

    line: int
    text: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}" if self.line else self.text


@dataclass(frozen=True)
class SetList:
    """What was read: the `figures`, the lines `left_out` and why, and `notes` on what needed interpreting."""

    figures: tuple[Figure, ...]
    left_out: tuple[Remark, ...]
    notes: tuple[Remark, ...]

    def _repr_html_(self) -> str:
        remarks = [tag("p.hint", str(remark)) for remark in (*self.left_out, *self.notes)]
        return framed(_figure_table(self.figures), remarks)


def _figure_table(figures: Iterable[Figure]) -> Markup:
    rows = [
        [
            one.name,
            str(one.cost),
            *(stat_text(one, stat) for stat in STATS),
            listed(*one.traits, force_points(one)),
        ]
        for one in figures
    ]
    return grid(["Name", *_NUMBERS.values(), "Also"], rows)


def _number(column: str, cell: str) -> int:
    label = _NUMBERS.get(column, "Force")
    if not cell:
        raise BadInput(f"its {label} is blank")
    if column in ("attack", "damage") and not cell.strip("-–—"):
        return 0
    try:
        value = parse_number(
            _WHOLE.sub("", unicodedata.normalize("NFKC", cell[:50]).lstrip("'"), count=1)
        )
    except BadInput:
        raise BadInput(f"its {label}, “{cell[:40]}”, is not a number") from None
    lowest = _LOWEST.get(column, 0)
    if not isinstance(value, int) or not lowest <= value <= MOST_NUMBER:
        raise BadInput(
            f"its {label}, “{cell[:40]}”, is not a whole number from {lowest:,} to {MOST_NUMBER:,}"
        )
    return value


def _column(heading: str) -> str | None:
    return _BY_HEADING.get(plain(heading))


def _has_numbers(columns: Sequence[str | None], cells: Sequence[str]) -> bool:
    try:
        return all(_number(column, cells[columns.index(column)]) is not None for column in _NUMBERS)
    except (BadInput, IndexError):
        return False


def _rejoined(columns: Sequence[str | None], cells: Sequence[str]) -> Sequence[str]:
    """The cells of a row that is too long because a comma in its name has no quotation marks round it."""
    at = columns.index("name")
    spare = range(min(len(cells) - len(columns), 3) + 1)
    tries = (
        [*cells[:at], ", ".join(cells[at : at + 1 + more]), *cells[at + 1 + more :]]
        for more in spare
    )
    return next((joined for joined in tries if _has_numbers(columns, joined)), cells)


def _values(
    columns: Sequence[str | None], cells: Sequence[str], notes: list[str]
) -> dict[str, str]:
    if len(cells) > len(columns):
        joined = _rejoined(columns, cells)
        if len(joined) < len(cells):
            notes.append("its name has a comma but no quotation marks, and was put together again")
        cells = joined
    values = dict.fromkeys(_COLUMNS, "")
    for column, cell in zip(columns, cells, strict=False):
        if (
            column in ("abilities", "force_powers") and cell.casefold() not in _NOTHING
        ):  # these may take several columns
            values[column] = listed(values[column], cell)
        elif (
            column
            and not values[column]
            and (column in ("name", *_NUMBERS) or cell.casefold() not in _NOTHING)
        ):
            values[column] = cell
    if spare := listed(*cells[len(columns) :]):
        notes.append(f"“{spare[:60]}” lies past the last column, and was read as abilities")
        values["abilities"] = listed(values["abilities"], spare)
    return values


def _figure(values: Mapping[str, str], notes: list[str]) -> Figure:
    name = " ".join(values["name"].split())
    if not name:
        raise BadInput("it has no name")
    if plain(name) in _SUMS:
        raise BadInput("it sums up other rows")
    if len(name) > MOST_NAME or any(len(cell) > MOST_TEXT for cell in values.values()):
        raise BadInput("a cell is far too long, as when a quotation mark is left open")
    cost, hit_points, defense, attack, damage = (
        _number(column, values[column]) for column in _NUMBERS
    )
    found = Abilities()
    abilities = found.take(values["abilities"])
    powers = []
    for cell in filter(None, [values["force_powers"], values["force"]]):
        if any(map(str.isalpha, cell)):
            powers.append(found.take(cell))
        else:
            found.force = _number("force", cell)
    for trait, label in _TRAITS.items():
        if (said := values[trait].casefold()) in _YES or said == label.casefold():
            found.traits.add(trait)
        elif said and said not in _NO:
            raise BadInput(f"its {label}, “{values[trait][:40]}”, is neither yes nor no")
    for ability, mention in found.doubts:
        if _column(mention) not in found.traits:
            notes.append(f"“{ability[:60]}” was not taken to mean {mention.title()}")
    return Figure(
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


def _table(text: str) -> tuple[Sequence[str], list[Row], bool]:
    """The headings, the rows under them, and whether the list itself gave the headings."""
    aligned = re.sub(
        r" {2,}", "\t", re.sub(r"(?m)^ +", "", text)
    )  # for columns that are lined up with spaces
    unheaded = []
    for layout in dict.fromkeys([text, aligned]):
        found, rows = read_table(layout, _COLUMNS, ("name", *_NUMBERS))
        if found:
            return rows[0].header if rows else _USUAL_ORDER, rows, True
        unheaded.append(rows)
    for rows in unheaded:
        for row in rows[:_TOP]:
            known = {_column(cell) for cell in row.cells[:100]}
            lacking = [
                label
                for column, label in {"name": "Name", **_NUMBERS}.items()
                if column not in known
            ]
            if 0 < len(lacking) <= 3:
                raise BadInput(
                    f"The headings on line {row.line} lack {' and '.join(lacking)}. Add or rename a column."
                )
        if any(_has_numbers([*map(_column, _USUAL_ORDER)], row.cells) for row in rows[:_TOP]):
            return _USUAL_ORDER, rows, False
    raise BadInput(
        f"No table of figures was found. Give it a first line like this: {', '.join(_USUAL_ORDER)}."
    )


def _other_names(name: str, set_name: str, line: int) -> Iterator[str]:
    yield name
    if set_name:
        yield f"{name} ({set_name[:60]})"
    yield f"{name} (line {line})"


def read_figures(data: str | bytes) -> SetList:
    """Read a set list: CSV, or a table copied from a spreadsheet or a web page.

    It needs columns for Name, Cost, Hit Points, Defense, Attack and Damage, in any order and under their usual
    short names too. A row that cannot be read is left out with its reason. Two figures never get the same name.

    >>> text = 'Name,Cost,HitPoints,Defense,Atk,Dmg,Special Abilities,Force Powers\\n'
    >>> text += '"Ilo Venn, Seer",22,60,17,+6,0,"Unique, Droid Defender",Force 3'
    >>> print(*read_figures(text).figures)
    Ilo Venn, Seer (cost 22): Hit Points 60, Defense 17, Attack +6, Damage 0, Unique, Force 3
    """
    text = decode(data)
    too_long = TooLarge(f"That has over {MOST_FIGURES:,} rows, the most that can be read at once.")
    if text.count("\n") > 10 * MOST_FIGURES:  # a row may take several lines
        raise too_long
    headings, rows, headed = _table(text)
    if len(rows) > MOST_FIGURES:
        raise too_long
    columns = [_column(heading) for heading in headings]
    left_out, notes = [], []
    if not headed:
        notes.append(
            Remark(0, f"There are no headings, so the columns were taken as {', '.join(headings)}.")
        )
    if unused := [
        heading[:40]
        for heading, column in zip(headings, columns, strict=True)
        if heading and not column
    ]:
        notes.append(Remark(0, f"These columns are not used: {', '.join(unused[:20])}."))
    figures: dict[str, Figure] = {}
    for row in rows:
        said: list[str] = []
        values = _values(columns, row.cells, said)
        called = " ".join((values["name"] or listed(*row.cells)).split())[:60]
        try:
            figure = _figure(values, said)
        except BadInput as error:
            left_out.append(Remark(row.line, f"{called}: {error}."))
            continue
        for name in _other_names(figure.name, values["set"], row.line):
            earlier = figures.get(name.casefold())
            if not earlier:
                figures[name.casefold()] = replace(figure, name=name)
                said += [f"another figure has its name, so it is called {name}"] * (
                    name != figure.name
                )
                notes += [Remark(row.line, f"{called}: {note}.") for note in said]
                break
            if replace(figure, name=earlier.name) == earlier:
                left_out.append(Remark(row.line, f"{called}: it repeats an earlier row."))
                break
    return SetList(tuple(figures.values()), tuple(left_out), tuple(notes))


def write_figures(figures: Iterable[Figure]) -> str:
    """Figures as CSV, which `read_figures` reads back."""
    rows = [
        (
            card.name,
            *(str(getattr(card, column)) for column in _NUMBERS),
            listed(*card.traits, card.abilities),
            listed(force_points(card), card.force_powers),
            card.commander_effect,
            card.faction,
        )
        for card in (figure.card for figure in figures)
    ]
    return write_table([(*_USUAL_ORDER, "Commander Effect", "Faction"), *rows])


def _updated(old: Figure, new: Figure) -> Figure:
    faction, effect = (
        new.faction or old.faction,
        new.commander_effect or old.commander_effect,
    )  # many lists lack these
    return replace(new, faction=faction, commander_effect=effect, id=old.id, revision=old.revision)


def sort_out(
    figures: Iterable[Figure], collection: Iterable[Figure]
) -> tuple[list[Figure], list[Figure]]:
    """The figures that are new to a collection, and those that differ from its figure of the same name.

    Each of the second kind has the saved figure's id, so that saving it updates that one.
    """
    known = {figure.name.casefold(): figure for figure in collection}
    pairs = [(figure, known.get(figure.name.casefold())) for figure in figures]
    updates = [(_updated(old, new), old) for new, old in pairs if old]
    return [new for new, old in pairs if not old], [new for new, old in updates if new != old]
