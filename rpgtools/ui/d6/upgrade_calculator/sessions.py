"""The state of a session, its close, and its log."""

from ....campaign import Action
from ....core.markup import tag
from ....core.numbers import counted, show
from ....games.d6 import (
    GameMaster,
    Sheet,
    close_session,
    credit,
    health_cap,
    shown_initiative,
    summary,
)
from ....games.d6.closing import closing_cp, stipend
from ....games.d6.tree import same
from ...kit import Page
from .characters import award_cp

_SUMMARY = "summary"


def show_scores(ui: Page, sheet: Sheet, under_cp: str) -> None:
    """CP, Health and Initiative."""
    shown = shown_initiative(sheet)
    modified = None if shown == sheet.initiative else f"{sheet.initiative} unmodified"
    health = (
        [("Health", sheet.health, f"cap {health_cap(sheet)}")] if sheet.health is not None else []
    )
    ui.stats(
        ("CP", sheet.cp, under_cp),
        *health,
        *([] if shown is None else [("Initiative", shown, modified)]),
    )


def session_status(ui: Page, sheet: Sheet) -> None:
    """The figures and buttons above the tree."""
    session = sheet.session
    with ui.card(key="status"), ui.box("div.row.d6-status"):
        show_scores(ui, sheet, f"{show(session.spent)} spent" if session else "none spent")
        with ui.row():
            if session:
                ui.dialog("Close session", lambda: _close(ui, sheet), look="primary")
            award_cp(ui, sheet)
    if ui.state.get(_SUMMARY) == sheet.id and sheet.last_session and not session:
        ui.overlay(_SUMMARY, "Session closed", lambda: _summary(ui, sheet))
    else:
        ui.close(_SUMMARY)


def _presiding(ui: Page) -> GameMaster:
    """The GM whose account changed last, another, or a new one."""
    known = {gm.id: gm for gm in ui.campaign.all(GameMaster)}
    if known:
        latest = max(known.values(), key=lambda gm: gm.revision)
        names = {**{id_: gm.name for id_, gm in known.items()}, "": "Another GM…"}
        if chosen := ui.choice("Presiding GM", names, latest.id):
            return known[chosen]
    name = ui.text("GM's name", hint="The GM") or "The GM"
    return next((gm for gm in known.values() if same(gm.name, name)), GameMaster(name))


def _close(ui: Page, sheet: Sheet) -> None:
    earned = stipend(sheet.session)
    ui.stats(
        ("CP left", sheet.cp),
        ("Rounded up", closing_cp(sheet)),
        ("GM's stipend", f"{earned} CP", None if earned else "no attempt was made"),
    )
    gm = _presiding(ui) if earned else None

    def close(action: Action) -> None:
        closed = close_session(sheet, gm=gm.name if gm else "", table=action.table)
        action.save(closed.sheet)
        if gm:
            action.save(credit(gm, closed))
        paid = f". {gm.name} earns {closed.stipend} CP" if gm else ""
        action.report(f"Closed {sheet.name}'s session{paid}", f"{show(closed.sheet.cp)} CP left")
        ui.state[_SUMMARY] = sheet.id

    ui.action("Close and round up", close, look="primary")
    ui.hint("Closing lifts every lock and gives each item three attempts again.")


def _summary(ui: Page, sheet: Sheet) -> None:
    text = summary(sheet)
    ui.add(tag("pre", text))
    ui.copy("Copy the summary", text, look="primary")
    ui.hint("The Export tab has the log and the updated sheet as Markdown and BBCode.")


def session_log(ui: Page, sheet: Sheet) -> None:
    """The open session, or else the latest closed one."""
    if session := sheet.session or sheet.last_session:
        title = "This session" if sheet.session else "Last session"
        with ui.card(
            f"{title}: {counted(len(session.log), 'entry', 'entries')}", "d6.rounding", key="log"
        ):
            _summary(ui, sheet)
