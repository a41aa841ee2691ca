"""Rolls an expression."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from .dice import Dice
from .errors import BadInput
from .markup import framed, tag
from .notation import Expression, Pool, parse
from .numbers import Number, show, tidy
from .table import Table
from .working import Rolled, Step, working_html, working_text

RULE = "dice.notation"

T = TypeVar("T")


def _divide(top: Number, bottom: Number) -> Number:
    if not bottom:
        raise BadInput("That divides by zero.")
    return tidy(Fraction(top, bottom))


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
}


def evaluate(
    expression: Expression, leaf: Callable[[Number | Pool], T], combine: Callable[[str, T, T], T]
) -> T:
    """Work through an expression, left to right."""
    stack: list[T] = []
    for part in expression.program:
        if isinstance(part, str):
            right = stack.pop()
            stack.append(combine(part, stack.pop(), right))
        else:
            stack.append(leaf(part))
    return stack.pop()


def _roll_pool(pool: Pool, table: Table, purpose: str) -> int:
    if not pool.exploding and pool.keep == pool.count:
        return table.roll(pool.count, pool.sides, purpose)
    dice = list(table.faces(pool.count, pool.sides, purpose))
    live = [die for die in range(pool.exploding) if dice[die] == pool.sides]
    while live:
        faces = table.faces(len(live), pool.sides, f"the explosion of {pool.text}")
        extra = dict(zip(live, faces, strict=True))
        for die, face in extra.items():
            dice[die] += face
        live = [die for die, face in extra.items() if face == pool.sides]
    if pool.keep == pool.count:
        return sum(dice)
    kept = sorted(dice, reverse=pool.highest)[: pool.keep]
    end = "highest" if pool.highest else "lowest"
    label = f"The {end} {pool.keep} of {pool.text}"
    return table.step(RULE, label, " + ".join(map(str, kept)), sum(kept))


def roll_on(
    table: Table,
    text: str,
    *,
    names: Mapping[str, int] | None = None,
    purpose: str = "",
    rule: str = RULE,
    label: str = "Total",
) -> Number:
    """Roll an expression as part of a rule, and record it as one step."""
    expression = parse(text, names)
    spelled = expression.spelled

    def leaf(part: Number | Pool) -> Number:
        nonlocal spelled
        if not isinstance(part, Pool):
            return part
        total = _roll_pool(part, table, purpose or "the roll")
        spelled = spelled.replace("{}", f"{part.text} ({total})", 1)
        return total

    total = tidy(evaluate(expression, leaf, lambda sign, left, right: OPERATORS[sign](left, right)))
    return table.step(rule, label, spelled, total)


@dataclass(frozen=True)
class Roll:
    """A rolled expression."""

    expression: str
    comment: str
    total: Number
    rolls: tuple[Rolled, ...]
    steps: tuple[Step, ...]

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.comment, working_text(self.rolls, self.steps)]))

    def _repr_html_(self) -> str:
        return framed(
            tag("p.headline", show(self.total)), self.comment, working_html(self.rolls, self.steps)
        )


def roll(
    text: str, dice: Dice | Iterable[int] | None = None, *, names: Mapping[str, int] | None = None
) -> Roll:
    """Roll an expression, outside any campaign.

    Args:
        text: The expression, such as `4D+2` or `4d6kh3 + 1`.
        dice: Faces from real dice, each pool first and then its explosions, or `seeded(n)`.
        names: The value of each name in the expression.

    Raises:
        BadInput: The expression cannot be read, a die has no such face, or faces are left over.
        NeedDice: There are too few faces.
        TooLarge: There are too many dice.

    Examples:
        >>> roll("4d20/4", [17, 4, 18, 16]).total
        Fraction(55, 4)
        >>> roll("1d20 * Force Sensitivity + 10", [3], names={"Force Sensitivity": 20}).total
        70
    """
    table = Table(dice)
    total = roll_on(table, text, names=names)
    table.finish()
    expression = parse(text, names)
    return Roll(expression.text, expression.comment, total, tuple(table.rolls), tuple(table.steps))
