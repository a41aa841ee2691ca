"""The quick way to a character: one of the starter kit's heroes, and a name."""

from contextlib import suppress
from functools import partial

from ....commands import Outcome
from ....commands.galaxy import CreateKitHero
from ....core.errors import RpgError
from ....core.numbers import show
from ....games.galaxy.character import Character
from ....games.galaxy.experience import party_level
from ....games.galaxy.lists import Lists
from ....games.galaxy.starter.heroes import Hero, heroes_on
from ...kit import Page, refusal
from ..shared.fields import names_of, optional
from ..shared.people import CHARACTER, party
from ..shared.pieces import dotted
from ..shared.starter import offer_kit

_SCOPE = "quick"


def _pick_hero(ui: Page, heroes: list[Hero]) -> Hero:
    key = ui.key("Class")
    chosen = next((hero for hero in heroes if hero.name == ui.state.get(key)), heroes[0])
    with ui.box("div.row", role="group", aria_label="Class"):
        for hero in heroes:
            ui.button(hero.name, partial(ui.state.update, {key: hero.name}), pressed=hero is chosen)
    return chosen


def hero_fields(ui: Page, lists: Lists) -> CreateKitHero:
    """The fields of a ready-made hero, and a line on what they would make."""
    hero = _pick_hero(ui, heroes_on(lists))
    with ui.row():
        name = ui.text("Name", required=True)
        names = names_of(lists.species)
        species = optional(ui, "Species", names, "Human" if "Human" in names else "")
        homeworld = optional(ui, "Homeworld", names_of(lists.homeworlds))
        level = ui.number("Level", party_level(party(ui)), low=1) if ui.for_gm else 1
    create = CreateKitHero(name, hero.name, species=species, homeworld=homeworld, level=level)
    with suppress(RpgError):  # the button says why not
        new = create.sheet(ui.campaign)
        pools = f"Health {show(new.max_health)}", f"Armor {show(new.skill('Armor'))}"
        ui.note(f"{hero.role}. {dotted(*pools, *names_of((*new.weapons, *new.abilities)))}")
    return create


def _form(ui: Page, lists: Lists) -> None:
    def open_sheet(outcome: Outcome) -> None:
        ui.state.update({CHARACTER: outcome.one(Character).id, "tab": "Sheet"})

    create = hero_fields(ui, lists)
    refused = refusal(lambda: create.sheet(ui.campaign))
    ui.do("Create hero", create, look="primary", refusal=refused, clear=True, then=open_sheet)


def quick_hero(ui: Page) -> bool:
    """The form for a ready-made hero, if the campaign has the kit. Says whether it has.

    A campaign with empty lists or no party is offered the kit instead.
    """
    lists = ui.campaign.one(Lists)
    if heroes_on(lists):
        with ui.card("A ready-made hero", key=_SCOPE):
            ui.hint("From the invented starter kit, with the points placed and the gear chosen.")
            _form(ui, lists)
        return True
    if not (lists.species and lists.weapons and party(ui)):
        offer_kit(ui)
    return False
