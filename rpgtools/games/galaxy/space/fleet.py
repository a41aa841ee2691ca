"""Vessels to start from: stand-ins for each kind, and those that the GM has entered."""

from dataclasses import dataclass, replace
from typing import Self

from ....core.document import Document
from ....reading.text import folded
from .vessels import Kind, Vessel, capital_ship, ground_weapon, small_craft

MOST_REMEMBERED = 20


def usual_vessel(kind: Kind, *, gravity_well: bool = False) -> Vessel:
    """A vessel with stand-in numbers, which give a young party a fair fight."""
    if kind == "small craft":
        skills = {"Accuracy": 20, "Intuition": 2, "Luck": 3, "Piloting": 8}
        return small_craft("Fighter", skills, hull=60, shields=20)
    if kind == "capital ship":
        return capital_ship(
            "Interdictor" if gravity_well else "Cruiser",
            {"Accuracy": 8, "Intuition": 40, "Luck": 3, "Piloting": 0},
            subsystem=80,
            reach=12,
            tractor_beam=60,
            gravity_well=60 if gravity_well else 0,
        )
    return ground_weapon(kind.capitalize(), kind, accuracy=10, hull=150)


def is_usual(vessel: Vessel) -> bool:
    """Whether a vessel is a stand-in just as `usual_vessel` makes it."""
    return replace(vessel, secrecy="shown") == usual_vessel(vessel.kind)


@dataclass(frozen=True)
class RecentVessels(Document, kind="galaxy.recent-vessels"):
    """The vessels that the GM last added or edited, newest first, so that none is typed twice."""

    vessels: tuple[Vessel, ...] = ()

    def remembering(self, vessel: Vessel) -> Self:
        """With an undamaged copy of this one first, in place of any of the same name."""
        whole = {name: pool.refilled() for name, pool in vessel.systems.items()}
        fresh = replace(vessel, systems=whole, fired=(), hits=0, square=None)
        fresh = replace(fresh, secrecy="shown", known_as="")
        others = [one for one in self.vessels if folded(one.name) != folded(vessel.name)]
        return replace(self, vessels=(fresh, *others)[:MOST_REMEMBERED])
