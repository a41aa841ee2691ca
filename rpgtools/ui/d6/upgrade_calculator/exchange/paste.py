"""The Import tab."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from .....commands import Outcome, ref
from .....commands.d6 import ImportSheets, SheetChoice
from .....commands.d6.arrivals import Arrivals, labelled, named_blocks, read_pasted
from .....commands.d6.importing import NOTHING_NEW
from .....core.numbers import counted
from .....games.d6 import Sheet, Species
from .....games.d6.sheets import Found, Reading
from .....games.d6.sheets.draft import UNNAMED
from .....games.d6.sheets.merging import open_questions
from .....games.d6.sheets.reading import KEPT_AS_NOTE
from ....kit import Offer, Page, Pasted, badge, paste_and_preview
from ..characters import SHEET
from .cards import described, draw_card, draw_changes

_EXAMPLE = """Kel Doran
DEXTERITY 3D+1
blaster 5D, blaster: heavy pistol 6D, dodge 4D
Character Points: 12"""
_CARDS = 8


def _species_row(ui: Page, block: Species, old: Species | None, key: str) -> str:
    """Draw a species block, and give the name typed for it if it has none."""
    about, state = described(block), badge("New", "good")
    if old and old.maximums | block.maximums == old.maximums:
        state = badge("Unchanged")
    elif old:
        new = replace(old, maximums=old.maximums | block.maximums)
        about, state = f"{described(new)} (was {described(old)})", badge("Changed", "warn")
    with ui.item([(old or block).name, state], about, key=key):
        return ui.text("Species' name", required=True) if block.name == UNNAMED else ""


def _species(ui: Page, blocks: tuple[Species, ...], arrivals: Arrivals) -> tuple[list[str], bool]:
    """Draw the species blocks. Gives the names of the nameless, and whether to save them all."""
    names: list[str] = []
    wanted = True
    with ui.card("Species"):
        nameless_first = sorted(blocks, key=lambda block: block.name != UNNAMED)
        for at, block in enumerate(ui.some(nameless_first)):
            typed = _species_row(ui, block, arrivals.saved_species(block.name), str(at))
            if block.name == UNNAMED:
                names.append(typed)
        wanted = ui.check("Save these species in the campaign", True)
    return names, wanted


def _not_shown(
    ui: Page, pasted: Pasted[Reading], characters: list[Found], arrivals: Arrivals
) -> None:
    """Take in the characters whose cards are still to be shown."""
    questions = updates = 0
    for found in characters:
        old = arrivals.saved_sheet(found.sheet.name)
        questions += len(open_questions(old, found))
        pasted.pass_over(found.questions)
        arrival = arrivals.add(found, SheetChoice())
        if arrival and old and arrival.sheet != old:
            updates += 1
    said = [f"Not shown yet, and saved too: {counted(len(characters), 'character')}."]
    if updates:
        said.append(f"They change {counted(updates, 'saved sheet')}.")
    if questions:
        said.append(f"They have {counted(questions, 'open question')}: show them to answer.")
    ui.note(" ".join(said), "warn")


def _reached(ui: Page, arrivals: Arrivals) -> None:
    if reached := arrivals.reached:
        with ui.card("Others of these species"):
            for arrival in ui.some(reached, _CARDS):
                with ui.scope(arrival.sheet.id):
                    ui.heading(arrival.sheet.name)
                    draw_changes(ui, arrival.differences)


def _label(arrivals: Arrivals) -> str:
    parts = []
    if characters := arrivals.characters:
        parts.append(counted(len(characters), "character"))
    if arrivals.species:
        parts.append(counted(len(arrivals.species), "species", "species"))
    return f"Save {' and '.join(parts)}".strip()


def _preview(ui: Page, pasted: Pasted[Reading]) -> Offer:
    reading, arrivals = pasted.reading, Arrivals(ui.campaign)
    names, save_species = _species(ui, reading.species, arrivals) if reading.species else ([], True)
    if save_species:
        for block in named_blocks(reading.species, names):
            arrivals.add_species(block)
    characters = list(labelled(reading.characters))
    choices = {
        label: draw_card(ui, label, found, pasted, arrivals)
        for label, found in ui.some(characters, _CARDS)
    }
    if unseen := [found for _, found in characters[len(choices) :]]:
        _not_shown(ui, pasted, unseen, arrivals)
    _reached(ui, arrivals)
    command = ImportSheets(
        pasted.text,
        pasted.answers,
        choices={label: choice for label, choice in choices.items() if choice != SheetChoice()},
        species_names=tuple(names),
        save_species=save_species,
        previewed=tuple(ref(one.old) for one in arrivals.characters if one.old),
    )
    is_new = arrivals.characters or arrivals.species
    return Offer(_label(arrivals), command, None if is_new else NOTHING_NEW)


def _show_saved(ui: Page, outcome: Outcome) -> None:
    first = outcome.saved[0]
    if isinstance(first, Sheet):
        ui.state.update({SHEET: first.id, "tab": "Upgrade"})
    else:
        ui.state["tab"] = "Species"


def _read(
    text: str, species: list[Species], sheets: list[Sheet], answers: Mapping[str, str]
) -> Reading:
    """The lines that become notes are shown on their character's card, and not as a warning."""
    reading = read_pasted(text, species, sheets, answers)
    return replace(reading, unused=tuple(one for one in reading.unused if one.why != KEPT_AS_NOTE))


def draw_import(ui: Page) -> None:
    """Paste or upload sheets, preview them and save them."""
    species, sheets = ui.campaign.all(Species), ui.campaign.all(Sheet)
    with ui.card("Paste or upload sheets"):
        ui.hint(
            "One character or many, as they stand in a rulebook, a forum post or your notes. "
            "Species blocks, CSV and Foundry VTT OpenD6 actors work too."
        )
        paste_and_preview(
            ui,
            "Sheets",
            hint=_EXAMPLE,
            read=lambda text, answers: ui.cached(_read, text, species, sheets, answers),
            preview=partial(_preview, ui),
            then=partial(_show_saved, ui),
        )
