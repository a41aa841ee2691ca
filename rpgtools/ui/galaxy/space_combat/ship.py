"""The party's ships, and who sits where."""

from functools import partial

from ....commands import Command, Delete, Outcome, galaxy, ref
from ....core.numbers import counted
from ....games.galaxy.space import CrewMember, PassengerSkill, Ship, SpaceFight, Station
from ....games.galaxy.space.crew import PASSENGER_SKILLS, STATIONS
from ....games.galaxy.space.escape import MOST_ABOARD
from ....games.galaxy.space.ship import EMPTY
from ...kit import Page, override_number, pick
from ..shared.people import alive, everyone
from .crew import draw_repairs
from .deck import draw_deck
from .parts import SHIP, pick_fight, piloted, ship_ref, show_systems


def ship_panel(ui: Page) -> None:
    """A ship's numbers, stations and repairs. A first ship is saved by its first change."""
    fight = pick_fight(ui)
    if fight is None:
        return
    with ui.columns():
        with ui.box("div.stack"):
            _numbers(ui, fight.ship)
            if fight.ship.hull.now < fight.ship.hull.most:
                draw_repairs(ui, fight)
        _stations(ui, fight)
    draw_deck(ui, fight)


def _numbers(ui: Page, ship: Ship) -> None:
    with ui.card(ship.name, "galaxy.protection", key="ship"):
        show_systems(ui, ship.systems)
        if ship.wrecked:
            ui.note("With no hull, it can neither fly nor fight until it is repaired.", "bad")
        if ship.shield_refresh:
            ui.hint(f"Shields refill every {counted(ship.shield_refresh, 'round')}.")
        else:
            ui.hint("Shields refill after a fight.")
        if not ship.id:
            ui.hint("These are stand-in numbers: edit them to suit.")
        with ui.row():
            ui.dialog("Edit", partial(_edit, ui, ship), name="Edit the ship")
            if ship.id:
                override_number(ui, ship)
                ui.dialog("Add a ship", partial(_edit, ui, Ship("")), look="quiet")


def _edit(ui: Page, ship: Ship) -> None:
    def choose(outcome: Outcome) -> None:
        ui.state[SHIP] = outcome.one(Ship).id

    name = ui.text("Name", ship.name, required=True)
    with ui.row():
        shields = ui.number("Shields", ship.systems.get("Shields", EMPTY).most)
        armor = ui.number("Armor", ship.systems.get("Armor", EMPTY).most)
        hull = ui.number("Hull", ship.hull.most, low=1)
    refresh = ui.number("Rounds for shields to refill (0: after the fight)", ship.shield_refresh)
    save: Command = galaxy.AddShip(name, hull, armor, shields, refresh)
    if ship.id:
        save = galaxy.RefitShip(ref(ship), name, hull, armor, shields, refresh)
    with ui.row():
        ui.do("Save", save, look="primary", then=choose)
        if ship.id:
            ui.do("Delete", Delete(ref(ship)), look="danger", checked=False)


def _title(fight: SpaceFight, member: CrewMember) -> str:
    if member.station == "pilot" and member.character.id != fight.pilot.character.id:
        return "Copilot"
    return member.station.capitalize()


def _seat(ui: Page, fight: SpaceFight, member: CrewMember) -> None:
    one, ship = member.character, ship_ref(fight.ship)
    places: list[tuple[str, Station, PassengerSkill | None]] = [("Pilot", "pilot", None)]
    if any(other.station == "pilot" and other.character.id != one.id for other in fight.crew):
        places.append(("Copilot", "pilot", None))
    places += [("Gunner", "gunner", None), ("Engineer", "engineer", None)]
    places += [("Passenger", "passenger", skill) for skill in PASSENGER_SKILLS]
    for title, station, skill in places:
        name = f"{title} with {skill}" if skill else title
        adds = CrewMember(one, station, skill, member.modifiers).adds
        present = title == _title(fight, member) and adds == member.adds
        with ui.item(title, f"Adds {adds[0]}", key=name, active=present):
            take = galaxy.TakeStation(ref(one), station, skill, title == "Copilot", ship)
            ui.do("Choose", take, name=name, pressed=present)
    ui.hint("A passenger who adds Health makes escape all but certain.")
    ui.do("Leave the ship", galaxy.LeaveShip(ref(one), ship), look="danger")


def _stations(ui: Page, fight: SpaceFight) -> None:
    crew, ship = fight.crew, ship_ref(fight.ship)
    with ui.card("Stations", "galaxy.stations"):
        for member in sorted(crew, key=lambda one: STATIONS.index(one.station)):
            detail = f"{_title(fight, member)} · adds {member.adds[0]}"
            with ui.item(member.name, detail, key=member.character.id):
                name = f"Change {member.name}'s station"
                ui.dialog("Change", partial(_seat, ui, fight, member), name=name)
        if not piloted(fight):
            ui.note("No one is at the pilot's station.", "warn")
        aboard = {member.character.id for member in crew}
        ashore = [one for one in alive(everyone(ui)) if one.id not in aboard]
        if ashore and len(crew) < MOST_ABOARD:
            with ui.row():
                chosen = pick(ui, "Not aboard", ashore)
                ui.do("Bring aboard", galaxy.TakeStation(ref(chosen), ship=ship))
        ui.do("Seat everyone by their skills", galaxy.SeatBySkill(ship), look="quiet")
