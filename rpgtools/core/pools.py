"""How many ways a pool of like dice makes each total."""

from collections import defaultdict
from functools import lru_cache
from math import comb


@lru_cache(maxsize=128)
def sum_ways(count: int, sides: int) -> tuple[int, ...]:
    """The ways that `count` dice make each total, starting at the total `count`.

    These are the coefficients of ((1 − xˢ) / (1 − x))ⁿ. Differentiating that gives a three-term recurrence,
    so each costs three multiplications, however many dice there are. The second half mirrors the first.
    """
    size = count * (sides - 1) + 1
    ways = [1]
    for k in range((size - 1) // 2):
        following = (k + count) * ways[k]
        if k >= sides - 1:
            following += (k - sides + 1 - count * sides) * ways[k - sides + 1]
        if k >= sides:
            following += (count * sides - count - k + sides) * ways[k - sides]
        ways.append(following // (k + 1))
    return (*ways, *reversed(ways[: size // 2]))


def sum_weights(count: int, sides: int) -> dict[int, int]:
    """The ways that `count` dice make each total."""
    return dict(enumerate(sum_ways(count, sides), start=count))


def exploding_weights(count: int, sides: int, exploding: int, depth: int) -> tuple[dict[int, int], int, int]:
    """A pool in which `exploding` of the dice explode: its weights, their denominator, and the first total left out.

    Each exploding die ends on a face below its highest, after some number of highest faces. Totals below the
    edge need fewer than `depth` explosions in all, so their weights are exact.
    """
    finals = sum_weights(exploding, sides - 1)
    settled: dict[int, int] = defaultdict(int)
    for plain, plain_ways in sum_weights(count - exploding, sides).items():
        for final, final_ways in finals.items():
            settled[plain + final] += plain_ways * final_ways
    edge = count + depth * sides
    weights: dict[int, int] = defaultdict(int)
    for explosions in range(depth):
        scale = comb(explosions + exploding - 1, explosions) * sides ** (depth - 1 - explosions)
        for total, ways in settled.items():
            if total + explosions * sides < edge:
                weights[total + explosions * sides] += ways * scale
    return weights, sides ** (count + depth - 1), edge


def kept_weights(count: int, sides: int, keep: int, highest: bool) -> dict[int, int]:
    """The ways that the `keep` highest, or lowest, of `count` dice make each total."""
    weights: dict[int, int] = defaultdict(int)
    for worst in range(1, sides + 1):  # the face of the worst die kept
        for better in range(keep if worst < sides else 1):  # how many dice beat it
            others = count - better
            too_few = sum(comb(others, ties) * (worst - 1) ** (others - ties) for ties in range(keep - better))
            ways = comb(count, better) * (worst**others - too_few)
            for excess, excess_ways in sum_weights(better, max(sides - worst, 1)).items():
                total = keep * worst + excess
                weights[total if highest else keep * (sides + 1) - total] += ways * excess_ways
    return weights
