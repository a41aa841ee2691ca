"""A trip under way: its rolls, its coincidences, and running out of coaxium."""

from dataclasses import replace
from functools import partial
from typing import Literal

from ....campaign import Action
from ....core.errors import Refused
from ....core.markup import grid
from ....core.numbers import counted
from ....games.galaxy.space import Atlas, Battle, Leg, Trip, fly
from ....games.galaxy.space.hyperspace import RULE
from ....games.galaxy.space.travel import check_flight
from ....games.galaxy.space.trip import COINCIDENCES
from ....games.galaxy.story import Story
from ...catalog import WORKBOOKS
from ...kit import Page, Spot, badge, meter, override, refusal
from ..shared.people import everyone
from .atlas import atlas_picture
from .parts import closed_note, extra_field, pick_pilots, quirk_notes, show_trip_odds

TRIP = "trip"
"""The key of the chosen trip, here and in the space combat workbook."""

_STATUS = {
    "flying": "under way",
    "arrived": "arrived",
    "stranded": "out of coaxium",
    "limped": "limped to port",
    "lost": "lost",
}


def draw_flight(ui: Page, atlas: Atlas, trips: list[Trip]) -> None:
    """The chosen trip; at first, the latest that is unfinished."""
    if not trips:
        with ui.card("No trip yet"):
            ui.hint(
                "Plot a route and set course. The trip then waits here, even until another day."
            )
            ui.button("Plot a route", lambda: ui.state.update(tab="Plot"), look="primary")
        return
    trip = next(
        (trip for trip in reversed(trips) if trip.status in ("flying", "stranded")), trips[-1]
    )
    if len(trips) > 1:
        options = {one.id: f"{one.name} · {_STATUS[one.status]}" for one in reversed(trips)}
        with ui.row():
            trip = ui.campaign.get(Trip, ui.choice("Trip", options, trip.id, key=TRIP)) or trip
    trip = trip.with_sheets(everyone(ui))
    with ui.columns(), ui.scope(trip.id):
        with ui.card(trip.name, RULE, key="flight"):
            ui.add(
                meter(
                    "Squares flown",
                    trip.length - trip.left,
                    trip.length,
                    "bad" if trip.trouble else "info",
                )
            )
            closed_note(ui, trip.haven or trip.destination)
            _controls(ui, atlas, trip)
            ui.add(ui.cached(atlas_picture, atlas, trip))
            ui.hint(
                f"The ship is at {trip.position.square}.",
                " ◆ marks a coincidence." * bool(trip.coincidences),
            )
        with ui.box("div.stack"):
            _coincidences(ui, trip)
            if trip.status == "flying" and trip.pilots:
                with ui.card("From here", RULE):
                    quirk_notes(ui, trip.pilots)
                    show_trip_odds(ui, trip, extra_field(ui))
            _log(ui, trip)


def _told(before: Trip, after: Trip) -> tuple[str, str]:
    """A flight's summary and headline."""
    met, moved = (
        after.coincidences - before.coincidences,
        counted(before.left - after.left, "square"),
    )
    how = (
        f"{moved} in {counted(after.rolls - before.rolls, 'roll')}"
        + f", with {counted(met, 'coincidence')}" * bool(met)
    )
    if after.status == "arrived":
        return f"Arrived at {after.destination}: {how}", "Arrived"
    summary = f"{after.name}: {how}. At {after.position.square}, with {after.left} to go"
    return summary, "Out of coaxium" if after.trouble else "Coincidence" if met else moved


def _controls(ui: Page, atlas: Atlas, trip: Trip) -> None:
    extra = ui.state.get("extra", "yes") == "yes"

    def roll(until: Literal["rolled", "coincidence", "end"], action: Action) -> None:
        flown = action.save(fly(trip, until=until, extra=extra, house=ui.house, table=action.table))
        action.report(*_told(trip, flown))
        ui.state.update({"tab": "Fly", TRIP: trip.id})

    if trip.status == "flying":
        stopped = refusal(lambda: check_flight(replace(trip, extra=extra), house=ui.house))
        battle = _battle(ui, trip)
        if battle and battle.interdiction:
            stopped = Refused(
                f"{battle.interdiction} stops any jump until the fight is settled.", "galaxy.escape"
            )
        with ui.row():
            who = f"Roll for {trip.next_pilots[0].name}" if len(trip.pilots) > 1 else "Roll"
            ui.action(who, partial(roll, "rolled"), look="primary", refusal=stopped)
            if not trip.pilots:
                ui.dialog("Choose a pilot", lambda: _change_pilots(ui, trip))
            if not stopped:
                ui.action(
                    "To a coincidence",
                    partial(roll, "coincidence"),
                    name="Roll on to a coincidence",
                )
                ui.action("All the way", partial(roll, "end"), name="Roll all the way")
    elif trip.status == "stranded":
        _stranded(ui, atlas, trip)
    else:
        ending = {"arrived": f"Arrived at {trip.destination}", "limped": f"Limped to {trip.haven}"}
        tone = "good" if trip.status == "arrived" else "warn"
        ui.note(
            f"{ending.get(trip.status, 'Lost in space')} after {counted(trip.rolls, 'roll')}.", tone
        )
        with ui.row():
            ui.button("Plot the next trip", lambda: ui.state.update(tab="Plot"))
            if trip.status != "lost":
                ui.link(
                    "Run a blockade", WORKBOOKS["space_combat"].url(tab="Fight", blockade="yes")
                )


