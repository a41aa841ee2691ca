"""The Species tab: the campaign's species and their maximums."""

from functools import partial

from ....commands import Delete, ref
from ....commands.d6 import SaveSpecies
from ....games.d6 import Code, Species
from ....games.d6.opposed import HUMAN_MAXIMUM
from ....games.d6.sheet import ATTRIBUTES
from ...kit import Page, edit_list
from .fields import code_field, named_codes_field


def species_panel(ui: Page) -> None:
    """The campaign's species and their maximums, to add to and edit."""
    with ui.card("Species and their maximums", "d6.opposed-roll"):
        ui.hint(
            "The GM rolls an attribute's maximum against every upgrade under it. "
            f"A human's are all {HUMAN_MAXIMUM}. A change here reaches every character of that "
            "species, except for a maximum of their own. Deleting one changes no character."
        )
        known = sorted(ui.campaign.all(Species), key=lambda species: species.name.casefold())
        edit_list(
            ui,
            "species",
            known,
            describe=_described,
            form=partial(_form, ui),
            delete=lambda species: Delete(ref(species)),
        )


def _described(species: Species) -> str:
    return " · ".join(f"{name} {code}" for name, code in species.maximums.items())


def _form(ui: Page, species: Species | None) -> SaveSpecies:
    old = species or Species("")
    name = ui.text("Name", old.name, required=True)
    present = old.maximums
    if not (present or ui.check("This game has other attributes")):
        present = dict.fromkeys(ATTRIBUTES, HUMAN_MAXIMUM)
    with ui.row(), ui.scope("maximums"):
        maximums: dict[str, Code | str] = {
            attribute: code_field(ui, attribute, code) for attribute, code in present.items()
        }
    if not present or ui.fold("More attributes"):
        maximums |= named_codes_field(ui, "Attributes and their maximums")
    return SaveSpecies(name, maximums, ref(species) if species else None)
