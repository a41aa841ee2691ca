"""The Import and Export tabs."""

import re
from dataclasses import dataclass, replace
from zlib import crc32

from .....campaign import Action
from .....core.errors import BadInput
from .....core.markup import tag
from .....core.numbers import counted
from .....games.d6 import Sheet, Species
from .....games.d6.editing import follow_species
from .....games.d6.sheets import Reading, Style, read_sheets, write_log, write_sheet
from .....games.d6.sheets.draft import UNNAMED
from .....games.d6.editing import species_key
from ....kit import Download, Page, badge
from ..characters import SHEET
from .preview import Arrival, Importer, described, draw_unread

_EXAMPLE = "Kel Doran\nDEXTERITY 3D+1\nblaster 5D, blaster: heavy pistol 6D, dodge 4D\nCharacter Points: 12"
_PREVIEWS = 8
_MOST_NAMED = 6


@dataclass(frozen=True)
class _Form:
    title: str
    extension: str


_FORMS: dict[Style, _Form] = {
    "text": _Form("Plain text", "txt"),
    "markdown": _Form("Markdown", "md"),
    "bbcode": _Form("BBCode", "txt"),
    "csv": _Form("CSV", "csv"),
}
_SHEET, _BOTH, _LOG = "The sheet", "The sheet and the session's log", "The session's log"


def _read(text: str, species: tuple[Species, ...], answers: dict[str, str]) -> Reading:
    return read_sheets(text, species=species, answers=answers)


def draw_import(ui: Page) -> None:
    """Paste or upload sheets, preview them and save them."""
    with ui.scope("import"):
        text = ""
        with ui.card("Paste or upload sheets"):
            ui.hint(
                "One character or many, as they stand in a rulebook, a forum post or your notes. Species blocks, "
                "CSV and Foundry VTT OpenD6 actors work too. Nothing is saved until you say so."
            )
            text = ui.paste("Sheets", hint=_EXAMPLE)
        if text.strip():
            with ui.guard():
                _preview(ui, text)


def _preview(ui: Page, text: str) -> None:
    scope = (
        ui.key(str(crc32(text.encode()))) + "/"
    )  # answers about one text never carry over to another
    answers = {
        key.removeprefix(scope): value for key, value in ui.state.items() if key.startswith(scope)
    }
    known = tuple(ui.campaign.all(Species))
    reading = ui.cached(_read, text, known, answers)
    importer = Importer(ui, scope, (*known, *reading.species))
    arrivals = [
        importer.draw(at, found) for at, found in enumerate(ui.some(reading.characters, _PREVIEWS))
    ]
    if unseen := reading.characters[len(arrivals) :]:
        arrivals += map(importer.unasked, unseen)
        questions = sum(len(found.questions) for found in unseen)
        asked = (
            f" They have {counted(questions, 'open question')}: show them to answer."
            if questions
            else ""
        )
        ui.note(
            f"Not shown yet, and saved too: {counted(len(unseen), 'character')}.{asked}", "warn"
        )
    species = _species(ui, reading, known)
    if reading.unread:
        with ui.card("Not read, and not kept"):
            draw_unread(ui, reading.unread)
    species += [arrival.species for arrival in arrivals if arrival.species]
    sheets = [arrival for arrival in arrivals if arrival.sheet and arrival.sheet != arrival.old]
    what = " and ".join(
        counted(len(some), *noun)
        for some, noun in ((sheets, ["character"]), (species, ["species"] * 2))
        if some
    )
    with ui.row():
        ui.action(
            f"Save {what}" if what else "Save",
            lambda action: _save(ui, action, sheets, species),
            look="primary",
            refusal=None if what else "Nothing here is new.",
            clear=True,
        )


