"""A pool's dice: stepping one, rolling them all, and which is best to step.

Dice are given by their sides.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.errors import BadInput, Refused, TooLarge
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .ladder import DICE, Direction, Move, step

SIDES = tuple(int(rung[1:]) for rung in DICE.rungs)
MOST_DICE = 40

_TERM = re.compile(r"(\d{0,6})d(\d{1,6})", re.ASCII)


def sorted_dice(dice: Iterable[int]) -> tuple[int, ...]:
    """Dice from the smallest up, if a pool can hold them."""
    held = tuple(sorted(dice))
    if len(held) > MOST_DICE:
        raise TooLarge(f"A pool can hold {MOST_DICE} dice at most.")
    for sides in held:
        if sides not in SIDES:
            raise Refused(
                f"A d{sides} is not on the ladder of dice: {', '.join(DICE.rungs)}.", "ladders.dice"
            )
    return held


def parse_dice(text: str) -> tuple[int, ...]:
    """Read a pool.

    >>> parse_dice("d8 + 2D6")
    (6, 6, 8)
    """
    dice: list[int] = []
    for term in re.sub("[+,]", " ", text).lower().split():
        found = _TERM.fullmatch(term)
        if not found:
            raise BadInput(f"“{term[:20]}” is not dice. Write them like 2d6 + d8.")
        dice = list(sorted_dice(dice + [int(found[2])] * min(int(found[1] or 1), MOST_DICE + 1)))
    return tuple(dice)


def dice_text(dice: Iterable[int]) -> str:
    """A pool as it is written: `2d6 + d8`."""
    return " + ".join(
        f"{count if count > 1 else ''}d{sides}" for sides, count in sorted(Counter(dice).items())
    )


def _movable(dice: Iterable[int], direction: Direction) -> list[int]:
    return [sides for sides in sorted(set(dice)) if step(f"d{sides}", direction).moved]


def step_die(
    dice: Iterable[int], sides: int, direction: Direction, *, table: Table = QUIET
) -> tuple[tuple[int, ...], Move]:
    """Replace one die with the next size. Gives the new dice and the move.

    >>> step_die([6, 6, 12], 6, "up")[0]
    (6, 8, 12)
    >>> step_die([6, 6, 12], 12, "up")
    Traceback (most recent call last):
    rpgtools.core.errors.Refused: A d12 cannot go higher. Upgrade a d6 instead.
    """
    held = list(sorted_dice(dice))
    if sides not in held:
        raise Refused(f"There is no d{sides} in the pool.", "ladders.dice")
    movable = _movable(held, direction)
    if movable and sides not in movable:
        advice = "higher. Upgrade" if direction == "up" else "lower. Downgrade"
        others = " or ".join(f"d{other}" for other in movable)
        raise Refused(f"A d{sides} cannot go {advice} a {others} instead.", "ladders.dice")
    move = step(f"d{sides}", direction, table=table)
    held[held.index(sides)] = SIDES[DICE.rungs.index(move.after)]
    table.step("ladders.dice", "Pool", "", dice_text(held))
    return sorted_dice(held), move


def roll_dice(dice: Iterable[int], *, table: Table = QUIET) -> int:
    """Roll the dice, smallest first, and add them up. Properties play no part."""
    groups = Counter(sorted_dice(dice))
    if not groups:
        raise Refused("The pool has no dice yet.", "ladders.dice")
    sums = {sides: table.roll(count, sides, "the pool") for sides, count in groups.items()}
    working = " + ".join(f"{groups[sides]}d{sides} ({total})" for sides, total in sums.items())
    return table.step("ladders.dice", "Total", working, sum(sums.values()))


@lru_cache(maxsize=256)
def _odds(dice: tuple[int, ...]) -> Distribution:
    largest = tuple(sides for sides in dice if sides == dice[-1])
    odds = odds_of(lambda table: roll_dice(largest, table=table))
    if largest == dice:
        return odds
    weights: dict[int, int] = defaultdict(int)
    added = [(int(total), ways) for total, ways in odds.weights.items()]
    for rest, rest_ways in _odds(dice[: -len(largest)]).weights.items():
        for total, ways in added:
            weights[int(rest) + total] += ways * rest_ways
    return Distribution(weights)


def dice_odds(dice: Iterable[int]) -> Distribution:
    """The exact distribution of `roll_dice`.

    >>> dice_odds([4, 6]).at_least(9)
    Fraction(1, 8)
    """
    return _odds(sorted_dice(dice))


@dataclass(frozen=True)
class DieStep(Shown):
    """What stepping one die would do to the chance of reaching a target.

    Attributes:
        sides: The die that is stepped.
        dice: The pool afterwards.
        change: How far `chance` is above the pool's present chance.
        best: No other Upgrade helps more; or no other Downgrade hurts more.
    """

    sides: int
    move: Move
    dice: tuple[int, ...]
    chance: Fraction
    change: Fraction
    best: bool
    odds: Distribution = field(repr=False, compare=False)


def die_steps(dice: Iterable[int], direction: Direction, target: int) -> tuple[DieStep, ...]:
    """Every die that can be stepped, best first for whoever makes the step.

    Any step moves the average by exactly 1, so it takes a target to tell them apart.

    >>> [(str(option.move), option.best) for option in die_steps([4, 10], "up", 5)]
    [('d4 → d6', True), ('d10 → d12', False)]
    """
    held = sorted_dice(dice)
    now = dice_odds(held).at_least(target)
    stepped = {sides: step_die(held, sides, direction) for sides in _movable(held, direction)}
    chances = {sides: dice_odds(after).at_least(target) for sides, (after, _) in stepped.items()}
    ranked = sorted(chances, key=chances.__getitem__, reverse=direction == "up")
    options = []
    for sides in ranked:
        (after, move), chance = stepped[sides], chances[sides]
        options.append(
            DieStep(
                sides, move, after, chance, chance - now, chance == chances[ranked[0]], _odds(after)
            )
        )
    return tuple(options)
