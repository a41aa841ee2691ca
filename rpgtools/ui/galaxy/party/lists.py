"""The Lists tab: the GM's own species, classes, homeworlds, skills, weapons and abilities."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ....campaign import Action
from ....core.errors import BadInput, RpgError
from ....core.numbers import counted, show, signed
from ....games.galaxy.backgrounds import described
from ....games.galaxy.character import Ability, Character, Weapon
from ....games.galaxy.list_edits import follow_edit, rename_skill
from ....games.galaxy.lists import (
    CLASS_GROUPS,
    CharacterClass,
    Entry,
    Homeworld,
    Lists,
    Skill,
    Species,
)
from ....games.galaxy.names import (
    COMBAT_PROFICIENCIES,
    EMOTIONS,
    SIZES,
    SKILLS,
    WEAPON_CLASSES,
    Emotion,
)
from ...kit import Page, check_unused, list_editor
from ..shared.editor import trait_fields
from ..shared.fields import bonus_fields, optional, words_field
from ..shared.pieces import capitalized


def _line(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def _name(ui: Page, old: Entry) -> str:
    return ui.text("Name", old.name, required=True)


def _formula(ui: Page, label: str, default: str, lists: Lists) -> str:
    formula = ui.text(label, default, hint="1d20 * Force Sensitivity + 10", most=1000)
    try:
        lists.check_formula(formula)
    except RpgError as error:
        ui.faults.append(f"{label}: {error}")
        ui.note(str(error), "warn")
    return formula


def _species_form(ui: Page, old: Species, lists: Lists) -> Species:
    with ui.row():
        name, size = _name(ui, old), ui.choice("Size", capitalized(SIZES), old.size)
    bonuses = bonus_fields(ui, lists, old.bonuses)
    languages = words_field(ui, "Languages besides Basic", old.languages)
    with ui.row():
        basic, droid = (
            ui.check("Speaks Basic", old.speaks_basic),
            ui.check("Droid or cyborg", old.droid),
        )
    return Species(name, bonuses, languages, basic, droid, size)


def _species_line(species: Species) -> str:
    return _line(
        described(species.bonuses),
        ", ".join(species.languages),
        not species.speaks_basic and "cannot speak Basic",
        species.droid and "droid",
        species.size != "medium" and species.size,
    )


def _class_form(ui: Page, old: CharacterClass, lists: Lists) -> CharacterClass:
    with ui.row():
        name, group = _name(ui, old), ui.choice("Group", CLASS_GROUPS, old.group)
    bonuses = bonus_fields(ui, lists, old.bonuses)
    with ui.row():
        karma = ui.number("Starting karma", old.karma, low=None)
        immunity = ui.number("Diplomatic immunity", old.diplomatic_immunity)
        substitute = optional(
            ui, "Skill that stands in for Stamina", lists.skill_names, old.stamina_substitute
        )
    return CharacterClass(
        name, group, bonuses, trait_fields(ui, old.traits), karma, substitute, immunity
    )


def _class_line(entry: CharacterClass) -> str:
    return _line(
        f"{entry.group} group" if entry.group != "Other" else "",
        described(entry.bonuses) or "no bonuses yet",
        entry.karma and f"starts at karma {show(entry.karma)}",
        "Calls reinforcements" in entry.traits and "calls reinforcements",
    )


def _homeworld_form(ui: Page, old: Homeworld, lists: Lists) -> Homeworld:
    return Homeworld(_name(ui, old), bonus_fields(ui, lists, old.bonuses))


def _weapon_form(ui: Page, old: Weapon, lists: Lists) -> Weapon:
    with ui.row():
        name, kind = _name(ui, old), ui.choice("Kind", WEAPON_CLASSES, old.weapon_class)
    with ui.row():
        weapon = Weapon(
            name,
            kind,
            damage_mod=ui.number("Damage modifier", old.damage_mod, low=None),
            stamina=ui.number("Stamina cost", old.stamina),
            reload=ui.number("Turns to reload", old.reload),
            weight=ui.number("Weight", old.weight),
        )
    if kind == "Explosives":
        radius = ui.number("Blast radius", old.blast_radius)
        weapon = replace(
            weapon,
            blast_radius=radius,
            blast_damage=_formula(ui, "Blast damage", old.blast_damage, lists),
        )
    return replace(weapon, ion=ui.check("Ion or electro: double against droids", old.ion))


def weapon_line(weapon: Weapon) -> str:
    """A weapon's figures in a line."""
    return _line(
        weapon.weapon_class,
        weapon.blast_damage,
        weapon.blast_radius and f"radius {show(weapon.blast_radius)}",
        weapon.damage_mod and f"{signed(weapon.damage_mod)} damage",
        weapon.stamina and f"{show(weapon.stamina)} stamina",
        weapon.reload and f"reloads in {counted(weapon.reload, 'turn')}",
        weapon.ion and "ion or electro",
    )


