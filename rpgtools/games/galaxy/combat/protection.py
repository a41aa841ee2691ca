"""Shields, armor and Health: what damage goes through, in that order."""

from dataclasses import dataclass

from ....core.errors import BadInput
from ....core.numbers import show
from ....core.shown import Shown
from ....core.table import QUIET, Table


@dataclass(frozen=True)
class Pools(Shown):
    """What is left of each layer."""

    shields: int
    armor: int
    health: int

    @property
    def to_defeat(self) -> int:
        """The least damage that gets through shields and armor, and leaves no Health."""
        return self.shields + self.armor + max(self.health, 1)


def absorb(pools: Pools, damage: int, *, name: str = "", table: Table = QUIET) -> Pools:
    """What is left after a hit. `name` says whose pools they are, in the working.

    >>> absorb(Pools(shields=30, armor=50, health=100), 95)
    Pools(shields=0, armor=0, health=85)
    """
    if damage < 0:
        raise BadInput("Damage cannot be below 0.")
    left = []
    for layer, held in (
        ("Shields", pools.shields),
        ("Armor", pools.armor),
        ("Health", pools.health),
    ):
        if taken := min(max(held, 0), damage):
            label = f"{name}: {layer} left" if name else f"{layer} left"
            table.step("galaxy.protection", label, f"{show(held)} − {show(taken)}", held - taken)
        left.append(held - taken)
        damage -= taken
    return Pools(*left)
