"""The order of upgrades that meets a set of goals for the fewest CP on average."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby

from ....core.errors import Refused, TooLarge
from ....core.house import DEFAULTS, House
from ....core.shown import Shown
from ..code import Code
from ..sheet import Path, Sheet
from ..tree import would_raise
from .branches import SCALE, cheaper_orders
from .budget import Budget, Exhausted
from .draft import deepest_first
from .goals import Targets, unmet
from .pips import Pip, between_sessions, pips_to, total_cp, walked, written_in

PLAN_BUDGET = 60_000
MOST_PIPS_IN_ALL = 300
MOST_DEPTH = 20


@dataclass(frozen=True)
class Stage:
    """Pips in a row of one item, which take it from `start` to `end` for `mean_cp` on average."""

    path: Path
    start: Code
    end: Code
    mean_cp: Fraction
    pips: tuple[Pip, ...] = field(repr=False)


def _related(path: Path, other: Path) -> bool:
    return path[: len(other)] == other[: len(path)]


@dataclass(frozen=True)
class Order:
    """Upgrades in order, each tried until it succeeds.

    Attributes:
        sessions: How many sessions it takes if nothing fails and CP never run short.
    """

    pips: tuple[Pip, ...]
    sessions: int

    @cached_property
    def mean_cp(self) -> Fraction:
        """The exact average cost."""
        return total_cp(self.pips)

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        """The pips, gathered where one item is raised several times in a row."""
        runs = [tuple(run) for _, run in groupby(self.pips, key=lambda pip: pip.path)]
        return tuple(
            Stage(run[0].path, run[0].code, run[-1].code + 1, total_cp(run), run) for run in runs
        )

    @property
    def ready(self) -> tuple[Path, ...]:
        """The items whose next pip waits for no other step."""
        paths = list(dict.fromkeys(pip.path for pip in self.pips))
        return tuple(
            path
            for at, path in enumerate(paths)
            if not any(_related(path, other) for other in paths[:at])
        )


@dataclass(frozen=True)
class Plan(Shown):
    """The way to a set of goals.

    Attributes:
        best: The cheapest order found.
        obvious: Each goal raised by its own upgrades until it is met, in the order given.
        unproven: The attributes under which there were too many orders to compare them all.
    """

    best: Order
    obvious: Order
    unproven: tuple[str, ...]

    @property
    def proven(self) -> bool:
        """Whether it is certain that no order costs less on average."""
        return not self.unproven

    @property
    def saving(self) -> Fraction:
        """The average CP saved over the obvious order."""
        return self.obvious.mean_cp - self.best.mean_cp


def _gathered(pips: list[Pip]) -> list[Pip]:
    """The same plan with each item's pips side by side, where nothing between bears on them."""
    order: list[Pip] = []
    for pip in pips:
        last = max(
            (at for at, other in enumerate(order) if _related(pip.path, other.path)), default=-1
        )
        if last >= 0 and order[last].path == pip.path:
            order.insert(last + 1, pip)
        else:
            order.append(pip)
    return order


def _order(sheet: Sheet, pips: list[Pip], house: House) -> Order:
    paths = dict.fromkeys(pip.path for pip in pips)
    whole = written_in(sheet, paths)
    lifted = {path: set(would_raise(whole, path, house=house)) for path in paths}
    latest: dict[Path, int] = {}
    for path in [pip.path for pip in pips]:
        session = 1
        for other, its_session in latest.items():
            if path in lifted[other] or other in lifted[path]:
                session = max(session, its_session + 1)  # nothing rises twice in one session
            elif _related(path, other):
                session = max(session, its_session)
        latest[path] = session
    return Order(tuple(pips), max(latest.values(), default=0))


def _obvious(sheet: Sheet, goals: Mapping[Path, Code], house: House) -> list[Pip]:
    pips: list[Pip] = []
    for path, target in goals.items():
        more, sheet = walked(sheet, [path] * pips_to(sheet, path, target), house)
        pips += more
    return pips


def _best(
    sheet: Sheet, gaps: Mapping[Path, int], known: tuple[Pip, ...], house: House, budget: Budget
) -> tuple[tuple[Pip, ...], bool]:
    """The cheapest pips found for goals that share an attribute, and whether they are proven so."""

    def cheapest(order: list[Path]) -> tuple[Pip, ...]:
        with suppress(Refused, TooLarge):
            return min(known, walked(sheet, order, house)[0] or known, key=total_cp)
        return known

    def search(work: Budget, narrow: bool) -> list[Path]:
        latest: list[Path] = []
        with suppress(Exhausted):
            for order in cheaper_orders(
                sheet, gaps, int(total_cp(known) * SCALE), house, work, narrow=narrow
            ):
                latest = order
        return latest

    reserve = Budget(budget.left // 3)
    known = cheapest(deepest_first(sheet, gaps, house))
    known = cheapest(search(budget, narrow=False))
    if budget.left >= 0:
        return known, True
    return cheapest(search(reserve, narrow=True)), False


def best_plan(
    sheet: Sheet, goals: Targets, *, house: House = DEFAULTS, budget: int = PLAN_BUDGET
) -> Plan:
    """The order of upgrades that meets every goal for the fewest CP on average.

    It weighs each goal's own upgrades against those of everything above it, in every order. CP
    never run short, and the round-up at each close is left out. `budget` limits the search; where
    it runs out, the plan is the best one found, never worse than the obvious one, and not `proven`.

    >>> from rpgtools.games.d6 import Code, Item, Sheet
    >>> sheet = Sheet("Tavi", (Item("Dexterity", "attribute", Code.parse("3D")),))
    >>> plan = best_plan(sheet, {("Dexterity", "Blaster"): "6D", ("Dexterity", "Dodge"): "6D"})
    >>> [(stage.path[-1], stage.end) for stage in plan.best.stages], round(plan.saving), plan.proven
    ([('Blaster', 5D+1), ('Dodge', 5D+1), ('Dexterity', 3D+2)], 9, True)
    """
    sheet = between_sessions(sheet)
    wanted = unmet(sheet, goals)
    gaps = {path: pips_to(sheet, path, target) for path, target in wanted.items()}
    if sum(gaps.values()) > MOST_PIPS_IN_ALL:
        raise TooLarge(
            f"These goals are over {MOST_PIPS_IN_ALL} pips away in all. Plan for nearer ones first."
        )
    if any(len(path) > MOST_DEPTH for path in gaps):
        raise TooLarge(f"The planner follows a tree of powers {MOST_DEPTH} deep at most.")
    obvious = _obvious(sheet, wanted, house)

    trees: dict[str, dict[Path, int]] = {}
    for path, gap in gaps.items():
        trees.setdefault(path[0], {})[path] = gap
    found, unproven = {}, set()
    # Small searches go first, and pass on what they leave of their share.
    for done, name in enumerate(sorted(trees, key=lambda name: sum(trees[name].values()))):
        share = budget // (len(trees) - done)
        alone = replace(sheet, items=tuple(item for item in sheet.items if item.name == name))
        known = tuple(pip for pip in obvious if pip.path[0] == name)
        work = Budget(share)
        found[name], proven = _best(alone, trees[name], known, house, work)
        budget -= share - max(work.left, 0)
        if not proven:
            unproven.add(name)
    best = _gathered([pip for name in trees for pip in found[name]])
    return Plan(
        _order(sheet, best, house),
        _order(sheet, obvious, house),
        tuple(n for n in trees if n in unproven),
    )
