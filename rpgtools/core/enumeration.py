"""A rule's exact odds, found by running it once for every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm
from typing import Any, TypeVar

from .distribution import Distribution
from .errors import TooLarge
from .numbers import Number
from .pools import exploding_weights, sum_weights
from .table import QuietTable, Table

MOST_RUNS = 50_000

Outcome = TypeVar("Outcome", bound=Hashable)
_Branches = tuple[Sequence[tuple[Any, int]], int]  # each result with its ways, and the ways in all


def _within(runs: int) -> None:
    if runs > MOST_RUNS:
        raise TooLarge(
            f"These odds are too large to work out: the dice can fall in over {MOST_RUNS:,} ways."
        )


@lru_cache(maxsize=64)
def _faces(count: int, sides: int) -> _Branches:
    _within(sides ** min(count, 20))
    return [(faces, 1) for faces in product(range(1, sides + 1), repeat=count)], sides**count


@lru_cache(maxsize=64)
def _totals(count: int, sides: int) -> _Branches:
    _within(count * sides + count * count // 40)  # a large pool has long weights, too
    return list(sum_weights(count, sides).items()), sides**count


@lru_cache(maxsize=256)
def _wild_totals(count: int, sides: int, enough: int) -> _Branches:
    _within(enough * count * sides // 20)
    weights, ways, _ = exploding_weights(count, sides, 1, max(enough // sides + 1, 1))
    short = [(total, weight) for total, weight in weights.items() if total < enough]
    return [*short, (enough, ways - sum(weight for _, weight in short))], ways


class _Enumerator(QuietTable):
    """Follows one path through the rule's rolls on each run, like an odometer."""

    def __init__(self, ignore: Collection[str]) -> None:
        super().__init__()
        self._ignore = ignore
        self._path: list[int] = []
        self._widths: list[int] = []
        self._depth, self.ways, self.out_of = 0, 1, 1

    def _branch(self, branches: _Branches) -> Any:
        results, out_of = branches
        if self._depth == len(self._path):
            _within(self._depth * 100)  # a rule that rolls again and again
            self._path.append(0)
            self._widths.append(len(results))
        result, ways = results[self._path[self._depth]]
        self._depth += 1
        self.ways *= ways
        self.out_of *= out_of
        return result

    def faces(self, count: int, sides: int, purpose: str) -> tuple[int, ...]:
        if purpose in self._ignore:
            return (1,) * count
        return tuple(self._branch(_faces(max(count, 0), sides)))

    def roll(self, count: int, sides: int, purpose: str) -> int:
        if purpose in self._ignore:
            return count
        return int(self._branch(_totals(max(count, 0), sides)))

    def roll_wild(self, count: int, sides: int, purpose: str, bonus: str, enough: int) -> int:
        return int(self._branch(_wild_totals(count, sides, enough))) if count > 0 else 0

    def advance(self) -> bool:
        while self._path and self._path[-1] + 1 == self._widths[-1]:
            self._path.pop()
            self._widths.pop()
        if self._path:
            self._path[-1] += 1
        self._depth, self.ways, self.out_of = 0, 1, 1
        return bool(self._path)


def _weigh(
    rule: Callable[[Table], Outcome], ignore: Collection[str]
) -> tuple[dict[Outcome, int], int]:
    table = _Enumerator(ignore)
    found: dict[tuple[Outcome, int], int] = defaultdict(int)
    runs = 0
    while not runs or table.advance():
        runs += 1
        _within(runs)
        outcome = rule(table)
        found[outcome, table.out_of] += table.ways
    common = lcm(*{out_of for _, out_of in found})
    weights: dict[Outcome, int] = defaultdict(int)
    for (outcome, out_of), ways in found.items():
        weights[outcome] += ways * (common // out_of)
    return weights, common


def outcomes(
    rule: Callable[[Table], Outcome], *, ignore: Collection[str] = ()
) -> dict[Outcome, Fraction]:
    """The exact chance of each thing that `rule` can return.

    `ignore` names the purposes of dice that cannot change the answer; they show 1s and are not
    enumerated.

    >>> outcomes(lambda table: len(set(table.faces(2, 4, "the shot"))))
    {1: Fraction(1, 4), 2: Fraction(3, 4)}
    """
    weights, common = _weigh(rule, ignore)
    return {outcome: Fraction(weight, common) for outcome, weight in weights.items()}


def chance_of(rule: Callable[[Table], bool], *, ignore: Collection[str] = ()) -> Fraction:
    """The exact chance that `rule` returns true.

    Args:
        rule: A function that asks a table for dice. It is run once for each way they can fall.
        ignore: The purposes of dice that cannot change the answer.

    Raises:
        TooLarge: The dice can fall in over 50,000 ways.

    Examples:
        >>> chance_of(lambda table: table.roll(2, 6, "the shot") > table.roll(1, 12, "the dodge"))
        Fraction(1, 2)
    """
    return outcomes(rule, ignore=ignore).get(True, Fraction(0))


def odds_of(rule: Callable[[Table], Number], *, ignore: Collection[str] = ()) -> Distribution:
    """The exact distribution of the number that `rule` returns.

    Args:
        rule: A function that asks a table for dice. It is run once for each way they can fall.
        ignore: The purposes of dice that cannot change the answer.

    Raises:
        TooLarge: The dice can fall in over 50,000 ways.

    Examples:
        >>> odds_of(lambda table: max(table.faces(2, 6, "the shot"))).mean
        Fraction(161, 36)
    """
    return Distribution(_weigh(rule, ignore)[0])
