"""What the table screen and a seat both show. Each is sized by the type around it."""

from collections.abc import Sequence

from markupsafe import Markup

from ...core.board.description import COLOURS
from ...core.board.tokens import initials
from ...core.markup import Content, html, tag
from ...core.numbers import counted, show
from ...core.working import dice_html
from ...games.galaxy.combat import Status
from ...games.galaxy.space import Trip
from ...seats.known.combatants import KnownCombatant, KnownFight, KnownHealth
from ...seats.known.view import KnownRoll, KnownTrip
from ..actors import who_acted
from ..atlas.picture import atlas_picture

_OUT: dict[Status, str] = {"knocked out": "knocked out", "down": "down", "safe": "fled"}
_STOPS = {
    "arrived": "Arrived at",
    "stranded": "Out of coaxium at",
    "limped": "Limped to",
    "lost": "Lost in space near",
    "wrecked": "Wrecked at",
    "captured": "Captured at",
    "landed": "Landed at",
    "abandoned": "Stopped at",
}


def _track(left: int, most: int, tone: str) -> Markup:
    share = min(max(left / most, 0), 1) if most > 0 else 0
    return tag(f"div.track.{tone}", tag("i", style=f"width:{share:.0%}"))


def _health_track(health: KnownHealth) -> Markup:
    tone = "good"
    if 4 * health.left <= health.most:
        tone = "bad"
    elif 2 * health.left <= health.most:
        tone = "warn"
    return _track(health.left, health.most, tone)


def standing_of(one: KnownCombatant) -> str:
    """How someone is doing, in words or numbers. Blank if that is not known."""
    if one.status != "standing":
        return _OUT[one.status]
    if not one.health:
        return ""
    return one.health.word or f"{show(one.health.left)} / {show(one.health.most)}"


def _line(one: KnownCombatant) -> Markup:
    standing = one.status == "standing"
    team_colour = COLOURS["blue" if one.team == "party" else "red"]
    colour = team_colour if standing else COLOURS["grey"]
    chip = tag(
        "span.known-chip",
        tag("span", one.label or initials(one.name)),
        style=f"background:{colour}",
        role="img",
        aria_label="Enemy" if one.team == "enemy" else "Party",
    )
    details: list[Content] = [tag("em", mark) for mark in one.marks]
    if standing:
        details += [tag("span", label, " ", value) for label, value in one.figures]
    about = tag(
        "div.known-about",
        tag("div.known-name", tag("b", one.name), " ", tag("span", standing_of(one))),
        _health_track(one.health) if one.health and standing else None,
        tag("div.known-details", ([detail, " "] for detail in details)) if details else None,
    )
    current = "true" if one.current else None
    return tag("li" if standing else "li.out", chip, about, aria_current=current)


def turn_order(order: Sequence[KnownCombatant], most: int | None = None) -> Markup:
    """A line for each, with those who are out of the fight last.

    With more than `most`, it starts from whoever has the turn, and counts the rest.
    """
    active = [one for one in order if one.status in ("standing", "knocked out")]
    out = [one for one in order if one not in active]
    if most is None or len(order) <= most:
        return tag("ol.known-order", map(_line, [*active, *out]))
    first = next((place for place, one in enumerate(active) if one.current), 0)
    shown = [*active[first:], *active[:first], *out][: most - 1]
    rest = tag("li.known-rest", f"and {show(len(order) - len(shown))} more")
    return tag("ol.known-order", map(_line, shown), rest)


def whose_turn(fight: KnownFight) -> str:
    """Whose turn it is. That of anyone unseen is the GM's, and a fight in space has no turns."""
    if fight.ship:
        return fight.ship.name
    return f"{fight.current.name}'s turn" if fight.current else "The GM's turn"


def byline(roll: KnownRoll) -> str:
    """Who rolled and with what dice, without a name that the roll's title begins with."""
    return who_acted("" if roll.title.startswith(roll.actor) else roll.actor, roll.dice)


def roll_words(roll: KnownRoll) -> Markup:
    """A roll's result, what it was for, and who made it how."""
    source = byline(roll)
    return html(
        tag("p.known-headline", roll.headline) if roll.headline else None,
        tag("p.known-title", roll.title, [" ", tag("small", "· ", source)] if source else None),
        tag("p.known-title", tag("em", roll.reason)) if roll.reason else None,
    )


def last_roll(roll: KnownRoll) -> Markup:
    """A roll, large, with its dice."""
    return tag("div.known-roll", tag("div", roll_words(roll), role="status"), dice_html(roll.rolls))


def _progress(trip: Trip) -> str:
    if trip.status != "flying":
        return f"{_STOPS[trip.status]} {trip.position}"
    if trip.holdup:
        return trip.holdup.title
    return f"{counted(trip.left, 'square')} to go"


def trip_line(trip: Trip) -> Markup:
    """Where a trip leads, and how it stands."""
    tone = "bad" if trip.trouble or trip.ending or trip.holdup else "info"
    return tag(
        "div.known-trip",
        tag("div.known-name", tag("b", trip.name), " ", tag("span", _progress(trip))),
        _track(trip.length - trip.left, trip.length, tone),
    )


def trip_atlas(known: KnownTrip) -> Markup:
    """A trip on the atlas."""
    return tag("div.known-atlas", atlas_picture(known.atlas, known.trip))


def trip_card(known: KnownTrip) -> Markup:
    """How a trip stands, over its atlas."""
    return html(trip_line(known.trip), trip_atlas(known))
