"""Adding, renaming, deleting and overriding: the same for every game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from ...commands import AddSamples, Command, Delete, Override, Rename, ref
from ...commands.naming import N
from ...commands.overriding import NumberField, numbers_of
from ...core.document import Document
from ...core.markup import Content
from ...core.numbers import Number
from ...reading.text import folded
from .page import Page

SHOWN_AT_FIRST = 12


def welcome(ui: Page, text: str, create: Callable[[], object] | None = None) -> None:
    """What an empty page shows: what it is for, a button for a sample party, and `create`'s."""
    with ui.card("No one here yet"):
        ui.hint(text)
        with ui.row():
            if ui.workbook.game:
                ui.do("Add a sample party", AddSamples(ui.workbook.game), look="primary")
            if create:
                create()


def rename_or_delete(ui: Page, document: Document, also: Iterable[Document] = ()) -> None:
    """A button for a dialog that renames or deletes a named document.

    What its game says belongs to it is deleted too, and so is whatever is in `also`.
    """
    named: Any = document
    delete = Delete(ref(document), tuple(ref(other) for other in also))

    def draw() -> None:
        name = ui.text("Name", named.name, required=True)
        with ui.row():
            ui.do("Rename", Rename(ref(document), name), look="primary")
            ui.do("Delete", delete, look="danger", checked=False)
        ui.hint("Undo brings back what you delete.")

    with ui.scope(document.id):
        ui.dialog("Rename or delete", draw, title=named.name)


def override_number(
    ui: Page,
    document: Document,
    *,
    only: Collection[str] = (),
    label: str = "Override a number",
    name: str = "",
) -> None:
    """A button for a dialog that sets any of a document's numbers, with a reason for the journal.

    Args:
        only: The labels of the numbers to offer. By default, all that `Override` can set.
        name: The button's spoken name, where the label alone is not enough.
    """

    def numbers() -> dict[str, NumberField]:
        every = numbers_of(document, ui.campaign)
        return {which: number for which, number in every.items() if which in only or not only}

    override_dialog(ui, document, numbers, partial(Override, ref(document)), label, name)


def override_dialog(
    ui: Page,
    document: Document,
    numbers: Callable[[], Mapping[str, NumberField]],
    command: Callable[[str, Number, str], Command],
    label: str,
    name: str,
) -> None:
    """Asks which number, its new value and the reason, and gives those to `command`."""

    def draw() -> None:
        offered = numbers()
        which = ui.choice("Number", list(offered))
        number = offered[which]
        with ui.scope(which):
            old = number.value_in(document)
            new = ui.exact("New value", old, low=number.low, high=number.high, whole=number.whole)
        reason = ui.text("Reason", required=True, hint="This goes in the journal")
        ui.do("Override", command(which, new, reason), look="primary")

    with ui.scope(document.id):
        ui.dialog(label, draw, name=name)


def edit_list(
    ui: Page,
    noun: str,
    items: Sequence[N],
    *,
    describe: Callable[[N], Content],
    form: Callable[[N | None], Command],
    delete: Callable[[N], Command],
    extra: Callable[[N], object] | None = None,
    search: Callable[[str], Sequence[N]] | None = None,
) -> None:
    """A list of named things that the GM can search, add to, edit and delete from.

    Args:
        ui: The page.
        noun: What one is called, as in "Add weapon".
        items: The list as it stands.
        describe: Gives the line under an item's name.
        form: Draws the fields for an item, or for a new one, and gives the command that saves them.
        delete: Gives the command that deletes an item.
        extra: Draws more buttons beside an item's Save and Delete.
        search: Gives the items that match a folded text. By default, those whose names hold it.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.ui import Player
        >>> from dataclasses import replace
        >>> from rpgtools.commands.ladders import SaveCharacter
        >>> from rpgtools.games.ladders import Character
        >>> def cast(ui):
        ...     def form(old):
        ...         name = ui.text("Name", old.name if old else "")
        ...         return SaveCharacter(replace(old or Character(""), name=name))
        ...
        ...     edit_list(
        ...         ui,
        ...         "extra",
        ...         ui.campaign.all(Character),
        ...         describe=lambda one: "An extra",
        ...         form=form,
        ...         delete=lambda one: Delete(ref(one)),
        ...     )
        >>> Player(cast, Campaign()).tap("Add extra").fill("Name", "Rook").tap("Save")
        Added the character Rook
    """

    def edit(item: N | None) -> None:
        save = form(item)
        with ui.row():
            ui.do("Save", save, look="primary")
            if item is not None:
                if extra:
                    extra(item)
                ui.do("Delete", delete(item), look="danger", checked=False)

    with ui.scope(noun):
        with ui.row():
            sought = folded(ui.text(f"Find {noun}")) if len(items) > SHOWN_AT_FIRST else ""
            if ui.for_gm:
                ui.dialog(f"Add {noun}", partial(edit, None))
        matches = items
        if sought and search:
            matches = search(sought)
        elif sought:
            matches = [item for item in items if sought in folded(item.name)]
        for item in ui.some(matches, SHOWN_AT_FIRST):
            with ui.item(item.name, describe(item), key=item.name):
                if ui.for_gm:
                    ui.dialog("Edit", partial(edit, item), name=f"Edit {item.name}", look="quiet")
        if not matches:
            ui.hint("Nothing matches." if items else "None yet.")
