"""Sheets and their logs as plain text, Markdown, BBCode and CSV.

A name or note is written as it is wherever that reads back the same. The rest go in «guillemets»,
which the reader takes word for word.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Literal, get_args

from ....core.errors import BadInput, RpgError
from ....core.numbers import about
from ....reading.tables import write_table
from ..closing import Award, entries, summary
from ..code import Code
from ..sheet import ATTRIBUTES, FORCE_ATTRIBUTES, Item, Sheet
from .details import Spell, extras, fields
from .literals import escaped, literal
from .reading import read_sheets
from .table import HEADER

Style = Literal["text", "markdown", "bbcode", "csv"]

_BOLD = {"text": "{}", "markdown": "**{}**", "bbcode": "[b]{}[/b]"}
_LOG_HEADER = (
    "Character",
    "Item",
    "Outcome",
    "From",
    "To",
    "Player's roll",
    "GM's roll",
    "Paid",
    "Back",
    "CP left",
)


def _marked(item: Item, depth: int, spell: Spell) -> str:
    """An item's name, with a mark wherever the name alone would not give its kind."""
    name = spell(item.name)
    if item.kind == "advanced":
        return f"(A) {name}"
    if depth:
        return name
    if item.kind == "attribute":
        usual, mark = item.name in ATTRIBUTES, "attribute"
    else:
        usual, mark = item.name in FORCE_ATTRIBUTES, "Force attribute"
    return name if usual and "«" not in name else f"{name} ({mark})"


def _item_lines(item: Item, depth: int, style: Style, spell: Spell) -> Iterator[str]:
    name = _marked(item, depth, spell)
    dice = f"{item.code} ({'; '.join(own)})" if (own := extras(item)) else str(item.code)
    if depth:
        bullet = "-" * depth if style == "bbcode" else "  " * (depth - 1) + "-"
        yield f"{bullet} {name}: {dice}"
    else:
        yield f"{_BOLD[style].format(name + ':')} {dice}"
    for child in item.children:
        yield from _item_lines(child, depth + 1, style, spell)


def _as_text(sheet: Sheet, style: Style, spell: Spell) -> str:
    bold = _BOLD[style].format
    title, line_end, below_title = f"{bold('Name:')} {spell(sheet.name)}", "\n", "\n"
    if style == "markdown":
        line_end, below_title = "  \n", "\n\n"
        if sheet.items:
            title = f"## {spell(sheet.name)}"
    head = [f"{bold(label + ':')} {value}" for label, value in fields(sheet, spell)]
    parts = [title + below_title + line_end.join(head)]
    parts += ["\n".join(_item_lines(item, 0, style, spell)) for item in sheet.items]
    if sheet.notes:
        parts.append(line_end.join([bold("Notes:"), *map(spell, sheet.notes)]))
    return "\n\n".join(parts) + "\n"


def _as_rows(sheet: Sheet, spell: Spell) -> Iterator[list[str]]:
    who = spell(sheet.name)
    uses = Counter(item.name.casefold() for _, item in sheet.walk())
    for path, item in sheet.walk():
        above = path[:-1]
        if above and uses[above[-1].casefold()] == 1:
            above = above[-1:]
        yield [
            who,
            spell(item.name),
            item.kind,
            " › ".join(map(spell, above)),
            str(item.code),
            "; ".join(extras(item)),
        ]
    yield from ([who, label, "field", "", "", value] for label, value in fields(sheet, spell))
    yield from ([who, "", "note", "", "", spell(note)] for note in sheet.notes)


def _written(sheet: Sheet, style: Style, is_odd: Callable[[str], bool]) -> str:
    def spell(text: str) -> str:
        if is_odd(text) or text != text.strip() or not text:
            return literal(text, style)
        return escaped(text, style)

    if style == "csv":
        return write_table([HEADER, *_as_rows(sheet, spell)])
    return _as_text(sheet, style, spell)


def _read_back(text: str) -> Sheet | None:
    try:
        sheets = read_sheets(text).sheets
    except RpgError:
        return None
    return sheets[0] if len(sheets) == 1 else None


