"""The Lists tab: the GM's Attributes, Skills, factions, planets and traits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...campaign import Action
from ...core.errors import BadInput
from ...core.markup import Content
from ...games.astronomicon import Attribute, Character, Faction, Lists, Planet, Skill, write_lists
from ...games.astronomicon.lists import FACTIONS, Listed
from ...games.astronomicon.pasted.gifts import levels_text, parse_levels
from ...games.astronomicon.pasted.words import join_list, split_list
from ..kit import Download, Page, list_editor
from .paste import describe, draw_paste
from .traits import trait_form


def draw_lists(ui: Page, lists: Lists) -> None:
    """Draw the tab."""
    with ui.card("Your game's lists"):
        ui.hint(
            "The rules name no full list of any of these, so you set them up once for the campaign."
        )
        with ui.row():
            ui.dialog("Paste lists", partial(draw_paste, ui, lists), look="primary")
            if lists != Lists():
                ui.button(
                    "Download as CSV",
                    lambda: Download("astronomicon-lists.csv", write_lists(lists)),
                )
    editors: dict[str, tuple[str, str, Callable[[Any], Listed]]] = {
        "Attributes": ("attributes", "Attribute", partial(_noted, ui, Attribute)),
        "Skills": ("skills", "Skill", partial(_skill, ui, lists)),
        "Factions": ("factions", "faction", partial(_noted, ui, Faction)),
        "Planets": ("planets", "planet", partial(_planet, ui, lists)),
        "Traits": ("traits", "trait", partial(trait_form, ui, priced=True)),
    }
    title = ui.tabs(list(editors), key="list")
    field, noun, form = editors[title]
    with ui.card(f"{title}: {len(getattr(lists, field))}", key=field):
        if hint := _hint(lists, field):
            ui.hint(hint)
        list_editor(
            ui,
            noun,
            getattr(lists, field),
            describe=describe,
            form=form,
            save=partial(_save, ui, lists, field),
        )


def _hint(lists: Lists, field: str) -> Content:
    return {
        "attributes": "Deleting an Attribute deletes its Skills too. Characters keep their levels and points.",
        "factions": f"The game has {FACTIONS} factions."
        if len(lists.factions) != FACTIONS
        else None,
        "traits": "Talents, Implants and Augmentations for players to choose from. They can also make up their own.",
    }.get(field)


def _save(
    ui: Page,
    lists: Lists,
    field: str,
    action: Action,
    items: object,
    old: Listed | None,
    new: Listed | None,
) -> None:
    change: dict[str, Any] = {field: items}
    changed = replace(lists, **change)
    if old and new and old.name != new.name:
        changed = changed.renamed(old, new.name)
        for character in ui.campaign.all(Character):
            if (renamed := character.renamed(old, new.name)) != character:
                action.save(renamed)
    changed.check()
    action.save(changed.pruned())


def _noted(
    ui: Page, kind: type[Attribute] | type[Faction], old: Attribute | Faction | None
) -> Attribute | Faction:
    entry = old or kind("")
    return kind(ui.text("Name", entry.name, required=True), ui.text("Note", entry.note, most=1000))


def _skill(ui: Page, lists: Lists, old: Skill | None) -> Skill:
    if not lists.attributes:
        raise BadInput("Add an Attribute first: every Skill is under one.")
    skill = old or Skill("", lists.skills[-1].attribute if lists.skills else "")
    name = ui.text("Name", skill.name, required=True)
    with ui.row():
        attribute = ui.choice(
            "Attribute", [attribute.name for attribute in lists.attributes], skill.attribute
        )
        secondary = ui.choice("Kind", {False: "Primary", True: "Secondary"}, skill.secondary)
    special = ui.check("Special: starred, and twice the price", skill.special)
    return Skill(
        name,
        attribute,
        secondary=secondary,
        special=special,
        note=ui.text("Note", skill.note, most=1000),
    )


def _planet(ui: Page, lists: Lists, old: Planet | None) -> Planet:
    planet = old or Planet("")

    def levels(text: str) -> dict[str, int]:
        names = {entry.name.casefold(): entry.name for entry in lists.rated}
        return {
            lists.find(names.get(name.casefold(), name)).name: n
            for name, n in parse_levels(text).items()
        }

    name = ui.text("Name", planet.name, required=True)
    with ui.row():
        attributes = ui.number("Attribute points", planet.attribute_points, low=-50, high=999)
        primary = ui.number("Primary points", planet.primary_points, low=-40, high=999)
        secondary = ui.number("Secondary points", planet.secondary_points, low=-20, high=999)
    example = f"{lists.attributes[0].name} +1" if lists.attributes else ""
    typed = ui.text("Free levels", levels_text(planet), hint=example, most=1000)
    given = planet.levels
    try:
        given = given if typed == levels_text(planet) else levels(typed)
    except BadInput as error:
        ui.faults.append(f"Free levels: {error}")
    with ui.row():
        talents = ui.text(
            "Talents", join_list(planet.talents), hint="With commas between", most=1000
        )
        dichotomy = ui.text("Dichotomy", planet.dichotomy)
    with ui.row():
        equipment = ui.text("Equipment", planet.equipment, most=1000)
        allies = ui.text("Allies", planet.allies, most=1000)
    return Planet(
        name,
        attribute_points=attributes,
        primary_points=primary,
        secondary_points=secondary,
        levels=given,
        talents=tuple(split_list(talents)),
        dichotomy=dichotomy,
        equipment=equipment,
        allies=allies,
        note=ui.text("Note", planet.note, most=1000),
    )