def _species(ui: Page, reading: Reading, known: tuple[Species, ...]) -> list[Species]:
    """The species blocks that are new or different, under the names and ids that the campaign has for them."""
    if not reading.species:
        return []
    saved = {species_key(species.name): species for species in known}
    with ui.card("Species"):
        blocks = list({species_key(species.name): species for species in reading.species}.values())
        for at, block in enumerate(ui.some(blocks)):
            old = saved.get(species_key(block.name))
            state = (
                badge("New", "good")
                if not old
                else badge("Unchanged" if old.maximums == block.maximums else "Changed")
            )
            was = f" (was {described(old)})" if old and old.maximums != block.maximums else ""
            with ui.item([block.name, state], described(block) + was, key=str(at)):
                if block.name == UNNAMED:
                    blocks[at] = replace(block, name=ui.text("Species' name", required=True))
        if not ui.check("Save these species in the campaign", True):
            return []
    merged = [
        replace(saved.get(species_key(block.name), block), maximums=block.maximums)
        for block in blocks
    ]
    return [species for species in merged if species not in known]


def _save(ui: Page, action: Action, arrivals: list[Arrival], species: list[Species]) -> None:
    sheets = {sheet.id: sheet for sheet in ui.campaign.all(Sheet)}
    known = {one.id: one for one in ui.campaign.all(Species)}
    for arrival in arrivals:
        if arrival.fault:
            raise BadInput(arrival.fault)
        if arrival.old:
            del sheets[arrival.old.id]
    for new in {species_key(one.name): one for one in species}.values():
        action.save(new)
        for id_, sheet in sheets.items():
            if (followed := follow_species(sheet, known.get(new.id), new)) != sheet:
                sheets[id_] = action.save(followed)
    saved = [action.save(arrival.sheet) for arrival in arrivals if arrival.sheet]
    for arrival in arrivals:
        for difference in arrival.differences[:60]:
            action.table.step(
                "",
                difference.what,
                f"was {difference.before}" * bool(difference.before),
                difference.after or "removed",
            )
    told = [
        _told("Imported", [a.sheet.name for a in arrivals if a.sheet and not a.old], "character"),
        _told("Updated", [a.old.name for a in arrivals if a.old], "character"),
        _told("Saved the maximums of", [one.name for one in species], "species", "species"),
    ]
    action.report(". ".join(filter(None, told)))
    ui.state.update({SHEET: saved[0].id, "tab": "Upgrade"} if saved else {"tab": "Species"})


def _told(verb: str, names: list[str], *noun: str) -> str:
    listed = ", ".join(names) if len(names) <= _MOST_NAMED else counted(len(names), *noun)
    return f"{verb} {listed}" if names else ""


def _written(sheet: Sheet, style: Style, what: str) -> str:
    return write_log(sheet, style) if what == _LOG else write_sheet(sheet, style, log=what == _BOTH)


def draw_export(ui: Page, sheet: Sheet) -> None:
    """The sheet and its session's log, to post or save."""
    with ui.card("Post or save"):
        with ui.row():
            style = ui.choice(
                "Written as",
                {style: form.title for style, form in _FORMS.items()},
                key="export-style",
            )
            has_log = sheet.session or sheet.last_session
            what = (
                ui.choice("What", [_BOTH, _SHEET, _LOG], key="export-what") if has_log else _SHEET
            )
        text = ui.cached(_written, sheet, style, what)
        stem = re.sub(r"[^\w']+", " ", sheet.name).strip()[:80] or "sheet"
        name = f"{stem}{' log' * (what == _LOG)}.{_FORMS[style].extension}"
        with ui.row():
            ui.copy("Copy", text, look="primary")
            # Without the byte-order mark, Excel takes a CSV's accents for another encoding.
            ui.button("Download", lambda: Download(name, "\ufeff" * (style == "csv") + text))
        if what != _LOG:
            quoted = " «Angle quotes» keep a name or note from being taken for something else." * (
                "«" in text
            )
            ui.hint(f"Pasted on the Import tab, this gives the same sheet again.{quoted}")
        ui.add(tag("pre", text))
