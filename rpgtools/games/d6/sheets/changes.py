"""A newer sheet of a known character: what it changes, and the sheet that results."""

from collections import Counter
from dataclasses import dataclass, replace

from ....core.shown import Shown
from ..sheet import KIND_NAMES, Item, Path, Sheet
from .details import extras, fields
from .reading import Found, species_key


@dataclass(frozen=True)
class Difference(Shown):
    """One thing that differs between two sheets. `before` is empty for what is new, and `after` for what is gone."""

    what: str
    before: str
    after: str

    def __str__(self) -> str:
        if self.before and self.after:
            return f"{self.what}: {self.before} → {self.after}"
        return f"{self.what}: {'added' if self.after else 'removed'} ({self.after or self.before})"


def _merged(old: tuple[Item, ...], new: tuple[Item, ...], keep_missing: bool) -> tuple[Item, ...]:
    known = {item.name.casefold(): item for item in old}
    merged = []
    for item in new:
        if was := known.pop(item.name.casefold(), None):
            numbers = item if extras(item) or item.kind != was.kind else was
            children = _merged(was.children, item.children, keep_missing)
            item = replace(numbers, name=was.name, code=item.code, children=children)
        merged.append(item)
    return (*merged, *(known.values() if keep_missing else ()))


def updated(old: Sheet, found: Found, *, keep_missing: bool = False) -> Sheet:
    """A known character, brought up to date from a newer sheet.

    What the newer sheet does not state stays: CP, species, traits, the GM's prices, the session and its locks.
    Items that it lacks are removed, and its notes, if it has any, replace the old ones; `keep_missing` keeps both.
    """
    new = found.sheet
    stated = {field: getattr(new, field) for field in found.stated - {"name"}}
    if "species" in stated and (
        species_key(new.species) != species_key(old.species) or not old.maximums
    ):
        stated["maximums"] = new.maximums
    notes = (
        tuple(dict.fromkeys((*old.notes, *new.notes))) if keep_missing else new.notes or old.notes
    )
    return replace(old, **stated, items=_merged(old.items, new.items, keep_missing), notes=notes)


def _facts(sheet: Sheet) -> dict[Path, tuple[str, str]]:
    facts: dict[Path, tuple[str, str]] = {}
    for label, value in fields(sheet, str):
        facts["", label, value.partition(";")[0] if label == "Trait" else ""] = label, value
    for path, item in sheet.walk():
        more = [KIND_NAMES[item.kind]] * (item.kind == "advanced") + extras(item)
        name = ": ".join(path[-2:]) if item.kind == "specialization" else item.name
        facts[tuple(step.casefold() for step in path)] = name, ", ".join([str(item.code), *more])
    return facts


def differences(old: Sheet, new: Sheet) -> tuple[Difference, ...]:
    """All that differs between two sheets of one character, in the newer one's order."""
    before, after = _facts(old), _facts(new)
    found = []
    for key, (what, _) in {**after, **before}.items():
        was, now = (facts[key][1] if key in facts else "" for facts in (before, after))
        if was != now:
            found.append(Difference(what, was, now))
    found += [Difference("Note", "", note) for note in Counter(new.notes) - Counter(old.notes)]
    found += [Difference("Note", note, "") for note in Counter(old.notes) - Counter(new.notes)]
    return tuple(found)
