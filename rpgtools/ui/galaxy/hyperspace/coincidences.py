"""A trip's coincidences: naming each, and taking it to a fight."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import NameCoincidence
from ....games.galaxy.space import Battle, Leg, Trip
from ....games.galaxy.space.hyperspace import RULE
from ....games.galaxy.space.interruptions import battle_of
from ....games.galaxy.space.trip import COINCIDENCES
from ...catalog import WORKBOOKS
from ...kit import Page
from ..shared.pieces import badges

_OUTCOMES = {
    "jumped": ("Jumped clear", "good"),
    "escaped": ("Escaped", "good"),
    "fought": ("Fought", ""),
    "passed": ("Let pass", ""),
    "landed": ("Landed", ""),
    "captured": ("Captured", "bad"),
    "wrecked": ("Wrecked", "bad"),
}


def fight_on(ui: Page, trip: Trip) -> Battle | None:
    """The fight that a trip's ship is in now."""
    battle = battle_of(trip, ui.campaign.all(Battle))
    return battle if battle and not battle.outcome else None


def fight_link(trip: Trip, roll: int, **state: str) -> str:
    """The address that starts a fight for a roll's coincidence, or with 0 for the trip itself."""
    if trip.ship:
        state["ship"] = trip.ship
    return WORKBOOKS["space_combat"].url(tab="Fight", coincidence=f"{trip.id}/{roll}", **state)


def _pick_event(ui: Page, trip: Trip, leg: Leg) -> None:
    with ui.row():
        for event in COINCIDENCES:
            ui.do(event, NameCoincidence(ref(trip), leg.number, event), pressed=event == leg.event)
    with ui.row():
        own = ui.text("Something else", "" if leg.event in COINCIDENCES else leg.event, most=80)
        blank = None if own else "Type what it is."
        ui.do("Save", NameCoincidence(ref(trip), leg.number, own), look="primary", refusal=blank)
    ui.hint("An interdictor or a blockade holds the trip until it is dealt with.")


def coincidences_card(ui: Page, trip: Trip) -> None:
    """A trip's coincidences, the latest first, and any fight that is on."""
    legs = [leg for leg in reversed(trip.legs) if leg.coincidence]
    battle = fight_on(ui, trip)
    if not legs and not battle:
        return
    with ui.card("Coincidences", RULE):
        if battle:
            ui.note(f"A fight is on: {battle.name}.", "warn")
            ui.link("Go to the fight", WORKBOOKS["space_combat"].url(tab="Fight", ship=battle.ship))
        for leg in ui.some(legs, 4):
            outcome, tone = _OUTCOMES.get(leg.outcome, ("", ""))
            marks = badges((leg is trip.holdup, "Holds the ship", "bad"), (outcome, outcome, tone))
            title, where = leg.event or "Yours to pick", f"Roll {leg.number}, at {leg.square}"
            with ui.item([title, marks], where, key=str(leg.number)):
                label = "Change" if leg.event else "Pick"
                ui.dialog(
                    label,
                    partial(_pick_event, ui, trip, leg),
                    name=f"{label} the coincidence on roll {leg.number}",
                    title=f"A coincidence at {leg.square}",
                )
                if not (battle or leg.outcome or trip.ending):
                    ui.link("Open a fight", fight_link(trip, leg.number))
