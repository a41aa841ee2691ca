"""The History tab."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from ...campaign import Entry
from ...campaign.evenings import date_text, evening_of
from ...campaign.filters import Filter
from ...campaign.folding import FoldedFight, fight_line, folded_lines
from ...campaign.glance import names
from ...campaign.nights import ANNOTATING, nights_of
from ...campaign.past import Past
from ...commands import Redo, Undo
from ...commands.requests import ASKING, last_deed
from ...core.markup import tag
from ..catalog import WORKBOOKS
from ..kit import Page
from .entries import entry_line

PAGE = 20


def history_panel(ui: Page) -> None:
    """All that has happened, to search, filter and take back, with undo and redo."""
    past = Past(ui.campaign)
    with ui.card("History"):
        wanted = _filters(ui, past)
        shown = _shown(ui, "entries")
        lines: list[Entry | FoldedFight]
        if wanted.search:  # a match is never hidden in a fold
            lines = [*past.journal.find(wanted, shown + 1)]
        else:
            lines = list(islice(folded_lines(past, wanted), shown + 1))
        with ui.box("div.history"):
            _by_day(ui, past, wanted, lines[:shown])
        if len(lines) > shown:
            ui.button("Show more", partial(ui.state.update, entries=str(shown + PAGE)))
        if not lines:
            ui.hint("Nothing matches.")
    with ui.card("Undo and redo"):
        for kind, entry in ((Undo, last_deed(ui.campaign)), (Redo, ui.campaign.redoable)):
            word = kind.__name__
            if entry:
                with ui.item(entry.summary, key=str(entry.number)):
                    ui.do(f"{word} this", kind(entry.number))
            else:
                ui.hint(f"Nothing to {word.lower()}.")


def _shown(ui: Page, key: str) -> int:
    return int(ui.state[key]) if ui.state.get(key, "").isdecimal() else PAGE


def _filters(ui: Page, past: Past) -> Filter:
    nights = {night.id: evening_of(past, night) for night in reversed(nights_of(ui.campaign))}
    days = {day.date.isoformat(): day.date for day in past.days()}
    with ui.box("div.history-filters"):
        search = ui.text("Search", hint="A name, a skill, a reason", key="history-search")
        titles = {id_: evening.title for id_, evening in nights.items()}
        night = ui.choice("Night", {"": "All", **titles}, key="history-night")
        dates = {key: date_text(day) for key, day in days.items()}
        day = ui.choice("Date", {"": "All", **dates}, key="history-date")
        everyone = {"": "All", **names(ui.campaign)}
        character = ui.choice("Character", everyone, key="history-character")
        books = {name: book.title for name, book in WORKBOOKS.items()}
        workbook = ui.choice("Workbook", {"": "All", **books})
    wanted = past.filter(
        search=search,
        workbook=workbook,
        character=character,
        day=days.get(day),
        only_actions=not search,
        # What came of a request has a line of its own.
        but_commands=ANNOTATING if search else (*ANNOTATING, *ASKING),
    )
    if night:
        return replace(wanted, first=nights[night].first, last=nights[night].last)
    return wanted


def _day_of(line: Entry | FoldedFight) -> str:
    entry = line.latest if isinstance(line, FoldedFight) else line
    return date_text(entry.time.astimezone().date())


def _by_day(ui: Page, past: Past, wanted: Filter, lines: Iterable[Entry | FoldedFight]) -> None:
    for day, of_that_day in groupby(lines, _day_of):
        ui.add(tag("h3", day))
        for line in of_that_day:
            if isinstance(line, FoldedFight):
                _fight(ui, past, wanted, line)
            else:
                entry_line(ui, past, line)


def _fight(ui: Page, past: Past, wanted: Filter, fight: FoldedFight) -> None:
    sentence = fight_line(past, fight)
    with ui.box("div.history-fight" if sentence else "div.history-fight.undone"):
        with ui.box("div.history-line"):
            ui.add(tag("time", f"{fight.latest.time.astimezone():%H:%M}"))
            opened = ui.fold(sentence or "A fight that was undone", key=f"fight/{fight.id}")
        if not opened:
            return
        key = f"fight/{fight.id}/entries"
        shown = _shown(ui, key)
        entries = past.journal.find(replace(wanted, document=fight.id), shown + 1)
        with ui.box("div.history-inside"), ui.scope(fight.id):
            for entry in entries[:shown]:
                entry_line(ui, past, entry)
            if len(entries) > shown:
                more = partial(ui.state.update, {key: str(shown + 2 * PAGE)})
                ui.button("Earlier in this fight", more, look="quiet")
