"""The search for the cheapest order of upgrades under one attribute.

A failure changes nothing, so each pip has a fixed average cost and the best plan is a shortest
path. What one skill or top power costs never depends on another, only on the attribute. So each
such branch is searched alone, once for each level of the attribute, and the levels are then
compared.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from ....core.house import House
from ..sheet import Path, Sheet
from ..traits import priced
from ..tree import changed, lineage, shifted, would_raise
from .budget import Budget
from .pips import Pip, next_pip, obstacle, written_in

SCALE = 2**64
"""Costs are compared as whole numbers of this many parts to a CP."""

# Too small to outweigh any real saving: of equal plans, prefer one that stays on an item.
_SWITCH = 2**10
_QUOTE_WORK = 25

Counts: TypeAlias = tuple[int, ...]
"""How often each item of a branch has been raised by its own upgrade."""

Trail: TypeAlias = "tuple[int, int, Trail] | None"
"""The latest upgrade, as the attribute's level and the item's number, and the trail before it."""

Route: TypeAlias = tuple[int, Trail]


def scaled(pip: Pip) -> int:
    """A pip's average cost, for comparing."""
    return int(pip.mean_cp * SCALE)


class Branch:
    """A skill or top power, and what lies between it and the goals beneath it.

    Items are numbered from the top. `gaps` gives the pips that each goal lacks. `best` is the
    cheapest way found to meet them all. Of sibling goals with none beneath them, a `narrow` search
    raises only the one furthest behind: far quicker, but no proof.
    """

    def __init__(
        self, sheet: Sheet, gaps: Mapping[Path, int], house: House, budget: Budget, narrow: bool
    ) -> None:
        self.paths = sorted({path[:depth] for path in gaps for depth in range(2, len(path) + 1)})
        attribute, top = lineage(sheet, self.paths[0])
        alone = replace(
            attribute, children=tuple(child for child in attribute.children if child is top)
        )
        self._sheet, self._house, self._budget = replace(sheet, items=(alone,)), house, budget
        self._root = self.paths[0][:1]
        self._follows = self.paths[0] in would_raise(
            written_in(self._sheet, gaps), self._root, house=house
        )
        self._items = {path: lineage(sheet, path)[-1] for path in [self._root, *self.paths]}
        self._parents = [
            self.paths.index(path[:-1]) if len(path) > 2 else -1 for path in self.paths
        ]
        self._gaps = [gaps.get(path, -SCALE) for path in self.paths]
        ends = [at for at in range(len(self.paths)) if narrow and at not in self._parents]
        self._rivals = {
            at: [other for other in ends if self._parents[other] == self._parents[at]]
            for at in ends
        }
        self._bearing = [
            [at for at, other in enumerate(self.paths) if self._bears_on(other, path)]
            for path in self.paths
        ]
        self._quote_work = (
            _QUOTE_WORK + 2 * len(list(top.walk())) + sum(len(t.bonuses) for t in sheet.traits)
        )
        self._costs: dict[tuple[object, ...], int | None] = {}
        self._dice: dict[tuple[Path, int], int] = {}
        self.open: dict[Counts, Route] = {(0,) * len(self.paths): (0, None)}
        self.best: Route | None = None

    def _bears_on(self, other: Path, path: Path) -> bool:
        """Whether two items' dice enter each other's price, as a skill and specialization do."""
        above, below = sorted((other, path), key=len)
        return below[:-1] == above and self._items[below].kind == "specialization"

    def _priced_dice(self, path: Path, lift: int) -> int:
        if (path, lift) not in self._dice:
            self._dice[path, lift] = priced(self._sheet, path, self._items[path].code + lift).dice
        return self._dice[path, lift]

    def _quote(self, at: int, level: int, counts: Counts) -> int | None:
        self._budget.spend(self._quote_work)
        sheet = self._sheet
        for path, count in [(self._root, level), *zip(self.paths, counts, strict=True)]:
            if count:
                sheet = changed(sheet, path, partial(shifted, pips=count, house=self._house))
        pip = next_pip(sheet, self.paths[at], self._house)
        return None if obstacle(sheet, pip, self._house) else scaled(pip)

    def _survey(self, level: int, counts: Counts) -> tuple[list[int], list[int], list[bool]]:
        """For each item: its pips gained, the most that its goals lack, and whether it stays put.

        An item stays put once a further pip would make an upgrade at or under it needless, since
        the same plan without that upgrade is cheaper.
        """
        lifts: list[int] = []
        for parent, count in zip(self._parents, counts, strict=True):
            if parent >= 0:
                lifts.append(count + lifts[parent])
            elif self._follows:
                lifts.append(count + level)
            else:
                lifts.append(count)
        needs = [gap - lift for gap, lift in zip(self._gaps, lifts, strict=True)]
        settled = [False] * len(counts)
        for at in reversed(range(len(counts))):
            if counts[at] and needs[at] <= 0:
                settled[at] = True
            if at:
                parent = self._parents[at]
                needs[parent] = max(needs[parent], needs[at])
                settled[parent] |= settled[at]
        return lifts, needs, settled

    def _moves(
        self, level: int, counts: Counts, lifts: list[int], useful: list[int]
    ) -> Iterator[tuple[int, int]]:
        attribute = self._priced_dice(self._root, level)
        for at in useful:
            # Whether a neighbour has been raised matters too, as that is what puts a new
            # specialization on the sheet.
            others = [
                (self._priced_dice(self.paths[other], lifts[other]), counts[other] > 0)
                for other in self._bearing[at]
            ]
            key = (at, lifts[at], attribute, *others)
            if key not in self._costs:
                self._costs[key] = self._quote(at, level, counts)
            if (cost := self._costs[key]) is not None:
                yield at, cost

    def explore(self, level: int, limit: int) -> None:
        """Try all upgrades with the attribute `level` pips up, short of spending `limit`.

        Levels must be explored in order.
        """
        layers: dict[int, dict[Counts, Route]] = defaultdict(dict)
        for counts, route in self.open.items():
            layers[sum(counts)][counts] = route
        self.open = {}
        while layers:
            depth = min(layers)
            for counts, (spent, trail) in layers.pop(depth).items():
                if spent >= limit or (self.best and spent >= self.best[0]):
                    continue
                self._budget.spend(len(counts))
                lifts, needs, settled = self._survey(level, counts)
                if needs[0] <= 0:
                    self.best = spent, trail
                    continue
                if not (settled[0] and self._follows):
                    self.open[counts] = spent, trail
                useful = [at for at, need in enumerate(needs) if need > 0 and not settled[at]]
                if self._rivals:
                    useful = [
                        at
                        for at in useful
                        if at == max(self._rivals.get(at, [at]), key=needs.__getitem__)
                    ]
                for at, cost in self._moves(level, counts, lifts, useful):
                    after = (*counts[:at], counts[at] + 1, *counts[at + 1 :])
                    total = spent + cost + (0 if trail and trail[1] == at else _SWITCH)
                    known = layers[depth + 1].get(after)
                    if not known or total < known[0]:
                        layers[depth + 1][after] = total, (level, at, trail)

    def upgrades(self) -> list[tuple[int, Path]]:
        """The best route's upgrades in order, each with the level of the attribute at the time."""
        found, trail = [], self.best[1] if self.best else None
        while trail:
            level, at, trail = trail
            found.append((level, self.paths[at]))
        return found[::-1]


