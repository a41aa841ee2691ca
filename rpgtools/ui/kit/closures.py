"""Editors for the pages that still save through closures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol, TypeVar

from ...campaign import Action
from ...campaign.documents import D
from ...core.errors import BadInput
from ...core.markup import Content
from ...core.numbers import show
from .page import Page


class Named(Protocol):
    """Anything with a name."""

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def _name(document: Any) -> str:
    return str(document.name)


def check_unused(name: str, others: Iterable[Named], own: object = None) -> None:
    """Refuse a name that something other than `own` already has."""
    if any(other is not own and other.name.casefold() == name.casefold() for other in others):
        raise BadInput(f"There is already one called “{name}”. Choose another name.")


@dataclass(frozen=True)
class Spot:
    """Where a number is in a document: field names, dict keys and tuple positions, from the top down."""

    path: tuple[str | int, ...]
    low: int | None = 0
    high: int | None = None
    whole: bool = True


def _part(holder: Any, step: str | int) -> Any:
    if isinstance(holder, dict):
        return holder.get(step, 0)
    return holder[step] if isinstance(step, int) else getattr(holder, step)


def _changed(holder: Any, path: tuple[str | int, ...], value: object) -> Any:
    step, rest = path[0], path[1:]
    new = _changed(_part(holder, step), rest, value) if rest else value
    if isinstance(holder, dict):
        return {**holder, step: new}
    return (
        (*holder[:step], new, *holder[step + 1 :])
        if isinstance(step, int)
        else replace(holder, **{step: new})
    )


def reason_field(ui: Page, *, required: bool = False) -> str:
    """A field for the GM's reason, as the end of a journal sentence."""
    reason = ui.text("Reason", required=required, hint="This goes in the journal")
    return f". Reason: {reason}" if reason else ""


def override(
    ui: Page,
    document: D,
    spots: Mapping[str, Spot],
    *,
    label: str = "Override a number",
    name: str = "",
) -> None:
    """A button for a dialog that sets any of a document's numbers, with a reason for the journal."""

    def draw() -> None:
        which = ui.choice("Number", list(spots))
        spot = spots[which]
        old: Any = document
        for step in spot.path:
            old = _part(old, step)
        with ui.scope(which):
            new = ui.exact("New value", old, low=spot.low, high=spot.high, whole=spot.whole)
        reason = reason_field(ui, required=True)

        def save(action: Action) -> None:
            action.save(_changed(document, spot.path, new))
            owner = f"{_name(document)}: " if hasattr(document, "name") else ""
            action.report(
                f"{owner}{which} changed from {show(old)} to {show(new)}{reason}",
                f"{which} {show(new)}",
            )

        ui.action("Override", save, look="primary")

    with ui.scope(document.id):
        ui.dialog(label, draw, name=name)


def list_editor(
    ui: Page,
    noun: str,
    items: Sequence[N],
    *,
    describe: Callable[[N], Content],
    form: Callable[[N | None], N],
    save: Callable[[Action, tuple[N, ...], N | None, N | None], object],
) -> None:
    """A list of named things that the GM can search, add to, edit and delete from.

    `form` draws the fields for an item, or for a new one, and returns what they now say. `save` receives the
    whole new list, then the old and the new item (None for an addition or a deletion), and saves the list.
    """

    def edit(old: N | None) -> None:
        new = form(old)

        def keep(action: Action) -> None:
            check_unused(new.name, items, old)
            action.report(f"{'Changed' if old else 'Added'} the {noun} {new.name}")
            save(
                action,
                tuple(new if item is old else item for item in items) if old else (*items, new),
                old,
                new,
            )

        def delete(action: Action) -> None:
            action.report(f"Deleted the {noun} {_name(old)}")
            save(action, tuple(item for item in items if item is not old), old, None)

        with ui.row():
            ui.action("Save", keep, look="primary")
            if old:
                ui.action("Delete", delete, look="danger")

    with ui.scope(noun):
        with ui.row():
            sought = ui.text(f"Find {noun}").casefold() if len(items) > 12 else ""
            ui.dialog(f"Add {noun}", lambda: edit(None))
        matches = [item for item in items if sought in item.name.casefold()]
        for item in ui.some(matches, 12):
            with ui.item(item.name, describe(item), key=item.name):
                ui.dialog("Edit", partial(edit, item), name=f"Edit {item.name}", look="quiet")
        if not matches:
            ui.hint("Nothing matches." if items else "None yet.")
