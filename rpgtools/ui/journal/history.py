"""The History tab."""

from ...campaign import Entry
from ...commands import Redo, Undo
from ...core.markup import tag
from ...core.working import working_html
from ..catalog import WORKBOOKS
from ..kit import Page, badge

PAGE = 20
_DICE = {"typed": "real dice", "mixed": "partly real dice"}


def history_panel(ui: Page) -> None:
    """Undo and redo, and all that has happened, to search."""
    campaign = ui.campaign
    with ui.card("Undo and redo"):
        for kind, entry in ((Undo, campaign.undoable), (Redo, campaign.redoable)):
            word = kind.__name__
            if entry:
                with ui.item(entry.summary, key=str(entry.number)):
                    ui.do(f"{word} this", kind(entry.number))
            else:
                ui.hint(f"Nothing to {word.lower()}.")
    with ui.card("History"):
        with ui.row():
            search = ui.text("Search", hint="A name, a skill, a reason")
            workbook = ui.choice(
                "Workbook", {"": "All"} | {name: book.title for name, book in WORKBOOKS.items()}
            )
        shown = int(ui.state["entries"]) if ui.state.get("entries", "").isdecimal() else PAGE
        entries = campaign.journal(search, workbook=workbook, limit=shown + 1)
        for entry in entries[:shown]:
            _entry(ui, entry)
        if len(entries) > shown:
            ui.button("Show more", lambda: ui.state.update(entries=str(shown + PAGE)))
        if not entries:
            ui.hint("Nothing matches.")


def _entry(ui: Page, entry: Entry) -> None:
    def details() -> None:
        ui.add(
            tag("p.headline", entry.headline),
            tag("p", entry.title),
            working_html(entry.rolls, entry.steps),
        )
        ui.copy("Copy for chat", repr(entry))

    when = f"{entry.time.astimezone():%d %b %Y, %H:%M}"
    where = WORKBOOKS[entry.workbook].title if entry.workbook in WORKBOOKS else entry.workbook
    about = " · ".join(filter(None, [when, where, _DICE.get(entry.dice)]))
    with ui.item(
        [entry.title, entry.headline and badge(entry.headline)], about, key=str(entry.number)
    ):
        ui.dialog("Details", details, title=when, look="quiet")
