"""Exact odds as integer weights."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from types import MappingProxyType

from .charts import distribution_chart
from .errors import TooLarge
from .markup import framed
from .numbers import Number, about, show


@dataclass(frozen=True)
class Tail:
    """The endless part of an exploding roll: totals from `edge` outward and their `weight`."""

    edge: Number
    upward: bool
    weight: int
    mean: Fraction
    """The mean of the whole roll, tail included."""


def _in_tail(total: Number, tail: Tail) -> bool:
    return total >= tail.edge if tail.upward else total <= tail.edge


class Distribution:
    """The exact chance of each total. An exploding roll lists all but its far `tail`."""

    def __init__(
        self, weights: Mapping[Number, int] | Mapping[int, int], tail: Tail | None = None
    ) -> None:
        self.weights: Mapping[Number, int] = MappingProxyType(
            {n: w for n, w in sorted(weights.items()) if w}
        )
        self.tail = tail
        self.denominator = sum(self.weights.values()) + (tail.weight if tail else 0)

    @cached_property
    def mean(self) -> Fraction:
        """The exact average."""
        if self.tail:
            return self.tail.mean
        return (
            Fraction(sum(total * weight for total, weight in self.weights.items()))
            / self.denominator
        )

    @property
    def lowest(self) -> Number:
        """The lowest total listed."""
        return next(iter(self.weights))

    @property
    def highest(self) -> Number:
        """The highest total listed."""
        return max(self.weights)

    def items(self) -> Iterator[tuple[Number, Fraction]]:
        """Each total with its chance, lowest first."""
        return (
            (total, Fraction(weight, self.denominator)) for total, weight in self.weights.items()
        )

    def chance(self, total: Number) -> Fraction:
        """The chance of exactly this total."""
        if self.tail and _in_tail(total, self.tail):
            raise TooLarge(
                f"{show(total)} lies past the totals worked out for these exploding dice."
            )
        return Fraction(self.weights.get(total, 0), self.denominator)

    def at_least(self, target: Number) -> Fraction:
        """The chance of this total or a higher one."""
        above = sum(weight for total, weight in self.weights.items() if total > target)
        if self.tail and self.tail.upward:
            above += self.tail.weight
        return Fraction(above, self.denominator) + self.chance(target)

    def at_most(self, target: Number) -> Fraction:
        """The chance of this total or a lower one."""
        return 1 - self.at_least(target) + self.chance(target)

    def percentile(self, percent: int) -> Number:
        """The lowest total that at least `percent` in 100 rolls do not pass. 50 is the median."""
        reached = self.tail.weight if self.tail and not self.tail.upward else 0
        for total, weight in self.weights.items():
            reached += weight
            if reached * 100 >= percent * self.denominator:
                return total
        return self.highest

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and list(self.items()) == list(other.items())

    def __repr__(self) -> str:
        reach = "with an endless tail" if self.tail else f"to {show(self.highest)}"
        return f"<odds from {show(self.lowest)} {reach}, mean {about(self.mean, 2)}>"

    def _repr_html_(self) -> str:
        return framed(distribution_chart({f"Mean {about(self.mean, 2)}": self}))
