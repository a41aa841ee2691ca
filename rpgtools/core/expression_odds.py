"""The exact distribution of an expression."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, inf, log2

from .distribution import Distribution, Tail
from .errors import BadInput, TooLarge
from .notation import Pool, parse
from .numbers import Number, tidy
from .pools import (
    exploding_weights,
    kept_exploding_mean,
    kept_exploding_weights,
    kept_weights,
    sum_weights,
)
from .rolling import OPERATORS, evaluate

MOST_WORK = 1_500_000  # small multiplications: about half a second
MOST_TOTALS = 50_000
MOST_BITS = 13_000  # Python will not print an integer of over 4,300 digits

_Range = tuple[Number | float, Number | float]


@dataclass(frozen=True)
class _Part:
    """The odds of part of an expression. `unlisted` bounds the exploded totals left out."""

    weights: Mapping[Number, int] | Mapping[int, int]
    out_of: int
    mean: Fraction
    unlisted: _Range | None = None

    @property
    def range(self) -> _Range:
        ends = [min(self.weights), max(self.weights), *(self.unlisted or ())]
        return min(ends), max(ends)


def _direction(end: Number | float) -> float:
    """An end of a range as it counts beside an endless one: endless too, or just its sign."""
    if isinstance(end, float):
        return end
    if end == 0:
        return 0
    return 1 if end > 0 else -1


def _corner(sign: str, left: Number | float, right: Number | float) -> Number | float:
    if not isinstance(left, float) and not isinstance(right, float):
        exact: Number = OPERATORS[sign](left, right)
        return exact
    left, right = _direction(left), _direction(right)
    if sign in "*/":
        return left * right if left and right else 0
    return left + right if sign == "+" else left - right


class _Calculator:
    def __init__(self, reach: int) -> None:
        self.work = 0.0
        self.reach = reach

    def spend(self, operations: float, totals: float, bits: float) -> None:
        self.work += operations * (1 + bits / 600) + totals * (3 + (bits / 500) ** 2)
        if self.work > MOST_WORK or totals > MOST_TOTALS or bits > MOST_BITS:
            raise TooLarge(
                "These odds are too large to work out exactly. Try fewer or smaller dice."
            )

    def leaf(self, part: Number | Pool) -> _Part:
        if not isinstance(part, Pool):
            return _Part({part: 1}, 1, Fraction(part))
        if part.exploding and part.keep:
            return self.exploding(part)
        count, sides, keep = part.count, part.sides, part.keep
        totals, bits = keep * (sides - 1) + 1, count * log2(sides)
        if keep == count:
            self.spend(count * sides, totals, bits)
            weights = sum_weights(count, sides)
        else:
            self.spend((keep * sides) ** 2 / 2 + keep * keep * sides * 3, totals, bits)
            weights = kept_weights(count, sides, keep, part.highest) if keep else {0: 1}
        out_of = sum(weights.values())
        return _Part(
            weights, out_of, Fraction(sum(total * ways for total, ways in weights.items()), out_of)
        )

    def exploding(self, pool: Pool) -> _Part:
        count, sides = pool.count, pool.sides
        # Deep enough to pass every plain total, and to leave out under one roll in a million.
        depth = max(
            pool.keep + pool.exploding * 3 // sides + ceil(24 / log2(sides)),
            self.reach // sides + 1,
        )
        if pool.keep != count:
            return self.kept_exploding(pool, depth)
        self.spend(count * sides * (depth + sides), depth * sides, (count + depth) * log2(sides))
        weights, out_of, edge = exploding_weights(count, sides, pool.exploding, depth)
        mean = Fraction(sides + 1, 2) * (count + Fraction(pool.exploding, sides - 1))
        return _Part(weights, out_of, mean, (edge, inf))

    def kept_exploding(self, pool: Pool, depth: int) -> _Part:
        values, bits = depth * pool.sides, log2(pool.sides)
        each = 15 + values / 6 if pool.keep > 1 else 15
        operations = values * pool.keep**2 * each
        self.spend(operations, values, (pool.count + pool.exploding * depth) * bits)
        self.spend(
            pool.count * (pool.count + pool.sides), 0, (pool.count + pool.exploding**2 / 2) * bits
        )
        weights, out_of, edge = kept_exploding_weights(pool, depth)
        endless = sum(weights.values()) < out_of
        return _Part(weights, out_of, kept_exploding_mean(pool), (edge, inf) if endless else None)

    def combine(self, sign: str, left: _Part, right: _Part) -> _Part:
        if sign == "/" and right.unlisted:
            raise TooLarge("The odds of dividing by exploding dice cannot be worked out exactly.")
        if sign == "/" and 0 in right.weights:
            raise BadInput("That can divide by zero.")
        out_of = left.out_of * right.out_of
        sides = (left.weights, right.weights)
        whole = sign != "/" and all(isinstance(total, int) for side in sides for total in side)
        digits = max(
            (abs(total.numerator) * total.denominator).bit_length()
            for side in sides
            for total in side
        )
        pairs = len(left.weights) * len(right.weights)
        self.spend(pairs * (1.5 if whole else 25), 0, max(out_of.bit_length(), digits))
        weights: dict[Number, int] = defaultdict(int)
        operate = OPERATORS[sign]
        for first, first_ways in left.weights.items():
            for second, second_ways in right.weights.items():
                weights[operate(first, second)] += first_ways * second_ways
        self.spend(0 if whole else len(weights) * 60, len(weights), out_of.bit_length())
        if sign == "/":
            self.spend(len(right.weights) ** 2 / 10, 0, 0)
            mean = left.mean * sum(
                Fraction(ways, right.out_of) / total for total, ways in right.weights.items()
            )
        else:
            mean = operate(left.mean, right.mean)
        self.spend(0, 0, max(mean.numerator.bit_length(), mean.denominator.bit_length()))
        return _exact_part(weights, out_of, mean, _unlisted(sign, left, right))


def _unlisted(sign: str, left: _Part, right: _Part) -> _Range | None:
    if not (left.unlisted or right.unlisted):
        return None
    pairs = [(left.unlisted or (), right.range), (left.range, right.unlisted or ())]
    corners = [
        _corner(sign, first, second)
        for firsts, seconds in pairs
        for first in firsts
        for second in seconds
    ]
    return min(corners), max(corners)


def _exact_part(
    weights: dict[Number, int], out_of: int, mean: Fraction, unlisted: _Range | None
) -> _Part:
    """Keep only the totals to which the unlisted explosions could add nothing."""
    if unlisted and unlisted[0] == unlisted[1]:  # multiplied by zero
        return _Part({0: out_of}, out_of, mean)
    if unlisted:
        weights = {
            total: ways
            for total, ways in weights.items()
            if not unlisted[0] <= total <= unlisted[1]
        }
        if not weights:
            raise TooLarge(
                "These odds cannot be worked out exactly: "
                "the exploding dice can make any total in endless ways."
            )
    return _Part(weights, out_of, mean, unlisted)


def odds(text: str, *, names: Mapping[str, int] | None = None) -> Distribution:
    """The exact distribution of an expression.

    Args:
        text: The expression, as for `roll`.
        names: The value of each name in it.

    Raises:
        BadInput: It cannot be read.
        TooLarge: Its odds would take too long to work out.

    Examples:
        >>> three = odds("3d6")
        >>> three.mean, three.chance(3), three.at_least(17)
        (Fraction(21, 2), Fraction(1, 216), Fraction(1, 54))
    """
    expression = parse(text, names)
    calculator = _Calculator(reach=0)
    while True:
        part = evaluate(expression, calculator.leaf, calculator.combine)
        weights = {tidy(total): ways for total, ways in part.weights.items()}
        if not part.unlisted:
            return Distribution(weights)
        missing = part.out_of - sum(weights.values())
        if missing * 1_000_000 < part.out_of:
            lowest, highest = part.unlisted
            upward = highest == inf
            edge = tidy(Fraction(lowest if upward else highest))
            return Distribution(weights, Tail(edge, upward, missing, part.mean))
        # There are wide dice beside the exploding ones, so follow the explosions further.
        calculator.reach = calculator.reach * 2 + 100
