"""Social contests: talking, bluffing and sneaking against someone who resists."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.errors import Refused
from ...core.numbers import show
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .character import Character
from .karma import karma_roll
from .names import EMOTIONS

RULE = "galaxy.social"

OPPOSING = {
    "Diplomacy": "Leadership",
    "Leadership": "Diplomacy",
    "Charisma": "Wisdom",
    "Wisdom": "Charisma",
    "Luck": "Intuition",
    "Rage": "Intuition",
    "Stealth": "Intuition",
    "Serenity": "Wisdom",
}
"""The skill that usually opposes each acting one."""


@dataclass(frozen=True)
class Contest(Shown):
    """How a contest went for the one who acted. `actor` and `opponent` carry any new karma."""

    outcome: Literal["win", "tie", "loss"]
    score: int
    opposing_score: int
    actor: Character
    opponent: Character | None


@dataclass(frozen=True)
class ContestOdds(Shown):
    """The acting side's exact chances, and the odds of each side's score. A tie is not a win."""

    win: Fraction
    tie: Fraction
    loss: Fraction
    score: Distribution = field(repr=False)
    opposing_score: Distribution = field(repr=False)


def _score(table: Table, who: str, skill: str, value: int) -> int:
    face = table.roll(1, 10, f"{who}'s {skill}")
    label = who[:1].upper() + who[1:]
    return table.step(RULE, label, f"1d10 ({face}) × {skill} {show(value)}", face * value)


def _sheetless_score(table: Table, skill: str, level: int) -> int:
    dice = table.roll(2, 20, "the NPC's rating")
    value = table.step(
        RULE, f"The NPC's {skill}", f"2d20 ({dice}) × level {show(level)}", dice * level
    )
    return _score(table, "the NPC", skill, value)


def typed_opponent(skill: str, value: int) -> Character:
    """An NPC of whom the GM gives only the one skill."""
    if value < 0:
        raise Refused("A skill cannot be below 0.", "galaxy.skills")
    return Character("the NPC", {skill: value})


def opposing_skill(skill: str, opposing: str, *, has_sheet: bool) -> str:
    """The skill that the GM has picked to oppose `skill`, or else its usual opposite."""
    if has_sheet and not opposing and skill not in OPPOSING:
        raise Refused(f"{skill} has no usual opposite: the GM picks the opposing skill.", RULE)
    return opposing or OPPOSING.get(skill, "skill")


def _after_using(character: Character, skill: str, table: Table) -> Character:
    for emotion in EMOTIONS:
        if skill == emotion:
            return karma_roll(character, emotion, table=table).character
    return character


def social_contest(
    actor: Character,
    skill: str,
    opponent: Character | None = None,
    *,
    opposing: str = "",
    table: Table = QUIET,
) -> Contest:
    """Roll 1d10 × skill on each side. With no `opponent`, it is against an NPC with no sheet.

    `opposing` defaults to the usual opposite. Whoever uses Rage or Serenity then rolls karma.

    >>> tavi = Character("Tavi", {"Charisma": 20})
    >>> social_contest(tavi, "Charisma", table=Table([7, 12, 9, 6])).outcome
    'win'
    """
    opposing = opposing_skill(skill, opposing, has_sheet=opponent is not None)
    own = _score(table, actor.name, skill, actor.skill(skill))
    if opponent:
        other = _score(table, opponent.name, opposing, opponent.skill(opposing))
    else:
        other = _sheetless_score(table, opposing, actor.level)
    actor = _after_using(actor, skill, table)
    if opponent:
        opponent = _after_using(opponent, opposing, table)
    if own == other:
        return Contest("tie", own, other, actor, opponent)
    return Contest("win" if own > other else "loss", own, other, actor, opponent)


@lru_cache(maxsize=256)
def _score_odds(value: int) -> Distribution:
    return odds_of(lambda table: _score(table, "", "", value))


@lru_cache(maxsize=64)
def _sheetless_odds(level: int) -> Distribution:
    return odds_of(lambda table: _sheetless_score(table, "", level))


def contest_odds(
    actor: Character, skill: str, opponent: Character | None = None, *, opposing: str = ""
) -> ContestOdds:
    """The exact odds of `social_contest`.

    >>> contest_odds(Character("Tavi", {"Charisma": 69}), "Charisma").win
    Fraction(8801, 10000)
    """
    opposing = opposing_skill(skill, opposing, has_sheet=opponent is not None)
    own = _score_odds(actor.skill(skill))
    other = _score_odds(opponent.skill(opposing)) if opponent else _sheetless_odds(actor.level)
    scores = list(other.weights)
    ways_below = [0, *accumulate(other.weights.values())]
    wins = ties = 0
    for score, weight in own.weights.items():
        lower = ways_below[bisect_left(scores, score)]
        not_higher = ways_below[bisect_right(scores, score)]
        wins += weight * lower
        ties += weight * (not_higher - lower)
    ways = own.denominator * other.denominator
    win, tie = Fraction(wins, ways), Fraction(ties, ways)
    return ContestOdds(win, tie, 1 - win - tie, own, other)
