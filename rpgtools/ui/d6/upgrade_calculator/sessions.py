"""The state of a session, its close, and its log."""

from ....commands import ref
from ....commands.d6 import CloseSession
from ....commands.d6.upgrades import UNNAMED_GM
from ....core.markup import Content, tag
from ....core.numbers import counted, show
from ....games.d6 import (
    GameMaster,
    Sheet,
    health_cap,
    shown_initiative,
    summary,
)
from ....games.d6.closing import closing_cp, entries, stipend
from ...kit import Page, pick_or_other

_SUMMARY = "summary"


def show_scores(ui: Page, sheet: Sheet, under_cp: str) -> None:
    """CP, Health and Initiative."""
    figures: list[tuple[str, Content, Content]] = [("CP", sheet.cp, under_cp)]
    if sheet.health is not None:
        cap = health_cap(sheet)
        limit = f"over its cap of {cap}" if sheet.health > cap else f"cap {cap}"
        figures.append(("Health", sheet.health, limit))
    if sheet.initiative is not None:
        shown = shown_initiative(sheet)
        unmodified = None if shown == sheet.initiative else f"{sheet.initiative} unmodified"
        figures.append(("Initiative", shown, unmodified))
    ui.stats(*figures)


def session_status(ui: Page, sheet: Sheet) -> None:
    """The figures above the tree, and the button that closes an open session."""
    session = sheet.session
    with ui.scope("status"), ui.box("div.d6-status"):
        show_scores(ui, sheet, f"{show(session.spent)} spent" if session else "none spent")
        close_button(ui, sheet, look="primary")
    closed_summary(ui, sheet)


def close_button(ui: Page, sheet: Sheet, look: str = "") -> None:
    """The button that closes a session, if one is open. Its page must draw `closed_summary`."""
    if sheet.session and ui.for_gm:
        ui.dialog("Close session", lambda: _close(ui, sheet), look=look)


def closed_summary(ui: Page, sheet: Sheet) -> None:
    """The summary of a session that has just been closed."""
    if ui.state.get(_SUMMARY) == sheet.id and sheet.last_session and not sheet.session:
        ui.overlay(_SUMMARY, "Session closed", lambda: _summary(ui, sheet))
    else:
        ui.close(_SUMMARY)


def _presiding(ui: Page) -> str:
    """The name of the GM whose account changed last, of another, or of a new one."""
    if known := ui.campaign.all(GameMaster):
        latest = max(known, key=lambda gm: gm.revision)
        chosen = pick_or_other(ui, "Presiding GM", known, {"": "Another GM…"}, default=latest)
        if isinstance(chosen, GameMaster):
            return chosen.name
    return ui.text("GM's name", hint=UNNAMED_GM) or UNNAMED_GM


def _close(ui: Page, sheet: Sheet) -> None:
    earned = stipend(sheet.session)
    ui.stats(
        ("CP left", sheet.cp),
        ("Rounded up", closing_cp(sheet)),
        ("GM's stipend", f"{earned} CP", None if earned else "no attempt was made"),
    )
    ui.do(
        "Close and round up",
        CloseSession(ref(sheet), _presiding(ui) if earned else UNNAMED_GM),
        look="primary",
        then=lambda _: ui.state.update({_SUMMARY: sheet.id}),
    )
    ui.hint("Closing lifts every lock and gives each item three attempts again.")


def _summary(ui: Page, sheet: Sheet) -> None:
    text = summary(sheet)
    ui.add(tag("pre", text))
    ui.copy("Copy the summary", text, look="primary")
    ui.hint("The Export tab has the log and the updated sheet as Markdown and BBCode.")


def session_log(ui: Page, sheet: Sheet) -> None:
    """The open session, or else the latest closed one."""
    if sheet.session or sheet.last_session:
        title = "This session" if sheet.session else "Last session"
        count = counted(len(entries(sheet)), "entry", "entries")
        with ui.card(f"{title}: {count}", "d6.rounding", key="log"):
            _summary(ui, sheet)
