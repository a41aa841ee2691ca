"""A trip under way: its rolls, what stops it, and its log."""

from functools import partial

from ....commands import Command, Delete, galaxy, ref
from ....commands.galaxy.space.saving import trip_now
from ....commands.galaxy.space.trips import check_can_fly
from ....core.markup import Content, grid
from ....core.numbers import counted
from ....games.galaxy.space import Atlas, Ship, Trip
from ....games.galaxy.space.hyperspace import RULE
from ....games.galaxy.space.trip import Status
from ....games.galaxy.story import Story
from ...atlas.picture import atlas_picture
from ...kit import Page, badge, meter, override_number, refusal
from .coincidences import coincidences_card, fight_link, fight_on
from .parts import TRIP, closed_note, pick_pilots, quirk_notes, show_trip_odds, trip_in_brief

_MOST_LOGGED = 30
_STATUS: dict[Status, str] = {
    "flying": "under way",
    "stranded": "out of coaxium",
    "limped": "limped to port",
    "abandoned": "ended",
}
_ENDINGS: dict[Status, tuple[str, str]] = {
    "arrived": ("Arrived at", "good"),
    "limped": ("Limped to", "warn"),
    "lost": ("Lost in space near", "bad"),
    "wrecked": ("Wrecked at", "bad"),
    "captured": ("Captured at", "bad"),
    "landed": ("Landed short, at", "warn"),
    "abandoned": ("Ended at", "warn"),
}


def trip_first_panel(ui: Page) -> None:
    """Above the tabs, this opens the page on Fly while a trip is under way. It draws nothing."""
    if any(trip.unfinished for trip in ui.campaign.all(Trip)):
        ui.state.setdefault("tab", "Fly")


def fly_panel(ui: Page) -> None:
    """Fly a trip roll by roll or all at once. It shows the latest that is unfinished."""
    trip, atlas = _pick_trip(ui), ui.campaign.one(Atlas)
    if trip is None:
        with ui.card("No trip yet"):
            ui.hint("Plot a route and set course. The trip waits here, even until another day.")
            ui.button("Plot a route", partial(ui.state.update, tab="Plot"), look="primary")
        return
    with ui.columns(), ui.scope(trip.id):
        with ui.card(trip.name, RULE, key="flight"):
            tone = "bad" if trip.trouble or trip.ending else "info"
            ui.add(meter("Squares flown", trip.length - trip.left, trip.length, tone))
            closed_note(ui, trip.haven or trip.destination)
            if trip.status == "flying":
                _under_way(ui, trip)
                if trip.pilots:
                    ui.add(trip_in_brief(ui, trip))
            elif trip.status == "stranded":
                _stranded(ui, atlas, trip)
            else:
                _over(ui, trip)
            ui.add(ui.cached(atlas_picture, atlas, trip))
            legend = " ◆ marks a coincidence." if trip.coincidences else ""
            ui.hint(f"The ship is at {trip.position.square}.{legend}")
        with ui.box("div.stack"):
            coincidences_card(ui, trip)
            if trip.status == "flying" and trip.pilots:
                _from_here(ui, trip)
            _log(ui, trip)


def _pick_trip(ui: Page) -> Trip | None:
    trips = ui.campaign.all(Trip)[::-1]
    if not trips:
        return None
    trip = next((trip for trip in trips if trip.unfinished), trips[0])
    if len(trips) > 1:
        options = {one.id: f"{one.name} · {_STATUS.get(one.status, one.status)}" for one in trips}
        with ui.row():
            trip = ui.campaign.get(Trip, ui.choice("Trip", options, trip.id, key=TRIP)) or trip
    return trip_now(ui.campaign, trip)


def _do(
    ui: Page, trip: Trip, label: str, command: Command, *, look: str = "", name: str = ""
) -> None:
    """A button after which this trip stays on screen, even if that was its end."""
    stay = {"tab": "Fly", TRIP: trip.id}
    ui.do(label, command, look=look, name=name, then=lambda _: ui.state.update(stay))


