"""How one document depends on another, so that neither is put back without the other.

A document refers to another by holding its id. By default the two are then bound: a fight is only
sound beside the sheets that it last saw. The tables here are the exceptions and additions.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic_core import from_json, to_json

from ..games import astronomicon, d6, ladders, minis
from ..games.d6.planner import Goals
from ..games.d6.wishes import WishList
from ..games.galaxy import space
from ..reading.text import folded
from .requests import Request
from .seats import Seat

_ID = re.compile(r'"(\d{8,}-\d{5,})"')

_NEED_ONLY_EXISTENCE = {
    space.Ship.kind,
    space.Trip.kind,
    Goals.kind,
    WishList.kind,
    Seat.kind,
    Request.kind,
}
"""Kinds that stay sound however the documents that they refer to change."""

_DEFINED_BY = {
    astronomicon.Character.kind: {astronomicon.Lists.kind, astronomicon.Calendar.kind},
    d6.Sheet.kind: {d6.Species.kind},
    ladders.Pool.kind: {ladders.Ladder.kind},
}
"""Kinds that depend on others with no id: by name, or on the campaign's only one."""

_SCARCE = {
    minis.MainCharacter.kind: ("name", "player"),
    space.Battle.kind: ("ship", "trip"),
    Goals.kind: ("sheet",),
    WishList.kind: ("sheet",),
}
"""Fields whose value only so many of a kind may share. For any other kind, that is its name."""


@dataclass(frozen=True)
class Version:
    """A document in one of its states. Its `body` is None where it does not exist."""

    id: str
    kind: str
    body: str | None

    @cached_property
    def _fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = from_json(self.body or "{}")
        return fields

    @cached_property
    def _mentions(self) -> set[str]:
        return set(_ID.findall(self.body or ""))

    @property
    def name(self) -> str:
        """Its name, or blank."""
        return str(self._fields.get("name", ""))

    @cached_property
    def claims(self) -> set[tuple[str, str, str]]:
        """What it takes that another of its kind might want, such as its name."""
        return {
            (self.kind, field, folded(str(self._fields[field])))
            for field in _SCARCE.get(self.kind, ("name",))
            if self._fields.get(field)
        }

    def may_need(self, other: "Version") -> bool:
        """Whether `needs` is worth asking."""
        return other.id in self._mentions or other.kind in _DEFINED_BY.get(self.kind, ())

    def needs(self, other: "Version", earlier: "Version") -> bool:
        """Whether this might be unsound if `earlier` gave way to `other`, of the same document."""
        if other.id in self._mentions:
            return other.body is None or self.kind not in _NEED_ONLY_EXISTENCE
        if self.body and other.kind in _DEFINED_BY.get(self.kind, ()):
            names = [to_json(one.name).decode() for one in (other, earlier) if one.name]
            return other.id == other.kind or any(name in self.body for name in names)
        return False
