"""Choosing a person, or any other named document."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from ...campaign.documents import D
from .page import Page

MOST_BUTTONS = 8


def _names(documents: Iterable[Any]) -> dict[str, str]:
    return {document.id: document.name for document in documents}


def pick(
    ui: Page,
    label: str,
    documents: Sequence[D],
    *,
    key: str = "",
    default: D | None = None,
    wording: Callable[[D], str] | None = None,
    buttons: bool = False,
) -> D:
    """A field for one of some named documents. A long list gets a search box.

    Args:
        ui: The page.
        label: The field's label.
        documents: What to choose from.
        key: Names the field for the whole page. Set `ui.state[key]` to an id to choose that one.
        default: The one chosen at first.
        wording: Gives the words for one, where its name alone is not enough.
        buttons: Show a short list as buttons, which take one tap.

    Raises:
        BadInput: There are none. A card shows that in place of the rest of its content.

    Examples:
        >>> from rpgtools.campaign import Campaign, add_samples
        >>> from rpgtools.ui import Player
        >>> from rpgtools.games.d6 import Sheet
        >>> def purse(ui):
        ...     ui.stats(("CP", pick(ui, "Character", ui.campaign.all(Sheet)).cp))
        >>> add_samples(campaign := Campaign(), "d6")
        >>> Player(purse, campaign).fill("Character", "Old Brumm").text.endswith("CP 52")
        True
    """
    options = {one.id: wording(one) for one in documents} if wording else _names(documents)
    usual = default.id if default else None
    if buttons and 0 < len(options) <= MOST_BUTTONS:
        chosen = _buttons(ui, label, options, usual, key or ui.key(label))
    else:
        chosen = ui.choice(label, options, usual, key=key)
    return next(document for document in documents if document.id == chosen)


def _buttons(ui: Page, label: str, options: Mapping[str, str], usual: str | None, key: str) -> str:
    wanted = (ui.state.get(key, ""), usual or "", *options)
    chosen = next(id_ for id_ in wanted if id_ in options)
    with ui.box("div.row", role="group", aria_label=label):
        for id_, text in options.items():
            ui.button(text, partial(ui.state.update, {key: id_}), pressed=id_ == chosen)
    return chosen


def pick_or_other(
    ui: Page,
    label: str,
    documents: Sequence[D],
    others: Mapping[str, str],
    *,
    key: str = "",
    default: D | str | None = None,
    wording: Callable[[D], str] | None = None,
) -> D | str:
    """As `pick`, with `others` listed last, such as `{"": "NPC, no sheet"}`.

    Those give their key.
    """
    wanted = default if default is None or isinstance(default, str) else default.id
    options = {one.id: wording(one) for one in documents} if wording else _names(documents)
    chosen = ui.choice(label, {**options, **others}, wanted, key=key)
    return next((document for document in documents if document.id == chosen), chosen)


def pick_several(
    ui: Page, label: str, documents: Sequence[D], default: Iterable[D] = ()
) -> list[D]:
    """Tick boxes for any number of some named documents."""
    ticked = set(ui.checks(label, _names(documents), {document.id for document in default}))
    return [document for document in documents if document.id in ticked]
