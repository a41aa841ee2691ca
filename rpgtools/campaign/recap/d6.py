"""Star Wars D6's part of a recap."""

from collections.abc import Iterator, Sequence

from ...core.numbers import counted
from ...games.d6 import Item, Sheet
from .period import Line, Period, moved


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


def upgrades(period: Period) -> Iterator[Line]:
    """A line for each sheet: what rose, how many attempts failed, and its CP."""
    for change in period.edits(Sheet):
        before, after = change.before, change.after
        parts = [
            *_raised(before.items, after.items),
            *moved("Health", before.health, after.health),
            *moved("Initiative", before.initiative, after.initiative),
        ]
        if failed := period.past.count(change.touched, "Failed"):
            parts.append(counted(failed, "failed attempt"))
        parts += moved("CP", before.cp, after.cp)
        if parts:
            yield Line("Upgrades", f"{after.name}: {', '.join(parts)}")
