"""The Create tab: a new character, with the points counted as they are typed."""

from collections.abc import Sequence
from dataclasses import replace

from ....commands import Outcome
from ....commands.galaxy import CreateCharacter
from ....commands.galaxy.lists import ListName
from ....commands.naming import Named
from ....core.numbers import show
from ....games.galaxy.backgrounds import described
from ....games.galaxy.character import Character
from ....games.galaxy.creation import CREATION_POINTS, points_left
from ....games.galaxy.experience import party_level
from ....games.galaxy.lists import CharacterClass, Homeworld, Lists, Species
from ...kit import Page, refusal
from ..shared.fields import (
    free_slot,
    gear_fields,
    names_of,
    optional,
    point_fields,
    several,
    tallied,
)
from ..shared.people import CHARACTER, party
from ..shared.pieces import dotted
from .lists import add_button
from .quick_hero import quick_hero

_SCOPE = "new"


def create_panel(ui: Page) -> None:
    """A new character or NPC: ready-made from the starter kit, or in five steps."""
    if quick_hero(ui) and not ui.fold("Build one yourself, or an NPC"):
        return
    lists = ui.campaign.one(Lists)
    with ui.scope(_SCOPE), tallied(ui) as tally:
        with ui.card("1. Who are they?", "galaxy.creation"):
            who = _who(ui, lists)
        with ui.card("2. Place the points", "galaxy.skills"):
            ui.hint(
                "Bonuses come on top. "
                "Health and Stamina start at 100, and points placed in them add to that."
            )
            placed = point_fields(ui, {skill: skill for skill in lists.skill_names})
        with ui.card("3. Proficiencies", "galaxy.proficiency"):
            ui.hint("Three are free. Each one after that costs a point, up to 15 in all.")
            proficiencies = several(ui, "Proficiency", lists.proficiency_names, least=3)
        with ui.card("4. Weapons and abilities", key="gear"):
            weapons, abilities = gear_fields(ui, lists)
            with ui.row():
                add_button(ui, "weapons", key=free_slot(ui, f"/{_SCOPE}/gear/Weapon"))
                add_button(ui, "abilities", key=free_slot(ui, f"/{_SCOPE}/gear/Ability"))
        if not who.npc:
            tally(points_left(CREATION_POINTS, placed, proficiencies), CREATION_POINTS)
        with ui.card("5. Finish"):
            create = replace(
                who,
                placed=placed,
                proficiencies=tuple(proficiencies),
                weapons=tuple(weapon.name for weapon in weapons),
                abilities=tuple(ability.name for ability in abilities),
                level=_level(ui, who.npc),
            )
            _finish(ui, create)


def _from_list(ui: Page, label: str, list_name: ListName, entries: Sequence[Named]) -> str:
    key = ui.key(label)
    with ui.box("div.stack.gx-tight"):
        name = optional(ui, label, names_of(entries), key=key)
        add_button(ui, list_name, key=key)
    return name


def _who(ui: Page, lists: Lists) -> CreateCharacter:
    with ui.row():
        name = ui.text("Name", required=True)
        npc = ui.choice("Played by", {False: "A player", True: "GM (an NPC)"})
        player = "" if npc else ui.text("Player", hint="Optional")
    with ui.box("div.gx-choices"):
        species = _from_list(ui, "Species", "species", lists.species)
        career = _from_list(ui, "Class", "classes", lists.classes)
        homeworld = _from_list(ui, "Homeworld", "homeworlds", lists.homeworlds)
    chosen: list[Species | CharacterClass | Homeworld] = [
        *(entry for entry in lists.species if entry.name == species),
        *(entry for entry in lists.classes if entry.name == career),
        *(entry for entry in lists.homeworlds if entry.name == homeworld),
    ]
    bonuses = [f"{entry.name}: {described(entry.bonuses)}" for entry in chosen if entry.bonuses]
    if bonuses:
        ui.note(dotted(*bonuses))
    return CreateCharacter(
        name,
        species=species,
        character_class=career,
        homeworld=homeworld,
        npc=npc,
        player=player,
        creed=ui.text("Creed", hint="Optional. It binds the character", most=500),
    )


def _level(ui: Page, npc: bool) -> int:
    if npc:
        ui.hint("An NPC is not held to 300 points.")
        return ui.number("Level", 1, low=1)
    level = party_level(party(ui))
    if level > 1 and ui.check(f"Start at the party's level, {show(level)}"):
        return level
    return 1


def _finish(ui: Page, create: CreateCharacter) -> None:
    def open_sheet(outcome: Outcome) -> None:
        ui.forget(f"/{_SCOPE}")
        ui.state.update({CHARACTER: outcome.one(Character).id, "tab": "Sheet"})

    refused = refusal(lambda: create.sheet(ui.campaign))
    if not refused:
        new = create.sheet(ui.campaign)
        ui.stats(
            ("Health", new.max_health),
            ("Stamina", new.max_stamina),
            ("Karma", new.karma),
            ("Points kept for later", new.skill_points),
        )
    ui.do("Create character", create, look="primary", refusal=refused, then=open_sheet)
