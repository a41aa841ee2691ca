"""The distribution of a total that grows with each failure, and so has no highest value."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, gcd, lcm, sqrt
from typing import cast

from ....core.errors import TooLarge
from ....core.numbers import Number, about, show, tidy
from ....core.shown import Shown, display

MOST_WORK = 900_000
"""Totals listed, times pips. Past this, totals are grouped."""

_GROUPS = 4000
_BARS = 40
_PARTS = 10**9
_ROUNDING = 1e-12
_FAINT = 42  # 42 times the usual number of tries are all failed less than once in 10**18


def _round_step(rough: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is at least `rough`."""
    power = 1
    while 5 * power < rough:
        power *= 10
    return next(power * factor for factor in (1, 2, 5) if power * factor >= rough)


def _with_retries(chances: list[float], stride: int, success: float, most: int) -> list[float]:
    """Add a thing that is tried until it succeeds. Each failure adds `stride` places."""
    failure = 1 - success
    failures = ceil(_FAINT / success)
    added = [0.0] * stride
    longer = chances + [0.0] * min(failures * stride, most - len(chances))
    for chance, earlier in zip(longer, added, strict=False):  # `added` grows, always `stride` ahead
        added.append(success * chance + failure * earlier)
    return added[stride:]


@dataclass(frozen=True)
class Bars:
    """A spread in a few dozen bars: each one's first total with its weight in `denominator`."""

    weights: dict[Number, int]
    denominator: int
    mean: Fraction
    what: str


class Spread(Shown):
    """How a forecast's CP or sessions can turn out.

    The mean is an exact fraction. Each total's chance comes from the exact recurrence, worked in
    floating point because its fractions run to thousands of digits; no chance is out by as much as
    one in a billion. Bad luck has no limit, so the list stops at `highest`, and `beyond` is the
    chance left over.

    A climb with too many possible totals is `grouped`: totals then go up in larger steps, chosen to
    keep the mean, and everything but the mean is a close estimate.

    Attributes:
        mean: The exact average, endless tail included.
        lowest: The total if nothing fails.
        highest: The last total listed.
        step: The gap between the totals listed.
        beyond: The chance of passing `highest`.
        grouped: Whether the totals are grouped.
    """

    def __init__(self, lowest: Number, retries: Sequence[tuple[Number, Fraction]]) -> None:
        """Work out the chances.

        Args:
            lowest: The total if nothing fails.
            retries: For each thing that is tried until it succeeds, what a failure adds and the
                chance of success.
        """
        risks = [
            (Fraction(loss), chance, loss * (1 / chance - 1))
            for loss, chance in retries
            if loss and chance < 1
        ]
        risks.sort(key=lambda risk: risk[2])
        waste = sum((mean for _, _, mean in risks), Fraction(0))
        self.lowest = tidy(lowest)
        self.mean = lowest + waste

        losses = [loss for loss, _, _ in risks] or [Fraction(1)]
        step = Fraction(
            gcd(*[loss.numerator for loss in losses]), lcm(*[loss.denominator for loss in losses])
        )
        deviation = sqrt(sum(float(loss * mean / chance) for loss, chance, mean in risks))
        reach = float(waste) + 7 * deviation + 3 * float(max(losses)) if risks else 0
        self.grouped = reach / step * len(risks) > MOST_WORK or reach / step > MOST_WORK / 10
        if self.grouped:
            step = Fraction(_round_step(reach / _GROUPS))
        chances, most = [1.0], ceil(reach / step) + 1
        for loss, _, mean in risks:
            stride = max(round(loss / step), 1)
            chances = _with_retries(chances, stride, float(1 / (1 + mean / (stride * step))), most)

        self.step = tidy(step)
        self.highest = self._total(len(chances) - 1)
        self._chances = chances
        self._reached = list(accumulate(chances))
        self.beyond = max(1 - self._reached[-1], _ROUNDING / 100) if risks else 0.0

    def _total(self, place: int) -> Number:
        return tidy(self.lowest + place * self.step)

    def items(self) -> Iterator[tuple[Number, float]]:
        """Each total up to `highest` with its chance, lowest first."""
        return (
            (self._total(place), chance) for place, chance in enumerate(self._chances) if chance
        )

    def at_most(self, total: Number) -> float:
        """The chance that this much is enough. Past `highest`, it is low by less than `beyond`."""
        if total < self.lowest:
            return 0.0
        place = (min(total, self.highest) - self.lowest) // self.step
        return min(self._reached[place], 1 - self.beyond)

    def percentile(self, percent: int) -> Number:
        """The lowest total that is enough at least `percent` times in 100."""
        place = bisect_left(self._reached, percent / 100 - _ROUNDING)
        if place == len(self._reached) or (percent >= 100 and self.mean > self.lowest):
            raise TooLarge(
                f"That percentile lies past {show(self.highest)}, the last total worked out."
            )
        return self._total(place)

    @property
    def median(self) -> Number:
        """The total that is enough half of the time."""
        return self.percentile(50)

    def chart(self, what: str = "total") -> str:
        """Bars for the chance of each total, but for the unluckiest 1 in 200."""
        shown = min(bisect_left(self._reached, 0.995) + 1, len(self._chances))
        span = shown * self.step
        width = self.step if shown <= _BARS else max(_round_step(float(span) / _BARS), self.step)
        weights: dict[Number, int] = {}
        start = self.lowest if width == self.step else self.lowest // width * width
        while start < self.lowest + span:
            first, last = (
                max(ceil((edge - self.lowest) / Fraction(self.step)), 0)
                for edge in (start, start + width)
            )
            weights[tidy(start)] = round(sum(self._chances[first:last]) * _PARTS)
            start += width
        grouping = f", in groups of {show(width)}" if width != self.step else ""
        return cast(str, display(Bars(weights, _PARTS, self.mean, what + grouping)))

    def __repr__(self) -> str:
        return (
            f"<mean {about(self.mean, 2)}, median {show(self.median)}, "
            f"90% within {show(self.percentile(90))}>"
        )
