"""Searches for the best way to spend one session's CP, choosing again after every roll.

A position is the CP in hand and whatever else a search needs to remember. A search gives the first move from the
opening position, and the move from each position that can follow.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import ge
from typing import NamedTuple, TypeAlias

from ..session import MOST_ATTEMPTS
from .budget import Budget

_THRIFT = 1e-11  # too small to outweigh a real gain: of equally good choices, prefer the cheaper
_MOST_LEVELS = 300
_BITS = MOST_ATTEMPTS.bit_length()
_FULL = (1 << _BITS) - 1

Position: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Option:
    """Something that can be attempted. CP are in whole units, small enough for every price.

    Attributes:
        worth: What a success counts for.
        blocks: The options that a success rules out, by number, itself among them.
        cheapened: The number of an option whose success lowers this one's price, then the new price and loss.
    """

    price: int
    loss: int
    chance: float
    attempts: int
    worth: int
    blocks: frozenset[int]
    cheapened: tuple[int, int, int] | None = None


class Move(NamedTuple):
    """An attempt: the option's number, its price and loss here, and the position after each result."""

    option: int
    price: int
    loss: int
    won: Position
    lost: Position


Policy: TypeAlias = tuple[Position, Callable[[Position], Move | None]]
"""The opening position, and the move to make in any position that can follow."""


def _value(option: Option, move: Move, won: float, lost: float) -> float:
    chance = option.chance
    return chance * (option.worth + won - _THRIFT * move.price) + (1 - chance) * (
        lost - _THRIFT * move.loss
    )


def in_any_order(options: Sequence[Option], cp: int, budget: Budget) -> Policy:
    """The best of all policies. A position holds each option's attempts left, and which have cheapened others."""
    count = len(options)
    cheapeners = {option.cheapened[0] for option in options if option.cheapened}
    flags = [(at in cheapeners) << (_BITS * count + at) for at in range(count)]
    spared = [~sum(_FULL << _BITS * other for other in option.blocks) for option in options]
    cheapest = [option.cheapened[1] if option.cheapened else option.price for option in options]
    affordable: dict[int, int] = {}
    known: dict[Position, tuple[float, Move | None]] = {}

    def position(cp: int, left: int) -> Position:
        if cp not in affordable:
            budget.spend(count // 4)
            affordable[cp] = ~sum(
                _FULL << _BITS * at for at, price in enumerate(cheapest) if price > cp
            )
        return cp, left & affordable[cp]

    def value(here: Position) -> float:
        if here in known:
            return known[here][0]
        budget.spend(1 + count // 8)
        cp, left = here
        best: tuple[float, Move | None] = (0.0, None)
        weighed = set()
        for at, option in enumerate(options):
            if not (attempts := left >> _BITS * at & _FULL):
                continue
            price, loss = option.price, option.loss
            if option.cheapened and left & flags[option.cheapened[0]]:
                _, price, loss = option.cheapened
            if price > cp:
                continue
            if len(option.blocks) == 1 and not flags[at] and not option.cheapened:
                if (twin := (price, option.chance, option.worth, attempts)) in weighed:
                    continue
                weighed.add(twin)
            budget.spend(1)
            won = position(cp - price, left & spared[at] | flags[at])
            move = Move(at, price, loss, won, position(cp - loss, left - (1 << _BITS * at)))
            worth = _value(option, move, value(won), value(move.lost) if option.chance < 1 else 0)
            if worth > best[0] + _THRIFT / 100:
                best = worth, move
        known[here] = best
        return best[0]

    opening = position(cp, sum(option.attempts << _BITS * at for at, option in enumerate(options)))
    value(opening)
    return opening, lambda here: known[here][1] if here in known else None


def in_this_order(options: Sequence[Option], cp: int) -> Policy:
    """The best policy that goes down the list once, free to pass over anything. A position holds how far it is.

    What an option lifts must follow it directly in the list, and what it cheapens must come before it. Large
    purses are weighed at a few hundred levels of CP.
    """
    count = len(options)
    enough = [
        sum(one.price + (one.attempts - 1) * one.loss for one in options[at:])
        for at in range(count + 1)
    ]
    cp = min(cp, enough[0])
    grain = cp // _MOST_LEVELS + 1
    resume = [max(option.blocks) + 1 << _BITS for option in options]
    values = {count << _BITS: [0.0] * (cp // grain + 1)}
    worthwhile: dict[int, list[bool]] = {}

    def after_failure(place: int) -> int:
        at, failures = place >> _BITS, place & _FULL
        return place + 1 if failures + 1 < options[at].attempts else at + 1 << _BITS

    for at, option in reversed(list(enumerate(options))):
        price, loss = (
            min(round(units / grain), cp // grain) for units in (option.price, option.loss)
        )
        chance, passed = option.chance, values[at + 1 << _BITS]
        gain = chance * option.worth - _THRIFT * (
            chance * option.price + (1 - chance) * option.loss
        )
        for place in reversed(range(at << _BITS, (at << _BITS) + option.attempts)):
            results = zip(
                values[resume[at]], values[after_failure(place)][price - loss :], strict=False
            )
            tried = [-1.0] * price + [
                gain + chance * won + (1 - chance) * lost for won, lost in results
            ]
            values[place] = list(map(max, tried, passed))
            worthwhile[place] = list(map(ge, tried, passed))

    def move(here: Position) -> Move | None:
        cp, place = here
        while (at := place >> _BITS) < count:
            option, level = options[at], min(-(-cp // grain), len(worthwhile[place]) - 1)
            if option.price <= cp and (cp >= enough[at] or worthwhile[place][level]):
                won, lost = (
                    (cp - option.price, resume[at]),
                    (cp - option.loss, after_failure(place)),
                )
                return Move(at, option.price, option.loss, settled(*won), settled(*lost))
            place = at + 1 << _BITS
        return None

    def settled(cp: int, place: int) -> Position:
        return min(cp, enough[place >> _BITS]), place

    return (cp, 0), move
