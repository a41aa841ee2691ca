"""The dialogs that add an item to a sheet and edit one."""

from dataclasses import replace

from .....commands import ref
from .....commands.d6 import AddItem, EditItem, RemoveItem
from .....commands.d6.limits import MOST_CP
from .....games.d6 import Code, Item, Kind, Sheet, Species, price
from .....games.d6.editing import KINDS_UNDER, places_for
from .....games.d6.opposed import maximum
from .....games.d6.sheet import FORCE_ATTRIBUTES, KIND_NAMES, Path
from .....games.d6.species import species_maximum, species_of
from .....games.d6.tree import lineage, named, trail
from ....kit import Page
from ..fields import code_field, kind_field, modifier_fields

MOST_LISTED = 20


def _likely_name(sheet: Sheet, kind: Kind) -> str:
    if kind != "force-attribute":
        return ""
    return next((name for name in FORCE_ATTRIBUTES if not named(sheet.items, name)), "")


def _starting_code(kind: Kind, parent: Item | None) -> Code | str:
    if kind in ("advanced", "force-attribute"):
        return "1D"
    return parent.code if parent else "3D"


def add_dialog(ui: Page, sheet: Sheet, under: Path) -> None:
    """A new item under another, or at the top of the sheet."""
    parent = lineage(sheet, under)[-1] if under else None
    kinds = KINDS_UNDER[parent.kind if parent else None]
    kind = kind_field(ui, kinds) if len(kinds) > 1 else kinds[0]
    with ui.row():
        name = ui.text(f"Name of the {KIND_NAMES[kind]}", _likely_name(sheet, kind), required=True)
        code = code_field(ui, "Code", _starting_code(kind, parent))
    add = AddItem(ref(sheet), under, name, code, kind)
    with ui.row():
        ui.do("Add", add, look="primary")
        ui.do("Add, then another", add, stay=True, clear=True)
    if parent and parent.children:
        latest = ", ".join(f"{item.name} {item.code}" for item in parent.children[-MOST_LISTED:])
        ui.hint(f"Under {parent.name} now: {latest}")
    ui.hint("This costs no CP. To buy it instead, use the Upgrade tab.")


def edit_dialog(ui: Page, sheet: Sheet, path: Path) -> None:
    """Everything about an item that the GM can change."""
    item = lineage(sheet, path)[-1]
    with ui.row():
        edit = EditItem(
            ref(sheet),
            path,
            name=ui.text("Name", item.name, required=True),
            code=code_field(ui, "Code", item.code),
        )
        if item.kind == "attribute":
            edit = replace(edit, maximum=code_field(ui, "Maximum", maximum(sheet, item)))
    if item.kind == "attribute":
        _species_hint(ui, sheet, item)
    if item.children and not ui.check("Move what is beneath it by the same amount", True):
        edit = replace(edit, move_beneath=False)
    kind = item.kind
    with ui.row():
        if kind in ("skill", "advanced"):
            kind = kind_field(ui, ("skill", "advanced"), kind)
        if len(path) > 1:
            edit = replace(edit, kind=kind, under=_parent_field(ui, sheet, path, kind))
    if kind == "advanced":
        edit = _advanced_fields(ui, sheet, path, item, edit)
    reason = ui.text("Reason", hint="This goes in the journal")
    with ui.row():
        ui.do("Save", replace(edit, reason=reason), look="primary")
        ui.do("Delete", RemoveItem(ref(sheet), path, reason), look="danger", checked=False)


def _species_hint(ui: Page, sheet: Sheet, attribute: Item) -> None:
    if species := species_of(sheet, ui.campaign.all(Species)):
        usual = species_maximum(species, attribute.name)
        ui.hint(
            f"The maximum for {species.name} is {usual}. "
            f"Any other is {sheet.name}'s own, and stays when the species changes."
        )


def _parent_field(ui: Page, sheet: Sheet, path: Path, kind: Kind) -> Path:
    present = path[:-1]
    places = [place for place in places_for(sheet, kind) if place[: len(path)] != path]
    return ui.choice("Under", {place: trail(place) for place in [*places, present]}, present)


def _advanced_fields(ui: Page, sheet: Sheet, path: Path, item: Item, edit: EditItem) -> EditItem:
    if ui.check("It has a price of its own", item.price is not None):
        present = price(sheet, path, house=ui.house)
        edit = replace(edit, price=ui.exact("CP an attempt", present, low=1, high=MOST_CP))
    else:
        edit = replace(edit, price="usual")
    health_cap, initiative = modifier_fields(ui, item.health_cap, item.initiative)
    return replace(edit, health_cap=health_cap, initiative=initiative)
