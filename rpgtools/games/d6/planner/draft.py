"""A quick, good order of upgrades under one attribute.

It is the search's first bound, and its stand-in when the search is too large.
"""

from collections.abc import Mapping
from functools import cache

from ....core.house import House
from ..sheet import Path, Sheet
from ..tree import gained, would_raise
from .branches import scaled
from .pips import next_pip, obstacle, written_in

_Choice = tuple[int, tuple[Path, ...]]


def _running_costs(sheet: Sheet, path: Path, most: int, house: House) -> list[int]:
    """The cost of raising an item by 0, 1, 2... pips while nothing else is raised."""
    costs = [0]
    while len(costs) <= most and not obstacle(sheet, pip := next_pip(sheet, path, house), house):
        costs.append(costs[-1] + scaled(pip))
        sheet = gained(sheet, path, house=house)
    return costs


def deepest_first(sheet: Sheet, gaps: Mapping[Path, int], house: House) -> list[Path]:
    """An order that raises each item before whatever lifts it, while its chance is still high.

    How often each item is raised is chosen as if prices did not affect each other. `gaps` gives the
    pips that each goal lacks. The order is empty if it finds no way.
    """
    paths = list(dict.fromkeys(path[:depth] for path in gaps for depth in range(1, len(path) + 1)))
    whole = written_in(sheet, gaps)
    lifted = {path: set(would_raise(whole, path, house=house)) for path in paths}
    children = {path: [other for other in paths if other[:-1] == path] for path in paths}
    need = {
        path: max((gap for goal, gap in gaps.items() if goal in lifted[path]), default=0)
        for path in paths
    }
    costs = {path: _running_costs(sheet, path, need[path], house) for path in paths}

    @cache
    def best(path: Path, lift: int) -> _Choice | None:
        choices = []
        fewest = max(gaps.get(path, 0) - lift, 0)
        most = min(max(need[path] - lift, 0), len(costs[path]) - 1)
        for count in range(fewest, most + 1):
            below = [
                best(child, lift + count if child in lifted[path] else 0)
                for child in children[path]
            ]
            parts = [part for part in below if part]
            if len(parts) == len(below):
                choices.append((costs[path][count] + sum(cost for cost, _ in parts), count, parts))
        if not choices:
            return None
        cost, count, parts = min(choices, key=lambda choice: choice[0])
        beneath = [step for _, order in parts for step in order]
        return cost, tuple(beneath + [path] * count)

    choice = best(paths[0], 0)
    return list(choice[1]) if choice else []
