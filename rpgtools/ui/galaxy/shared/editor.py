"""The GM's free hand over a character: nothing here costs points or asks the rules."""

from dataclasses import replace

from ....commands.galaxy import EditCharacter
from ....games.galaxy.backgrounds import equip
from ....games.galaxy.character import Character
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import SIZES, TRAITS, Trait
from ...kit import Page
from ...kit.sharing import notes_shared_field
from .fields import gear_fields, names_of, optional, several, words_field
from .pieces import capitalized, skill_names

_TRAITS: dict[str, str] = {trait: trait for trait in TRAITS} | {
    "Radical": "Radical Jedi",
    "Open to Senators": "A second class for Senators",
}


def trait_fields(ui: Page, default: tuple[Trait, ...]) -> tuple[Trait, ...]:
    """What the rules count a class or a character as."""
    ticked = ui.checks("Counts in the rules as", _TRAITS, default)
    return tuple(trait for trait in TRAITS if trait in ticked)


def _skills(ui: Page, character: Character, lists: Lists) -> Character:
    ui.hint(
        "Final values, with every bonus in. Health and Stamina are what is added to 100 a level."
    )
    with ui.box("div.gx-points"):
        names = skill_names(ui, character)
        skills = {
            name: ui.number(name, character.skill(name), low=min(character.skill(name), 0))
            for name in names
        }
    return replace(
        character, skills={name: n for name, n in skills.items() if n or name in character.skills}
    )


def _gear(ui: Page, character: Character, lists: Lists) -> Character:
    ui.hint("Weapons and abilities come from the Lists tab of the Party workbook.")
    weapons, abilities = gear_fields(ui, lists, character.weapons, character.abilities)
    character = equip(character, weapons, abilities, lists)
    with ui.row():
        return replace(
            character,
            shields=ui.number("Shields", character.shields),
            shield_refresh=ui.number("Turns to refill them", character.shield_refresh),
        )


def _build(ui: Page, character: Character, lists: Lists) -> Character:
    ui.hint("Saving exchanges the bonuses too, with whatever else a species or class brings.")
    with ui.row():
        species = optional(ui, "Species", names_of(lists.species), character.species)
        homeworld = optional(ui, "Homeworld", names_of(lists.homeworlds), character.homeworld)
    classes = several(ui, "Class", names_of(lists.classes), character.classes)
    proficiencies = several(ui, "Proficiency", lists.proficiency_names, character.proficiencies)
    return replace(
        character,
        species=species,
        homeworld=homeworld,
        classes=tuple(classes),
        proficiencies=tuple(dict.fromkeys(proficiencies)),
    )


def _story(ui: Page, character: Character, _: Lists) -> Character:
    with ui.row():
        player = ui.text("Player", character.player)
        creed = ui.text("Creed", character.creed, hint="None", most=500)
    languages = words_field(ui, "Languages besides Basic", character.languages)
    with ui.row():
        basic = ui.check("Speaks Basic", character.speaks_basic)
        collar = ui.check("Has a translator collar", character.translator)
    notes = ui.lines("Notes", character.notes).strip()
    return replace(
        character,
        player=player,
        creed=creed,
        languages=languages,
        speaks_basic=basic,
        translator=collar,
        notes=notes,
        notes_shared=notes_shared_field(ui, character.notes_shared),
    )


def _status(ui: Page, character: Character, lists: Lists) -> Character:
    with ui.row():
        character = replace(
            character,
            in_party=ui.check("In the party", character.in_party),
            played_by_gm=ui.check("The GM's own character", character.played_by_gm),
            famous=ui.check("Famous hero or villain", character.famous),
            droid=ui.check("Droid or cyborg", character.droid),
            dead=ui.check("Dead", character.dead),
            ghost=ui.check("Force ghost", character.ghost),
        )
    with ui.row():
        size = ui.choice("Size", capitalized(SIZES), character.size)
        substitute = optional(
            ui, "Skill that stands in for Stamina", lists.skill_names, character.stamina_substitute
        )
    return replace(
        character,
        size=size,
        stamina_substitute=substitute,
        traits=trait_fields(ui, character.traits),
    )


_PARTS = {"Skills": _skills, "Gear": _gear, "Build": _build, "Story": _story, "Status": _status}


def edit_character(ui: Page, character: Character) -> None:
    """A dialog's content: the sheet in parts, which are saved together."""
    shown, edited = ui.tabs(list(_PARTS), key=ui.key("part")), character
    for part, fields in _PARTS.items():
        with ui.box("div", hidden=part != shown), ui.box("div.stack"), ui.scope(part):
            edited = fields(ui, edited, ui.campaign.one(Lists))
    ui.do("Save changes", EditCharacter(edited), look="primary")
