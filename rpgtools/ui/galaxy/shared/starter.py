"""The offer of the starter kit, for any page whose lists or party are empty."""

from collections.abc import Callable

from ....commands import Outcome
from ....commands.galaxy import AddStarterKit
from ....games.galaxy.lists import Lists
from ....games.galaxy.starter.entries import with_kit
from ...kit import Page


def _lacks_kit(ui: Page) -> bool:
    lists = ui.campaign.one(Lists)
    return with_kit(lists) != lists


def kit_button(ui: Page, look: str = "", then: Callable[[Outcome], object] | None = None) -> None:
    """A button that adds the starter kit, unless the lists have all of it."""
    if _lacks_kit(ui):
        ui.do("Add the starter kit", AddStarterKit(), look=look, checked=False, then=then)


def offer_kit(ui: Page, look: str = "primary") -> None:
    """A card that says what the starter kit is, with its button."""
    if not _lacks_kit(ui):
        return
    with ui.card("The starter kit"):
        ui.hint(
            "Species, classes, weapons and abilities, ready-made heroes, and enemies for any "
            "level. All of it is invented, and no part of the game's rules. Your own entries stay "
            "as they are."
        )
        with ui.row():
            kit_button(ui, look)
