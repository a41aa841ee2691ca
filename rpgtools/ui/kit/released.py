"""Names from release 1.0, which work as they did. No supplied page uses them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from ...campaign import Action
from ...commands import Command
from ...commands.naming import N, Named, checked_name, with_item, without_item
from ...commands.overriding import NumberField, with_reason
from ...core.document import Document
from ...core.markup import Content
from ...core.numbers import Number, show
from .editing import edit_list, override_dialog
from .page import Page
from .released_action import calling

Spot = NumberField


def check_unused(name: str, others: Iterable[Named], own: object = None) -> None:
    """Refuse a name that something other than `own` has. A command does this for itself."""
    if name.strip():
        checked_name(name, [other for other in others if other is not own])


def reason_field(ui: Page, *, required: bool = False) -> str:
    """A field for the GM's reason, as the end of a journal sentence."""
    return with_reason("", ui.text("Reason", required=required, hint="This goes in the journal"))


def override(
    ui: Page,
    document: Document,
    spots: Mapping[str, NumberField],
    *,
    label: str = "Override a number",
    name: str = "",
) -> None:
    """As `override_number`, for the numbers given, with nothing following from a change."""

    def command(which: str, value: Number, reason: str) -> Command:
        def save(action: Action) -> None:
            action.save(spots[which].changed(document, value))
            summary = spots[which].change_text(document, which, value)
            action.report(with_reason(summary, reason), f"{which} {show(value)}")

        return calling(ui, "Override", save)

    override_dialog(ui, document, lambda: spots, command, label, name)


def list_editor(
    ui: Page,
    noun: str,
    items: Sequence[N],
    *,
    describe: Callable[[N], Content],
    form: Callable[[N | None], N],
    save: Callable[[Action, tuple[N, ...], N | None, N | None], object],
) -> None:
    """As `edit_list`, but `form` gives an item, and `save` does the saving.

    `save` takes the action, the whole new list, then the old item and the new, or None for either.
    """

    def keep(old: N | None, new: N, action: Action) -> None:
        action.report(f"{'Changed' if old else 'Added'} the {noun} {new.name}")
        save(action, with_item(items, new, old.name if old else ""), old, new)

    def remove(old: N, action: Action) -> None:
        action.report(f"Deleted the {noun} {old.name}")
        save(action, without_item(items, old.name), old, None)

    edit_list(
        ui,
        noun,
        items,
        describe=describe,
        form=lambda old: calling(ui, "Save", partial(keep, old, form(old))),
        delete=lambda old: calling(ui, "Delete", partial(remove, old)),
    )
