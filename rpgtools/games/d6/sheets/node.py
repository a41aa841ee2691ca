"""An item while its sheet is being read."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..code import MOST_DICE, Code
from ..sheet import Item, Kind
from .words import Dice

_MOST_PIPS = 3 * MOST_DICE + 2
_CODES = [Code(pips) for pips in range(_MOST_PIPS + 1)]


@lru_cache(maxsize=8192)
def _plain_item(name: str, kind: Kind, pips: int) -> Item:
    return Item(name, kind, _CODES[pips])


class Node:
    """An item whose dice may be relative, or missing: then it stands at the code above it."""

    __slots__ = ("children", "depth", "dice", "extras", "kind", "name")

    def __init__(self, name: str, kind: Kind, dice: Dice | None = None, depth: int = 0) -> None:
        self.name, self.kind, self.dice, self.depth = name, kind, dice, depth
        self.extras: Mapping[str, Any] = {}
        self.children: dict[str, Node] = {}

    def item(self, above: int) -> Item:
        """The finished item, under something of this many pips."""
        dice = self.dice
        if dice is None:
            pips = above
        elif dice.sign == "-":
            pips = max(above - dice.pips, 0)
        else:
            pips = above + dice.pips if dice.sign else dice.pips
        if pips > _MOST_PIPS:
            pips = _MOST_PIPS
        if not (self.children or self.extras):
            return _plain_item(self.name, self.kind, pips)
        children = tuple([child.item(pips) for child in self.children.values()])
        return Item(self.name, self.kind, _CODES[pips], children, **self.extras)
