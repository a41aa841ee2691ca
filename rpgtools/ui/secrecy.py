"""Secret rolls: the switch, the mark on an entry, and showing or hiding one afterwards."""

from functools import partial

from markupsafe import Markup

from ..campaign import Entry
from ..campaign.nights import Annotations
from ..commands import HideEntry, RevealEntry
from ..core.markup import html, tag
from ..core.running import in_browser
from ..core.working import working_html
from ..seats.known.rolls import revealed_wording, roll_for
from ..seats.known.sheet_rolls import is_shared_note
from ..seats.known.view import KnownRoll
from .kit import Page, badge

SECRET = "secret-rolls"


def secret_switch(ui: Page) -> None:
    """The tick box that makes this page's next rolls secret. A browser alone has no seats."""
    if not in_browser():
        ui.check("Secret", key=SECRET)


def secret_reminder(ui: Page) -> None:
    """Say so while the switch is on, or a player would wait for a roll that never shows."""
    if ui.state.get(SECRET) == "yes":
        ui.add(tag("p.note.warn.secret", "No player sees the rolls from this page."))


def secrecy_badge(annotations: Annotations, entry: Entry) -> Markup:
    """What the GM has said of whether players see an entry. Blank if nothing."""
    if entry.number in annotations.hidden:
        return badge("Secret", "warn")
    if entry.number in annotations.shown or is_shared_note(entry):
        return badge("Shown to players", "good")
    return html()


def _preview(roll: KnownRoll) -> Markup:
    return tag(
        "blockquote.players-read",
        tag("p", tag("b", roll.headline), " ", roll.title),
        roll.reason and tag("p.reason", roll.reason),
        working_html(roll.rolls, roll.steps),
    )


def who_sees(ui: Page, entry: Entry) -> None:
    """What the players see of a standing entry, or would, and the button that changes it."""
    if roll := roll_for(ui.campaign, None, entry):
        ui.add(tag("p", "The players see this:"), _preview(roll))
        ui.do("Hide from players", HideEntry(entry.number), checked=False)
        ui.hint("Whatever it changed on a sheet or in a fight stays in sight.")
    else:
        would_see = _preview(revealed_wording(ui.campaign, entry))
        ui.add(tag("p", "Only you see this. Shown to the players, it would read:"), would_see)
        ui.do("Show to players", RevealEntry(entry.number), look="primary", checked=False)


def who_sees_button(ui: Page, entry: Entry) -> None:
    """A button that opens `who_sees`, for a roll or a note."""
    if in_browser() or entry.type != "action" or not (entry.rolls or entry.command == "AddNote"):
        return
    is_secret = entry.number in ui.campaign.one(Annotations).hidden
    with ui.scope(f"entry {entry.number}"):
        label = "Reveal" if is_secret else "Who sees it"
        ui.dialog(label, partial(who_sees, ui, entry), title="Who sees it", look="quiet")
