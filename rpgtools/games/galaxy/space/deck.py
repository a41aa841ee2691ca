"""A ship's deck plan, where the square that someone stands on sets their station."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ....core.errors import BadInput, Refused
from .. import maps
from ..maps import Door, Map, Square, Wall
from ..maps.grid import square_name
from .crew import Station
from .seating import seat
from .ship import Post, Ship

RULE = "galaxy.deck-plan"


def _walls(*chains: Sequence[tuple[float, float]]) -> tuple[Wall, ...]:
    return tuple(Wall(*start, *end) for chain in chains for start, end in pairwise(chain))


def plain_deck_plan(name: str) -> Map:
    """An invented light freighter: a cockpit, two gun bays, a hold and an engine room."""
    port_side = [(1, 2), (5, 2), (5, 1), (8, 1), (8, 2), (10, 2), (10, 3), (13, 3), (14.5, 4.5)]
    starboard_side = [(14.5, 4.5), (13, 6), (10, 6), (10, 7), (9, 7)]
    stern = [(8, 7), (8, 8), (5, 8), (5, 7), (1, 7), (1, 2)]
    bulkheads = [(4, 2), (4, 4)], [(4, 5), (4, 7)], [(10, 3), (10, 4)], [(10, 5), (10, 6)]
    return Map(
        name,
        15,
        9,
        walls=_walls(port_side, starboard_side, stern, *bulkheads),
        doors=(Door(4, 4, 4, 5, open=True), Door(10, 4, 10, 5, open=True), Door(8, 7, 9, 7)),
        cover=((4, 2), (4, 6), (9, 2)),
        stations=(
            maps.Station((12, 3), "pilot"),
            maps.Station((12, 5), "pilot"),
            maps.Station((6, 1), "gunner"),
            maps.Station((6, 7), "gunner"),
            maps.Station((1, 3), "engineer"),
            maps.Station((1, 5), "engineer"),
        ),
    )


def check_deck_plan(plan: Map) -> None:
    """Refuse a map from which no one could fly the ship."""
    if all(station.name != "pilot" for station in plan.stations):
        raise Refused(f"{plan.name} needs a pilot's station to be a deck plan.", RULE)


def _floor(plan: Map) -> list[Square]:
    """The squares that are no station, on the stations' side of the walls, the central first."""
    centre = plan.width // 2, plan.height // 2
    start = plan.stations[0].square if plan.stations else centre
    inside = maps.reach(plan, start, plan.width * plan.height)
    free = [one for one in inside if plan.station_at(one) == "passenger" and one not in plan.cover]
    return sorted(free, key=lambda one: (abs(one[0] - centre[0]) + abs(one[1] - centre[1]), one))


def squares_for(plan: Map, station: Station) -> list[Square]:
    """Where on a plan someone can hold a station."""
    if station == "passenger":
        return _floor(plan)
    return [one.square for one in plan.stations if one.name == station]


def on_deck(ship: Ship, plan: Map | None) -> Ship:
    """A ship whose crew hold the stations that they stand on.

    Anyone with no square is given one that keeps their station, as far as the plan has it.
    """
    if plan is None:
        return ship
    taken = [post.square for post in ship.posts]
    posts = []
    for post in ship.posts:
        square = post.square
        if square is None or not plan.holds(square):
            suitable = squares_for(plan, post.station) or _floor(plan) or plan.area.squares
            square = min(suitable, key=taken.count)
            taken.append(square)
        posts.append(replace(post, square=square, station=plan.station_at(square)))
    return replace(ship, posts=tuple(posts))


def with_deck_plan(ship: Ship, plan: Map | None) -> Ship:
    """A ship with another saved deck plan, or none. Everyone keeps their station if they can."""
    if plan:
        check_deck_plan(plan)
    posts = tuple(replace(post, square=None) for post in ship.posts)
    return on_deck(replace(ship, posts=posts, deck_plan=plan.id if plan else ""), plan)


def stand_on(ship: Ship, plan: Map, character: str, square: Square) -> Ship:
    """A ship with someone, by id, on a square. Coming to the controls second makes a copilot."""
    if not plan.holds(square):
        raise BadInput(f"{plan.name} has no {square_name(square)}.")
    old = next((post for post in ship.posts if post.character == character), None)
    post = Post(character, plan.station_at(square), old.skill if old else None, square)
    if old and old.station == post.station:
        return replace(ship, posts=tuple(post if one is old else one for one in ship.posts))
    return seat(ship, post, copilot=True)
