"""Finding things on a sheet, and what rises with them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from ...core.errors import BadInput
from ...core.house import DEFAULTS, House
from ...reading.text import folded
from .house import ADVANCED_FOLLOW
from .sheet import Item, Kind, Path, Sheet

Target = str | Path
"""An item: its name, if no other item shares it, or its path.

A path can end in a skill or specialization that the sheet lacks.
"""

_UNLISTED: dict[Kind, Kind] = {
    "attribute": "skill",
    "skill": "specialization",
    "advanced": "specialization",
}


def same(name: str, other: str) -> bool:
    """Whether two names are the same, whatever their letter case and apostrophes."""
    return folded(name) == folded(other)


def path_key(path: Path) -> Path:
    """A path as it is compared with another: equal when each of their names is the `same`."""
    return tuple(map(folded, path))


def named(items: Iterable[Item], name: str) -> Item | None:
    """The item of exactly this name among these, or else the first whose name is the `same`."""
    wanted, alike = folded(name), None
    for item in items:
        if item.name == name:
            return item
        if alike is None and folded(item.name) == wanted:
            alike = item
    return alike


def _path(sheet: Sheet, item: Target) -> Path:
    if not isinstance(item, str):
        return item
    paths = [path for path, found in sheet.walk() if same(found.name, item)]
    if len(paths) > 1:
        places = " or ".join(map(trail, paths))
        raise BadInput(f"“{item}” could be {places}. Give the whole path.")
    return paths[0] if paths else (item,)


def find(sheet: Sheet, item: Target) -> Item | None:
    """The item, if it is on the sheet."""
    found, among = None, sheet.items
    for name in _path(sheet, item):
        if not (found := named(among, name)):
            return None
        among = found.children
    return found


def lineage(sheet: Sheet, item: Target) -> tuple[Item, ...]:
    """The items from the attribute down to this one.

    What the sheet lacks stands at the code of the item above.
    """
    line: list[Item] = []
    for name in _path(sheet, item):
        found = named(line[-1].children if line else sheet.items, name)
        if not found and not (line and line[-1].kind in _UNLISTED and name.strip()):
            raise BadInput(f"There is no “{name}” on {sheet.name}'s sheet.")
        line.append(found or Item(name, _UNLISTED[line[-1].kind], line[-1].code))
    if not line:
        raise BadInput("Name the item.")
    return tuple(line)


def path_of(line: Iterable[Item]) -> Path:
    """The path of a lineage."""
    return tuple([item.name for item in line])


def trail(path: Path) -> str:
    """A path for reading."""
    return " › ".join(path)


def listed(paths: Sequence[Path], most: int = 12) -> str:
    """The names of some items, cut short if there are many."""
    names = ", ".join(path[-1] for path in paths[:most])
    if len(paths) > most:
        return f"{names} and {len(paths) - most:,} more"
    return names


def resolve(sheet: Sheet, item: Target) -> Path:
    """An item's path, spelled as the sheet spells it."""
    return path_of(lineage(sheet, item))


def _follows(item: Item, house: House) -> bool:
    return item.kind != "advanced" or house[ADVANCED_FOLLOW] == "yes"


def _followers(item: Item, path: Path, house: House) -> Iterator[Path]:
    for child in item.children:
        if _follows(child, house):
            yield (*path, child.name)
            yield from _followers(child, (*path, child.name), house)


def would_raise(sheet: Sheet, item: Target, *, house: House = DEFAULTS) -> tuple[Path, ...]:
    """All that a gain would raise: the item first, then what follows it."""
    line = lineage(sheet, item)
    return (path_of(line), *_followers(line[-1], path_of(line), house))


def changed(sheet: Sheet, item: Target, change: Callable[[Item], Item | None]) -> Sheet:
    """The sheet with one item replaced by `change(item)`, or removed if that is None.

    An item that the sheet lacks is first written in.
    """

    def rebuilt(among: tuple[Item, ...], line: tuple[Item, ...]) -> tuple[Item, ...]:
        old, beneath = line[0], line[1:]
        new = replace(old, children=rebuilt(old.children, beneath)) if beneath else change(old)
        at = next((at for at, other in enumerate(among) if other is old), len(among))
        before, after = among[:at], among[at + 1 :]
        return (*before, new, *after) if new else (*before, *after)

    return replace(sheet, items=rebuilt(sheet.items, lineage(sheet, item)))


def shifted(item: Item, pips: int, house: House) -> Item:
    """An item moved by some pips, with all that follows it."""
    children = tuple(
        shifted(child, pips, house) if _follows(child, house) else child for child in item.children
    )
    return replace(item, code=item.code + pips, children=children)


def gained(sheet: Sheet, item: Target, *, house: House = DEFAULTS) -> Sheet:
    """The sheet with this item one pip higher, cascade and all. No CP or session is touched."""
    return changed(sheet, item, lambda found: shifted(found, 1, house))
