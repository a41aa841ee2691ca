"""The journal workbook: history, house rules, and the campaigns themselves."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ..campaign import Action, Campaign, Entry, Settings, export_campaign, import_campaign
from ..campaign.backups import back_up
from ..campaign.shelf import Shelf
from ..core.errors import BadInput
from ..core.markup import tag
from ..core.working import working_html
from .catalog import GAMES, WORKBOOKS
from .kit import Download, Page, badge, house_rule
from .kit.house import rules_of

PAGE = 20
MOST_UPLOAD = 100_000_000


def draw(ui: Page) -> None:
    """Draw the workbook."""
    tabs = {"History": _history, "House rules": _house_rules, "Campaigns": _campaigns}
    tabs[ui.tabs(list(tabs))](ui)


def _history(ui: Page) -> None:
    campaign = ui.campaign
    with ui.card("Undo and redo"):
        for word, entry, revert in (
            ("Undo", campaign.undoable, campaign.undo),
            ("Redo", campaign.redoable, campaign.redo),
        ):
            with ui.item(
                entry.summary if entry else f"Nothing to {word.lower()}.",
                key=str(entry and entry.number),
            ):
                if entry:
                    ui.button(f"{word} this", partial(revert, entry))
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
    where = f" · {WORKBOOKS[entry.workbook].title}" if entry.workbook in WORKBOOKS else ""
    with ui.item(
        [entry.title, entry.headline and badge(entry.headline)], when + where, key=str(entry.number)
    ):
        ui.dialog("Details", details, title=when, look="quiet")


def _house_rules(ui: Page) -> None:
    for game, title in GAMES.items():
        if rules := rules_of(game):
            with ui.card(title):
                for rule in rules:
                    house_rule(ui, rule)


def _campaigns(ui: Page) -> None:
    settings = ui.campaign.one(Settings)
    with ui.card("This campaign"):
        with ui.row():
            name = ui.text("Campaign name", settings.name, required=True)

            def rename(action: Action) -> None:
                action.save(replace(settings, name=name))
                action.report(f"Renamed the campaign to {name}")

            ui.action("Rename", rename, clear=True)
        path = ui.campaign.path
        ui.hint(f"Saved in {path}." if path else "This is a scratch campaign: it is not saved.")
        ui.button(
            "Export as JSON",
            lambda: Download(
                f"{path.stem if path else 'campaign'}.json", export_campaign(ui.campaign)
            ),
        )
    if ui.shelf:
        _shelf(ui, ui.shelf)


def _shelf(ui: Page, shelf: Shelf) -> None:
    def switch(path: Path) -> None:
        back_up(path)
        shelf.choose(path)

    def new() -> None:
        name = ui.text("Name", required=True)

        def start() -> None:
            path = shelf.free_path(name)
            Campaign(path, name=name).close()
            switch(path)

        ui.button("Start it", start, look="primary", checked=True)

    def bring_in() -> None:
        ui.hint("An import becomes a campaign of its own. Nothing that you have is overwritten.")
        data = ui.upload("An exported campaign", limit=MOST_UPLOAD)

        def start() -> None:
            if data is None:
                raise BadInput("Choose a file first.")
            path = shelf.free_path("imported")
            import_campaign(data, path).close()
            switch(path)

        ui.button("Import and open", start, look="primary")

    with ui.card("All campaigns"):
        for path, name in shelf.campaigns().items():
            playing = path == ui.campaign.path
            with ui.item(
                [name, badge("In play", "good") if playing else None], path.name, key=path.name
            ):
                if not playing:
                    ui.button("Open", partial(switch, path), name=f"Open {name}")
        with ui.row():
            ui.dialog("New campaign", new)
            ui.dialog("Import", bring_in)
