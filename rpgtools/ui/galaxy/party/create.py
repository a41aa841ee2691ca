"""The Create tab: a new character, with the points counted as they are typed."""

from dataclasses import replace

from ....campaign import Action
from ....core.numbers import show
from ....core.table import QUIET, Table
from ....games.galaxy.backgrounds import described, equip
from ....games.galaxy.character import Character
from ....games.galaxy.creation import CREATION_POINTS, create_character, points_left, points_spent
from ....games.galaxy.experience import catch_up, party_level
from ....games.galaxy.lists import Lists
from ...kit import Page, check_unused, refusal
from ..shared.fields import (
    Tally,
    free_slot,
    gear_fields,
    named,
    optional,
    point_fields,
    several,
    tallied,
)
from ..shared.people import CHARACTER, party
from .lists import add_button

_SCOPE = "new"


def _from_list(ui: Page, label: str, title: str, names: list[str]) -> str:
    key = ui.key(label)
    with ui.box("div.stack.gx-tight"):
        name = optional(ui, label, names, key=key)
        add_button(ui, title, key=key)
    return name


def draw_create(ui: Page) -> None:
    """Draw the tab."""
    with ui.scope(_SCOPE), tallied(ui) as tally:
        _form(ui, ui.campaign.one(Lists), tally)


def _form(ui: Page, lists: Lists, tally: Tally) -> None:
    with ui.card("1. Who are they?", "galaxy.creation"):
        with ui.row():
            name = ui.text("Name", required=True)
            npc = ui.choice("Played by", {False: "A player", True: "GM (an NPC)"})
            player = "" if npc else ui.text("Player", hint="Optional")
        with ui.box("div.gx-choices"):
            species = named(
                lists.species,
                _from_list(ui, "Species", "Species", [one.name for one in lists.species]),
            )
            career = named(
                lists.classes,
                _from_list(ui, "Class", "Classes", [one.name for one in lists.classes]),
            )
            worlds = [one.name for one in lists.homeworlds]
            home = named(lists.homeworlds, _from_list(ui, "Homeworld", "Homeworlds", worlds))
        if bonuses := [
            f"{one.name}: {described(one.bonuses)}"
            for one in (species, career, home)
            if one and one.bonuses
        ]:
            ui.note(" · ".join(bonuses))
        creed = ui.text("Creed", hint="Optional. It binds the character", most=500)
    with ui.card("2. Place the points", "galaxy.skills"):
        ui.hint(
            "Bonuses come on top. Health and Stamina start at 100, and points placed in them add to that."
        )
        placed = point_fields(ui, {skill: skill for skill in lists.skill_names})
    with ui.card("3. Proficiencies", "galaxy.proficiency"):
        ui.hint("Three are free. Each one after that costs a point, up to 15 in all.")
        proficiencies = several(ui, "Proficiency", lists.proficiency_names, least=3)
    with ui.card("4. Weapons and abilities", key="gear"):
        gear = gear_fields(ui, lists)
        with ui.row():
            add_button(ui, "Weapons", key=free_slot(ui, f"/{_SCOPE}/gear/Weapon"))
            add_button(ui, "Abilities", key=free_slot(ui, f"/{_SCOPE}/gear/Ability"))

    budget = points_spent(placed, proficiencies) if npc else CREATION_POINTS
    if not npc:
        tally(points_left(budget, placed, proficiencies), budget)

    with ui.card("5. Finish"):
        level = party_level(party(ui))
        if npc:
            ui.hint("An NPC is not held to 300 points.")
            level = ui.number("Level", 1, low=1)
        elif level == 1 or not ui.check(f"Start at the party's level, {show(level)}"):
            level = 1

        def build(table: Table = QUIET) -> Character:
            new = create_character(
                name or "This character",
                placed,
                species=species,
                character_class=career,
                homeworld=home,
                proficiencies=proficiencies,
                budget=budget,
                table=table,
            )
            if level > 1:
                new = replace(new, level=level) if npc else catch_up(new, level, table=table)
            return replace(equip(new, *gear, lists), player=player, creed=creed, in_party=not npc)

        def create(action: Action) -> None:
            check_unused(name, ui.campaign.all(Character))
            saved = action.save(build(action.table))
            action.report(f"Created {name}: {saved.description}", name)
            ui.forget(f"/{_SCOPE}")
            ui.state.update({CHARACTER: saved.id, "tab": "Sheet"})

        if not (refused := refusal(build)):
            new = build()
            ui.stats(
                ("Health", new.max_health),
                ("Stamina", new.max_stamina),
                ("Karma", new.karma),
                ("Points kept for later", new.skill_points),
            )
        ui.action("Create character", create, look="primary", refusal=refused)
