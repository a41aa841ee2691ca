"""The Lists tab: the GM's Attributes, Skills, factions, planets and traits."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ....commands import Command
from ....commands.astronomicon import (
    DeleteEntry,
    SaveAttribute,
    SaveFaction,
    SavePlanet,
    SaveSkill,
    SaveTrait,
)
from ....commands.astronomicon.lists import ListName
from ....core.errors import BadInput
from ....games.astronomicon import Attribute, Faction, Lists, Planet, Skill, Trait, write_lists
from ....games.astronomicon.lists import FACTIONS
from ....games.astronomicon.pasted.gifts import levels_text, parse_levels
from ....games.astronomicon.pasted.words import join_list, split_list
from ...kit import Download, Page, edit_list
from .party import FRAME
from .paste import describe, draw_paste
from .traits import trait_form

_LONGEST = 1000


def lists_panel(ui: Page) -> None:
    """Paste, edit and download the campaign's lists."""
    lists = ui.campaign.one(Lists)
    with ui.box(FRAME):
        with ui.card("Your game's lists"):
            ui.hint(
                "The rules name no full list of any of these, "
                "so you set them up once for the campaign."
            )
            with ui.row():
                ui.dialog("Paste lists", partial(draw_paste, ui, lists), look="primary")
                if lists != Lists():
                    ui.button(
                        "Download as CSV",
                        lambda: Download("astronomicon-lists.csv", write_lists(lists)),
                    )
        _editor(ui, lists)


def _editor(ui: Page, lists: Lists) -> None:
    editors: dict[str, tuple[ListName, str, Callable[[Any], Command]]] = {
        "Attributes": ("attributes", "Attribute", partial(_attribute, ui)),
        "Skills": ("skills", "Skill", partial(_skill, ui, lists)),
        "Factions": ("factions", "faction", partial(_faction, ui)),
        "Planets": ("planets", "planet", partial(_planet, ui, lists)),
        "Traits": ("traits", "trait", partial(_trait, ui)),
    }
    title = ui.tabs(list(editors), key="list")
    list_name, noun, form = editors[title]
    entries = getattr(lists, list_name)
    with ui.card(f"{title}: {len(entries)}", key=list_name):
        if list_name == "attributes":
            ui.hint(
                "Deleting an Attribute deletes its Skills too. "
                "Characters keep their levels and points."
            )
        elif list_name == "factions" and len(entries) != FACTIONS:
            ui.hint(f"The game has {FACTIONS} factions.")
        elif list_name == "traits":
            ui.hint(
                "Talents, Implants and Augmentations for players to choose from. "
                "They can also make up their own."
            )
        edit_list(
            ui,
            noun,
            entries,
            describe=describe,
            form=form,
            delete=lambda entry: DeleteEntry(list_name, entry.name),
        )


def _name_and_note(ui: Page, old: Attribute | Faction) -> tuple[str, str]:
    return ui.text("Name", old.name, required=True), ui.text("Note", old.note, most=_LONGEST)


def _attribute(ui: Page, old: Attribute | None) -> Command:
    old = old or Attribute("")
    return SaveAttribute(Attribute(*_name_and_note(ui, old)), old.name)


def _faction(ui: Page, old: Faction | None) -> Command:
    old = old or Faction("")
    return SaveFaction(Faction(*_name_and_note(ui, old)), old.name)


def _trait(ui: Page, old: Trait | None) -> Command:
    return SaveTrait(trait_form(ui, old, priced=True), old.name if old else "")


def _skill(ui: Page, lists: Lists, old: Skill | None) -> Command:
    if not lists.attributes:
        raise BadInput("Add an Attribute first: every Skill is under one.")
    old = old or Skill("", lists.skills[-1].attribute if lists.skills else "")
    name = ui.text("Name", old.name, required=True)
    with ui.row():
        attribute = ui.choice("Attribute", [one.name for one in lists.attributes], old.attribute)
        secondary = ui.choice("Kind", {False: "Primary", True: "Secondary"}, old.secondary)
    special = ui.check("Special: starred, and twice the price", old.special)
    note = ui.text("Note", old.note, most=_LONGEST)
    skill = Skill(name, attribute, secondary=secondary, special=special, note=note)
    return SaveSkill(skill, old.name)


def _free_levels(ui: Page, lists: Lists, old: Planet) -> dict[str, int]:
    example = f"{lists.attributes[0].name} +1" if lists.attributes else ""
    typed = ui.text("Free levels", levels_text(old), hint=example, most=_LONGEST)
    if typed != levels_text(old):
        try:
            return parse_levels(typed)
        except BadInput as error:
            ui.faults.append(f"Free levels: {error}")
    return old.levels


def _planet(ui: Page, lists: Lists, old: Planet | None) -> Command:
    old = old or Planet("")
    name = ui.text("Name", old.name, required=True)
    with ui.row():
        attributes = ui.number("Attribute points", old.attribute_points, low=-50, high=999)
        primary = ui.number("Primary points", old.primary_points, low=-40, high=999)
        secondary = ui.number("Secondary points", old.secondary_points, low=-20, high=999)
    levels = _free_levels(ui, lists, old)
    with ui.row():
        talents = ui.text(
            "Talents", join_list(old.talents), hint="With commas between", most=_LONGEST
        )
        dichotomy = ui.text("Dichotomy", old.dichotomy)
    with ui.row():
        equipment = ui.text("Equipment", old.equipment, most=_LONGEST)
        allies = ui.text("Allies", old.allies, most=_LONGEST)
    planet = Planet(
        name,
        attribute_points=attributes,
        primary_points=primary,
        secondary_points=secondary,
        levels=levels,
        talents=tuple(split_list(talents)),
        dichotomy=dichotomy,
        equipment=equipment,
        allies=allies,
        note=ui.text("Note", old.note, most=_LONGEST),
    )
    return SavePlanet(planet, old.name)