def _ability_form(ui: Page, old: Ability, lists: Lists) -> Ability:
    name, damage = _name(ui, old), _formula(ui, "Damage formula", old.damage, lists)
    ui.hint(
        "Dice notation, which can name skills. Leave it empty for an ability that does no damage."
    )
    emotions: dict[Emotion | None, str] = {
        None: "Neither",
        **{emotion: emotion for emotion in EMOTIONS},
    }
    with ui.row():
        stamina, refresh = (
            ui.number("Stamina cost", old.stamina),
            ui.number("Turns to refresh", old.refresh),
        )
        uses = ui.choice("Moves karma by", emotions, old.uses)
    with ui.row():
        force = ui.check("Force ability", old.force)
        dark = ui.check("Dark side", old.dark_side)
        lightning = ui.check("Lightning: double against droids", old.lightning)
    return Ability(name, stamina, refresh, damage, force, dark, lightning, uses)


def ability_line(ability: Ability) -> str:
    """An ability's figures in a line."""
    return _line(
        ability.damage,
        ability.stamina and f"{show(ability.stamina)} stamina",
        ability.refresh and f"refreshes in {counted(ability.refresh, 'turn')}",
        "dark side" if ability.dark_side else ability.force and "Force",
        ability.lightning and "lightning",
        ability.uses and f"uses {ability.uses}",
    )


@dataclass(frozen=True)
class _Kind:
    noun: str
    field: str
    blank: Entry
    form: Callable[[Page, Any, Lists], Entry]
    line: Callable[[Any], str]


KINDS = {
    "Species": _Kind("species", "species", Species(""), _species_form, _species_line),
    "Classes": _Kind("class", "classes", CharacterClass("", "Civilian"), _class_form, _class_line),
    "Homeworlds": _Kind(
        "homeworld",
        "homeworlds",
        Homeworld(""),
        _homeworld_form,
        lambda one: described(one.bonuses),
    ),
    "Skills": _Kind(
        "skill", "skills", Skill(""), lambda ui, old, _: Skill(_name(ui, old)), lambda _: ""
    ),
    "Weapons": _Kind("weapon", "weapons", Weapon("", "Pistols"), _weapon_form, weapon_line),
    "Abilities": _Kind(
        "ability", "abilities", Ability("", force=True), _ability_form, ability_line
    ),
}


def _save(
    ui: Page,
    kind: _Kind,
    action: Action,
    entries: tuple[Entry, ...],
    old: Entry | None,
    new: Entry | None,
) -> None:
    lists = ui.campaign.one(Lists)
    if isinstance(new, Skill) and any(
        new.name.casefold() == n.casefold() for n in (*SKILLS, *COMBAT_PROFICIENCIES)
    ):
        raise BadInput(f"The rules already have “{new.name}”. Choose another name.")
    if isinstance(old, Skill) and new:
        action.save(rename_skill(lists, old.name, new.name))
    else:
        changes: dict[str, Any] = {
            kind.field: entries if old else (new, *entries[:-1])
        }  # the newest shows first
        action.save(replace(lists, **changes))
    if old and new:
        edited = [(one, follow_edit(one, old, new, lists)) for one in ui.campaign.all(Character)]
        if followed := [action.save(after) for before, after in edited if after != before]:
            action.report(
                f"Changed the {kind.noun} {new.name}, here and on {counted(len(followed), 'sheet')}"
            )


def add_button(ui: Page, title: str, *, key: str = "") -> None:
    """A button that adds to one of the lists without leaving the page, and chooses the new entry under `key`."""
    kind, lists = KINDS[title], ui.campaign.one(Lists)

    def draw() -> None:
        new, entries = kind.form(ui, kind.blank, lists), getattr(lists, kind.field)

        def add(action: Action) -> None:
            check_unused(new.name, entries)
            _save(ui, kind, action, (*entries, new), None, new)
            action.report(f"Added the {kind.noun} {new.name}")
            if key:
                ui.state[key] = new.name

        ui.action("Save", add, look="primary")

    ui.dialog(f"New {kind.noun}", draw, look="quiet")


def draw_lists(ui: Page) -> None:
    """Draw the tab."""
    lists = ui.campaign.one(Lists)
    with ui.card("Your lists", "galaxy.creation"):
        title = ui.tabs(list(KINDS), key="list")
        kind = KINDS[title]
        if title == "Skills":
            ui.hint(
                f"The game has 46 skills, and you have {len(lists.skill_names)}. Built in: {', '.join(SKILLS)}."
            )
        else:
            ui.hint(
                "An edit reaches every sheet that has the entry. Deleting one leaves the sheets as they are."
            )
        list_editor(
            ui,
            kind.noun,
            getattr(lists, kind.field),
            describe=kind.line,
            form=lambda old: kind.form(ui, old or kind.blank, lists),
            save=lambda action, entries, old, new: _save(ui, kind, action, entries, old, new),
        )