def _under_way(ui: Page, trip: Trip) -> None:
    label = f"Roll for {trip.next_pilots[0].name}" if len(trip.pilots) > 1 else "Roll"
    stopped = refusal(lambda: check_can_fly(ui.campaign, trip))
    with ui.row():
        if not stopped:
            _do(ui, trip, label, galaxy.Fly(ref(trip)), look="primary")
            onward = galaxy.Fly(ref(trip), "coincidence")
            _do(ui, trip, "To a coincidence", onward, name="Roll on to a coincidence")
            _do(ui, trip, "All the way", galaxy.Fly(ref(trip), "end"), name="Roll all the way")
            return
        ui.do(label, galaxy.Fly(ref(trip)), look="primary", refusal=stopped)
        if not trip.pilots:
            ui.dialog("Choose a pilot", partial(_change_pilots, ui, trip))
        if trip.holdup and not fight_on(ui, trip):
            ui.link("Fight it out", fight_link(trip, trip.holdup.number))
            _do(ui, trip, "Let the ship pass", galaxy.LetPass(ref(trip)), look="quiet")


def _stranded(ui: Page, atlas: Atlas, trip: Trip) -> None:
    square = trip.position.square
    ui.note(f"Out of coaxium at {square}. What becomes of the ship is your call.", "bad")
    near = atlas.closest(square, from_0_bby=ui.campaign.one(Story).from_0_bby, house=ui.house)
    with ui.row():
        if near:
            haven = ui.choice("Closest world", {one: f"{one} ({one.square})" for one in near})
            _do(ui, trip, "Limp there", galaxy.LimpTo(ref(trip), haven.name), look="primary")
        _do(ui, trip, "Refuel", galaxy.Refuel(ref(trip)))
        _do(ui, trip, "Lost in space", galaxy.LoseShip(ref(trip)), look="danger")
    if near:
        closed_note(ui, haven)


def _over(ui: Page, trip: Trip) -> None:
    words, tone = _ENDINGS[trip.status]
    ui.note(f"{words} {trip.position} after {counted(trip.rolls, 'roll')}.", tone)
    with ui.row():
        ui.button("Plot the next trip", partial(ui.state.update, tab="Plot"))
        if trip.ending:
            _do(ui, trip, "Fly on after all", galaxy.ResumeTrip(ref(trip)), look="quiet")
        elif trip.status != "lost" and not fight_on(ui, trip):
            ui.link("Run a blockade", fight_link(trip, 0, blockade="yes"))
    ship = ui.campaign.get(Ship, trip.ship)
    if trip.ending and ship and ship.wrecked:
        ui.hint(f"{ship.name} has no hull left. Flying on gives it 1.")


def _from_here(ui: Page, trip: Trip) -> None:
    with ui.card("From here", RULE):
        quirk_notes(ui, trip.pilots)
        with ui.item(None, "Extra squares for a 3 or an 11", key="extra"):
            for label, extra in (("Take them", True), ("Leave them", False)):
                choice = galaxy.SetExtraSquares(ref(trip), extra)
                ui.do(label, choice, pressed=trip.extra == extra)
        show_trip_odds(ui, trip)


def _change_pilots(ui: Page, trip: Trip) -> None:
    ui.do("Save", galaxy.SetPilots(ref(trip), pick_pilots(ui, trip.pilots)), look="primary")


def _log(ui: Page, trip: Trip) -> None:
    rows: list[list[Content]] = []
    for leg in reversed(trip.legs[-_MOST_LOGGED:]):
        mark = badge("◆", "warn") if leg.coincidence else None
        rows.append([leg.pilot, leg.roll, leg.moved, [str(leg.square), mark]])
    with ui.card("Log"):
        if rows:
            ui.add(grid(["Pilot", "Roll", "Squares", "Reached"], rows))
        else:
            ui.hint("No rolls yet.")
        with ui.row():
            if trip.status == "flying":
                ui.dialog("Change pilots", partial(_change_pilots, ui, trip))
            override_number(ui, trip)
            if trip.unfinished:
                _do(ui, trip, "End the trip here", galaxy.EndTrip(ref(trip)))
            ui.do("Delete this trip", Delete(ref(trip)), look="danger")