def _stranded(ui: Page, atlas: Atlas, trip: Trip) -> None:
    def rule(after: Trip, summary: str, headline: str, action: Action) -> None:
        action.save(after)
        action.report(f"{trip.name}: {summary}", headline)
        ui.state.update({"tab": "Fly", TRIP: trip.id})

    ui.note(
        f"Out of coaxium at {trip.position.square}. What becomes of the ship is your call.", "bad"
    )
    near = atlas.closest(
        trip.position.square, from_0_bby=ui.campaign.one(Story).from_0_bby, house=ui.house
    )
    with ui.row():
        if near:
            worlds = {place.name: f"{place.name} ({place.square})" for place in near}
            haven = atlas.place(ui.choice("Closest world", worlds))
            limp = partial(rule, trip.limp_to(haven), f"the ship limps to {haven}", str(haven))
            ui.action("Limp there", limp, look="primary")
        ui.action("Refuel", partial(rule, trip.refuel(), "the crew finds coaxium", "Refuelled"))
        ui.action(
            "Lost in space", partial(rule, trip.lose(), "the ship is lost", "Lost"), look="danger"
        )
    if near:
        closed_note(ui, haven)


def _battle(ui: Page, trip: Trip) -> Battle | None:
    return next(
        (one for one in ui.campaign.all(Battle) if one.trip == trip.id and not one.outcome), None
    )


def _pick_event(ui: Page, trip: Trip, leg: Leg) -> None:
    def pick(event: str, action: Action) -> None:
        action.save(trip.with_event(leg.number, event))
        action.report(f"{trip.name}: the coincidence at {leg.square}", event)

    with ui.row():
        for event in COINCIDENCES:
            ui.action(event, partial(pick, event), pressed=event == leg.event)
    with ui.row():
        own = ui.text("Something else", "" if leg.event in COINCIDENCES else leg.event, most=80)
        ui.action(
            "Save", partial(pick, own), look="primary", refusal=None if own else "Type what it is."
        )


def _coincidences(ui: Page, trip: Trip) -> None:
    legs = [leg for leg in reversed(trip.legs) if leg.coincidence]
    if not legs:
        return
    battle = _battle(ui, trip)
    with ui.card("Coincidences", RULE):
        if battle:
            ui.note(f"A fight is on: {battle.name}.", "warn")
            ui.link("Go to the fight", WORKBOOKS["space_combat"].url(tab="Fight", ship=battle.ship))
        for leg in ui.some(legs, 4):
            with ui.item(
                leg.event or "Yours to pick",
                f"Roll {leg.number}, at {leg.square}",
                key=str(leg.number),
            ):
                label = "Change" if leg.event else "Pick"
                name = f"{label} the coincidence on roll {leg.number}"
                ui.dialog(
                    label,
                    partial(_pick_event, ui, trip, leg),
                    name=name,
                    title=f"A coincidence at {leg.square}",
                )
                if not battle:
                    url = WORKBOOKS["space_combat"].url(
                        tab="Fight", coincidence=f"{trip.id}/{leg.number}"
                    )
                    ui.link("Open a fight", url)


def _change_pilots(ui: Page, trip: Trip) -> None:
    pilots = pick_pilots(ui, trip.pilots)

    def save(action: Action) -> None:
        action.save(replace(trip, pilots=pilots))
        action.report(f"{trip.name}: now flown by {', '.join(pilot.name for pilot in pilots)}")

    ui.action("Save", save, look="primary")


def _log(ui: Page, trip: Trip) -> None:
    def delete(action: Action) -> None:
        action.delete(trip)
        action.report(f"Deleted the trip from {trip.name}")

    with ui.card("Log"):
        if trip.legs:
            rows = [
                (
                    leg.pilot,
                    leg.roll,
                    leg.moved,
                    [str(leg.square), (leg.coincidence and badge("◆", "warn")) or None],
                )
                for leg in reversed(trip.legs[-30:])
            ]
            ui.add(grid(["Pilot", "Roll", "Squares", "Reached"], rows))
        else:
            ui.hint("No rolls yet.")
        with ui.row():
            if trip.status == "flying":
                ui.dialog("Change pilots", lambda: _change_pilots(ui, trip))
            spots = {
                "Squares flown": Spot(("flown",), high=trip.length),
                "Rolls made": Spot(("rolls",)),
            }
            override(ui, trip, spots | {"Coincidences": Spot(("coincidences",))})
            ui.action("Delete this trip", delete, look="danger")
