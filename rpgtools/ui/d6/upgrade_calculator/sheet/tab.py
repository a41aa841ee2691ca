"""The Sheet tab: everything on a character's sheet, to read, print and edit at no cost."""

from functools import partial

from .....commands import ref
from .....commands.d6 import RollItem
from .....core.markup import tag
from .....core.numbers import show, signed
from .....games.d6 import Item, Sheet, Species
from .....games.d6.editing import KINDS_UNDER
from .....games.d6.opposed import maximum
from .....games.d6.rulings import rulings
from .....games.d6.sheet import Path
from .....games.d6.species import own_maximums, species_of
from .....games.d6.traits import modified
from .....games.d6.tree import same, trail
from ....kit import Page, badge
from ....kit.sharing import notes_badge
from ..fields import spoken_names
from ..sessions import show_scores
from .items import add_dialog, edit_dialog
from .traits import draw_traits

MOST_LINES = 40


def draw_editor(ui: Page, sheet: Sheet) -> None:
    """Draw the tab. On a seat, each line has a roll in the place of its menu."""
    with ui.box("div.printed.d6-sheet"):
        with ui.box("section.card.d6-banner"), ui.scope("details"):
            facts = " · ".join(filter(None, [sheet.species or "Species not stated", sheet.rank]))
            ui.add(tag("div", tag("h2", sheet.name), tag("p.hint", facts)))
            show_scores(ui, sheet, "")
        for ruling in ui.some(rulings(sheet, house=ui.house), 3):
            ui.note(f"Outside the rules: {ruling}", "warn")
        _tree(ui, sheet)
        draw_traits(ui, sheet)
        if sheet.notes:
            with ui.card("Notes"):
                ui.add(tag("pre", "\n".join(sheet.notes)))
                if seen_by := notes_badge(ui.campaign, sheet.notes_shared):
                    ui.add(tag("div", seen_by))
    with ui.row():
        if ui.for_gm:
            ui.dialog("Add attribute", partial(add_dialog, ui, sheet, ()))
        ui.print_button()


def _tree(ui: Page, sheet: Sheet) -> None:
    names = spoken_names(path for path, _ in sheet.walk())
    species = species_of(sheet, ui.campaign.all(Species))
    set_apart = own_maximums(sheet, species) if species else sheet.own_maximums
    with ui.columns():
        for attribute in ui.some(sheet.items, MOST_LINES):
            most = f"maximum {maximum(sheet, attribute)}"
            if any(same(name, attribute.name) for name in set_apart):
                most = f"own maximum {maximum(sheet, attribute)}"
            with (
                ui.box("section.card.d6-tree.d6-block", aria_label=attribute.name),
                ui.scope(attribute.name),
            ):
                for path, item in ui.some(list(attribute.walk()), MOST_LINES):
                    facts = _facts(sheet, path, item)
                    if item is attribute:
                        facts.insert(0, most)
                    _line(ui, sheet, path, item, names[path], " · ".join(facts))


def _facts(sheet: Sheet, path: Path, item: Item) -> list[str]:
    facts = []
    with_traits = modified(item.code, path, sheet.traits)
    if with_traits != item.code:
        facts.append(f"{with_traits} with traits")
    if item.price is not None:
        facts.append(f"{show(item.price)} CP an attempt")
    if item.health_cap:
        facts.append(f"Health cap {signed(item.health_cap)}")
    if item.initiative:
        facts.append(f"Initiative {signed(item.initiative)}")
    return facts


def _line(ui: Page, sheet: Sheet, path: Path, item: Item, name: str, detail: str) -> None:
    title = [tag("span", item.name, badge("Advanced") if item.kind == "advanced" else None), " "]
    title.append(tag("span.code", str(item.code)))
    with ui.item(title, detail, key=trail(path), depth=min(len(path) - 1, 5)):
        if ui.for_gm:
            _edit_menu(ui, sheet, path, item, name)
        else:
            ui.do("Roll", RollItem(ref(sheet), path), name=f"Roll {name}")


def _edit_menu(ui: Page, sheet: Sheet, path: Path, item: Item, name: str) -> None:
    with ui.menu("⋯", name=f"Change {name}"):
        ui.dialog("Edit", partial(edit_dialog, ui, sheet, path), name=f"Edit {name}")
        if KINDS_UNDER[item.kind]:
            add = partial(add_dialog, ui, sheet, path)
            ui.dialog("Add beneath", add, name=f"Add under {name}")
