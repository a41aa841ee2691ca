"""What a set list does to the figures that a collection already has."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from ....reading.text import folded
from ..figure import NUMBERS, TRAITS, Figure

_OPTIONAL = {
    "force": "Force points",
    **TRAITS,
    "counts_as": "Counts as",
    "abilities": "Special abilities",
    "force_powers": "Force powers",
    "commander_effect": "Commander Effect",
    "faction": "Faction",
}


def _updated(old: Figure, new: Figure, cleared: Collection[str]) -> Figure:
    if "unique" in cleared:
        cleared = {*cleared, "counts_as"}
    stated = [field for field in _OPTIONAL if getattr(new, field) or field in cleared]
    return replace(old, **{field: getattr(new, field) for field in (*NUMBERS, *stated)})


def sort_out(
    figures: Iterable[Figure],
    collection: Iterable[Figure],
    *,
    cleared: Mapping[str, Collection[str]] | None = None,
) -> tuple[list[Figure], list[Figure]]:
    """The figures that are new to a collection, and its own figures that they would change.

    A saved figure keeps its id, and whatever the new one of its name leaves blank. To blank a
    field, name it in `cleared`, as `SetList.cleared` does where a row says “no” or “none”.

    >>> seer = Figure("Seer", 22, 60, 17, 7, 20, unique=True, force=3)
    >>> new, [changed] = sort_out([Figure("Seer", 20, 60, 17, 7, 20)], [seer])
    >>> print(changed)
    Seer (cost 20): Hit Points 60, Defense 17, Attack +7, Damage 20, Unique, Force 3
    """
    known = {folded(figure.name): figure for figure in collection}
    cleared = cleared or {}
    new, changed = [], []
    for figure in figures:
        old = known.get(folded(figure.name))
        if old is None:
            new.append(figure)
        elif (updated := _updated(old, figure, cleared.get(figure.name, ()))) != old:
            changed.append(updated)
    return new, changed


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) or "none"


def changes(old: Figure, new: Figure) -> list[tuple[str, str, str]]:
    """Each part of a card that differs: its label, what it said, and what it says now."""
    return [
        (label, _worded(getattr(old, field)), _worded(getattr(new, field)))
        for field, label in (NUMBERS | _OPTIONAL).items()
        if getattr(old, field) != getattr(new, field)
    ]
