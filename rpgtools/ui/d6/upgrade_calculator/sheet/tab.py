"""The Sheet tab: everything on a character's sheet, to read, print and edit at no cost."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from .....campaign import Action
from .....core.markup import tag
from .....core.numbers import show, signed
from .....games.d6 import Item, Sheet, add_item, price, remove_item, replace_item
from .....games.d6.editing import KINDS_UNDER, places_for, recoded, with_maximum
from .....games.d6.opposed import maximum
from .....games.d6.sheet import FORCE_ATTRIBUTES, KIND_NAMES, Path
from .....games.d6.traits import modified
from .....games.d6.tree import lineage, named
from ....kit import Page, Spot, override, reason_field, rename_or_delete
from ..characters import edit_details
from ..fields import (
    MOST_CP,
    MOST_SCORE,
    code_field,
    item_title,
    kind_field,
    modifier_fields,
    spoken_names,
    trail,
)
from ..plan.goals import move_goals
from ..sessions import show_scores
from .traits import draw_traits

MOST_LINES = 40


def draw_editor(ui: Page, sheet: Sheet) -> None:
    """Draw the tab."""
    with ui.box("div.printed.d6-sheet"):
        with ui.card(sheet.name, key="details"):
            ui.hint(" · ".join(filter(None, [sheet.species or "Species not stated", sheet.rank])))
            show_scores(ui, sheet, "")
            with ui.row():
                edit_details(ui, sheet)
                override(ui, sheet, _spots(sheet))
                rename_or_delete(ui, sheet)
                ui.dialog("Add attribute", partial(_add, ui, sheet, ()))
                ui.print_button()
        names = spoken_names(path for path, _ in sheet.walk())
        with ui.columns():
            for attribute in ui.some(sheet.items, MOST_LINES):
                with (
                    ui.box("section.card.d6-tree", aria_label=attribute.name),
                    ui.scope(attribute.name),
                ):
                    for path, item in ui.some(list(attribute.walk()), MOST_LINES):
                        _line(ui, sheet, path, item, names[path])
        draw_traits(ui, sheet)
        if sheet.notes:
            with ui.card("Notes"):
                ui.add(tag("pre", "\n".join(sheet.notes)))


def _spots(sheet: Sheet) -> dict[str, Spot]:
    scores = {"Health": sheet.health, "Initiative": sheet.initiative}
    spots = {
        name: Spot((name.lower(),), high=MOST_SCORE)
        for name, score in scores.items()
        if score is not None
    }
    return {"CP": Spot(("cp",), high=MOST_CP, whole=False), **spots}


def _line(ui: Page, sheet: Sheet, path: Path, item: Item, name: str) -> None:
    with_traits = modified(item.code, path, sheet.traits)
    facts = [
        f"maximum {maximum(sheet, item)}" if len(path) == 1 else "",
        f"{with_traits} with traits" if with_traits != item.code else "",
        "" if item.price is None else f"{show(item.price)} CP an attempt",
        f"Health cap {signed(item.health_cap)}" if item.health_cap else "",
        f"Initiative {signed(item.initiative)}" if item.initiative else "",
    ]
    title = item_title(item.name, item.kind, item.code)
    with ui.item(
        title, " · ".join(filter(None, facts)), key=trail(path), depth=min(len(path) - 1, 5)
    ):
        if KINDS_UNDER[item.kind]:
            ui.dialog("Add", partial(_add, ui, sheet, path), name=f"Add under {name}", look="quiet")
        ui.dialog("Edit", partial(_edit, ui, sheet, path), name=f"Edit {name}", look="quiet")


def _add(ui: Page, sheet: Sheet, under: Path) -> None:
    parent = lineage(sheet, under)[-1] if under else None
    kinds = KINDS_UNDER[parent.kind if parent else None]
    kind = kind_field(ui, kinds) if kinds[1:] else kinds[0]
    missing = (
        [name for name in FORCE_ATTRIBUTES if not named(sheet.items, name)]
        if kind == "force-attribute"
        else []
    )
    start = "1D" if kind in ("advanced", "force-attribute") else parent.code if parent else "3D"
    with ui.row():
        name = ui.text(f"Name of the {KIND_NAMES[kind]}", next(iter(missing), ""), required=True)
        item = Item(name, kind, code_field(ui, "Code", start))

    def add(action: Action) -> None:
        action.save(add_item(sheet, under, item))
        action.report(f"Added {item.name} {item.code} to {sheet.name}'s sheet")

    with ui.row():
        ui.action("Add", add, look="primary")
        ui.action("Add, then another", add, stay=True, clear=True)
    if parent and parent.children:
        ui.hint(
            f"Under {parent.name} now: ",
            ", ".join(f"{one.name} {one.code}" for one in parent.children[-20:]),
        )
    ui.hint("This costs no CP. To buy it instead, use the Upgrade tab.")


def _advanced(ui: Page, sheet: Sheet, path: Path, item: Item) -> Item:
    """The fields that only an advanced skill has."""
    own = None
    if ui.check("It has a price of its own", item.price is not None):
        own = Fraction(
            ui.exact("CP an attempt", price(sheet, path, house=ui.house), low=1, high=MOST_CP)
        )
    health_cap, initiative = modifier_fields(ui, item.health_cap, item.initiative)
    return replace(item, price=own, health_cap=health_cap, initiative=initiative)


def _changes(old: Item, new: Item) -> list[str]:
    """What an edit does to an item, for the journal."""
    price = "the usual price" if new.price is None else f"{show(new.price)} CP an attempt"
    wording = {
        "name": f"renamed {new.name}",
        "code": f"from {old.code} to {new.code}",
        "kind": "now an advanced skill" if new.kind == "advanced" else "now an ordinary skill",
        "price": f"now {price}",
        "health_cap": f"Health cap {signed(new.health_cap)}",
        "initiative": f"Initiative {signed(new.initiative)}",
    }
    return [said for part, said in wording.items() if getattr(old, part) != getattr(new, part)]


def _edit(ui: Page, sheet: Sheet, path: Path) -> None:
    *above, old = lineage(sheet, path)
    with ui.row():
        name, code = ui.text("Name", old.name, required=True), code_field(ui, "Code", old.code)
        most = code_field(ui, "Maximum", maximum(sheet, old)) if old.kind == "attribute" else None
    follow = old.children and ui.check("Move what is beneath it by the same amount", True)
    new = replace(recoded(old, code, house=ui.house) if follow else old, name=name, code=code)
    under = path[:-1]
    with ui.row():
        if old.kind in ("skill", "advanced"):
            new = replace(new, kind=kind_field(ui, ("skill", "advanced"), old.kind))
        if above:
            places = [place for place in places_for(sheet, new.kind) if place[: len(path)] != path]
            under = ui.choice("Under", {place: trail(place) for place in [*places, under]}, under)
    if new.kind == "advanced":
        new = _advanced(ui, sheet, path, new)
    else:
        new = replace(new, price=None, health_cap=0, initiative=0)
    reason = reason_field(ui)

    def save(action: Action) -> None:
        changed = replace_item(sheet, path, new, under=under)
        move_goals(ui, action, sheet, path, (*under, name))
        changes = _changes(old, new) + [f"moved under {trail(under)}"] * (under != path[:-1])
        if most and most != maximum(sheet, old):
            changes.append(f"maximum from {maximum(sheet, old)} to {most}")
            changed = with_maximum(changed, name, most)
        action.save(changed)
        action.report(
            f"{sheet.name}: {', '.join([f'edited {old.name}', *changes])}{reason}", f"{name} {code}"
        )

    def delete(action: Action) -> None:
        action.save(remove_item(sheet, path))
        beneath = " and all beneath it" if old.children else ""
        action.report(f"Took {old.name}{beneath} off {sheet.name}'s sheet{reason}")

    with ui.row():
        ui.action("Save", save, look="primary")
        ui.action("Delete", delete, look="danger")
