"""The arithmetic that every formula shares: rounding, zeros, precedence and modifiers."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor

from ...core.house import House, HouseRule
from ...core.numbers import Number, show, tidy
from ...core.table import Modifier, Table

PRECEDENCE = HouseRule(
    "galaxy.precedence",
    "galaxy.rounding",
    "How are blocks, deflections and gunnery worked out?",
    {"ordinary": "Multiply first: A + (B × C)", "grouped": "Add first: (A + B) × C"},
    "The original gives these three formulas with no brackets around the first two skills, and "
    "works no example. Ordinary arithmetic multiplies first.",
)

Term = tuple[str, Number]
"""A part of a formula: its working, such as "Strength 30", and its value."""


def term(label: str, value: Number) -> Term:
    """A named number as a part of a formula."""
    return f"{label} {show(value)}", value


def round_down(value: Number) -> int:
    """Damage, healing, stamina or movement as it is finally used: rounded down, and never below 0.

    >>> round_down(Fraction(59, 10)), round_down(-3)
    (5, 0)
    """
    return max(floor(value), 0)


def settle(table: Table, label: str, value: Number) -> int:
    """`round_down`, with a step of working if that changes the number."""
    whole = round_down(value)
    if whole != value:
        how = "rounded down" if value > 0 else "raised to 0"
        table.step("galaxy.rounding", label, f"{show(value)}, {how}", whole)
    return whole


def luck_term(luck: int) -> Term:
    """Luck as formulas divide by it: 0 counts as 1."""
    return term("Luck", luck) if luck > 0 else (f"1 (for Luck {show(luck)})", 1)


def distance_over_luck(distance: int, luck: int) -> Term:
    """The factor `distance ÷ Luck`, in which either one counts as 1 if it is 0.

    >>> distance_over_luck(50, 5)
    ('distance 50 ÷ Luck 5', 10)
    """
    reach = term("distance", distance) if distance > 0 else ("1 (for distance 0)", 1)
    divisor = luck_term(luck)
    return f"{reach[0]} ÷ {divisor[0]}", tidy(Fraction(reach[1], divisor[1]))


def add_and_multiply(first: Term, second: Term, factor: Term, house: House) -> Term:
    """`first + second × factor`, grouped as the house rule says.

    >>> factor = distance_over_luck(10, 2)
    >>> add_and_multiply(term("Accuracy", 3), term("Intuition", 4), factor, House())
    ('Accuracy 3 + Intuition 4 × distance 10 ÷ Luck 2', 23)
    """
    if house[PRECEDENCE] == "grouped":
        return f"({first[0]} + {second[0]}) × {factor[0]}", tidy((first[1] + second[1]) * factor[1])
    return f"{first[0]} + {second[0]} × {factor[0]}", tidy(first[1] + second[1] * factor[1])


def with_modifiers(base: Term, modifiers: Iterable[Modifier]) -> Term:
    """A term with labelled modifiers added, ready for `table.step(rule, label, *term)`.

    Zeros are left out.

    >>> modifiers = [Modifier("prof", 2), Modifier("karma", 0), Modifier("smoke", -5)]
    >>> with_modifiers(term("base", 300), modifiers)
    ('base 300 + prof 2 − smoke 5', 297)
    """
    working, value = base
    for modifier in modifiers:
        if modifier.amount:
            sign = "−" if modifier.amount < 0 else "+"
            working += f" {sign} {modifier.label} {show(abs(modifier.amount))}"
            value += modifier.amount
    return working, value
