"""The Record tab: every session that a character has had, and where each CP came from and went."""

from datetime import datetime
from functools import partial

from ....commands.d6 import record_of
from ....core.markup import Content, grid, tag
from ....core.numbers import Number, about, counted, show, signed
from ....games.d6 import Sheet
from ....games.d6.record import CAUSES, DICE_SOURCES, Movement, Record, RecordedSession
from ....reading.tables import write_table
from ...kit import Download, Page, badge
from .attempts import attempt_html

_SESSIONS_SHOWN = 10
_LINES_SHOWN = 30


def _day(time: datetime) -> str:
    return f"{time.astimezone():%d %b %Y}"


def _moment(time: datetime) -> str:
    return f"{time.astimezone():%d %b %Y, %H:%M}"


def draw_record(ui: Page, sheet: Sheet) -> None:
    """Draw the tab."""
    record = record_of(ui.campaign, sheet)
    with ui.columns():
        with ui.card("Sessions", "d6.rounding"):
            _sessions(ui, sheet, record)
        with ui.card("CP ledger"):
            _ledger(ui, sheet, record)


def _sessions(ui: Page, sheet: Sheet, record: Record) -> None:
    if not record.sessions:
        ui.hint(f"{sheet.name} has had no upgrade session yet. The first attempt opens one.")
        return
    attempts = [one.attempt for session in record.sessions for one in session.attempts]
    ui.stats(
        ("Sessions", len(record.sessions)),
        ("Attempts", sum(made.outcome != "added" for made in attempts)),
        ("Raised", sum(made.outcome == "raised" for made in attempts)),
    )
    latest_first = list(enumerate(record.sessions, start=1))[::-1]
    for number, session in ui.some(latest_first, _SESSIONS_SHOWN):
        with ui.box("div.d6-played"):
            title = f"Session {number} · {_day(session.began)}"
            opened = ui.fold(title, start_open=number == len(record.sessions))
            ui.hint(_overview(session))
            if opened:
                _attempts(ui, session)


def _overview(session: RecordedSession) -> Content:
    gains = [one.attempt for one in session.attempts if one.attempt.outcome != "failed"]
    raised = ", ".join(f"{made.name} {made.after}" for made in gains) or "Nothing rose"
    spent = f"{raised}, for {show(session.spent)} CP."
    return spent if session.closing else [spent, badge("Open", "warn")]


def _attempts(ui: Page, session: RecordedSession) -> None:
    for one in session.attempts:
        facts = [_moment(one.occasion.time)]
        if one.rolls:
            facts.append(DICE_SOURCES[one.occasion.dice])
        ui.add(attempt_html(one.attempt, one.rolls, " · ".join(facts)))
    if closing := session.closing:
        presided = f", with {closing.gm} presiding" if closing.gm else ""
        when = _moment(closing.occasion.time)
        ui.hint(f"Closed {when}{presided}. {show(closing.cp)} CP left, rounded up.")


def _ledger(ui: Page, sheet: Sheet, record: Record) -> None:
    if not record.ledger:
        ui.hint(f"{sheet.name} has had no CP yet.")
        return
    totals: list[tuple[Content, Content]] = [
        (CAUSES[cause], signed(amount)) for cause, amount in record.totals.items()
    ]
    totals.append((tag("b", "Balance"), tag("b", sum(record.totals.values()), " CP")))
    with ui.box("div.d6-ledger"):
        ui.add(grid((), totals))
    ui.heading(f"{counted(len(record.ledger), 'line')}, latest first")
    with ui.box("div.d6-ledger"):
        table = ui.place()
        rows = [_row(line) for line in ui.some(record.ledger[::-1], _LINES_SHOWN)]
        with table:
            ui.add(grid(("What", "CP", "Balance"), rows))
    ui.button("Download the ledger", partial(_download, record))


def _row(line: Movement) -> tuple[Content, Content, Content]:
    when = tag("small", f"{_day(line.occasion.time)} · {CAUSES[line.cause]}")
    return [tag("div", line.what), when], signed(line.amount), line.balance


def _download(record: Record) -> Download:
    rows = [
        (
            f"{line.occasion.time.astimezone():%Y-%m-%d %H:%M}",
            CAUSES[line.cause],
            line.what,
            _decimal(line.amount if line.amount > 0 else 0),
            _decimal(-line.amount if line.amount < 0 else 0),
            _decimal(line.balance),
        )
        for line in record.ledger
    ]
    header = ("When", "Kind", "What", "CP in", "CP out", "Balance")
    return Download("cp-ledger.csv", write_table([header, *rows]))


def _decimal(amount: Number) -> str:
    """An amount that a spreadsheet can add up."""
    return about(amount, 6).replace(",", "")
