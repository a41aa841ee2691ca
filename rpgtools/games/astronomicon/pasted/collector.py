"""Gathers what a paste says into the lists that the campaign already has."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ....core.errors import BadInput, TooLarge
from ....core.numbers import parse_number
from ....core.shown import Shown
from ..lists import FREE_POOL, Attribute, Faction, Listed, Lists, Planet, Skill, Trait
from .words import STARS, join_list, split_list, tidy_name

MOST_POINTS = 999
MOST_NAMES = 10_000
_FIELDS = {
    Attribute: "attributes",
    Skill: "skills",
    Faction: "factions",
    Planet: "planets",
    Trait: "traits",
}


@dataclass(frozen=True)
class Unread:
    """A line that was left out, and why."""

    line: int
    text: str
    why: str

    def __str__(self) -> str:
        return f"Line {self.line}, “{self.text}”: {self.why}"


@dataclass(frozen=True)
class Reading(Shown):
    """What a paste would do. Nothing is ever removed from the lists.

    Attributes:
        lists: The lists with the paste taken in.
        added: The entries that are new.
        changed: The entries that were there, as they now read.
        unread: The lines that were left out.
        remarks: What had to be assumed.
    """

    lists: Lists
    added: tuple[Listed, ...]
    changed: tuple[Listed, ...]
    unread: tuple[Unread, ...]
    remarks: tuple[str, ...]


def points(text: str) -> int:
    """A count of points or levels."""
    number = parse_number(text)
    if not isinstance(number, int) or abs(number) > MOST_POINTS:
        raise BadInput(f"“{text}” is not a whole number of points up to {MOST_POINTS}.")
    return number


def bonus(text: str) -> tuple[str, int] | None:
    """The name and number in `Might +1` or `+1 to Might`."""
    text = " ".join(text.split())[:250]
    if found := re.fullmatch(r"([+−-]?\d{1,3}) (?:to |in )?(.+)", text):
        return found[2], points(found[1])
    found = re.fullmatch(r"(.+?):? ([+−-]?\d{1,3})", text)
    return (found[1], points(found[2])) if found else None


def parse_levels(text: str) -> dict[str, int]:
    """A planet's free levels from `Might +1, Climb +2`."""
    levels = {}
    for part in split_list(text):
        found = bonus(part)
        if not found or found[1] < 0:
            raise BadInput(f"Write a free level like “Might +1”, not “{part[:40]}”.")
        levels[found[0]] = found[1]
    return levels


def levels_text(planet: Planet) -> str:
    """A planet's free levels, as `parse_levels` reads them."""
    return join_list(f"{name} {count:+}" for name, count in planet.levels.items())


class Collector:
    """An entry that is already listed keeps whatever the paste does not state."""

    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._before = {
            (kind, e.name.casefold()): e
            for kind, name in _FIELDS.items()
            for e in getattr(lists, name)
        }
        self._entries: dict[tuple[type, str], Any] = dict(self._before)
        self._stated: dict[tuple[type, str], dict[str, Any]] = {}
        self._planets: dict[str, tuple[int, str]] = {}
        self._line = (0, "")
        self._names = 0
        self._unread: list[Unread] = []
        self.remarks: list[str] = []

    @contextmanager
    def line(self, number: int, text: str) -> Iterator[None]:
        """Report the line if what is inside cannot read it."""
        self._line = (number, text)
        try:
            yield
        except BadInput as error:
            self.leave_out(number, text, str(error))

    def leave_out(self, number: int, text: str, why: str) -> None:
        """Report a line."""
        self._unread.append(Unread(number, " ".join(text[:200].split())[:80], why))

    def known_attribute(self, name: str) -> str:
        """An Attribute's name as it is listed, or nothing."""
        entry = self._entries.get((Attribute, " ".join(name.split()).casefold()))
        return entry.name if entry else ""

    def add(self, sort: type, name: str, /, **stated: Any) -> str:
        """Add an entry or bring it up to date, and give its name as listed."""
        self._names += 1
        if self._names > MOST_NAMES:
            raise TooLarge(f"That is over {MOST_NAMES:,} names, the most that can be read at once.")
        name = tidy_name(name)
        key = (sort, name.casefold())
        rival = {Attribute: Skill, Skill: Attribute}.get(sort)
        if rival and ((rival, key[1]) in self._entries or key[1] == FREE_POOL.casefold()):
            raise BadInput(f"“{name}” already names an Attribute, a Skill or a pool.")
        stated = {field: value for field, value in stated.items() if value not in ("", (), {})}
        earlier = self._stated.get(key, {})
        if any(earlier.get(field, value) != value for field, value in stated.items()):
            raise BadInput(f"“{name}” is given twice, differently. The first is kept.")
        self._stated[key] = earlier | stated
        self._entries[key] = (
            replace(self._entries[key], **stated) if key in self._entries else sort(name, **stated)
        )
        if sort is Planet:
            self._planets[key[1]] = self._line
        return str(self._entries[key].name)

    def add_skill(self, name: str, attribute: str, /, **stated: Any) -> None:
        """Add a Skill, and its Attribute if that is new. A star on the name makes it Special."""
        bare = tidy_name(name.strip().strip(STARS))
        if bare != tidy_name(name):
            stated["special"] = True
        if attribute:
            stated["attribute"] = self.add(Attribute, attribute.strip().removesuffix("."))
        elif (Skill, bare.casefold()) not in self._entries:
            raise BadInput(
                f"Which Attribute is {bare} under? Write it like “Attribute name: {bare}”."
            )
        self.add(Skill, bare, **stated)

    def add_planet(self, name: str, /, levels: str = "", talents: str = "", **stated: Any) -> None:
        """Add a planet. Its `levels` and `talents` are lists in text."""
        given = parse_levels(levels)
        self.add(
            Planet, name, levels=given, talents=tuple(map(tidy_name, split_list(talents))), **stated
        )

    def _settle_levels(self, key: str) -> None:
        planet, levels, strays = self._entries[Planet, key], {}, []
        for name, count in planet.levels.items():
            if rated := self._entries.get((Attribute, name.casefold())) or self._entries.get(
                (Skill, name.casefold())
            ):
                levels[rated.name] = count
            else:
                strays.append(f"{name} {count:+}")
                why = f"“{name}” is not a listed Attribute or Skill, so it is only kept in the planet's note."
                self.leave_out(*self._planets[key], why)
        if strays and not levels and (Planet, key) in self._before:
            levels = self._before[Planet, key].levels
        note = "; ".join(
            filter(None, [planet.note, *(stray for stray in strays if stray not in planet.note)])
        )
        self._entries[Planet, key] = replace(planet, levels=levels, note=note)

    def reading(self) -> Reading:
        """All that has been gathered."""
        for (
            name
        ) in self._planets:  # last, because a planet may come before the Skills that it names
            self._settle_levels(name)
        entries = self._entries
        sorted_out: dict[str, Any] = {
            name: tuple(entry for entry in entries.values() if isinstance(entry, kind))
            for kind, name in _FIELDS.items()
        }
        lists = replace(self._lists, **sorted_out)
        lists.check()
        new = [key for key in entries if key not in self._before]
        if any(key[0] is Skill and "secondary" not in self._stated[key] for key in new):
            self.remarks.append("Skills that are not said to be Secondary are taken as Primary.")
        return Reading(
            lists,
            tuple(entries[key] for key in new),
            tuple(entries[key] for key, old in self._before.items() if entries[key] != old),
            tuple(sorted(self._unread, key=lambda unread: unread.line)),
            tuple(dict.fromkeys(self.remarks)),
        )
