"""A note and a reason, which can be given from any workbook."""

from functools import partial
from typing import Any

from ..campaign import Entry
from ..campaign.glance import names
from ..campaign.nights import Annotations
from ..campaign.refs import Ref
from ..commands import AddNote, GiveReason
from ..commands.nights import LONGEST_NOTE
from ..core.document import CHARACTER_KINDS
from .icons import icon
from .kit import Page


def _note(ui: Page) -> None:
    text = ui.text("What happened", hint="A name, a clue, a promise", most=LONGEST_NOTE)
    characters: dict[str, Ref[Any]] = {
        id_: Ref(kind, id_, name=name)
        for kind in sorted(CHARACTER_KINDS)
        for id_, name in names(ui.campaign, [kind]).items()
    }
    about = ""
    if characters:
        options = {id_: character.name for id_, character in characters.items()}
        about = ui.choice("About", {"": "No one in particular", **options})
    shared = ui.check("Show it to the players")
    command = AddNote(text, (characters[about],) if about else (), shared=shared)
    ui.do("Save the note", command, look="primary")
    ui.hint("It goes in the journal, and in the night's recap.")


def note_button(ui: Page) -> None:
    """The header's button for a note."""
    ui.dialog(icon("note"), partial(_note, ui), name="Add a note", look="quiet.icon")


def reason_for(ui: Page, entry: Entry) -> str:
    """The reason that the GM has given for an entry, or blank."""
    return ui.campaign.one(Annotations).reasons.get(entry.number, "")


def reason_form(ui: Page, entry: Entry) -> None:
    """A field for an entry's reason, and the button that saves it."""
    was_shared = entry.number in ui.campaign.one(Annotations).shared_reasons
    reason = ui.text("Why", reason_for(ui, entry), hint="What was at stake", most=LONGEST_NOTE)
    with ui.row():
        shared = ui.check("Players see the reason", was_shared)
        ui.do("Save the reason", GiveReason(entry.number, reason, shared=shared), look="primary")


def with_its_reason(ui: Page, entry: Entry) -> str:
    """An entry as text for a chat, under its reason if it has one."""
    return "\n".join(filter(None, [reason_for(ui, entry), repr(entry)]))


def reason_button(ui: Page, entry: Entry) -> None:
    """A button to give a roll its reason. An entry with no dice gets none."""
    if entry.type == "action" and entry.rolls:
        label = "Change the reason" if reason_for(ui, entry) else "Add a reason"
        with ui.scope(f"entry {entry.number}"):
            ui.dialog(label, partial(reason_form, ui, entry), title=entry.summary, look="quiet")
