"""Walking, sneaking, sprinting and driving."""

from fractions import Fraction
from typing import Literal

from ....core.errors import BadInput, Refused
from ....core.house import DEFAULTS, House, HouseRule
from ....core.numbers import Number, counted, show
from ....core.table import QUIET, Table
from ..character import Character
from .care import slows
from .stamina import stamina_cost

Gait = Literal["walk", "stealth", "sprint", "small vehicle", "medium vehicle", "large vehicle"]

SPRINT_STAMINA = HouseRule(
    "galaxy.sprint-stamina",
    "galaxy.sprint",
    "What does a sprint cost in stamina?",
    {"per-square": "1 for each square moved", "ratio": "The squares allowed ÷ the squares moved"},
    "The original can be read as a division, which makes a longer sprint cheaper than a short "
    "one. It also says that sprinting is exhausting, so by default every square is paid for.",
)


def own_gaits(character: Character, vehicle: Gait | None = None) -> list[Gait]:
    """The ways that a character can move by their sheet, after any `vehicle` that they are in."""
    gaits: list[Gait] = [vehicle] if vehicle else []
    gaits += ["walk", "stealth"]
    if character.skill("Sprint") > 0:
        gaits.append("sprint")
    return gaits


def _drive(gait: Gait, table: Table) -> int:
    if gait == "large vehicle":
        roll = table.roll(2, 6, "the move")
        parity, squares = ("odd", 1) if roll % 2 else ("even", 2)
        return table.step("galaxy.vehicles", "Squares", f"2d6 ({roll}) is {parity}", squares)
    sides = 20 if gait == "small vehicle" else 6
    return table.step("galaxy.vehicles", "Squares", f"1d{sides}", table.roll(1, sides, "the move"))


def movement(
    character: Character,
    gait: Gait = "walk",
    *,
    carrying: Character | None = None,
    table: Table = QUIET,
) -> int:
    """The most squares that a character may move this turn.

    >>> movement(Character("Ila", {"Sprint": 3}), "sprint", table=Table([4, 2]))
    18
    """
    if gait in ("small vehicle", "medium vehicle", "large vehicle"):
        return _drive(gait, table)
    if gait not in ("walk", "stealth", "sprint"):
        raise BadInput(f"“{gait}” is not a way to move.")
    if carrying and gait != "walk":
        raise Refused(
            f"{character.name} is carrying {carrying.name}, so can use no movement skill.",
            "galaxy.carrying",
        )
    if gait == "sprint" and character.skill("Sprint") < 1:
        raise Refused(f"{character.name} has no Sprint skill.", "galaxy.sprint")
    roll = table.roll(2, 6, "the move")
    if gait == "sprint":
        working = f"2d6 ({roll}) × {character.term('Sprint')[0]}"
        return table.step("galaxy.sprint", "Squares", working, roll * character.skill("Sprint"))
    if carrying and slows(character, carrying):
        return table.step("galaxy.carrying", "Squares", f"2d6 ({roll}) − 1 for the load", roll - 1)
    return table.step(
        "galaxy.stealth" if gait == "stealth" else "galaxy.movement", "Squares", "2d6", roll
    )


def stays_hidden(character: Character, squares: int, *, table: Table = QUIET) -> bool:
    """Whether a sneak goes unseen. Past Stealth squares, a d20 above Luck gives it away."""
    if squares <= character.skill("Stealth"):
        within = f"{counted(squares, 'square')}, within {character.term('Stealth')[0]}"
        table.step("galaxy.stealth", "Stealth", within, "hidden")
        return True
    die = table.roll(1, 20, "the risk of being seen")
    hidden = die <= character.skill("Luck")
    working = (
        f"past {character.term('Stealth')[0]}: 1d20 ({die}) against {character.term('Luck')[0]}"
    )
    table.step("galaxy.stealth", "Stealth", working, "hidden" if hidden else "seen")
    return hidden


def sprint_cost(
    character: Character,
    allowance: int,
    squares: int,
    *,
    force_speed: bool = False,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> int:
    """The stamina for sprinting `squares` of the `allowance` rolled."""
    if not 0 <= squares <= allowance:
        raise Refused(f"This sprint is from 0 to {counted(allowance, 'square')}.", "galaxy.sprint")
    cost: Number = squares
    working = "1 for each square"
    if squares and house[SPRINT_STAMINA] == "ratio":
        cost = Fraction(allowance, squares)
        working = f"{show(allowance)} allowed ÷ {show(squares)} moved"
    table.step("galaxy.sprint", "Sprint cost", working, cost)
    if force_speed:
        skills = f"{character.term('Sprint')[0]} + {character.term('Force Sensitivity')[0]}"
        if character.skill("Sprint") + character.skill("Force Sensitivity") <= cost:
            cost = table.step(
                "galaxy.sprint",
                "Force speed",
                f"{skills} is within the cost: half",
                Fraction(cost, 2),
            )
        else:
            table.step("galaxy.sprint", "Force speed", f"{skills} is above the cost", "no saving")
    return stamina_cost(character, cost, table=table)
