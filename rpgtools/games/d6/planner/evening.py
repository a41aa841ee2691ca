"""Tonight: the best attempts for the CP in hand, and their exact chances."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import prod

from ....core.errors import BadInput
from ....core.house import DEFAULTS, House
from ....core.numbers import Number
from ....core.shown import Shown
from ..sheet import Path, Sheet
from .budget import Budget, Exhausted
from .candidates import Candidate, as_options, candidates_for, in_search_order
from .goals import Targets, unmet
from .pips import Pip
from .plans import Plan
from .policies import Move, Policy, Position, in_any_order, in_this_order

TONIGHT_BUDGET = 40_000
MOST_WEIGHED = 60
_LEAST_WORK = 100  # enough for the chances of a single attempt
_FEW = 8  # with more options than this, a full search seldom ends, so it gets a third of the budget


@dataclass(frozen=True)
class Prospect:
    """An attempt that the advice may come to tonight.

    Attributes:
        worth: The pips that its success counts for, toward the aim.
        gained: The exact chance that it succeeds, on one attempt or another.
    """

    pip: Pip
    attempts_left: int
    worth: int
    gained: Fraction


@dataclass(frozen=True)
class Advice(Shown):
    """How to spend the rest of a session. The chances are exact, for following it to the end.

    Attributes:
        prospects: What may be attempted. The first is the attempt to make now; there are none if it
            is time to stop.
        after_success: The attempt to make next if the first succeeds.
        after_failure: The attempt to make next if it fails.
        rises: For each item that the aim counts, the chance that it rises, directly or by cascade.
        any_gain: The chance of at least one success.
        mean_cp: The average CP spent, after refunds.
        mean_pips: The average number of counted items that rise.
        proven: Whether it is certain that no other way gains more on average.
    """

    prospects: tuple[Prospect, ...]
    after_success: Pip | None
    after_failure: Pip | None
    rises: dict[Path, Fraction]
    any_gain: Fraction
    mean_cp: Fraction
    mean_pips: Fraction
    proven: bool

    @property
    def first(self) -> Pip | None:
        """The attempt to make now."""
        return self.prospects[0].pip if self.prospects else None


def _advice(
    candidates: Sequence[Candidate],
    policy: Policy,
    unit: int,
    counted: Collection[Path],
    budget: Budget,
) -> Advice:
    """Follow a policy through every way that the dice can fall, in whole numbers of ways."""
    opening, move_at = policy

    def pip_at(position: Position) -> Pip | None:
        move = move_at(position)
        return candidates[move.option].pip if move else None

    moves: dict[Position, Move] = {}  # each position after all that it can lead to

    def visit(position: Position) -> None:
        if position not in moves and (move := move_at(position)):
            budget.spend(2)
            visit(move.lost)
            visit(move.won)
            moves[position] = move

    visit(opening)
    used = {move.option for move in moves.values()}
    ways = prod(candidates[at].pip.chance.denominator ** candidates[at].attempts for at in used)
    reaching: dict[Position, int] = defaultdict(int, {opening: ways})
    wins: dict[int, int] = defaultdict(int)
    spent = 0
    for position, move in reversed(moves.items()):
        here, chance = reaching.pop(position, 0), candidates[move.option].pip.chance
        won = here // chance.denominator * chance.numerator
        reaching[move.won] += won
        reaching[move.lost] += here - won
        wins[move.option] += won
        spent += won * move.price + (here - won) * move.loss

    nothing, position = Fraction(1), opening
    while failed := moves.get(position):
        nothing, position = nothing * (1 - candidates[failed.option].pip.chance), failed.lost
    first = moves.get(opening)
    after_success = after_failure = None
    order = sorted((at for at in wins if wins[at]), key=lambda at: (-wins[at], at))
    if first:
        order.sort(key=lambda at: at != first.option)
        after_success = pip_at(first.won)
        if candidates[first.option].pip.chance < 1:
            after_failure = pip_at(first.lost)
    chosen = [(candidates[at], wins[at]) for at in order]
    return Advice(
        tuple(
            Prospect(one.pip, one.attempts, len(one.counted), Fraction(won, ways))
            for one, won in chosen
        ),
        after_success=after_success,
        after_failure=after_failure,
        rises={
            path: Fraction(sum(won for one, won in chosen if path in one.counted), ways)
            for path in counted
        },
        any_gain=1 - nothing,
        mean_cp=Fraction(spent, ways * unit),
        mean_pips=Fraction(sum(won * len(one.counted) for one, won in chosen), ways),
        proven=True,
    )


def _ceiling(candidates: Sequence[Candidate], counted: Collection[Path]) -> float:
    """The average gain with no end of CP, which no policy can pass."""
    misses = [(one.counted, (1 - float(one.pip.chance)) ** one.attempts) for one in candidates]
    return sum(1 - prod(miss for lifts, miss in misses if path in lifts) for path in counted)


def best_attempts(
    sheet: Sheet,
    aim: Plan | Targets | None = None,
    *,
    keep: Number = 0,
    long_shots: bool = True,
    house: House = DEFAULTS,
    budget: int = TONIGHT_BUDGET,
) -> Advice:
    """The attempts that gain the most pips on average, given this session's CP and locks.

    Ask again after each attempt. Health and Initiative have no pips, so they are left out.

    Args:
        aim: What counts. With a `Plan` for this sheet, each of its steps that is ready. With goals,
            each unmet one that rises, directly or by cascade. With neither, every item on the sheet
            that rises.
        keep: CP that must be left in hand.
        long_shots: Whether to consider pips that a session is more likely to miss than to gain.
        budget: Limits the search. Where it runs out, the advice is the best found, and not
            `proven`.

    >>> from rpgtools.games.d6 import Code, Item, Sheet
    >>> blaster = Item("Blaster", "skill", Code.parse("5D"))
    >>> dodge = Item("Dodge", "skill", Code.parse("4D"))
    >>> dexterity = Item("Dexterity", "attribute", Code.parse("3D"), (blaster, dodge))
    >>> sheet = Sheet("Tavi", (dexterity,), cp=Fraction(4))
    >>> advice = best_attempts(sheet)
    >>> advice.first.name, advice.after_failure.name
    ('Dodge', 'Dodge')
    >>> round(float(advice.any_gain), 3), advice.proven
    (0.744, True)
    """
    if keep < 0:
        raise BadInput("The CP to keep cannot be negative.")
    if isinstance(aim, Plan):
        counted = list(aim.best.ready)
    else:
        counted = list(dict(sheet.walk()) if aim is None else unmet(sheet, aim))
    sheet = replace(sheet, cp=max(Fraction(sheet.cp - keep), Fraction(0)))
    everything = candidates_for(sheet, counted, isinstance(aim, Plan), long_shots, house)

    weighed = MOST_WEIGHED
    while True:
        candidates = in_search_order(everything[:weighed])
        options, unit = as_options(sheet, candidates, house)
        cp = int(sheet.cp * unit)
        follow = partial(_advice, candidates, unit=unit, counted=counted)
        if len(candidates) == len(everything):
            with suppress(Exhausted):
                work = Budget(budget if len(options) <= _FEW else budget // 3)
                return follow(in_any_order(options, cp, work), budget=Budget(2 * budget))
        with suppress(Exhausted):
            advice = follow(in_this_order(options, cp), budget=Budget(max(budget, _LEAST_WORK)))
            return replace(
                advice, proven=float(advice.mean_pips) >= _ceiling(everything, counted) - 1e-9
            )
        weighed = len(candidates) * 2 // 3
