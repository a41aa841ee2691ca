"""An item while its sheet is being read."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..code import MOST_DICE, Code
from ..sheet import Item, Kind
from .words import Dice

_MOST_PIPS = 3 * MOST_DICE + 2
_NO_EXTRAS: Mapping[str, Any] = {}
_CODES = [Code(pips) for pips in range(_MOST_PIPS + 1)]


def _item(name: str, kind: Kind, pips: int, children: tuple[Item, ...] = ()) -> Item:
    """An item with no extras. A frozen class's own constructor takes three times as long."""
    item = object.__new__(Item)
    fields = item.__dict__
    fields["name"], fields["kind"], fields["code"] = name, kind, _CODES[pips]
    fields["children"] = children
    fields["price"], fields["health_cap"], fields["initiative"] = None, 0, 0
    return item


_leaf = lru_cache(maxsize=8192)(_item)


class Node:
    """An item whose dice may be relative, or missing: then it stands at the code above it."""

    __slots__ = ("children", "depth", "dice", "extras", "kind", "name")

    def __init__(self, name: str, kind: Kind, dice: Dice | None = None, depth: int = 0) -> None:
        self.name, self.kind, self.dice, self.depth = name, kind, dice, depth
        self.extras = _NO_EXTRAS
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
            return _leaf(self.name, self.kind, pips)
        children = tuple([child.item(pips) for child in self.children.values()])
        if self.extras:
            return Item(self.name, self.kind, _CODES[pips], children, **self.extras)
        return _item(self.name, self.kind, pips, children)
