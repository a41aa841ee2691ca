"""The best use of a squad's upgrade points against one enemy."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from ...core.errors import BadInput, Refused
from ...core.shown import Shown
from .combat import attacks_to_defeat, damage_odds
from .figure import STATS, Figure
from .squad import Member, Squad
from .upgrades import MOST_UPGRADES, upgraded, with_upgrades

Aim = Literal["damage", "survival", "lifetime"]
"""What to make the most of: damage each round, attacks survived, or damage before falling."""

AIMS: dict[Aim, str] = {
    "damage": "Damage dealt each round",
    "survival": "Attacks survived",
    "lifetime": "Damage dealt before falling",
}


def worth(figure: Figure, enemy: Figure, aim: Aim, *, overkill: bool = True) -> Fraction:
    """A figure's exact mean score for an aim, when it and the enemy attack each other once a round.

    The figure attacks first, and the enemy is replaced whenever it falls. The attack that defeats
    the figure is not one that it survived. Without `overkill`, one attack counts for no more than
    the enemy's Hit Points.
    """
    if aim not in AIMS:
        raise BadInput(f"The aim is {', '.join(AIMS)}, not “{aim}”.")
    if aim == "survival":
        return attacks_to_defeat(enemy, figure) - 1
    odds = damage_odds(figure, enemy)
    each_round = odds.mean
    if not overkill:
        capped = (min(dealt, enemy.hit_points) * chance for dealt, chance in odds.items())
        each_round = Fraction(sum(capped))
    # How long the figure lasts does not depend on its own rolls, so the two means multiply.
    return each_round if aim == "damage" else each_round * attacks_to_defeat(enemy, figure)


@dataclass(frozen=True)
class Plan(Shown):
    """The best upgrades for an aim. Each score is the sum of `worth` over the squad.

    Attributes:
        squad: The squad with these upgrades in place of its own.
        points: What there was to spend: the budget, or less if the squad's limit is near.
        bare: The score with no upgrades.
        present: The score with the upgrades that the squad had.
        best: The score with these.
        gains: What each member's upgrades add to the bare score.
        by_points: The best score for each number of points at which it rises, from 0.
    """

    aim: Aim
    squad: Squad
    points: int
    bare: Fraction
    present: Fraction
    best: Fraction
    gains: tuple[Fraction, ...] = field(repr=False)
    by_points: dict[int, Fraction] = field(repr=False)


class _Choice(NamedTuple):
    """Upgrades for the first members of a squad. `kept` counts those that stay as they are."""

    gain: Fraction
    kept: int
    members: tuple[Member, ...]


def _options(member: Member) -> Iterator[Member]:
    """The member with each set of upgrades that its card allows, starting with none."""
    bare = replace(member, upgrades=())
    for count in range(MOST_UPGRADES + 1):
        for stats in combinations_with_replacement(STATS, count):
            with suppress(Refused):
                option = reduce(upgraded, stats, bare)
                yield member if sorted(stats) == sorted(member.upgrades) else option


def _rising(by_points: dict[int, _Choice]) -> dict[int, _Choice]:
    """Only the choices that gain more than every cheaper one."""
    rising: dict[int, _Choice] = {}
    most = Fraction(-1)
    for points in sorted(by_points):
        if by_points[points].gain > most:
            rising[points], most = by_points[points], by_points[points].gain
    return rising


def _offer(by_points: dict[int, _Choice], points: int, choice: _Choice) -> None:
    rival = by_points.get(points)
    if rival is None or (choice.gain, choice.kept) > (rival.gain, rival.kept):
        by_points[points] = choice


def _choices(member: Member, score: Callable[[Figure], Fraction]) -> dict[int, _Choice]:
    """One member's best upgrades for each number of points."""
    by_points: dict[int, _Choice] = {}
    for option in _options(member):
        gain = score(option.card) - score(member.figure)
        _offer(by_points, option.spent, _Choice(gain, int(option is member), (option,)))
    return _rising(by_points)


def _combined(first: dict[int, _Choice], then: dict[int, _Choice], most: int) -> dict[int, _Choice]:
    """The best of each pair of choices, for up to `most` points together."""
    by_points: dict[int, _Choice] = {}
    # Dearest first, so that among equals the first members get the upgrades.
    for spent, so_far in reversed(first.items()):
        for more, choice in then.items():
            if spent + more <= most:
                joined = _Choice(
                    so_far.gain + choice.gain,
                    so_far.kept + choice.kept,
                    so_far.members + choice.members,
                )
                _offer(by_points, spent + more, joined)
    return _rising(by_points)


def optimize(squad: Squad, enemy: Figure, aim: Aim, *, overkill: bool = True) -> Plan:
    """The legal upgrades that give the highest score, within the budget and the squad's limit.

    The answer is exact: a knapsack over the points, one member at a time, in fractions. Of equal
    plans it takes the cheapest, and then the one that changes the fewest members.

    >>> guard = Figure("Guard", 5, 10, 13, 4, 10)
    >>> plan = optimize(Squad("Post", members=(Member(guard),)), guard, "damage")
    >>> plan.squad.members[0].upgrades, plan.bare, plan.best
    (('attack', 'damage'), Fraction(13, 2), Fraction(14, 1))
    """

    def score(figure: Figure) -> Fraction:
        return worth(figure, enemy, aim, overkill=overkill)

    stripped = with_upgrades(squad, ())
    points = stripped.budget_left
    if stripped.room is not None:
        points = min(points, stripped.room)
    choices = {member: _choices(member, score) for member in set(squad.members)}
    best = {0: _Choice(Fraction(0), 0, ())}
    for member in squad.members:
        best = _combined(best, choices[member], points)

    chosen = best[max(best)]
    bare = Fraction(sum(score(member.figure) for member in squad.members))
    # Equal figures with different ids share their choices, so each member keeps its own card.
    members = tuple(
        replace(old, upgrades=new.upgrades)
        for old, new in zip(squad.members, chosen.members, strict=True)
    )
    return Plan(
        aim,
        replace(squad, members=members),
        points,
        bare,
        Fraction(sum(score(member.card) for member in squad.members)),
        bare + chosen.gain,
        tuple(score(member.card) - score(member.figure) for member in members),
        {spent: bare + choice.gain for spent, choice in best.items()},
    )
