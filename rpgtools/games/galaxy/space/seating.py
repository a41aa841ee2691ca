"""Who takes which station aboard the party's ship."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.errors import TooLarge
from ..character import Character
from .crew import CrewMember, Station
from .escape import MOST_ABOARD
from .ship import Post, Ship


def _merit(character: Character, station: Station) -> int:
    """How well someone suits a station. Anyone can fly, but the others need some skill."""
    if station == "pilot":
        return character.skill("Piloting") + 1
    if station == "gunner":
        return character.skill("Accuracy")
    if character.droid:
        return 2 * character.skill("Tech")
    return character.skill("Engineering")


def suggest_posts(characters: Sequence[Character]) -> tuple[Post, ...]:
    """Seat saved characters by their skills: a pilot, a gunner, an engineer, and the rest ride."""
    free = [character for character in characters if not character.dead][:MOST_ABOARD]
    posts: list[Post] = []
    stations: tuple[Station, ...] = ("pilot", "gunner", "engineer")
    for station in stations:
        best = max(free, key=lambda one: _merit(one, station), default=None)
        if best and _merit(best, station) > 0:
            posts.append(Post(best.id, station))
            free = [one for one in free if one is not best]
    return (*posts, *(Post(one.id, "passenger") for one in free))


def stand_in_ship(party: Sequence[Character]) -> Ship:
    """A first ship, with invented numbers and the party at the stations that suit them."""
    return Ship("The party's ship", posts=suggest_posts(party))


def unseat(ship: Ship, character: str) -> Ship:
    """The ship without someone, by the id of their sheet."""
    return replace(ship, posts=tuple(post for post in ship.posts if post.character != character))


def seat(ship: Ship, post: Post, *, copilot: bool = False) -> Ship:
    """The ship with someone at a station. A pilot takes the controls, unless a `copilot`."""
    others = unseat(ship, post.character).posts
    if len(others) >= MOST_ABOARD:
        raise TooLarge(f"At most {MOST_ABOARD} characters can be aboard.")
    if post.station == "pilot" and not copilot:
        return replace(ship, posts=(post, *others))
    return replace(ship, posts=(*others, post))


def stations_line(crew: Sequence[CrewMember]) -> str:
    """Who is where, in a line."""
    return " · ".join(f"{member.name}, {member.station}" for member in crew) or "No one is aboard."
