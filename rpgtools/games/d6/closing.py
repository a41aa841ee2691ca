"""The end of a session: the round-up, the summary to post, and the GMs' stipends."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from ...core.markup import framed, tag
from ...core.numbers import show
from ...core.table import QUIET, Table
from .sheet import Session, Sheet

STIPEND = 2


@dataclass(frozen=True)
class Closed:
    """The sheet after its session's close, and what the presiding GM earned."""

    sheet: Sheet
    stipend: int

    def __repr__(self) -> str:
        return summary(self.sheet)

    def _repr_html_(self) -> str:
        return framed(tag("pre", summary(self.sheet)))


def stipend(session: Session | None) -> int:
    """What the presiding GM earns for closing this session."""
    return STIPEND if session and any(line.outcome != "added" for line in session.log) else 0


def closing_cp(sheet: Sheet) -> Fraction:
    """The CP that the sheet would have if its session closed now."""
    return Fraction(ceil(sheet.cp))


def close_session(sheet: Sheet, *, gm: str = "", table: Table = QUIET) -> Closed:
    """Round the CP up and lift the session's locks. The log stays, as the sheet's `last_session`."""
    cp = table.step("d6.rounding", "CP left", f"{show(sheet.cp)}, rounded up", closing_cp(sheet))
    earned = table.step("d6.stipend", "The GM's stipend", "", stipend(sheet.session))
    last = replace(sheet.session, closing_cp=cp, gm=gm) if sheet.session else sheet.last_session
    return Closed(replace(sheet, cp=cp, session=None, last_session=last), earned)


def summary(sheet: Sheet) -> str:
    """The open session, or else the latest closed one, as text to post."""
    session = sheet.session or sheet.last_session
    if not session:
        return f"{sheet.name} has had no upgrade session."
    lines = [f"Upgrade session for {sheet.name}, starting with {show(session.opening_cp)} CP"]
    for line in session.log:
        lines.append(f"- {line}")
        if line.lifted:
            lines.append(f"  Up one pip with it: {', '.join(path[-1] for path in line.lifted)}.")
    if session.closing_cp is None:
        lines.append(f"Spent so far: {show(session.spent)} CP, with {show(sheet.cp)} left.")
    else:
        lines.append(
            f"Spent: {show(session.spent)} CP. Left, rounded up: {show(session.closing_cp)} CP."
        )
        if stipend(session):
            lines.append(f"Stipend for {session.gm or 'the GM'}: {stipend(session)} CP.")
    return "\n".join(lines)
