"""Playing a list from top to bottom."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ....core.house import DEFAULTS, House
from ....core.numbers import Number, show
from ....core.table import QUIET, Table, Value
from ..session import attempt, shortfall
from ..sheet import Sheet
from ..vitals import attempt_vital
from .lists import Played, Run, Wish, check_wishes, distinct_names
from .terms import rose, terms_of

RULE = "d6.retries"


class _ForAttempt(Table):
    """A table whose every roll says which attempt it is for, as the dice tray must."""

    def __init__(self, table: Table, title: str) -> None:
        self._table, self._title = table, title

    def _titled(self, purpose: str) -> str:
        return f"{self._title}: {purpose}"

    def faces(self, count: int, sides: int, purpose: str) -> tuple[int, ...]:
        return self._table.faces(count, sides, self._titled(purpose))

    def roll(self, count: int, sides: int, purpose: str) -> int:
        return self._table.roll(count, sides, self._titled(purpose))

    def roll_wild(self, count: int, sides: int, purpose: str, bonus: str, enough: int) -> int:
        titles = self._titled(purpose), self._titled(bonus)
        return self._table.roll_wild(count, sides, *titles, enough)

    def step(self, rule: str, label: str, working: str, value: Value) -> Value:
        return self._table.step(rule, label, working, value)


def obstacle(sheet: Sheet, wish: Wish, keep: Number, house: House) -> str:
    """Why no attempt at a line would be made now. Blank if one would."""
    terms = terms_of(sheet, wish, house)
    if terms.lock:
        return terms.lock
    if short := shortfall(sheet, wish.name, terms.price):
        return str(short)
    if sheet.cp - terms.price < keep:
        cost = f"{wish.name} costs {show(terms.price)} CP"
        return f"{cost}, which would leave less than the {show(keep)} to keep."
    return ""


def _play(
    sheet: Sheet, wish: Wish, name: str, keep: Number, house: House, table: Table
) -> tuple[Sheet, Played]:
    line = Played(wish)
    for number in range(1, wish.attempts + 1):
        if reason := obstacle(sheet, wish, keep, house):
            table.step(RULE, name, reason, "passed over")
            return sheet, replace(line, stopped=reason)
        table.step(RULE, name, "", f"attempt {number} of {wish.attempts}")
        titled, earlier = _ForAttempt(table, f"{name}, attempt {number}"), len(table.rolls)
        if isinstance(wish.item, str):
            result = attempt_vital(sheet, wish.item, house=house, table=titled)
        else:
            result = attempt(sheet, wish.item, house=house, table=titled)
        sheet = result.sheet
        line = replace(
            line,
            attempts=(*line.attempts, result.attempt),
            rolls=(*line.rolls, tuple(table.rolls[earlier:])),
            risen=result.success,
        )
        if result.success:
            break
    return sheet, line


def run_wishes(
    sheet: Sheet,
    wishes: Sequence[Wish],
    *,
    keep: Number = 0,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> tuple[Sheet, Run]:
    """Attempt each line in turn, until it succeeds or its attempts are used up.

    A line that is locked or too dear is passed over, and those below it still get their turn.

    Args:
        keep: No attempt is made whose full price would leave fewer CP than this.

    Returns:
        The sheet afterward, with its session still open, and what came of each line.

    >>> from rpgtools.games.d6 import new_sheet
    >>> tace = new_sheet("Tace", {"Dexterity": "1D"}, cp=5)
    >>> dice = Table([6, 1, 1, 1, 1] + [2, 3, 3, 3, 3])
    >>> tace, run = run_wishes(tace, [Wish(("Dexterity", "Dodge"))], table=dice)
    >>> [made.outcome for made in run.lines[0].attempts], tace.cp
    (['failed', 'raised'], Fraction(7, 2))
    """
    check_wishes(wishes, keep)
    opening, lines = sheet, []
    for wish, name in zip(wishes, distinct_names(wishes), strict=True):
        sheet, line = _play(sheet, wish, name, keep, house, table)
        lines.append(line)
    played = tuple(
        replace(line, risen=line.risen or rose(opening, sheet, line.wish)) for line in lines
    )
    amounts = Fraction(opening.cp), Fraction(sheet.cp), Fraction(keep)
    return sheet, Run(sheet.name, *amounts, played, table.source)
