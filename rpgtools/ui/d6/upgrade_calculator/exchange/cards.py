"""One character's card on the Import tab: what was read, and what saving would change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from .....commands.d6 import SheetChoice
from .....commands.d6.arrivals import MOST_ITEMS, Arrival, Arrivals
from .....commands.naming import LONGEST_NAME
from .....core.markup import Content, grid, html, tag
from .....core.numbers import counted
from .....games.d6 import Code, Item, Sheet, Species
from .....games.d6.opposed import HUMAN_MAXIMUM
from .....games.d6.sheets import Difference, Found, Reading, updated
from .....games.d6.sheets.merging import open_questions
from ....kit import Page, Pasted, badge
from ..fields import attributes_of, code_field

_LONGEST_SHOWN = 1000
_TYPE_THEM = "Type its maximums"


def described(holder: Species | Sheet) -> str:
    """Maximums in a line."""
    return " · ".join(f"{name} {code}" for name, code in holder.maximums.items())


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"


def _with_code(item: Item) -> Content:
    name = f"(A) {item.name}" if item.kind == "advanced" else item.name
    return html(name, "\N{NO-BREAK SPACE}", tag("b", str(item.code)))


def _listed(items: Sequence[Item]) -> Content:
    return html(", ").join(
        html(_with_code(item), [" (", _listed(item.children), ")"] if item.children else None)
        for item in items[:MOST_ITEMS]
    )


def draw_changes(ui: Page, changes: Sequence[Difference]) -> None:
    """Each difference, as a table."""
    rows = [
        (one.what, _short(one.before) or "—", _short(one.after) or "removed") for one in changes
    ]
    ui.add(grid(("What", "Saved", "New"), ui.some(rows, 40)))


def _typed_maximums(ui: Page, sheet: Sheet, choice: SheetChoice) -> SheetChoice:
    with ui.row(), ui.scope("maximums"):
        species = "" if sheet.species else ui.text("Species' name", required=True)
        maximums: dict[str, Code | str] = {
            item.name: code_field(ui, item.name, sheet.maximums.get(item.name, HUMAN_MAXIMUM))
            for item in attributes_of(sheet)[:20]
        }
    return replace(choice, species=species, maximums=maximums)


def _ask(
    ui: Page, found: Found, old: Sheet | None, pasted: Pasted[Reading], choice: SheetChoice
) -> SheetChoice:
    """Put the questions that a saved sheet does not already answer."""
    questions = open_questions(old, found)
    if questions:
        count = badge(counted(len(questions), "question"), "warn")
        ui.add(tag("h3", "The sheet does not say", count))
    for question in ui.some(questions):
        if question.about == "species":
            assume, *known = question.options
            pasted.ask([replace(question, options=(assume, _TYPE_THEM, *known))])
            if pasted.answers.get(question.key) == _TYPE_THEM:
                choice = _typed_maximums(ui, found.sheet, choice)
        else:
            pasted.ask([question])
    return choice


def _lacks_items(old: Sheet, found: Found) -> bool:
    return updated(old, found).items != updated(old, found, keep_missing=True).items


def _draw_update(ui: Page, arrival: Arrival, old: Sheet) -> None:
    changes = arrival.differences
    if not changes:
        ui.note("Nothing has changed.", "good")
        return
    draw_changes(ui, changes)
    if old.session:
        ui.note(f"{old.name}'s upgrade session is still open. Its log and its locks stay.", "warn")


def draw_reading(ui: Page, found: Found, sheet: Sheet) -> None:
    """What was read. `sheet` is as it would be saved, and shows the notes that really stay."""
    read = found.sheet
    ui.heading("Read")
    figures: list[tuple[str, Content]] = [
        ("CP", read.cp if "cp" in found.stated else "not given"),
        ("Species", read.species or None),
        ("Force rank", read.rank),
        ("Health", read.health),
        ("Initiative", read.initiative),
    ]
    ui.stats(*((label, value) for label, value in figures if value is not None))
    rows = [(_with_code(item), _listed(item.children)) for item in read.items[:40]]
    ui.add(tag("div.sheet-read", grid((), rows)))
    if sheet.maximums:
        ui.hint(f"Maximums: {described(sheet)}")
    if read.traits:
        ui.hint(f"Traits: {', '.join(trait.name for trait in read.traits)}")
    for remark in ui.some(found.remarks):
        ui.note(_short(remark), "warn")
    kept = set(sheet.notes)
    if notes := [note for note in found.unread if note in kept]:
        ui.heading("Not read, and kept as notes")
        for note in ui.some(notes, 30):
            ui.add(tag("div.unread", _short(note)))


def _choose(ui: Page, found: Found, arrivals: Arrivals) -> tuple[SheetChoice, Sheet | None]:
    """The name and what to do with the character, and the saved sheet that it would update."""
    read = found.sheet.name[:LONGEST_NAME]
    with ui.row():
        name = ui.text("Name", read if "name" in found.stated else "", hint="None was found")
        old = arrivals.saved_sheet(name or read)
        plans: dict[Literal["update", "add", "leave"], str] = {
            "update": f"Update {old.name}" if old else "Add as new"
        }
        if old:
            plans["add"] = "Add as new"
        plans["leave"] = "Leave out"
        plan = ui.choice("On saving", plans)
    return SheetChoice("" if name == read else name, plan), old if plan == "update" else None


def draw_card(
    ui: Page, label: str, found: Found, pasted: Pasted[Reading], arrivals: Arrivals
) -> SheetChoice:
    """Draw a character's card, take the character in, and give what the GM chose for it."""
    choice = SheetChoice()
    with ui.card(_short(found.sheet.name), key=f"card/{label[-LONGEST_NAME:]}"):
        choice, old = _choose(ui, found, arrivals)
        if choice.plan != "leave":
            choice = _ask(ui, found, old, pasted, choice)
        if old:
            ui.heading("Changes to the saved sheet")
            if _lacks_items(old, found):
                remove = ui.check("Remove the skills that the new sheet lacks")
                choice = replace(choice, remove_missing=remove)
        if arrival := arrivals.add(found, choice):
            wanted = choice.name or found.sheet.name[:LONGEST_NAME]
            if old:
                _draw_update(ui, arrival, old)
            elif arrival.sheet.name != wanted:
                ui.hint(f"There is already a {wanted}, so this one becomes {arrival.sheet.name}.")
            draw_reading(ui, found, arrival.sheet)
            if arrival.fault:
                ui.note(arrival.fault, "bad")
    pasted.pass_over(found.questions)
    return choice
