"""Plotting a route: its ends, its pilots and its odds."""

from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial

from ....commands import Outcome, ref
from ....commands.galaxy import SetCourse
from ....core.numbers import counted
from ....games.galaxy.space import Atlas, Place, Ship, Square, Trip, plot_trip
from ....games.galaxy.space.hyperspace import RULE
from ....games.galaxy.space.worlds import standard_worlds
from ...atlas.picture import atlas_picture
from ...kit import Page, pick, refusal
from ..shared.people import alive, everyone, party, story_button, welcome_party
from .parts import TRIP, closed_note, pick_pilots, quirk_notes, show_trip_odds, trip_in_brief

_FROM, _TO, _TAPPED = "/Route/From", "/Route/To", "/Route/tapped"
_CORE, _RIM = Square(12, 9), Square(18, 16)


def plot_panel(ui: Page) -> None:
    """Choose where to go and who flies, see the exact odds, and set course."""
    if not party(ui):
        welcome_party(
            ui, "With a party, Piloting comes from the sheets. Until then, type it in below."
        )
    top = ui.place()
    with ui.columns():
        with ui.card("Route", RULE):
            course = _route(ui, ui.campaign.one(Atlas))
        with ui.card("Before you leave", RULE):
            _departure(ui, course, top)


def _options(atlas: Atlas) -> dict[str, str]:
    names = sorted(atlas.worlds, key=str.casefold)
    return {"": "A square…"} | {name: f"{name} ({atlas.worlds[name]})" for name in names}


def _pick_place(ui: Page, label: str, atlas: Atlas, default: Place, key: str) -> Place:
    """A world, or a square that is typed in."""
    with ui.row():
        known = default.name if default.name in atlas.worlds else ""
        if name := ui.choice(label, ui.cached(_options, atlas), known, key=key):
            return atlas.place(name)
        square = str(default.square)
        return Place(ui.parsed(f"{label} square", square, Square.parse, key=f"{key}/square"))


def _worlds_in(atlas: Atlas, square: Square) -> list[str]:
    """A square's worlds, the well-known first."""
    return sorted(atlas.by_square.get(square, ()), key=lambda name: name not in standard_worlds())


def _go_to(ui: Page, atlas: Atlas, square: Square) -> None:
    ui.forget(_TO)
    world = next(iter(_worlds_in(atlas, square)), "")
    ui.state.update({_TO: world, f"{_TO}/square": str(square)})


def _usual_ends(ui: Page, atlas: Atlas) -> tuple[Place, Place]:
    """Where the last trip ended and a well-known world, as far as the atlas has any."""

    def world(favourites: tuple[str, ...], but: str, otherwise: Square) -> Place:
        for name in (*favourites, *atlas.worlds):
            if name in atlas.worlds and name != but:
                return atlas.place(name)
        return Place(otherwise)

    over = [one for one in ui.campaign.all(Trip) if not one.unfinished and one.status != "lost"]
    start = over[-1].position if over else world(("Coruscant",), "", _CORE)
    return start, world(("Tatooine", "Coruscant"), start.name, _RIM)


def _route(ui: Page, atlas: Atlas) -> Trip:
    if tapped := ui.state.pop(_TAPPED, ""):
        _go_to(ui, atlas, Square.parse(tapped))
    start, end = _usual_ends(ui, atlas)
    origin = _pick_place(ui, "From", atlas, start, _FROM)
    destination = _pick_place(ui, "To", atlas, end, _TO)
    closed_note(ui, destination)
    course = plot_trip(origin, destination, house=ui.house)
    with ui.box("div.stack.gx-tight"):
        above = ui.place()
        ui.hint("Tap a square to go there.")
        whole = ui.check("Show the whole atlas")
        with above:
            ui.add(ui.cached(atlas_picture, atlas, course, _TAPPED, whole))
    near = [name for name in _worlds_in(atlas, destination.square) if name != destination.name]
    if near:
        with ui.item(None, f"Also in {destination.square}", key="near"):
            for name in ui.some(near, 4):
                ui.button(name, partial(ui.state.update, {_TO: name}), name=f"Go to {name}")
    ends = f"{origin.square} to {destination.square}"
    with ui.item(counted(course.length, "square"), ends, key="length"):
        story_button(ui)
    return course


def _departure(ui: Page, course: Trip, top: AbstractContextManager[None]) -> None:
    def under_way(outcome: Outcome) -> None:
        ui.forget("/Route")
        ui.state.update({"tab": "Fly", TRIP: outcome.one(Trip).id})

    trips, ships = ui.campaign.all(Trip), ui.campaign.all(Ship)
    last = trips[-1] if trips else course
    able = {"", *(one.id for one in alive(everyone(ui)))}
    pilots = pick_pilots(ui, [one for one in last.pilots if one.character in able])
    ship = ships[0] if ships else None
    if len(ships) > 1:
        ship = pick(ui, "Ship", ships, default=ui.campaign.get(Ship, last.ship))
    extra = ui.check("Take the extra squares for a 3 or an 11", last.extra)
    stopped = refusal(ship.check_spaceworthy) if ship else None
    planned = replace(course, pilots=pilots, extra=extra)
    with top, ui.box("div.card.lead"):
        ui.do(
            "Set course",
            SetCourse(
                str(course.origin),
                str(course.destination),
                pilots,
                extra,
                ref(ship) if ship else None,
            ),
            look="primary",
            refusal="Choose somewhere else to go."
            if course.origin == course.destination
            else stopped,
            then=under_way,
        )
        if course.length:
            ui.add(trip_in_brief(ui, planned))
    quirk_notes(ui, pilots)
    if course.length:
        show_trip_odds(ui, planned)
