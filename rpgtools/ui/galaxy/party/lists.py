"""The Lists tab: the GM's own species, classes, homeworlds, skills, weapons and abilities."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ....commands import Outcome, ref
from ....commands.galaxy import (
    DeleteEntry,
    SaveAbility,
    SaveClass,
    SaveHomeworld,
    SaveSkill,
    SaveSpecies,
    SaveWeapon,
)
from ....commands.galaxy.lists import NOUNS, ListName, SaveEntry
from ....core.markup import Content
from ....games.galaxy.character import Ability, Weapon
from ....games.galaxy.lists import CharacterClass, Entry, Homeworld, Lists, Skill, Species
from ....games.galaxy.names import SKILLS
from ....games.galaxy.starter.entries import is_from_kit
from ...kit import Page, badge, edit_list
from ..shared.starter import offer_kit
from . import entry_forms as forms
from .entry_lines import entry_line


@dataclass(frozen=True)
class _Editor:
    """What a new entry starts as, its fields, and the command that saves it."""

    blank: Entry
    form: Callable[[Page, Any, Lists], Entry]
    command: type[SaveEntry]


_EDITORS: dict[ListName, _Editor] = {
    "species": _Editor(Species(""), forms.species_form, SaveSpecies),
    "classes": _Editor(CharacterClass("", "Civilian"), forms.class_form, SaveClass),
    "homeworlds": _Editor(Homeworld(""), forms.homeworld_form, SaveHomeworld),
    "skills": _Editor(Skill(""), forms.skill_form, SaveSkill),
    "weapons": _Editor(Weapon("", "Pistols"), forms.weapon_form, SaveWeapon),
    "abilities": _Editor(Ability("", force=True), forms.ability_form, SaveAbility),
}


def _form(ui: Page, list_name: ListName, old: Entry | None) -> SaveEntry:
    """Draw an entry's fields, or a new one's, and give the command that saves them."""
    editor, lists = _EDITORS[list_name], ui.campaign.one(Lists)
    if old is None:
        return editor.command(editor.form(ui, editor.blank, lists))
    return editor.command(editor.form(ui, old, lists), old.name, lists=ref(lists))


def add_button(ui: Page, list_name: ListName, *, key: str) -> None:
    """A button that adds to a list from another form, and chooses the new entry under `key`."""

    def draw() -> None:
        save = _form(ui, list_name, None)

        def choose(_outcome: Outcome) -> None:
            ui.state[key] = save.entry.name

        ui.do("Save", save, look="primary", then=choose)

    ui.dialog(f"New {NOUNS[list_name]}", draw, look="quiet")


def _line(entry: Entry) -> Content:
    return [entry_line(entry), badge("invented") if is_from_kit(entry) else None]


def lists_panel(ui: Page) -> None:
    """The lists that characters are made from, each with its editor."""
    lists = ui.campaign.one(Lists)
    titles = {list_name.capitalize(): list_name for list_name in _EDITORS}
    empty = not (lists.species and lists.weapons)
    if empty:
        offer_kit(ui)
    with ui.card("Your lists", "galaxy.creation"):
        list_name = titles[ui.tabs(list(titles), key="list")]
        if list_name == "skills":
            ui.hint(
                f"The game has 46 skills, and you have {len(lists.skill_names)}. "
                f"Built in: {', '.join(SKILLS)}."
            )
        else:
            ui.hint(
                "An edit reaches every sheet that has the entry. "
                "Deleting one leaves the sheets as they are."
            )
        edit_list(
            ui,
            NOUNS[list_name],
            getattr(lists, list_name),
            describe=_line,
            form=lambda old: _form(ui, list_name, old),
            delete=lambda old: DeleteEntry(list_name, old.name),
        )
    if not empty:
        offer_kit(ui, look="")
