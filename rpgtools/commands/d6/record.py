"""A character's record, drawn from the journal."""

import re
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from ...campaign import Entry
from ...campaign.contents import Contents
from ...campaign.past import Past
from ...campaign.versions import versions
from ...games.d6 import Sheet
from ...games.d6.record import Cause, Event, Occasion, Record, events_of, record_from

_CAUSES: dict[str, Cause] = {
    "d6.AwardCP": "award",
    "d6.PayOut": "stipend",
    "d6.ImportSheets": "import",
    "Override": "override",
}
# Entries of format 1 name no command, so their wording must tell.
_OLD_WORDING: dict[Cause, str] = {
    "override": r".*?: CP changed from ",
    "award": r"(Awarded|Took) [^A-Za-z]+ CP ",
    "stipend": r"Paid \d+ CP of ",
    "import": r"(Imported|Updated) ",
}


def _cause(entry: Entry) -> Cause:
    if entry.command:
        return _CAUSES.get(entry.command, "other")
    for cause, wording in _OLD_WORDING.items():
        if re.match(wording, entry.summary):
            return cause
    return "other"


@dataclass
class _Read:
    """A sheet's events as far as the entry `last`, which left it as `sheet`."""

    last: Entry | None = None
    sheet: Sheet | None = None
    events: list[Event] = field(default_factory=list)


# The journal only grows, so what has been read of it need not be read again.
_READ: WeakKeyDictionary[Contents, dict[str, _Read]] = WeakKeyDictionary()


def _events(past: Past, id_: str) -> list[Event]:
    """All that was ever done to a sheet, whether or not it still stands."""
    known = _READ.setdefault(past.campaign, {})
    read = known.get(id_)
    if not (read and read.last and past.entry(read.last.number) == read.last):
        read = known[id_] = _Read()  # never read, or a backup has taken the file's place
    for number, sheet in versions(past, Sheet, id_, after=read.last.number if read.last else 0):
        entry = past.entry(number)
        if entry and sheet:
            occasion = Occasion(
                number, entry.time, entry.summary, _cause(entry), entry.rolls, entry.dice
            )
            read.events += events_of(occasion, read.sheet, sheet)
        read.last, read.sheet = entry, sheet
    return read.events


def record_of(campaign: Contents, sheet: Sheet) -> Record:
    """Every upgrade session of a character, and a ledger that adds up to their CP.

    Whatever has been undone or taken back is left out.

    >>> from rpgtools.campaign import Campaign, add_samples
    >>> from rpgtools.commands import d6, ref, run
    >>> add_samples(campaign := Campaign(), "d6")
    >>> tace = campaign.named(Sheet, "Tace Morrow")
    >>> _ = run(campaign, d6.AwardCP((ref(tace),), 3))
    >>> [(line.cause, int(line.balance)) for line in record_of(campaign, tace).ledger]
    [('opening', 20), ('award', 23)]
    """
    past = Past(campaign)
    events = _events(past, sheet.id)
    return record_from([event for event in events if event.occasion.entry not in past.void])
