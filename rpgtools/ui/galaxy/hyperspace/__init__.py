"""The hyperspace workbook: plot a route, see the risk, and fly it."""

from functools import partial

from ....campaign import Action
from ....core.numbers import counted
from ....games.galaxy.space import Atlas, Place, Square, Trip, plot_trip
from ....games.galaxy.space.hyperspace import RULE
from ...kit import Page
from ..shared.people import alive, everyone, party, story_button, welcome_party
from .atlas import atlas_picture
from .flight import TRIP, draw_flight
from .parts import closed_note, extra_field, pick_pilots, quirk_notes, show_trip_odds
from .planets import choose_square, draw_import, draw_worlds, pick_place, worlds_in

_FROM, _TO, _TAPPED = "/Route/From", "/Route/To", "/Route/tapped"


def draw(ui: Page) -> None:
    """Draw the workbook."""
    atlas, trips = ui.campaign.one(Atlas), ui.campaign.all(Trip)
    if any(trip.status in ("flying", "stranded") for trip in trips):
        ui.state.setdefault("tab", "Fly")
    tab = ui.tabs(["Plot", "Fly", "Worlds", "Import"])
    if tab == "Plot":
        _plot(ui, atlas, trips)
    elif tab == "Fly":
        draw_flight(ui, atlas, trips)
    elif tab == "Worlds":
        draw_worlds(ui, atlas)
    else:
        draw_import(ui, atlas)


def _usual(atlas: Atlas, other_than: Place | None, *favourites: str) -> Place:
    names = (name for name in (*favourites, *atlas.worlds) if name in atlas.worlds)
    name = next((name for name in names if not other_than or name != other_than.name), "")
    return atlas.place(name) if name else Place(Square(18, 16) if other_than else Square(12, 9))


def _map(ui: Page, atlas: Atlas, course: Trip) -> None:
    """The route, on a map that a tap chooses the destination from."""
    with ui.box("div.stack.gx-tight"):
        above = ui.place()
        ui.hint("Tap a square to go there.")
        whole = ui.check("Show the whole atlas")
        with above:
            ui.add(ui.cached(atlas_picture, atlas, course, _TAPPED, whole))
    if near := [
        name
        for name in worlds_in(atlas, course.destination.square)
        if name != course.destination.name
    ]:
        with ui.item(None, f"Also in {course.destination.square}", key="near"):
            for name in ui.some(near, 4):
                ui.button(name, partial(ui.state.update, {_TO: name}), name=f"Go to {name}")


def _plot(ui: Page, atlas: Atlas, trips: list[Trip]) -> None:
    if not party(ui):
        welcome_party(
            ui, "With a party, Piloting comes from the sheets. Until then, type it in below."
        )
    ports = (trip.position for trip in reversed(trips) if trip.status in ("arrived", "limped"))
    start = next(ports, None) or _usual(atlas, None, "Coruscant")
    with ui.columns():
        with ui.card("Route", RULE):
            if tapped := ui.state.pop(_TAPPED, ""):
                choose_square(ui, atlas, Square.parse(tapped), _TO)
            origin = pick_place(ui, "From", atlas, start, _FROM)
            destination = pick_place(
                ui, "To", atlas, _usual(atlas, start, "Tatooine", "Coruscant"), _TO
            )
            closed_note(ui, destination)
            course = plot_trip(origin, destination, house=ui.house)
            _map(ui, atlas, course)
            with ui.item(
                counted(course.length, "square"),
                f"{origin.square} to {destination.square}",
                key="length",
            ):
                story_button(ui)
        with ui.card("Before you leave", RULE):
            able = {"", *(one.id for one in alive(everyone(ui)))}
            pilots = pick_pilots(
                ui, [one for one in trips[-1].pilots if one.character in able] if trips else ()
            )
            trip = plot_trip(origin, destination, pilots, house=ui.house)

            def leave(action: Action) -> None:
                saved = action.save(trip)
                action.table.step(
                    RULE, "Route", f"{origin.square} to {destination.square}", trip.length
                )
                action.report(f"Set course from {trip.name}", counted(trip.length, "square"))
                ui.forget("/Route")
                ui.state.update({"tab": "Fly", TRIP: saved.id})

            same = "Choose somewhere else to go." if origin == destination else None
            ui.action("Set course", leave, look="primary", refusal=same)
            quirk_notes(ui, pilots)
            if trip.length:
                show_trip_odds(ui, trip, extra_field(ui))
