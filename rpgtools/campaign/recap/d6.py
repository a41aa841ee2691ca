"""Star Wars D6's part of a recap."""

from collections.abc import Iterator, Sequence

from ...core.numbers import counted
from ...games.d6 import Item, Sheet
from ..versions import versions
from .period import Change, Line, Period, moved


def _raised(before: Sequence[Item], after: Sequence[Item], lift: int = 0) -> Iterator[str]:
    """What is new or has changed, less what only rose by the `lift` of the item above it."""
    known = {item.name: item for item in before}
    for item in after:
        old = known.get(item.name)
        if old is None:
            yield f"learned {item.name} at {item.code}"
            continue
        gain = item.code.total_pips - old.code.total_pips
        if gain not in (0, lift):
            yield f"{item.name} {old.code} → {item.code}"
        yield from _raised(old.children, item.children, gain)


def _failed_attempts(change: Change[Sheet]) -> int:
    """Counted entry by entry, since a sheet keeps the log of only its latest sessions."""
    past, touched = change.past, change.touched
    open_session = change.before.session
    failed, logged = 0, len(open_session.log) if open_session else 0
    for number, sheet in versions(past, Sheet, touched.id, after=touched.first - 1):
        if number > touched.last:
            break
        log = sheet.session.log if sheet and sheet.session else ()
        if number not in past.void:
            failed += sum(attempt.outcome == "failed" for attempt in log[logged:])
        logged = len(log)
    return failed


def upgrades(period: Period) -> Iterator[Line]:
    """A line for each sheet: what rose, how many attempts failed, and its CP."""
    for change in period.edits(Sheet):
        before, after = change.before, change.after
        parts = [
            *_raised(before.items, after.items),
            *moved("Health", before.health, after.health),
            *moved("Initiative", before.initiative, after.initiative),
        ]
        if failed := _failed_attempts(change):
            parts.append(counted(failed, "failed attempt"))
        parts += moved("CP", before.cp, after.cp)
        if parts:
            yield Line("Upgrades", f"{after.name}: {', '.join(parts)}")
