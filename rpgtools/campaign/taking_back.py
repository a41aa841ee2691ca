"""Taking back one action from the middle of the journal, and what stands in the way of that."""

from dataclasses import dataclass

from ..core.errors import BadInput, Refused
from .history import States
from .journal import Entry
from .links import Version
from .nights import Annotations, Night
from .past import Past

_MOST_NAMED = 3


@dataclass(frozen=True)
class Obstacle:
    """A later entry that builds on an action. `why` finishes a sentence that begins with it."""

    entry: Entry
    why: str

    def __str__(self) -> str:
        return f"“{self.entry.summary}” {self.why}"


def states_before(past: Past, number: int) -> States:
    """The documents that an entry changed, as it found them."""
    history = past.journal.history
    with past.database.transaction(write=False):
        return {
            id_: (change.kind, history.at(change.kind, id_, number - 1))
            for id_, change in history.changes(number).items()
        }


def _changed_since(past: Past, number: int) -> dict[str, tuple[Version, int]]:
    """Each document that is not as an entry left it: as it is now, and who last changed it."""
    taken_back = past.annotations.taken_back
    # To take back something older than this entry changes what this entry found.
    void = past.void - {by for target, by in taken_back.items() if target < number}
    return {
        id_: (Version(id_, kind, body), entry)
        for id_, kind, body, entry in past.changed_since(number, void)
        if kind not in (Annotations.kind, Night.kind)
    }


def _why(past: Past, restored: Version, present: Version, later: Version, number: int) -> str:
    """Why a document cannot go back, given another that has changed since. Blank if it can."""
    name = present.name or restored.name or "the same record"
    if later.id == restored.id:
        return f"has changed {name} since"
    if later.needs(restored, present):
        return f"came later, and relies on {name}"
    if restored.kind == later.kind and (restored.claims - present.claims) & later.claims:
        return f"has taken the name or the place of {name}"
    if restored.may_need(later):
        then = Version(later.id, later.kind, past.journal.history.at(later.kind, later.id, number))
        if restored.needs(later, then):
            return f"has changed {later.name or then.name or 'something that it relies on'} since"
    return ""


def obstacles(past: Past, number: int) -> list[Obstacle]:
    """The latest few entries that keep an action from being taken back, newest first."""
    reasons: dict[int, str] = {}
    with past.database.transaction(write=False):
        since = _changed_since(past, number)
        for id_, (kind, body) in states_before(past, number).items():
            restored = Version(id_, kind, body)
            present = Version(id_, kind, past.journal.history.present(id_))
            for later, entry in [since[id_]] if id_ in since else since.values():
                if why := _why(past, restored, present, later, number):
                    reasons.setdefault(entry, why)
    latest = sorted(reasons, reverse=True)[:_MOST_NAMED]
    return [Obstacle(found, reasons[one]) for one in latest if (found := past.entry(one))]


def check_is_play(past: Past, entry: Entry) -> None:
    """Refuse an entry that could not be taken back even if nothing had come after it."""
    if entry.type != "action" or entry.number in past.annotations.taken_back.values():
        raise Refused("Only something done in play can be taken back.")
    if entry.number in past.void:
        raise Refused("That has been undone or taken back already.")
    kinds = {change.kind for change in past.journal.history.changes(entry.number).values()}
    if entry.command in ("RevealEntry", "HideEntry"):
        raise Refused("Showing or hiding is not taken back. Hide or show the entry instead.")
    if kinds & {Night.kind, Annotations.kind} and not entry.rolls:  # a secret roll marks itself
        raise Refused("A game night or a reason is not taken back. Edit it instead.")


def check_take_back(past: Past, number: int) -> Entry:
    """The action with this number, if it can be taken back by itself.

    Raises:
        BadInput: There is no such entry.
        Refused: It cannot be. The message names what came later and builds on it.
    """
    entry = past.entry(number)
    if not entry:
        raise BadInput(f"The journal has no entry {number}.")
    check_is_play(past, entry)
    if found := obstacles(past, number):
        named = "; ".join(map(str, found))
        raise Refused(f"That cannot be taken back by itself: {named}.")
    return entry
