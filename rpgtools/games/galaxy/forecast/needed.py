"""How many attacks it takes to bring someone down."""

from collections import defaultdict
from fractions import Fraction
from math import ceil, gcd

from ....core.distribution import Distribution

MOST_STEPS = 30_000


def _by_renewal(hits: dict[int, int], pool: int) -> Fraction:
    """The mean number of hits as the renewal theorem gives it, which is close for many hits."""
    ways, unit = sum(hits.values()), gcd(*hits)
    mean = Fraction(sum(damage * weight for damage, weight in hits.items()), ways)
    square = Fraction(sum(damage**2 * weight for damage, weight in hits.items()), ways)
    return ceil(Fraction(pool, unit)) * unit / mean + (square - unit * mean) / (2 * mean**2)


def _mean_hits(hits: dict[int, int], pool: int) -> Fraction:
    """The sum, over each number of hits, of the chance that so many leave the target standing."""
    fewest, most = (ceil(Fraction(pool, damage)) for damage in (max(hits), min(hits)))
    if fewest == most:
        return Fraction(fewest)
    common = gcd(*hits.values())
    hits = {damage: weight // common for damage, weight in hits.items()}
    standing, out_of = {pool: 1}, 1
    mean, steps = Fraction(0), 0
    while standing:
        mean += Fraction(sum(standing.values()), out_of)
        steps += len(standing) * len(hits)
        if steps > MOST_STEPS:
            return min(max(_by_renewal(hits, pool), Fraction(fewest)), Fraction(most))
        after: dict[int, int] = defaultdict(int)
        for left, ways in standing.items():
            for damage, weight in hits.items():
                if damage < left:
                    after[left - damage] += ways * weight
        standing, out_of = after, out_of * sum(hits.values())
    return mean


def attacks_needed(damage: Distribution, pool: int) -> Fraction:
    """The mean number of attacks whose damage adds up to `pool`. One must be able to hurt.

    Misses count, and so does damage that the last hit wastes. It is exact, except that a long or
    very varied run of hits is given by its limit, which is within a fraction of one hit.

    >>> attacks_needed(Distribution({0: 1, 60: 3}), 100)
    Fraction(8, 3)
    """
    hits = {int(total): weight for total, weight in damage.weights.items() if total > 0}
    return _mean_hits(hits, pool) / damage.at_least(1)
