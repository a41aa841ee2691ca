"""The end of a session: the round-up, the summary to post, and the GMs' stipends."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from ...core.numbers import show
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .sheet import Attempt, Session, Sheet

STIPEND = 2


@dataclass(frozen=True)
class Closed(Shown):
    """The sheet after its session's close, and what the presiding GM earned."""

    sheet: Sheet
    stipend: int

    def __repr__(self) -> str:
        return summary(self.sheet)


@dataclass(frozen=True)
class Award:
    """CP that were given during a session, or taken away, and the CP in hand afterward."""

    amount: Fraction
    cp: Fraction

    def __str__(self) -> str:
        verb = "awarded" if self.amount > 0 else "taken away"
        return f"{show(abs(self.amount))} CP {verb}, making {show(self.cp)}."


def stipend(session: Session | None) -> int:
    """What the presiding GM earns for closing this session."""
    return STIPEND if session and any(line.outcome != "added" for line in session.log) else 0


def closing_cp(sheet: Sheet) -> Fraction:
    """The CP that the sheet would have if its session closed now."""
    return Fraction(ceil(sheet.cp))


def close_session(sheet: Sheet, *, gm: str = "", table: Table = QUIET) -> Closed:
    """Round the CP up and lift the session's locks. Its log becomes the `last_session`."""
    cp = table.step("d6.rounding", "CP left", f"{show(sheet.cp)}, rounded up", closing_cp(sheet))
    earned = table.step("d6.stipend", "The GM's stipend", "", stipend(sheet.session))
    last = sheet.last_session
    if sheet.session:
        last = replace(sheet.session, closing_cp=cp, gm=gm, final_cp=Fraction(sheet.cp))
    return Closed(replace(sheet, cp=cp, session=None, last_session=last), earned)


def entries(sheet: Sheet) -> list[Attempt | Award]:
    """The open session's log, or else the latest closed one's, with the awards in their places.

    An award is any change in CP that no attempt explains. So the lines add up, whether the CP
    came from the GM, a stipend, an override or a newer copy of the sheet.
    """
    session = sheet.session or sheet.last_session
    if not session:
        return []
    found: list[Attempt | Award] = []
    cp = session.opening_cp
    for line in session.log:
        before = line.cp + line.spent
        if before != cp:
            found.append(Award(before - cp, before))
        found.append(line)
        cp = line.cp
    if session.closing_cp is None:
        final = Fraction(sheet.cp)
    elif session.final_cp is None:
        final = cp + session.closing_cp - ceil(cp)  # the round-up hides any fraction awarded
    else:
        final = session.final_cp
    if final != cp:
        found.append(Award(final - cp, final))
    return found


def summary(sheet: Sheet) -> str:
    """The open session, or else the latest closed one, as text to post."""
    session = sheet.session or sheet.last_session
    if not session:
        return f"{sheet.name} has had no upgrade session."
    lines = [f"Upgrade session for {sheet.name}, starting with {show(session.opening_cp)} CP"]
    for entry in entries(sheet):
        lines.append(f"- {entry}")
        if isinstance(entry, Attempt) and entry.lifted:
            names = ", ".join(path[-1] for path in entry.lifted)
            lines.append(f"  Up one pip with it: {names}.")
    spent = show(session.spent)
    if session.closing_cp is None:
        lines.append(f"Spent so far: {spent} CP, with {show(sheet.cp)} left.")
    else:
        lines.append(f"Spent: {spent} CP. Left, rounded up: {show(session.closing_cp)} CP.")
        if stipend(session):
            lines.append(f"Stipend for {session.gm or 'the GM'}: {stipend(session)} CP.")
    return "\n".join(lines)