def cheaper_orders(
    sheet: Sheet,
    gaps: Mapping[Path, int],
    limit: int,
    house: House,
    budget: Budget,
    *,
    narrow: bool,
) -> Iterator[list[Path]]:
    """Ever cheaper ways, all under `limit`, to meet goals that share an attribute.

    The last is the best there is. Raises `Exhausted` if the budget runs out before that is certain.
    """
    root = next(iter(gaps))[:1]
    branches = [
        Branch(
            sheet,
            {path: gap for path, gap in gaps.items() if path[:2] == top},
            house,
            budget,
            narrow,
        )
        for top in dict.fromkeys(path[:2] for path in gaps if path != root)
    ]
    level = spent = 0
    while spent < limit:
        for branch in branches:
            branch.explore(level, limit - spent)
        routes = [branch.best for branch in branches if branch.best]
        total = spent + sum(cost for cost, _ in routes)
        if level >= gaps.get(root, 0) and len(routes) == len(branches) and total < limit:
            limit = total
            upgrades = [upgrade for branch in branches for upgrade in branch.upgrades()]
            upgrades += [(earlier, root) for earlier in range(level)]
            yield [path for _, path in sorted(upgrades, key=lambda upgrade: upgrade[0])]
        budget.spend(_QUOTE_WORK)
        pip = next_pip(sheet, root, house)
        nothing_open = level >= gaps.get(root, 0) and not any(branch.open for branch in branches)
        if nothing_open or obstacle(sheet, pip, house):
            return
        level, spent = level + 1, spent + scaled(pip)
        sheet = changed(sheet, root, lambda item: replace(item, code=item.code + 1, children=()))
