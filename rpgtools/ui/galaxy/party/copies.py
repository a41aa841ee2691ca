"""The Import and Export tabs: sheets and lists, as text or a spreadsheet."""

from collections.abc import Mapping, Sequence

from ....commands import ref
from ....commands.galaxy.importing import NOTHING_NEW, ImportCopy
from ....core.chat import without_mentions
from ....core.document import Document
from ....core.markup import grid, html, tag
from ....core.numbers import counted
from ....games.galaxy.character import Character
from ....games.galaxy.copies import CopyReading, read_copy, write_csv, write_text
from ....games.galaxy.copies.reader import Arrival
from ....games.galaxy.lists import Lists
from ...kit import Download, Offer, Page, Pasted, badge, paste_and_preview, pick_or_other
from ..shared.people import everyone, party

_EXAMPLE = """Name: Tavi Oss
Class: Jedi
Level: 2
Skills: Strength 30, Luck 4, Tech 12

Species
Vorr: Strength +5, Charisma -2"""
_GROUPS = {
    "everything": "Every sheet, and the lists",
    "party": "The party's sheets",
    "lists": "The lists",
}


def draw_arrival(ui: Page, arrival: Arrival) -> None:
    """A sheet or an entry as it was read, or what it would change."""
    if arrival.is_new:
        state = badge("New", "good")
    else:
        state = badge("Changes" if arrival.is_stated else "Follows the lists", "warn")
    title = html(tag("b", arrival.thing.name), state, tag("small", arrival.noun))
    with ui.box("div.gx-member"):
        ui.add(tag("p", title))
        if arrival.is_new:
            stated = [(tag("b", change.what), change.after) for change in arrival.changes]
            ui.add(grid((), stated) if stated else None)
        else:
            rows = [(change.what, change.before, change.after) for change in arrival.changes]
            ui.add(grid(["What", "Now", "Becomes"], rows))


def _preview(ui: Page, pasted: Pasted[CopyReading]) -> Offer:
    arrivals = [arrival for arrival in pasted.reading.arrivals if arrival.matters]
    same = [arrival.thing.name for arrival in pasted.reading.arrivals if not arrival.matters]
    for arrival in ui.some(sorted(arrivals, key=lambda one: one.is_new), 20):
        draw_arrival(ui, arrival)
    if same:
        names = (
            ", ".join(same) if len(same) <= 8 else counted(len(same), "sheet or entry", "others")
        )
        ui.hint(f"Already the same here: {names}.")
    updated = [one.thing for one in arrivals if isinstance(one.thing, Character) and not one.is_new]
    shown: list[Document] = [ui.campaign.one(Lists), *updated]
    previewed = tuple(ref(document) for document in shown)
    command = ImportCopy(pasted.text, pasted.answers, previewed=previewed)
    if not pasted.reading.arrivals:
        return Offer("Import", command, "No sheet or list was found.")
    return Offer("Import", command, None if arrivals else NOTHING_NEW)


def import_panel(ui: Page) -> None:
    """Paste or upload sheets and lists, and see every change before it is saved."""

    def read(text: str, answers: Mapping[str, str]) -> CopyReading:
        lists, characters = ui.campaign.one(Lists), ui.campaign.all(Character)
        # Equal documents can differ in revision, and the preview must hold the present ones.
        revisions = [document.revision for document in (lists, *characters)]
        return ui.cached(_read, text, lists, characters, dict(answers), revisions)

    with ui.card("Import sheets and lists"):
        paste_and_preview(
            ui,
            "Sheets or lists",
            read=read,
            preview=lambda pasted: _preview(ui, pasted),
            hint=_EXAMPLE,
        )


def _read(
    text: str,
    lists: Lists,
    characters: Sequence[Character],
    answers: Mapping[str, str],
    _revisions: Sequence[int],
) -> CopyReading:
    return read_copy(text, lists, characters, answers)


def export_panel(ui: Page) -> None:
    """Write sheets and lists out, in forms that Import reads back the same."""
    with ui.card("Export sheets and lists"):
        what = pick_or_other(ui, "What", everyone(ui), _GROUPS, default="everything")
        lists = ui.campaign.one(Lists) if what in ("everything", "lists") else None
        if isinstance(what, Character):
            sheets, stem = [what], "galaxy-sheet"
        else:
            groups = {"everything": everyone(ui), "party": party(ui), "lists": []}
            sheets, stem = groups[what], f"galaxy-{what}"
        text = write_text(sheets, lists)
        if not text:
            ui.hint("There is nothing to write yet.")
            return
        with ui.row():
            ui.button(
                "Download a spreadsheet",
                lambda: Download(f"{stem}.csv", write_csv(sheets, lists)),
                look="primary",
            )
            ui.button("Download text", lambda: Download(f"{stem}.txt", text))
            ui.copy("Copy text", without_mentions(text), exact=True)
        ui.hint("Edit either, and bring it back on Import: only what differs will change.")
        if isinstance(what, Character):
            ui.add(tag("pre", text))
