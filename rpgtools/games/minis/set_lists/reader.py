"""Reads a whole set list, and writes one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ....core.errors import BadInput, TooLarge
from ....reading import Reading
from ....reading.ledger import Ledger
from ....reading.tables import Row, read_table, write_table
from ....reading.text import decode, folded, plain
from ..figure import NUMBERS, Figure, force_points, listed
from .rows import COLUMNS, by_column, column_of, has_numbers, read_figure, said_none

MOST_FIGURES = 5_000

_TOP = 30  # the rows that show what a table without known headings is
_REQUIRED = {"name": "Name", **NUMBERS}
_USUAL_ORDER = (*_REQUIRED.values(), "Special Abilities", "Force Powers")


@dataclass(frozen=True)
class Remark:
    """Something to say about a line of a set list. Line 0 is the list as a whole."""

    line: int
    text: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}" if self.line else self.text


@dataclass(frozen=True)
class SetList(Reading[Figure]):
    """What a set list holds.

    Attributes:
        left_out: The rows that gave no figure, and why. They are in `unused` too.
        notes: What needed interpreting. `remarks` has the same as text.
        cleared: By a figure's name, the fields that its row gives as “no”, “none” or 0.
    """

    figures: tuple[Figure, ...]
    left_out: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    cleared: Mapping[str, frozenset[str]] = field(
        default_factory=dict, kw_only=True, repr=False, hash=False
    )

    @property
    def found(self) -> tuple[Figure, ...]:
        """The figures."""
        return self.figures


def _check_headings(rows: Sequence[Row]) -> None:
    """Refuse a header that has most of the columns, but not all."""
    for row in rows[:_TOP]:
        known = {column_of(cell) for cell in row.cells[:100]}
        lacking = [label for column, label in _REQUIRED.items() if column not in known]
        if 0 < len(lacking) <= 3:
            raise BadInput(
                f"The headings on line {row.line} lack {' and '.join(lacking)}. "
                "Add or rename a column."
            )


def _table(text: str) -> tuple[Sequence[str], list[Row], bool]:
    """The headings, the rows under them, and whether the list itself gave the headings."""
    spaces_as_tabs = re.sub(r" {2,}", "\t", re.sub(r"(?m)^ +", "", text))
    unheaded = []
    for layout in dict.fromkeys([text, spaces_as_tabs]):
        found, rows = read_table(layout, COLUMNS, _REQUIRED)
        if found:
            return rows[0].header if rows else _USUAL_ORDER, rows, True
        unheaded.append(rows)
    usual = [column_of(heading) for heading in _USUAL_ORDER]
    for rows in unheaded:
        _check_headings(rows)
        if any(has_numbers(usual, row.cells) for row in rows[:_TOP]):
            return _USUAL_ORDER, rows, False
    raise BadInput(
        f"No table of figures was found. Give it a first line like this: {', '.join(_USUAL_ORDER)}."
    )


def _heading_lines(text: str, headings: Sequence[str]) -> Iterable[int]:
    """The lines that hold the headings, or part of them where one has a line break."""
    parts = {plain(part) for part in "".join(headings).split("\n")}
    for number, line in enumerate(text.split("\n"), start=1):
        if plain(line) in parts:
            yield number


def _about_columns(headings: Sequence[str], headed: bool) -> Iterable[Remark]:
    if not headed:
        yield Remark(
            0, f"There are no headings, so the columns were taken as {', '.join(headings)}."
        )
    if unknown := [heading[:40] for heading in headings if heading and not column_of(heading)]:
        yield Remark(0, f"These columns are not used: {', '.join(unknown[:20])}.")


def _own_name(figure: Figure, set_name: str, line: int, earlier: Mapping[str, Figure]) -> str:
    """A name that no earlier figure has. A row that only repeats another is refused."""
    names = [figure.name]
    if set_name:
        names.append(f"{figure.name} ({set_name[:60]})")
    names.append(f"{figure.name} (line {line})")
    for name in names:
        namesake = earlier.get(folded(name))
        if namesake is None:
            return name
        if replace(figure, name=namesake.name) == namesake:
            raise BadInput("it repeats an earlier row")
    raise BadInput("other figures have its name")


def read_figures(data: str | bytes) -> SetList:
    """Read a set list: CSV, or a table copied from a spreadsheet or a web page.

    It needs columns for Name, Cost, Hit Points, Defense, Attack and Damage, in any order and under
    their usual short names too. A row that cannot be read is left out with its reason. Two figures
    never get the same name.

    Raises:
        BadInput: It is empty, or holds no table of figures.
        TooLarge: It has over 5,000 rows.

    >>> text = 'Name,Cost,HitPoints,Defense,Atk,Dmg,Special Abilities,Force Powers\\n'
    >>> text += '"Ilo Venn, Seer",22,60,17,+6,0,"Unique, Droid Defender",Force 3'
    >>> print(*read_figures(text).figures)
    Ilo Venn, Seer (cost 22): Hit Points 60, Defense 17, Attack +6, Damage 0, Unique, Force 3
    """
    text = decode(data)
    too_long = TooLarge(f"That has over {MOST_FIGURES:,} rows, the most that can be read at once.")
    if text.count("\n") > 10 * MOST_FIGURES:  # a row may take several lines
        raise too_long
    ledger = Ledger(text)
    headings, rows, headed = _table(text)
    if len(rows) > MOST_FIGURES:
        raise too_long
    ledger.use(_heading_lines(text, headings))
    columns = [column_of(heading) for heading in headings]
    notes = list(_about_columns(headings, headed))
    figures: dict[str, Figure] = {}
    left_out, cleared = [], {}
    for row in rows:
        row_notes: list[str] = []
        values = by_column(columns, row.cells, row_notes)
        called = " ".join((values["name"] or listed(*row.cells)).split())[:60]
        try:
            figure, denied = read_figure(values, row_notes)
            name = _own_name(figure, values["set"], row.line, figures)
        except BadInput as error:
            reason = str(error)
            left_out.append(Remark(row.line, f"{called}: {reason}."))
            ledger.leave_out(row.lines, f"{reason[0].upper()}{reason[1:]}.")
            continue
        if name != figure.name:
            row_notes.append(f"another figure has its name, so it is called {name}")
        figures[folded(name)] = replace(figure, name=name)
        cleared[name] = frozenset(denied | said_none(columns, row.cells))
        notes += [Remark(row.line, f"{called}: {note}.") for note in row_notes]
        ledger.use(row.lines)
    if not rows:
        notes.append(Remark(0, "There are no figures under the headings."))
    used, unused = ledger.close("It is not a row of the table.")
    return SetList(
        tuple(figures.values()),
        tuple(left_out),
        tuple(notes),
        cleared=cleared,
        used=used,
        unused=unused,
        remarks=tuple(map(str, notes)),
    )


def write_figures(figures: Iterable[Figure]) -> str:
    """Figures as CSV, which `read_figures` reads back."""
    rows = [
        (
            card.name,
            *(str(getattr(card, column)) for column in NUMBERS),
            listed(*card.traits, card.abilities),
            listed(force_points(card), card.force_powers),
            card.commander_effect,
            card.faction,
        )
        for card in (figure.card for figure in figures)
    ]
    return write_table([(*_USUAL_ORDER, "Commander Effect", "Faction"), *rows])
