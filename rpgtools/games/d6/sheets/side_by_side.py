"""Tables whose rows have an attribute and a skill side by side, each with its own dice.

The columns can stand in any order, so each column of names is first paired with its column of dice.
"""

from collections.abc import Sequence
from itertools import permutations

from ....reading.tables import Row, cell_at
from ....reading.text import plain
from .rows import Spellings
from .text.line import Line
from .text.lines import lines_of
from .words import Dice, dice_of, has_dice

_KINDS = ("attr", "skill", "spec")
_MOST_COLUMNS = 5


def _column(rows: Sequence[Row], at: int) -> list[str]:
    return [cell_at(row.cells, at) for row in rows[:200]]


def _is_dice(cells: list[str]) -> bool:
    filled = [cell for cell in cells if plain(cell)]
    return 2 * sum(bool(dice_of(cell)) for cell in filled) > len(filled)


def _below(skill: Dice | None, attribute: Dice | None) -> bool:
    return bool(skill and attribute and (attribute.sign or skill.pips < attribute.pips))


def _misfit(rows: Sequence[Row], pairs: list[tuple[int, int]]) -> tuple[int, int, int, int]:
    """How badly columns of names and of dice go together: by heading, gaps, size and distance."""
    heads = [plain(head) for head in rows[0].header]
    other_kind = gaps = 0
    for names, dice in pairs:
        other_kind += sum(kind in heads[dice] and kind not in heads[names] for kind in _KINDS)
        cells = zip(_column(rows, names), _column(rows, dice), strict=True)
        gaps += sum(bool(plain(name)) != bool(plain(code)) for name, code in cells)
    distance = sum(abs(2 * (dice - names) - 1) for names, dice in pairs)
    if all(abs(dice - names) == 1 for names, dice in pairs):
        return other_kind, gaps, 0, distance
    codes = zip(*(map(dice_of, _column(rows, dice)) for _, dice in pairs[:2]), strict=True)
    lower = sum(_below(row[-1], row[0]) and not (row[-1] and row[-1].sign) for row in codes)
    return other_kind, gaps, lower, distance


def _order(rows: Sequence[Row]) -> list[int]:
    """The columns as a line of text would have them: each name, then its dice, then the rest."""
    heads = [plain(head) for head in rows[0].header]
    dice = [at for at in range(len(heads)) if _is_dice(_column(rows, at))][:_MOST_COLUMNS]
    named = [
        at for kind in _KINDS for at, head in enumerate(heads) if kind in head and at not in dice
    ]
    bare = [at for at in named if not any(map(has_dice, _column(rows, at)))][: len(dice)]
    choices = (list(zip(bare, some, strict=True)) for some in permutations(dice, len(bare)))
    pairs = dict(min(choices, key=lambda pairs: _misfit(rows, pairs)))
    order = [at for name in named for at in (name, pairs.get(name)) if at is not None]
    return order + [at for at in range(len(heads)) if at not in order]


def is_side_by_side(rows: Sequence[Row]) -> bool:
    """Whether a row gives an attribute and skills beside it, each with its dice."""
    columns = rows[0].values.keys()
    if "attribute" not in columns or columns & {"name", "kind", "under"}:
        return False
    heads = [plain(head) for head in rows[0].header]
    if not any(head.startswith("skill") for head in heads):
        return False
    for row in rows:
        in_details = 1 if has_dice(row.values.get("details", "")) else 0
        if sum(map(has_dice, row.cells)) - in_details > 1:
            return True
    return False


def as_lines(rows: Sequence[Row]) -> dict[str, list[Line]]:
    """Each character's rows as lines of text."""
    order = _order(rows)
    heads = [plain(head) for head in rows[0].header]
    characters: dict[str, list[Line]] = {}
    who, spellings = "", Spellings()
    for row in rows:
        written = row.values.get("character", "")
        who = spellings.first(written) if written else who
        cells = []
        for at in (*order, *range(len(order), len(row.cells))):
            cell = " ".join(cell_at(row.cells, at).split())
            if cell not in ("", written):
                marked = cell_at(heads, at).startswith("spec") and not dice_of(cell)
                cells.append(f"(s) {cell}" if marked else cell)
        for line in lines_of(", ".join(cells)):
            line.numbers, line.after = tuple(row.lines), ""
            characters.setdefault(who, []).append(line)
    return characters
