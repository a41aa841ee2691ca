"""How many ways a pool of like dice makes each total."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, product
from math import comb

from .notation import Pool


@lru_cache(maxsize=128)
def sum_ways(count: int, sides: int) -> tuple[int, ...]:
    """The ways that `count` dice make each total, starting at the total `count`.

    These are the coefficients of ((1 − xˢ) / (1 − x))ⁿ. Differentiating that gives a three-term
    recurrence, so each costs three multiplications, however many dice there are. The second half
    mirrors the first.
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


def exploding_weights(
    count: int, sides: int, exploding: int, depth: int
) -> tuple[dict[int, int], int, int]:
    """The weights, their denominator and the first total left out, where some dice explode.

    Each exploding die ends on a face below its highest, after some number of highest faces. Totals
    below the edge need fewer than `depth` explosions in all, so their weights are exact.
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
            too_few = sum(
                comb(others, ties) * (worst - 1) ** (others - ties) for ties in range(keep - better)
            )
            ways = comb(count, better) * (worst**others - too_few)
            for excess, excess_ways in sum_weights(better, max(sides - worst, 1)).items():
                total = keep * worst + excess
                weights[total if highest else keep * (sides + 1) - total] += ways * excess_ways
    return weights


def kept_exploding_weights(pool: Pool, depth: int) -> tuple[dict[int, int], int, int]:
    """Like `exploding_weights`, for a pool that keeps only some of its dice.

    A die that explodes `depth` times is given one value, past all others. The values are dealt out
    from the best to the worst, and a roll is settled once enough dice are kept.
    """
    sides, keep, cap = pool.sides, pool.keep, depth * pool.sides + 1
    edge = cap + keep - 1
    # The ways that an exploding die, and a plain one, end on each value.
    faces = {
        n: (sides ** (depth - 1 - n // sides) if n % sides else 0, int(n <= sides))
        for n in range(1, cap)
    }
    faces[cap] = (1, 0)
    wild_rest, plain_rest = sides**depth, sides
    weights: dict[int, int] = defaultdict(int)
    # The ways to each total so far, by the dice of each kind yet to be dealt.
    states = {(pool.exploding, pool.count - pool.exploding): {0: 1}}
    for value in sorted(faces, reverse=pool.highest):
        wild_ways, plain_ways = faces[value]
        wild_rest, plain_rest = wild_rest - wild_ways, plain_rest - plain_ways
        following: dict[tuple[int, int], dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for (wild, plain), totals in states.items():
            wanted = keep - (pool.count - wild - plain)
            settling = (wild_rest + wild_ways) ** wild * (plain_rest + plain_ways) ** plain
            moves = []
            dealt = product(range(min(wild + 1, wanted)), range(min(plain + 1, wanted)))
            for wilds, plains in dealt:
                if wilds + plains >= wanted:
                    continue
                ways = comb(wild, wilds) * wild_ways**wilds
                ways *= comb(plain, plains) * plain_ways**plains
                if ways:
                    moves.append((following[wild - wilds, plain - plains], wilds + plains, ways))
                    settling -= ways * wild_rest ** (wild - wilds) * plain_rest ** (plain - plains)
            for into, dice, ways in [*moves, (weights, wanted, settling)]:
                for total, so_far in totals.items():
                    if ways and total + dice * value < edge:
                        into[total + dice * value] += so_far * ways
        states = dict(following)
    return weights, sides ** (pool.count + pool.exploding * (depth - 1)), edge


def kept_exploding_mean(pool: Pool) -> Fraction:
    """The mean of a pool that explodes and keeps.

    It is the sum, over every value, of the kept dice that reach it. How many do is a polynomial in
    one die's chance of reaching the value, with Newton's differences for its coefficients. Each
    explosion divides that chance by the sides, so every power sums as a geometric series.
    """
    count, sides, keep = pool.count, pool.sides, pool.keep
    kept = [
        min(reached, keep) if pool.highest else max(reached - count + keep, 0)
        for reached in range(count + 1)
    ]
    mean = Fraction(0)
    for power in range(1, count + 1):
        kept = [after - before for before, after in pairwise(kept)]
        chances = Fraction(sum(face**power for face in range(1, sides + 1)), sides**power)
        series = comb(count, power) + Fraction(comb(pool.exploding, power), sides**power - 1)
        mean += kept[0] * chances * series
    return mean
