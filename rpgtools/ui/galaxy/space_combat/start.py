"""Starting a fight in space: who is aboard, and what they meet."""

from dataclasses import replace
from typing import NamedTuple

from ....commands import Outcome, ref
from ....commands.galaxy import SeatBySkill, StartSpaceFight
from ....core.markup import tag
from ....games.galaxy.space import Battle, Leg, Ship, SpaceFight, Trip, Vessel
from ....games.galaxy.space.escape import MOST_ABOARD
from ....games.galaxy.space.fleet import usual_vessel
from ....games.galaxy.space.seating import stations_line
from ...kit import Page, refusal
from ..shared.people import alive, party
from ..shared.pieces import secrecy_field
from .parts import piloted, ship_ref, show_systems
from .vessel_form import known_vessels

# A link from a trip sets these: the first to the trip's id and the roll's number.
_COINCIDENCE, _BLOCKADE = "coincidence", "blockade"


class Interruption(NamedTuple):
    """The trip that a new fight would interrupt, and the coincidence that it is for, if any."""

    trip: Trip
    leg: Leg | None


def asked_for(ui: Page, fight: SpaceFight) -> Interruption | None:
    """The fight that a link from a trip asks for, unless that is the present one or is settled."""
    id_, _, number = ui.state.get(_COINCIDENCE, "").partition("/")
    trip = ui.campaign.get(Trip, id_)
    if not trip or trip.ending:
        return None
    leg = next((leg for leg in trip.legs if str(leg.number) == number), None)
    if leg:
        begun = bool(leg.outcome) or (fight.battle.trip, fight.battle.leg) == (id_, leg.number)
    else:
        begun = fight.battle.trip == id_ and not fight.battle.leg and fight.battle.blockade
    return None if begun else Interruption(trip, leg)


def _interruption(ui: Page, fight: SpaceFight) -> Interruption | None:
    """The trip that a link came from, or else the one that this ship is on."""
    if asked := asked_for(ui, fight):
        ui.note(f"This interrupts the trip from {asked.trip.name}.")
        return asked
    for trip in reversed(ui.campaign.all(Trip)):
        if trip.unfinished and trip.ship in ("", fight.ship.id):
            during = ui.check(f"During the trip from {trip.name}", True)
            return Interruption(trip, trip.holdup) if during else None
    return None


def _gaps(ui: Page, fight: SpaceFight) -> None:
    """Warn if the party has changed since it was seated. With several ships it may have split."""
    members, aboard = alive(party(ui))[:MOST_ABOARD], {one.character.id for one in fight.crew}
    ashore = [one.name for one in members if one.id not in aboard]
    if not piloted(fight):
        ui.note("No one is at the pilot's station.", "warn")
    elif ashore and len(ui.campaign.all(Ship)) == 1:
        ui.note(f"Not aboard: {', '.join(ashore)}.", "warn")
    else:
        return
    if members:
        ui.do("Seat the whole party", SeatBySkill(ship_ref(fight.ship), whole_party=True))


def _enemies(ui: Page, usual: str | None) -> tuple[Vessel, ...]:
    known = {wording: one for wording, one in known_vessels(ui).items() if not one.friendly}
    enemy = known.get(ui.choice("Against", [*known, "No one yet"], usual))
    if enemy is None:
        return ()
    count = ui.number("How many", 2 if enemy.kind == "small craft" else 1, low=1, high=20)
    return (enemy,) * count


def draw_start(ui: Page, fight: SpaceFight) -> None:
    """The card that starts a fight."""

    def started(outcome: Outcome) -> None:
        for key in (_COINCIDENCE, _BLOCKADE, "part"):
            ui.state.pop(key, None)

    with ui.card("Start a fight", "galaxy.stations", key=f"start {ui.state.get(_COINCIDENCE)}"):
        trip, leg = _interruption(ui, fight) or (None, None)
        ui.add(tag("p", tag("b", fight.ship.name), tag("br"), stations_line(fight.crew)))
        _gaps(ui, fight)
        if not fight.battle.id:
            show_systems(ui, fight.ship.systems)
        interdictor = bool(leg and leg.interdicts)
        usual_name = "Blockade" if ui.state.get(_BLOCKADE) else Battle.name
        with ui.row():
            name = ui.text("Call it", leg.title if leg else usual_name, required=True)
            enemies = _enemies(ui, "Capital ship" if interdictor else None)
            secrecy = secrecy_field(ui) if enemies else "shown"
        with ui.box("div.checks"):
            barred = bool(leg and leg.blockades)
            blockade = ui.check("A blockade bars the landing", barred, key=_BLOCKADE)
            interdicted = ui.check("An interdictor stops jumps", interdictor)
        if interdicted and usual_vessel("capital ship") in enemies:
            enemies = (usual_vessel("capital ship", gravity_well=True),) * len(enemies)
        start = StartSpaceFight(
            tuple(replace(enemy, secrecy=secrecy) for enemy in enemies),
            name,
            ship=ship_ref(fight.ship),
            trip=ref(trip) if trip else None,
            roll=leg.number if leg else 0,
            blockade=blockade,
            interdicted=interdicted,
        )
        wrecked = refusal(fight.ship.check_spaceworthy)
        with ui.row():
            mapped = replace(start, on_map=True)
            ui.do(
                "Start on a map", mapped, look="primary", refusal=wrecked, clear=True, then=started
            )
            if not wrecked:
                ui.do("Start the fight", start, clear=True, then=started)
        ui.hint(
            "On a map you move the ships, and without one you keep their distances. "
            "Change the enemy's numbers, or add more, under Enemies. "
            "Those that you enter are offered here again."
        )
