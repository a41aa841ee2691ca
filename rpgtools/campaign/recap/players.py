"""The players' part of a recap: who did what from a seat, and with how many typed rolls."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...core.numbers import counted
from .period import Line, Period, listed

_DEEDS = {
    "attack": ("galaxy.MakeAttack", "galaxy.FireGuns"),
    "move": ("galaxy.RollMove", "galaxy.MoveShip"),
    "repair": ("galaxy.RepairShip",),
    "upgrade attempt": ("d6.RollUpgrade", "d6.RollVital"),
    "purchase": ("galaxy.PlacePoints", "galaxy.AddProficiency"),
    "new character": ("BringD6Sheet", "BringGalaxySheet", "BringHero"),
}
_NOUNS = {command: noun for noun, commands in _DEEDS.items() for command in commands}


def from_their_seats(period: Period) -> Iterator[Line]:
    """A line for each player. Whatever else they rolled for counts as a roll."""
    past = period.past
    sql = """SELECT number, actor, command, dice FROM entries
        WHERE number BETWEEN ? AND ? AND actor != ''"""
    deeds: dict[str, Counter[str]] = defaultdict(Counter)
    typed: Counter[str] = Counter()
    for number, actor, command, dice in past.database.rows(sql, period.first, period.last):
        if number not in past.void and (command in _NOUNS or dice):
            deeds[actor][_NOUNS.get(command, "roll")] += 1
            if dice in ("typed", "mixed"):
                typed[actor] += 1
    for actor, counts in deeds.items():
        text = f"{actor}: {listed([counted(count, noun) for noun, count in counts.items()])}"
        if typed[actor]:
            text += f" ({typed[actor]:,} with real dice)"
        yield Line("From their seats", text)
