"""Tables with a row for each character, which become a `head: cell` line for each cell."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..literals import literal, revealed, shielded
from ..words import attribute_name, count_attributes, dice_of
from .line import Line

_NAME_HEADS = ("name", "character")
_ANY_DICE = re.compile(r"\d ?[dD]")
_DECIMAL_COMMA = re.compile(r"\d+,\d\d?")
_TAB = 4  # a tab's depth
_MOST_LINES = 50  # in one row


def _split(line: Line, delimiter: str) -> list[str]:
    """A line's cells. With no delimiter, they stand apart by spaces."""
    text = line.text
    if not delimiter:
        return [cell.strip('"') for cell in re.split(" {2,}" if "  " in text else " ", text)]
    if delimiter == "|":
        text = text.removeprefix("|").removesuffix("|")
    if delimiter == "\t" and not line.bullet:
        text = "\t" * (line.depth // _TAB) + text  # its first empty cells were taken for an indent
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = text.split(delimiter)
    return [" ".join(cell.split()) for cell in cells]


def _with_decimal_point(cell: str) -> str:
    return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell


@dataclass(frozen=True)
class _Header:
    line: Line
    delimiter: str
    heads: list[str]

    def cells(self, line: Line) -> list[str]:
        """A line's cells, without the empty ones at its end."""
        cells = _split(line, self.delimiter)
        while cells and not cells[-1]:
            cells.pop()
        return cells

    def spans(self, line: Line) -> bool:
        """Whether a line is cut into cells as the header is, even if it is no character's."""
        return bool(self.delimiter) and line.text.count(self.delimiter) >= 2 and not line.after

    def whole_row(self, lines: Sequence[Line], at: int) -> tuple[Line, int]:
        """The row that starts here, and its height: a quoted cell can hold line breaks."""
        first = lines[at]
        if not self.delimiter or first.text.count('"') % 2 == 0:
            return first, 1
        if not re.search(f'(?:^|{re.escape(self.delimiter)} ?)"(?>[^"]|"")*+$', first.text):
            return first, 1
        for end in range(at + 1, min(at + _MOST_LINES, len(lines))):
            if lines[end].text.count('"') % 2:
                parts = lines[at : end + 1]
                text = " ".join(part.text for part in parts)
                numbers = tuple(number for part in parts for number in part.numbers)
                return replace(first, text=text, numbers=numbers), len(parts)
        return first, 1

    def labelled(self, line: Line) -> list[str]:
        """A character's row as `head: cell` texts: the name, other words, and then the dice."""
        cells = self.cells(line)
        if len(cells) > len(self.heads):
            return []
        pairs = zip(self.heads, map(_with_decimal_point, cells), strict=False)
        filled = [(head or "Name", cell) for head, cell in pairs if cell]
        words = [(head, cell) for head, cell in filled if not dice_of(cell)]
        dice = [(head, cell) for head, cell in filled if dice_of(cell)]
        attributes = [at for at, (head, _) in enumerate(dice) if attribute_name(head)]
        if len(dice) < 3 and not (self.delimiter and attributes):
            return []
        words.sort(key=lambda pair: pair[0].lower() not in _NAME_HEADS)
        first = min(attributes, default=0)  # dice ahead of it would count as the last character's
        return [f"{head}: {cell}" for head, cell in (*words, *dice[first:], *dice[:first])]

    def set_aside(self, line: Line) -> Line:
        """A row that is no character's. If it has cells of dice, they must not pass for skills."""
        if sum(bool(dice_of(cell)) for cell in self.cells(line)) < 2:
            return line
        return replace(line, text=shielded(literal(revealed(line.text), "csv")))


def _names_attributes(text: str) -> bool:
    return not _ANY_DICE.search(text) and len(text) <= 2000 and count_attributes(text) >= 3


def _header(line: Line) -> _Header | None:
    """The header that a line is, if it names three attributes or more and has no dice."""
    text = line.text
    if not _names_attributes(text):
        return None
    delimiter = max(["", *"|\t;,"], key=lambda mark: text.count(mark) if mark else 0)
    heads = _split(line, delimiter)
    if sum(bool(attribute_name(head)) for head in heads) < 3:
        return None
    return _Header(line, delimiter, heads)


def _table(header: _Header, lines: Sequence[Line], at: int) -> tuple[list[Line], int]:
    """The lines for a header and its rows, which start here, and where they end.

    A row that is no character's, such as one of totals, does not end the table.
    """
    table: list[Line] = []
    characters = 0
    while at < len(lines):
        row, height = header.whole_row(lines, at)
        if texts := header.labelled(row):
            first, *rest = texts
            table.append(Line(first, after="rule" if characters else "", numbers=row.numbers))
            table += [Line(text, numbers=row.numbers) for text in rest]
            characters += 1
            at += height
        elif header.spans(lines[at]) and not _header(lines[at]):
            table.append(header.set_aside(lines[at]))
            at += 1
        else:
            break
    return table if characters else [header.line, *table], at


def turned(lines: list[Line]) -> list[Line]:
    """Lines in which attributes' names over rows of dice have become a line for each name."""
    if not any(map(_names_attributes, {line.text for line in lines})):
        return lines
    result: list[Line] = []
    at = 0
    while at < len(lines):
        if header := _header(lines[at]):
            table, at = _table(header, lines, at + 1)
            result += table
        else:
            result.append(lines[at])
            at += 1
    return result