def _odd_texts(sheet: Sheet, style: Style) -> set[str]:
    """The names and notes that do not read back the same, each tried alone on a small sheet."""
    odd: set[str] = set()

    def attempt(small: Sheet, *texts: str) -> None:
        if _read_back(_written(small, style, odd.__contains__)) != small:
            odd.update(texts)

    def descend(item: Item, within: Callable[[Item], Item]) -> None:
        attempt(replace(base, items=(within(replace(item, children=())),)), item.name)
        for child in item.children:
            descend(child, lambda inner: within(replace(item, children=(inner,))))

    base = Sheet("Someone", (Item("Dexterity", "attribute", Code(9)),))
    attempt(replace(base, name=sheet.name), sheet.name)
    attempt(replace(base, species=sheet.species), sheet.species)
    for item in sheet.items:
        descend(item, lambda inner: inner)
    for note in sheet.notes:
        attempt(replace(base, notes=(note,)), note)
    for trait in sheet.traits:
        attempt(
            replace(base, traits=(trait,)),
            trait.name,
            *(name for bonus in trait.bonuses for name in bonus.path),
        )
    return odd


def _faithful(sheet: Sheet, style: Style) -> str:
    sheet = replace(sheet, session=None, last_session=None, own_maximums=())
    if _read_back(text := _written(sheet, style, lambda _: False)) == sheet:
        return text
    odd = _odd_texts(sheet, style)
    for texts in (odd, odd | set(sheet.notes)):
        if _read_back(text := _written(sheet, style, texts.__contains__)) == sheet:
            return text
    return _written(sheet, style, lambda _: True)


def _checked(style: Style) -> None:
    if style not in get_args(Style):
        raise BadInput(f"There is no style “{style}”. Choose from {', '.join(get_args(Style))}.")


def _log_lines(sheet: Sheet) -> list[str]:
    """The summary's heading, then a line for each attempt and for the totals."""
    return [
        " ".join(line.split()) for line in re.split(r"\n(?:- |(?=Spent|Stipend))", summary(sheet))
    ]


def _log_rows(sheet: Sheet) -> Iterable[list[str]]:
    session = sheet.session or sheet.last_session
    if not session:
        return
    for line in entries(sheet):
        if isinstance(line, Award):
            before, after = _decimal(line.cp - line.amount), _decimal(line.cp)
            outcome = "awarded" if line.amount > 0 else "taken away"
            yield [sheet.name, "CP", outcome, before, after, "", "", "", "", after]
            continue
        totals = ["" if total is None else str(total) for total in (line.player, line.gm)]
        amounts = [_decimal(amount) for amount in (line.price, line.refund, line.cp)]
        yield [sheet.name, line.name, line.outcome, line.before, line.after, *totals, *amounts]
    if session.closing_cp is not None:
        yield [
            sheet.name,
            "Session",
            "closed",
            "",
            "",
            "",
            "",
            "",
            "",
            _decimal(session.closing_cp),
        ]


def _decimal(amount: Fraction) -> str:
    """An amount that a spreadsheet can add up, where `5/2` would become a date."""
    return about(amount, 6).replace(",", "")


def write_log(sheet: Sheet, style: Style = "text") -> str:
    """The log of the sheet's open session, or else of its latest closed one."""
    _checked(style)
    if style == "csv":
        return write_table([_LOG_HEADER, *_log_rows(sheet)])
    heading, *lines = (escaped(line, style) for line in _log_lines(sheet))
    return "\n".join([_BOLD[style].format(heading), *(f"- {line}" for line in lines)]) + "\n"


def write_sheet(sheet: Sheet, style: Style = "text", *, log: bool = False) -> str:
    """A sheet that `read_sheets` reads back the same, notes and all.

    Nothing in a name or a note acts as a chat's or a forum's markup, or calls anyone.

    Args:
        sheet: The character.
        style: "text", "markdown", "bbcode" or "csv".
        log: Add its session's log. That is for people: reading passes over it.

    Raises:
        BadInput: There is no such style.

    >>> [sheet] = read_sheets("Kel Doran: DEX 3D, dodge +1D+1. CP: 7. Move: 10").sheets
    >>> print(write_sheet(sheet, "bbcode"))
    [b]Name:[/b] Kel Doran
    [b]Character Points:[/b] 7
    <BLANKLINE>
    [b]Dexterity:[/b] 3D
    - Dodge: 4D+1
    <BLANKLINE>
    [b]Notes:[/b]
    Move: 10
    <BLANKLINE>
    """
    _checked(style)
    text = _faithful(sheet, style)
    if not log or not (sheet.session or sheet.last_session):
        return text
    if style == "csv":
        return text + write_table(["", "", "log", "", "", line] for line in _log_lines(sheet))
    return f"{text}\n{write_log(sheet, style)}"
