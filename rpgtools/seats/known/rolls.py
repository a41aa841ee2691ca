"""The journal as the players see it."""

import json
from dataclasses import dataclass, replace

from ...campaign import Entry
from ...campaign.contents import Contents
from ...campaign.errors import Stale
from ...campaign.past import Past
from ...campaign.seats import Seat, TableRules
from ...core.errors import BadInput, Refused
from .happening import Happening
from .publicity import WORDINGS
from .view import KnownRoll

MOST_ROLLS = 20
_FURTHEST_BACK = 1_000  # entries
_MOST_WEIGHED = 200  # of those, ones that might be public


@dataclass(frozen=True)
class PublicRoll:
    """A roll that every player sees, and the ids of the characters whom it concerns."""

    roll: KnownRoll
    characters: tuple[str, ...]

    def seen_from(self, seat: Seat | None) -> KnownRoll:
        """The roll, marked if it is one of this seat's own."""
        if seat and any(id_ in seat.characters for id_ in self.characters):
            return replace(self.roll, own=True)
        return self.roll


def usual_wording(campaign: Contents, entry: Entry) -> KnownRoll | None:
    """What players see of an entry that the GM has neither hidden nor shown. None is nothing."""
    wording = WORDINGS.get(entry.command)
    if not wording or entry.type != "action":
        return None
    try:
        return wording(Happening(campaign, entry))
    except (BadInput, Refused, Stale):  # the journal keeps too little of it to tell what is safe
        return None


def revealed_wording(campaign: Contents, entry: Entry) -> KnownRoll:
    """What players see of an entry that the GM shows them: the usual, or failing that all of it."""
    return usual_wording(campaign, entry) or Happening(campaign, entry).whole()


def _wording(past: Past, entry: Entry) -> PublicRoll | None:
    word = revealed_wording if entry.number in past.annotations.shown else usual_wording
    roll = word(past.campaign, entry)
    return PublicRoll(roll, entry.characters) if roll else None


def _is_withdrawn(past: Past, number: int) -> bool:
    return number in past.annotations.hidden or number in past.void


def _with_reason(past: Past, number: int, public: PublicRoll) -> PublicRoll:
    if number not in past.annotations.shared_reasons:
        return public
    reason = past.annotations.reasons.get(number, "")
    return replace(public, roll=replace(public.roll, reason=reason))


def roll_for(campaign: Contents, seat: Seat | None, entry: Entry) -> KnownRoll | None:
    """One entry as a seat sees it now, or None if it does not."""
    past = Past(campaign)
    if entry.number > past.head or _is_withdrawn(past, entry.number):
        return None
    public = _wording(past, entry)
    return _with_reason(past, entry.number, public).seen_from(seat) if public else None


class Feed:
    """One campaign's latest public rolls. It words each entry once, and remembers the wording."""

    def __init__(self) -> None:
        self._worded: dict[tuple[object, ...], PublicRoll | None] = {}

    def latest(self, campaign: Contents) -> tuple[PublicRoll, ...]:
        """The latest that are public, newest first. One that the GM reveals is new from then."""
        past, numbers = Past(campaign), campaign.one(TableRules).enemy_numbers
        earlier, self._worded = self._worded, {}
        rolls: list[PublicRoll] = []
        for number, mark in _candidates(past):
            key = number, mark, numbers, number in past.annotations.shown
            if key in earlier:
                public = earlier[key]
            else:
                entry = past.entry(number)
                public = _wording(past, entry) if entry else None
            self._worded[key] = public
            if public:
                rolls.append(_with_reason(past, number, public))
            if len(rolls) == MOST_ROLLS:
                break
        return tuple(rolls)


def _candidates(past: Past) -> list[tuple[int, int]]:
    """The number and mark of each recent entry that might be public, in the order to be shown."""
    first, shown = past.head - _FURTHEST_BACK, past.annotations.shown
    lately_shown = [number for number, when in shown.items() if when > first]
    sql = """SELECT number, mark FROM entries WHERE number > ? AND number <= ? AND type = 'action'
        AND command IN (SELECT value FROM json_each(?))
        UNION SELECT number, mark FROM entries WHERE type = 'action'
        AND number IN (SELECT value FROM json_each(?))"""
    rows = past.database.rows(
        sql, first, past.head, json.dumps(list(WORDINGS)), json.dumps(lately_shown)
    )
    standing = [(number, mark) for number, mark in rows if not _is_withdrawn(past, number)]
    standing.sort(key=lambda row: shown.get(row[0], row[0]), reverse=True)
    return standing[:_MOST_WEIGHED]
