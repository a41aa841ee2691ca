"""Choosing a person, or any other named document."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...campaign.documents import D
from .page import Page


def _names(documents: Iterable[Any]) -> dict[str, str]:
    return {document.id: document.name for document in documents}


def pick(
    ui: Page, label: str, documents: Sequence[D], *, key: str = "", default: D | None = None
) -> D:
    """A field for one of some named documents. A long list gets a search box.

    Args:
        key: Names the field for the whole page. Set `ui.state[key]` to an id to choose that one.

    Raises:
        BadInput: There are none. A card shows that in place of the rest of its content.
    """
    chosen = ui.choice(label, _names(documents), default.id if default else None, key=key)
    return next(document for document in documents if document.id == chosen)


def pick_or_other(
    ui: Page,
    label: str,
    documents: Sequence[D],
    others: Mapping[str, str],
    *,
    key: str = "",
    default: D | str | None = None,
) -> D | str:
    """As `pick`, with `others` listed last, such as `{"": "NPC, no sheet"}`. Those give their key."""
    wanted = default if default is None or isinstance(default, str) else default.id
    chosen = ui.choice(label, {**_names(documents), **others}, wanted, key=key)
    return next((document for document in documents if document.id == chosen), chosen)


def pick_several(
    ui: Page, label: str, documents: Sequence[D], default: Iterable[D] = ()
) -> list[D]:
    """Tick boxes for any number of some named documents."""
    ticked = set(ui.checks(label, _names(documents), {document.id for document in default}))
    return [document for document in documents if document.id in ticked]
