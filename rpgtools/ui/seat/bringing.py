"""The Bring tab: a new character for the seat, from a sheet or ready-made."""

from collections.abc import Sequence
from functools import partial

from ...commands import Outcome
from ...commands.bringing import (
    BringD6Sheet,
    BringGalaxySheet,
    BringHero,
    d6_sheet_in,
    galaxy_sheet_in,
    read_d6,
    read_galaxy,
)
from ...core.errors import RpgError
from ...games import d6, galaxy
from ...games.d6.sheets import Reading
from ...games.d6.sheets.draft import UNNAMED
from ...games.galaxy.copies import CopyReading
from ...games.galaxy.lists import Lists
from ...games.galaxy.starter.heroes import heroes_on
from ...reading.text import folded
from ..d6.upgrade_calculator.exchange.cards import draw_reading
from ..galaxy.party.copies import draw_arrival
from ..galaxy.party.quick_hero import hero_fields
from ..kit import Offer, Pasted, paste_and_preview, refusal
from .page import SeatPage
from .sheets import CHARACTER, NEWEST

_BRING = "Bring this character"
_D6_EXAMPLE = "Kel Doran\nDEXTERITY 3D+1\nblaster 5D, dodge 4D\nCharacter Points: 12"
_GALAXY_EXAMPLE = "Name: Tavi Oss\nLevel: 2\nSkills: Strength 30, Luck 4, Tech 12"


def _open_sheet(ui: SeatPage, _outcome: Outcome) -> None:
    ui.state.update({CHARACTER: NEWEST, "tab": "Sheet"})


def _words(error: RpgError | None) -> str | None:
    return str(error) if error else None


def _label(own: Sequence[d6.Sheet | galaxy.Character], name: str) -> str:
    """The button's words, which say so if the seat has this character already."""
    if any(folded(sheet.name) == folded(name.strip()) for sheet in own):
        return f"Bring a second {name}"
    return _BRING


def _d6_preview(ui: SeatPage, pasted: Pasted[Reading]) -> Offer:
    name, label = "", _BRING
    for found in pasted.reading.characters[:1]:
        if found.sheet.name == UNNAMED:
            name = ui.text("Name", hint="None was found")
        else:
            ui.heading(found.sheet.name)
        label = _label(ui.view.all(d6.Sheet), name or found.sheet.name)
        draw_reading(ui, found, found.sheet)
    why_not = refusal(lambda: d6_sheet_in(pasted.reading, name))
    return Offer(label, BringD6Sheet(ui.seat, pasted.text, pasted.answers, name), _words(why_not))


def _d6_sheet(ui: SeatPage) -> None:
    species = ui.view.all(d6.Species)
    paste_and_preview(
        ui,
        "Your D6 sheet",
        read=lambda text, answers: ui.cached(read_d6, text, species, answers),
        preview=partial(_d6_preview, ui),
        hint=_D6_EXAMPLE,
        then=partial(_open_sheet, ui),
    )
    ui.hint("For a wish list, bring the sheet first, then open Wishes.")


def _galaxy_preview(ui: SeatPage, pasted: Pasted[CopyReading]) -> Offer:
    arrivals = pasted.reading.arrivals
    sheets = [one for one in arrivals if isinstance(one.thing, galaxy.Character)]
    label = _BRING
    for arrival in sheets[:1]:
        label = _label(ui.view.all(galaxy.Character), arrival.thing.name)
        draw_arrival(ui, arrival)
    if len(sheets) < len(arrivals):
        ui.hint("Gear and backgrounds go on your sheet alone. The GM's lists stay as they are.")
    why_not = refusal(lambda: galaxy_sheet_in(pasted.reading))
    return Offer(label, BringGalaxySheet(ui.seat, pasted.text, pasted.answers), _words(why_not))


def _galaxy_sheet(ui: SeatPage) -> None:
    lists = ui.view.one(Lists)
    paste_and_preview(
        ui,
        "Your galaxy sheet",
        read=lambda text, answers: ui.cached(read_galaxy, text, lists, answers),
        preview=partial(_galaxy_preview, ui),
        hint=_GALAXY_EXAMPLE,
        then=partial(_open_sheet, ui),
    )


def _hero(ui: SeatPage) -> None:
    hero = hero_fields(ui, ui.view.one(Lists))
    bring = BringHero(
        ui.seat, hero.name, hero.character_class, species=hero.species, homeworld=hero.homeworld
    )
    why_not = refusal(lambda: hero.sheet(ui.campaign))
    ui.do(_BRING, bring, look="primary", refusal=why_not, clear=True, then=partial(_open_sheet, ui))
    ui.hint("The hero joins at the party's level.")


def bring_panel(ui: SeatPage) -> None:
    """The ways to bring a character. It is always a new one, and replaces no one."""
    ways = {"Galaxy sheet": _galaxy_sheet, "D6 sheet": _d6_sheet}
    if heroes_on(ui.view.one(Lists)):
        ways = {"Quick hero": _hero, **ways}
    if ui.view.all(d6.Sheet):
        ways = {"D6 sheet": _d6_sheet, **ways}
    with ui.card("Bring a character"):
        way = ui.tabs(list(ways), key="way")
        with ui.scope(way):
            ways[way](ui)
