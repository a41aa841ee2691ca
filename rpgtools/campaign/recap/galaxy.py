"""The Galaxy RPG's part of a recap, fights aside."""

from collections.abc import Iterator

from ...core.numbers import counted, show, signed
from ...games.galaxy.character import Character
from ...games.galaxy.karma import karma_tier
from ...games.galaxy.space import Trip
from .period import Line, Period, listed


def _journey(trip: Trip, *, deleted: bool) -> str:
    if trip.status == "arrived":
        return f"Reached {trip.destination}, from {trip.origin}"
    if deleted and trip.unfinished:
        return f"{trip.name}: given up at {trip.position}"
    how = {
        "flying": f"on the way, with {counted(trip.left, 'square')} to go",
        "stranded": f"out of coaxium at {trip.position}",
        "limped": f"ran out of coaxium, and limped to {trip.position}",
        "lost": "lost in space",
    }
    return f"{trip.name}: {how.get(trip.status, f'{trip.status} at {trip.position}')}"


def journeys(period: Period) -> Iterator[Line]:
    """The worlds reached, and the trips that fell short."""
    for change in period.changes(Trip):
        over_before = change.touched.existed and not change.before.unfinished
        only_tidied = over_before and change.before.status == change.after.status
        never_flown = change.deleted and not change.after.flown
        if not only_tidied and not never_flown:
            yield Line("Journeys", _journey(change.after, deleted=change.deleted))


def contests(period: Period) -> Iterator[Line]:
    """Social contests and sabacc, which leave little mark on any sheet."""
    for entry in period.entries(workbook="contests", only_actions=True):
        if entry.rolls:
            yield Line("Contests", f"{entry.summary} — {entry.headline}")


def _karma(before: Character, after: Character) -> str:
    side = "light" if after.karma > before.karma else "dark"
    change = signed(after.karma - before.karma)
    text = f"{after.name} moved toward the {side}: {change}, to {show(after.karma)}"
    tier = karma_tier(after.karma)
    if tier != karma_tier(before.karma):
        text += f" (now {tier.name})"
    return text


def characters(period: Period) -> Iterator[Line]:
    """Karma, levels, XP and deaths."""
    pairs = [(change.before, change.after) for change in period.edits(Character)]
    earned = []
    for before, after in pairs:
        if after.karma != before.karma:
            yield Line("Karma", _karma(before, after))
    for before, after in pairs:
        if after.level > before.level:
            yield Line("Levels and XP", f"{after.name} reached level {show(after.level)}")
        elif after.level == before.level and after.xp > before.xp:
            earned.append(f"{after.name} {show(after.xp - before.xp)}")
    if earned:
        yield Line("Levels and XP", f"XP earned: {listed(earned)}")
    for before, after in pairs:
        if after.dead and not before.dead:
            fate = "became one with the Force" if after.ghost else "died"
            yield Line("The fallen", f"{after.name} {fate}")
