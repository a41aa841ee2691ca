"""The Species tab: the campaign's species and their maximums."""

from dataclasses import replace
from functools import partial

from ....campaign import Action
from ....games.d6 import Sheet, Species
from ....games.d6.editing import follow_species
from ....games.d6.opposed import HUMAN_MAXIMUM
from ....games.d6.sheet import ATTRIBUTES
from ...kit import Page, list_editor
from .fields import code_field, named_codes_field


def draw_species(ui: Page) -> None:
    """Draw the tab."""

    def save(action: Action, _: object, old: Species | None, new: Species | None) -> None:
        if new:
            action.save(new)
            for sheet in ui.campaign.all(Sheet):
                if (followed := follow_species(sheet, old, new)) != sheet:
                    action.save(followed)
        elif old:
            action.delete(old)

    with ui.card("Species and their maximums", "d6.opposed-roll"):
        ui.hint(
            f"The GM rolls an attribute's maximum against every upgrade under it. A human's are all {HUMAN_MAXIMUM}. "
            "A change here reaches every character of that species; deleting one leaves their maximums as they are."
        )
        known = sorted(ui.campaign.all(Species), key=lambda species: species.name.casefold())
        list_editor(ui, "species", known, describe=_described, form=partial(_form, ui), save=save)


def _described(species: Species) -> str:
    return " · ".join(f"{name} {code}" for name, code in species.maximums.items())


def _form(ui: Page, species: Species | None) -> Species:
    old = species or Species("")
    name = ui.text("Name", old.name, required=True)
    present = old.maximums
    if not (present or ui.check("This game has other attributes")):
        present = dict.fromkeys(ATTRIBUTES, HUMAN_MAXIMUM)
    with ui.row(), ui.scope("maximums"):
        maximums = {
            attribute: code_field(ui, attribute, code) for attribute, code in present.items()
        }
    if not present or ui.fold("More attributes"):
        maximums |= named_codes_field(ui, "Attributes and their maximums")
    return replace(old, name=name, maximums=maximums)
