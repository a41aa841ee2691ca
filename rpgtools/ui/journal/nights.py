"""The Game nights tab: starting and ending a night, and each night's recap."""

from functools import partial

from ...campaign.evenings import Evening, date_text, evenings, start_of_today
from ...campaign.nights import night_under_way, nights_of
from ...campaign.past import Past
from ...campaign.recap import recap, written_recap
from ...commands import Delete, EditNight, EndNight, Outcome, StartNight, ref
from ...commands.nights import usual_title
from ...core.markup import tag
from ..kit import Page, badge
from .recap_html import recap_html

NIGHT = "night"  # the key of the evening whose recap is shown


def nights_panel(ui: Page) -> None:
    """Start and end a game night, and read, edit, copy or print any night's recap."""
    past = Past(ui.campaign)
    played = {evening.key: evening for evening in evenings(past)}
    _tonight(ui, past)
    if not played:
        return
    titles = {key: evening.title for key, evening in played.items()}
    chosen = next(iter(played))
    if len(played) > 1:
        with ui.row():
            chosen = ui.choice("Recap of", titles, key=NIGHT)
    _recap(ui, past, played[chosen])


def _show_latest(ui: Page, _: Outcome) -> None:
    ui.state.pop(NIGHT, None)


def _tonight(ui: Page, past: Past) -> None:
    if night := night_under_way(ui.campaign):
        with ui.card(key="tonight"):
            began = past.time_of(night.first).astimezone()
            title = [night.name, badge("Under way", "good")]
            with ui.item(title, f"Since {began:%H:%M} on {date_text(began.date())}", key="night"):
                ui.do("End the night", EndNight(), look="primary", then=partial(_show_latest, ui))
        return
    with ui.card("Start a game night"), ui.row():
        name = ui.text("Title", hint=usual_title(nights_of(ui.campaign)))
        since = start_of_today(past)
        if since and not ui.check("Include today's play so far", True):
            since = None
        start = StartNight(name, since=since)
        ui.do("Start the night", start, look="primary", clear=True, then=partial(_show_latest, ui))


def _recap(ui: Page, past: Past, evening: Evening) -> None:
    night, text = evening.night, recap(past, evening)
    with ui.card(key=f"recap {evening.key}"):
        with ui.box("div.printed"):
            above = " · ".join([ui.campaign.name, date_text(evening.date)])
            ui.add(tag("div.recap-head", tag("small", above), tag("h2", evening.name)))
            if text:
                ui.add(recap_html(text))
            else:
                ui.hint("Nothing to tell yet. The recap writes itself as you play.")
        if night and night.recap:
            ui.hint("This is your own wording, so later play does not change it.")
        with ui.row():
            ui.copy("Copy the recap", f"{evening.title}\n\n{text}".strip())
            ui.print_button()
            ui.dialog("Edit the recap", partial(_edit_recap, ui, past, evening))
            ui.dialog("Title and notes", partial(_edit_details, ui, evening), look="quiet")


def _edit(
    evening: Evening, name: str | None = None, notes: str | None = None, text: str | None = None
) -> EditNight:
    target = ref(evening.night) if evening.night else (evening.first, evening.last)
    return EditNight(target, name, notes, text)


def _keep_showing(ui: Page, outcome: Outcome) -> None:
    """A day becomes a game night when it is first edited, and so has a new key."""
    ui.state[NIGHT] = outcome.saved[0].id


def _edit_recap(ui: Page, past: Past, evening: Evening) -> None:
    then = partial(_keep_showing, ui)
    with ui.box("div.prose"):
        text = ui.lines("Recap", recap(past, evening))
    ui.hint("A line that starts with • or - is part of a list.")
    if text.strip() == written_recap(past, evening):
        text = ""
    with ui.row():
        ui.do("Save the recap", _edit(evening, text=text), look="primary", then=then)
        if evening.night and evening.night.recap:
            ui.do("Write it afresh from the journal", _edit(evening, text=""), then=then)


def _edit_details(ui: Page, evening: Evening) -> None:
    night = evening.night
    usual = night.name if night else usual_title(nights_of(ui.campaign))
    name = ui.text("Title", usual, required=True)
    with ui.box("div.prose"):
        notes = ui.lines("Notes", night.notes if night else "", hint="They open the recap")
    if night and night.recap:
        ui.hint("You have edited the recap, so new notes join it only if you write it afresh.")
    with ui.row():
        ui.do("Save", _edit(evening, name, notes), look="primary", then=partial(_keep_showing, ui))
        if night:
            ui.do("Delete this night", Delete(ref(night)), look="danger", checked=False)
    if night:
        ui.hint("Deleting a night leaves all its play in the journal.")
