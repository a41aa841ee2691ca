"""The fields of each kind of list entry. A form starts from `old`, and gives what it now says."""

from dataclasses import replace

from ....core.errors import RpgError
from ....games.galaxy.character import Ability, Weapon
from ....games.galaxy.lists import (
    CLASS_GROUPS,
    CharacterClass,
    Entry,
    Homeworld,
    Lists,
    Skill,
    Species,
)
from ....games.galaxy.names import EMOTIONS, SIZES, WEAPON_CLASSES, Emotion
from ...kit import Page
from ..shared.editor import trait_fields
from ..shared.fields import bonus_fields, optional, words_field
from ..shared.pieces import capitalized


def _name(ui: Page, old: Entry) -> str:
    return ui.text("Name", old.name, required=True)


def _formula(ui: Page, label: str, default: str, lists: Lists, *, required: bool = False) -> str:
    formula = ui.text(
        label, default, hint="1d20 * Force Sensitivity + 10", most=1000, required=required
    )
    try:
        lists.check_formula(formula)
    except RpgError as error:
        ui.faults.append(f"{label}: {error}")
        ui.note(str(error), "warn")
    return formula


def species_form(ui: Page, old: Species, lists: Lists) -> Species:
    """The fields of a species."""
    with ui.row():
        name, size = _name(ui, old), ui.choice("Size", capitalized(SIZES), old.size)
    bonuses = bonus_fields(ui, lists, old.bonuses)
    languages = words_field(ui, "Languages besides Basic", old.languages)
    with ui.row():
        basic = ui.check("Speaks Basic", old.speaks_basic)
        droid = ui.check("Droid or cyborg", old.droid)
    return Species(name, bonuses, languages, basic, droid, size)


def class_form(ui: Page, old: CharacterClass, lists: Lists) -> CharacterClass:
    """The fields of a class."""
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


def homeworld_form(ui: Page, old: Homeworld, lists: Lists) -> Homeworld:
    """The fields of a homeworld."""
    return Homeworld(_name(ui, old), bonus_fields(ui, lists, old.bonuses))


def weapon_form(ui: Page, old: Weapon, lists: Lists) -> Weapon:
    """The fields of a weapon."""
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
        if kind not in ("Lightsaber", "Melee"):
            weapon = replace(weapon, range=ui.number("Range (0 for any)", old.range))
    if kind == "Explosives":
        radius = ui.number("Blast radius", old.blast_radius)
        weapon = replace(
            weapon,
            blast_radius=radius,
            blast_damage=_formula(ui, "Blast damage", old.blast_damage, lists, required=True),
        )
    return replace(weapon, ion=ui.check("Ion or electro: double against droids", old.ion))


def skill_form(ui: Page, old: Skill, lists: Lists) -> Skill:
    """The fields of a skill."""
    return Skill(_name(ui, old))


def ability_form(ui: Page, old: Ability, lists: Lists) -> Ability:
    """The fields of an ability."""
    name, damage = _name(ui, old), _formula(ui, "Damage formula", old.damage, lists)
    ui.hint(
        "Dice notation, which can name skills. Leave it empty for an ability that does no damage."
    )
    emotions: dict[Emotion | None, str] = {
        None: "Neither",
        **{emotion: emotion for emotion in EMOTIONS},
    }
    with ui.row():
        stamina = ui.number("Stamina cost", old.stamina)
        refresh = ui.number("Turns to refresh", old.refresh)
        reach = ui.number("Range (0 for any)", old.range)
        uses = ui.choice("Moves karma by", emotions, old.uses)
    with ui.row():
        force = ui.check("Force ability", old.force)
        dark = ui.check("Dark side", old.dark_side)
        lightning = ui.check("Lightning: double against droids", old.lightning)
    return Ability(name, stamina, refresh, damage, force, dark, lightning, uses, reach)
