"""A recap that writes itself, as plain text.

It compares each document before and after the evening, and needs no record of commands, so a
campaign of any age has one. Whatever was undone or taken back is left out.
"""

from collections import defaultdict
from collections.abc import Iterator

from ...core.document import CHARACTER_KINDS, KINDS
from ..contents import Contents
from ..evenings import Evening, evening_of, evenings
from ..glance import names
from ..nights import Night
from ..past import Past
from . import d6, fights, galaxy, other_games, players
from .period import Line, Period, listed

BULLET = "• "

_WRITERS = (
    galaxy.journeys,
    fights.fights,
    galaxy.contests,
    galaxy.characters,
    d6.upgrades,
    other_games.minis_lines,
    other_games.ladders_lines,
    other_games.astronomicon_lines,
)


def _notes(period: Period) -> Iterator[Line]:
    past = period.past
    notes = {entry.number: entry.summary for entry in period.entries(command="AddNote")}
    reasons = past.annotations.reasons
    explained = sorted(one for one in reasons if period.first <= one <= period.last)
    for number in period.at_most([one for one in explained if one not in past.void]):
        if entry := past.entry(number):
            result = " — ".join(filter(None, [entry.summary, entry.headline]))
            notes[number] = f"{reasons[number]} ({result})"
    for number in sorted(notes):
        yield Line("What happened", " ".join(notes[number].split()))


def _new_faces(period: Period) -> Iterator[Line]:
    made = [
        one.id
        for kind in sorted(CHARACTER_KINDS)
        for one in period.past.touched(KINDS[kind], period.first, period.last)
        if not one.existed
    ]
    still_here = names(period.past.campaign) if made else {}
    if found := [still_here[id_] for id_ in sorted(made) if id_ in still_here]:
        yield Line("New faces", listed(found))


def written_recap(past: Past, evening: Evening) -> str:
    """The night's notes, then a heading and a list for each topic. Blank if nothing happened."""
    period = Period(past, evening.first, evening.last)
    topics: dict[str, list[str]] = defaultdict(list)
    for writer in (_notes, *_WRITERS, _new_faces, players.from_their_seats):
        for line in writer(period):
            topics[line.topic].append(line.text)
    blocks = [evening.night.notes] if evening.night and evening.night.notes else []
    for topic, lines in topics.items():
        blocks.append("\n".join([topic, *(BULLET + line for line in lines)]))
    if period.cut_short:
        blocks.append("More happened than a recap can hold. The journal has it all.")
    return "\n\n".join(blocks)


def recap(past: Past, evening: Evening) -> str:
    """An evening's recap: as the GM has edited it, or else as it writes itself."""
    if evening.night and evening.night.recap:
        return evening.night.recap
    return written_recap(past, evening)


def recap_of(campaign: Contents, night: Night | None = None) -> str:
    """A game night's recap, as plain text.

    Args:
        campaign: The campaign.
        night: By default the latest, or the latest day of play if that had no game night.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import AddNote, run
        >>> noted = run(campaign := Campaign(), AddNote("The vault was empty."))
        >>> print(recap_of(campaign))
        What happened
        • The vault was empty.
    """
    past = Past(campaign)
    evening = evening_of(past, night) if night else next(evenings(past), None)
    return recap(past, evening) if evening else ""
