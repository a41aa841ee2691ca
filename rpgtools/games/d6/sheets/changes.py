"""All that differs between two sheets of one character."""

from collections import Counter
from dataclasses import dataclass

from ....core.shown import Shown
from ..sheet import KIND_NAMES, Path, Sheet
from .details import extras, fields


@dataclass(frozen=True)
class Difference(Shown):
    """One thing that differs. `before` is empty for what is new, and `after` for what is gone."""

    what: str
    before: str
    after: str

    def __str__(self) -> str:
        if not self.before:
            return f"{self.what}: added ({self.after})"
        if not self.after:
            return f"{self.what}: removed ({self.before})"
        return f"{self.what}: {self.before} → {self.after}"


def _moved(old: Sheet, new: Sheet) -> set[str]:
    """The names of the skills that each sheet has once, under a different attribute."""

    def places(sheet: Sheet) -> dict[str, str]:
        pairs = [
            (skill.name.casefold(), attribute.name.casefold())
            for attribute in sheet.items
            for skill in attribute.children
        ]
        uses = Counter(skill for skill, _ in pairs)
        return {skill: attribute for skill, attribute in pairs if uses[skill] == 1}

    before, after = places(old), places(new)
    return {skill for skill in before if after.get(skill, before[skill]) != before[skill]}


def _facts(sheet: Sheet, moved: set[str]) -> dict[Path, tuple[str, str]]:
    """Each thing that a sheet says, with its label, under a key that another sheet would share."""
    facts: dict[Path, tuple[str, str]] = {}
    for label, value in fields(sheet, str):
        if label == "Maximums":
            for name, code in sheet.maximums.items():
                facts["", label, name.casefold()] = f"Maximum {name}", str(code)
        else:
            trait = value.partition(";")[0] if label == "Trait" else ""
            facts["", label, trait] = label, value
    for path, item in sheet.walk():
        key, parts = tuple(step.casefold() for step in path), [str(item.code)]
        if item.kind == "advanced":
            parts.append(KIND_NAMES[item.kind])
        if len(key) > 1 and key[1] in moved:
            key = ("", *key[1:])
            if len(key) == 2:
                parts.append(f"under {path[0]}")
        name = ": ".join(path[-2:]) if item.kind == "specialization" else item.name
        facts[key] = name, ", ".join([*parts, *extras(item)])
    return facts


def differences(old: Sheet, new: Sheet) -> tuple[Difference, ...]:
    """All that differs between two sheets of one character, in the newer one's order."""
    moved = _moved(old, new)
    before, after = _facts(old, moved), _facts(new, moved)
    found = []
    for key, (what, _) in {**after, **before}.items():
        was, now = (facts[key][1] if key in facts else "" for facts in (before, after))
        if was != now:
            found.append(Difference(what, was, now))
    found += [Difference("Note", "", note) for note in Counter(new.notes) - Counter(old.notes)]
    found += [Difference("Note", note, "") for note in Counter(old.notes) - Counter(new.notes)]
    return tuple(found)
