"""Searches for the best way to spend one session's CP, choosing again after every roll.

A position is the CP in hand and whatever else a search needs to remember. A search gives the first
move from the opening position, and the move from each position that can follow.
"""

from collections.abc import Callable, Iterable, Sequence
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
        cheapened: The number of an option whose success lowers this one's price, then the new price
            and loss.
    """

    price: int
    loss: int
    chance: float
    attempts: int
    worth: int
    blocks: frozenset[int]
    cheapened: tuple[int, int, int] | None = None


class Move(NamedTuple):
    """An attempt: the option's number, its price and loss, and the position after each result."""

    option: int
    price: int
    loss: int
    won: Position
    lost: Position


Policy: TypeAlias = tuple[Position, Callable[[Position], Move | None]]
"""The opening position, and the move to make in any position that can follow."""


def _value(option: Option, move: Move, won: float, lost: float) -> float:
    if_won = option.worth + won - _THRIFT * move.price
    if_lost = lost - _THRIFT * move.loss
    return option.chance * if_won + (1 - option.chance) * if_lost


def _all_but(options: Iterable[int]) -> int:
    """The mask that takes away these options' attempts."""
    return ~sum(_FULL << (_BITS * at) for at in options)


def _start_of(option: int) -> int:
    """The place in the list at which an option has had no failures. Each failure adds one."""
    return option << _BITS


def in_any_order(options: Sequence[Option], cp: int, budget: Budget) -> Policy:
    """The best of all policies.

    For speed, what a position remembers is packed into one integer. From the low end, each option
    has `_BITS` bits for its attempts left. Above those, each has a flag that is set once its
    success has cheapened another.
    """
    count = len(options)
    cheapeners = {option.cheapened[0] for option in options if option.cheapened}
    flags = [1 << (_BITS * count + at) if at in cheapeners else 0 for at in range(count)]
    spared = [_all_but(option.blocks) for option in options]
    cheapest = [option.cheapened[1] if option.cheapened else option.price for option in options]
    affordable: dict[int, int] = {}
    known: dict[Position, tuple[float, Move | None]] = {}

    def position(cp: int, left: int) -> Position:
        if cp not in affordable:
            budget.spend(count // 4)
            affordable[cp] = _all_but(at for at, price in enumerate(cheapest) if price > cp)
        return cp, left & affordable[cp]

    def value(here: Position) -> float:
        if here in known:
            return known[here][0]
        budget.spend(1 + count // 8)
        cp, left = here
        best: tuple[float, Move | None] = (0.0, None)
        weighed = set()
        for at, option in enumerate(options):
            if not (attempts := (left >> (_BITS * at)) & _FULL):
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
            won = position(cp - price, (left & spared[at]) | flags[at])
            lost = position(cp - loss, left - (1 << (_BITS * at)))
            move = Move(at, price, loss, won, lost)
            worth = _value(option, move, value(won), value(lost) if option.chance < 1 else 0)
            if worth > best[0] + _THRIFT / 100:
                best = worth, move
        known[here] = best
        return best[0]

    attempts = sum(option.attempts << (_BITS * at) for at, option in enumerate(options))
    opening = position(cp, attempts)
    value(opening)
    return opening, lambda here: known[here][1] if here in known else None


def in_this_order(options: Sequence[Option], cp: int) -> Policy:
    """The best policy that goes down the list once, free to pass over anything.

    A position holds its place in the list. What an option lifts must follow it directly in the
    list, and what it cheapens must come before it. Large purses are weighed at a few hundred levels
    of CP.
    """
    count = len(options)
    enough = [
        sum(one.price + (one.attempts - 1) * one.loss for one in options[at:])
        for at in range(count + 1)
    ]
    cp = min(cp, enough[0])
    grain = cp // _MOST_LEVELS + 1
    resume = [_start_of(max(option.blocks) + 1) for option in options]
    values = {_start_of(count): [0.0] * (cp // grain + 1)}
    worthwhile: dict[int, list[bool]] = {}

    def after_failure(place: int) -> int:
        at, failures = place >> _BITS, place & _FULL
        return place + 1 if failures + 1 < options[at].attempts else _start_of(at + 1)

    for at, option in reversed(list(enumerate(options))):
        price, loss = (
            min(round(units / grain), cp // grain) for units in (option.price, option.loss)
        )
        chance, passed = option.chance, values[_start_of(at + 1)]
        gain = chance * option.worth - _THRIFT * (
            chance * option.price + (1 - chance) * option.loss
        )
        for place in reversed(range(_start_of(at), _start_of(at) + option.attempts)):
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
            option = options[at]
            level = min((cp + grain - 1) // grain, len(worthwhile[place]) - 1)
            if option.price <= cp and (cp >= enough[at] or worthwhile[place][level]):
                won = position(cp - option.price, resume[at])
                lost = position(cp - option.loss, after_failure(place))
                return Move(at, option.price, option.loss, won, lost)
            place = _start_of(at + 1)
        return None

    def position(cp: int, place: int) -> Position:
        return min(cp, enough[place >> _BITS]), place

    return (cp, 0), move
