"""One entry of the history: its line, and the dialog with its working and what can be done."""

from functools import partial

from ...campaign import Entry
from ...campaign.evenings import date_text
from ...campaign.past import Past
from ...campaign.taking_back import check_is_play, obstacles
from ...commands import TakeBack
from ...core.markup import Content, tag
from ...core.running import in_browser
from ...core.working import working_html
from ..actors import who_acted
from ..catalog import WORKBOOKS
from ..kit import Page, badge, refusal
from ..notes import reason_form, with_its_reason
from ..secrecy import secrecy_badge, who_sees

_LOOKS = {"AddNote": "noted", "StartNight": "milestone", "EndNight": "milestone"}


def _fate(past: Past, entry: Entry) -> str:
    if entry.number in past.annotations.taken_back:
        return "Taken back"
    return "Undone" if entry.number in past.undone else ""


def _about(entry: Entry) -> str:
    where = WORKBOOKS[entry.workbook].title if entry.workbook in WORKBOOKS else entry.workbook
    return " · ".join(filter(None, [where, who_acted(entry.actor, entry.dice)]))


def entry_line(ui: Page, past: Past, entry: Entry) -> None:
    """An entry in the list. One that is undone or taken back is struck through."""
    fate = _fate(past, entry)
    reason = past.annotations.reasons.get(entry.number)
    title: Content = [entry.title, entry.headline and badge(entry.headline)]
    marked = secrecy_badge(past.annotations, entry)
    look = "undone" if fate else _LOOKS.get(entry.command, "plain")
    if fate:
        title = [tag("s", title), badge(fate, "warn")]
    time = entry.time.astimezone()
    with ui.box(f"div.history-line.{look}"), ui.scope(str(entry.number)):
        ui.add(
            tag("time", f"{time:%H:%M}"),
            tag(
                "div.history-text",
                tag("div", title, None if fate else marked),
                reason and tag("p.reason", reason),
                tag("small", _about(entry)),
            ),
        )
        when = f"{date_text(time.date())}, {time:%H:%M}"
        ui.dialog("Details", partial(_details, ui, past, entry), title=when, look="quiet")


def _details(ui: Page, past: Past, entry: Entry) -> None:
    fate = _fate(past, entry)
    if entry.headline:
        ui.add(tag("p.headline.undone" if fate else "p.headline", entry.headline))
    ui.add(tag("p", entry.title, fate and badge(fate, "warn")))
    if entry.actor:
        ui.hint(who_acted(entry.actor, entry.dice))
    ui.add(working_html(entry.rolls, entry.steps))
    ui.copy("Copy for chat", with_its_reason(ui, entry))
    if refusal(partial(check_is_play, past, entry)):
        return
    if entry.command != "AddNote":
        reason_form(ui, entry)
    if not in_browser() and ui.fold("Who sees it", key=f"who-sees/{entry.number}"):
        who_sees(ui, entry)
    if found := obstacles(past, entry.number):
        named = tag("ul", (tag("li", str(obstacle)) for obstacle in found))
        ui.note([tag("p", "To take this back, first take back what builds on it:"), named])
    else:
        ui.do("Take this back", TakeBack(entry.number), look="danger", checked=False)
        ui.hint("All that came after it stays. Undo brings it back.")
