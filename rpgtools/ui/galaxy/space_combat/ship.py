"""The party's ships, and who sits where."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ....campaign import Action
from ....core.numbers import counted
from ....games.galaxy.character import Character
from ....games.galaxy.space import Battle, CrewMember, Post, Ship, suggest_posts
from ....games.galaxy.space.crew import PASSENGER_SKILLS, STATIONS
from ....games.galaxy.space.escape import MOST_ABOARD
from ...kit import Page, check_unused, override
from ..shared.people import alive, everyone, party
from .crew import draw_repairs
from .parts import SHIP, show_systems, system_spots


def ready_ship(ui: Page) -> Ship:
    """A ship that is not saved yet, with the party at the stations that suit them."""
    return Ship("The party's ship", posts=suggest_posts(party(ui)))


def stations_line(crew: Sequence[CrewMember]) -> str:
    """Who is where, in a line."""
    return " · ".join(f"{member.name}, {member.station}" for member in crew) or "No one is aboard."


def _edit(ui: Page, start: Ship, battle: Battle | None, *, new: bool = False) -> None:
    name = ui.text("Name", start.name, required=True)
    with ui.row():
        systems = {
            n: pool.resized(ui.number(n, pool.most, low=int(n == "Hull")))
            for n, pool in start.systems.items()
        }
    refresh = ui.number("Rounds for shields to refill (0: after the fight)", start.shield_refresh)

    def save(action: Action) -> None:
        check_unused(name, [other for other in ui.campaign.all(Ship) if other.id != start.id])
        ui.state[SHIP] = action.save(
            replace(start, name=name, systems=systems, shield_refresh=refresh)
        ).id
        action.report(f"{'Added' if new else 'Changed'} the ship {name}")

    def delete(action: Action) -> None:
        for document in filter(None, (start, battle)):
            action.delete(document)
        action.report(f"Deleted the ship {start.name}")

    with ui.row():
        ui.action("Save", save, look="primary")
        if start.id:
            ui.action("Delete", delete, look="danger")


def _seat(ui: Page, ship: Ship, member: CrewMember, copilot: bool) -> None:
    one = member.character
    others = tuple(
        p for p in ship.posts if p.character != one.id and ui.campaign.get(Character, p.character)
    )

    def seat(posts: tuple[Post, ...], summary: str, action: Action) -> None:
        action.save(replace(ship, posts=posts))
        action.report(f"{one.name} {summary} {ship.name}")

    places = {station.capitalize(): Post(one.id, station) for station in STATIONS[:3]}
    if any(post.station == "pilot" for post in others):
        places["Copilot"] = places["Pilot"]
    places |= {
        f"Passenger with {skill}": Post(one.id, "passenger", skill) for skill in PASSENGER_SKILLS
    }
    for name, post in places.items():
        adds = CrewMember(one, post.station, post.skill).adds
        present = (post.station, adds, name == "Copilot") == (member.station, member.adds, copilot)
        with ui.item(name.partition(" ")[0], f"Adds {adds[0]}", key=name, active=present):
            posts = (post, *others) if name == "Pilot" else (*others, post)
            ui.action(
                "Choose",
                partial(seat, posts, f"takes the {post.station}'s place on"),
                name=name,
                pressed=present,
            )
    ui.hint("A passenger who adds Health makes escape all but certain.")
    ui.action("Leave the ship", partial(seat, others, "leaves"), look="danger")


def _stations(ui: Page, ship: Ship, crew: Sequence[CrewMember]) -> None:
    def board(character: Character, action: Action) -> None:
        action.save(replace(ship, posts=(*ship.posts, Post(character.id, "passenger"))))
        action.report(f"{character.name} boards {ship.name}")

    def suggest(action: Action) -> None:
        seated = action.save(
            replace(ship, posts=suggest_posts([one.character for one in crew] or party(ui)))
        )
        action.report(f"Stations on {ship.name}: {stations_line(seated.crew(everyone(ui)))}")

    with ui.card("Stations", "galaxy.stations"):
        pilots = [member for member in crew if member.station == "pilot"]
        for member in sorted(crew, key=lambda one: STATIONS.index(one.station)):
            station = (
                "Copilot"
                if any(member is other for other in pilots[1:])
                else member.station.capitalize()
            )
            with ui.item(
                member.name, f"{station} · adds {member.adds[0]}", key=member.character.id
            ):
                ui.dialog(
                    "Change",
                    partial(_seat, ui, ship, member, station == "Copilot"),
                    name=f"Change {member.name}'s station",
                )
        if not pilots:
            ui.note("No one is at the pilot's station.", "warn")
        aboard = {member.character.id for member in crew}
        ashore = {one.id: one for one in alive(everyone(ui)) if one.id not in aboard}
        if ashore and len(crew) < MOST_ABOARD:
            with ui.row():
                chosen = ashore[
                    ui.choice("Not aboard", {id_: one.name for id_, one in ashore.items()})
                ]
                ui.action("Bring aboard", partial(board, chosen))
        ui.action("Seat everyone by their skills", suggest, look="quiet")


def draw_ship(ui: Page, ship: Ship, battle: Battle | None) -> None:
    """A ship's numbers, stations and repairs. A ship that is not saved yet is saved by its first change."""
    crew = ship.crew(everyone(ui))
    with ui.columns():
        with ui.box("div.stack"):
            with ui.card(ship.name, "galaxy.protection", key="ship"):
                show_systems(ui, ship.systems)
                timer = (
                    f"every {counted(ship.shield_refresh, 'round')}"
                    if ship.shield_refresh
                    else "after a fight"
                )
                ui.hint(
                    f"Shields refill {timer}.",
                    " These are stand-in numbers: edit them to suit." * (not ship.id),
                )
                with ui.row():
                    ui.dialog("Edit", lambda: _edit(ui, ship, battle), name="Edit the ship")
                    if ship.id:
                        override(ui, ship, system_spots(ship.systems))
                        ui.dialog(
                            "Add a ship", lambda: _edit(ui, Ship(""), None, new=True), look="quiet"
                        )
            if ship.hull.now < ship.hull.most:
                draw_repairs(ui, ship, crew)
        _stations(ui, ship, crew)
