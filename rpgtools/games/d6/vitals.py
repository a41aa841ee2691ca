"""Health and Initiative, which are bought with a roll of their own."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ...core.distribution import Distribution
from ...core.enumeration import odds_of
from ...core.errors import BadInput, Refused
from ...core.house import DEFAULTS, House
from ...core.shown import Shown
from ...core.table import QUIET, Table
from .code import Code
from .house import VITALS_PER_SESSION
from .opposed import added_up
from .prices import at_least_one, refund
from .session import MOST_ATTEMPTS, Result, logged, shortfall
from .sheet import Attempt, Outcome, Sheet, Vital
from .traits import rolled
from .tree import named

HEALTH_CAP = 50
VITALS: tuple[Vital, ...] = ("health", "initiative")
VITAL_RULES: dict[Vital, str] = {"health": "d6.health", "initiative": "d6.initiative"}


@dataclass(frozen=True)
class VitalQuote(Shown):
    """What an attempt at Health or Initiative would be.

    Attributes:
        odds: The score afterward.
        attempts_left: None where the house sets no limit.
        lock: What stands in the way, whatever the CP.
        refusal: The lock, or else the lack of CP.
    """

    vital: Vital
    score: int
    price: Fraction
    roll: Code
    chance: Fraction
    odds: Distribution
    attempts_left: int | None
    lock: Refused | None
    refusal: Refused | None


def health_cap(sheet: Sheet) -> int:
    """The most Health that can be bought: 50, changed by traits and advanced skills."""
    skills = sum(item.health_cap for _, item in sheet.walk())
    return max(HEALTH_CAP + skills + sum(trait.health_cap for trait in sheet.traits), 0)


def shown_initiative(sheet: Sheet) -> int | None:
    """The Initiative used in play: the score, changed by traits and advanced skills."""
    if sheet.initiative is None:
        return None
    skills = sum(item.initiative for _, item in sheet.walk())
    return max(sheet.initiative + skills + sum(trait.initiative for trait in sheet.traits), 0)


def _score(sheet: Sheet, vital: Vital) -> int:
    if vital not in VITALS:
        raise BadInput(f"“{vital}” is neither “health” nor “initiative”.")
    score = sheet.health if vital == "health" else sheet.initiative
    if score is None:
        raise Refused(f"{sheet.name}'s sheet has no {vital.title()} yet.", VITAL_RULES[vital])
    return score


def _code(sheet: Sheet, vital: Vital, table: Table) -> Code:
    name = sheet.health_attribute if vital == "health" else sheet.initiative_attribute
    attribute = named(sheet.items, name)
    if not attribute:
        raise Refused(
            f"{sheet.name}'s sheet has no {name} to roll for {vital.title()}.", VITAL_RULES[vital]
        )
    code = rolled(sheet, (attribute.name,), attribute.code) if vital == "health" else attribute.code
    if code != attribute.code:
        table.step(
            "d6.traits", attribute.name, f"{attribute.code} with traits that count", str(code)
        )
    return code


def vital_price(sheet: Sheet, vital: Vital, table: Table) -> Fraction:
    """The CP for one attempt: the present score."""
    score = _score(sheet, vital)
    table.step(VITAL_RULES[vital], "Price", f"the present {vital.title()}", score)
    more = sum(trait.initiative for trait in sheet.traits if trait.in_price)
    if vital == "initiative" and more:
        score = table.step("d6.traits", "Price", f"{score} with traits that count", score + more)
    return at_least_one(Fraction(score), table)


def _made(sheet: Sheet, vital: Vital) -> list[Attempt]:
    return [line for line in sheet.session.log if line.kind == vital] if sheet.session else []


def _lock(sheet: Sheet, vital: Vital, house: House) -> Refused | None:
    made = _made(sheet, vital) if house[VITALS_PER_SESSION] == "once" else []
    if any(line.outcome == "raised" for line in made):
        return Refused(f"{vital.title()} has already risen this session.", "d6.one-pip")
    if len(made) >= MOST_ATTEMPTS:
        return Refused(f"{vital.title()} has had its three attempts this session.", "d6.retries")
    if vital == "health" and _score(sheet, vital) >= health_cap(sheet):
        return Refused(f"Health cannot pass its cap of {health_cap(sheet)}.", "d6.health")
    return None


def _new_score(vital: Vital, score: int, code: Code, cap: int, table: Table) -> tuple[int, int]:
    """The total rolled, and the score that it leaves."""
    rule = VITAL_RULES[vital]
    dice = table.roll(code.dice, 6, vital.title())
    total = table.step(rule, f"Roll of {code}", added_up(dice, code), dice + code.pips)
    if vital == "health":
        working = f"{score} + {total}"
        if score + total > cap:
            working += f", up to the cap of {cap}"
        return total, table.step(rule, "Health", working, max(min(score + total, cap), score))
    return total, table.step(
        rule, "Initiative", f"the higher of {score} and {total}", max(score, total)
    )


def quote_vital(
    sheet: Sheet, vital: Vital, *, house: House = DEFAULTS, table: Table = QUIET
) -> VitalQuote:
    """The price and odds of raising "health" or "initiative".

    Raises `Refused` if the sheet lacks the score, or the attribute to roll.
    """
    score = _score(sheet, vital)
    cost = vital_price(sheet, vital, table)
    code = _code(sheet, vital, table)
    cap = health_cap(sheet)
    odds = odds_of(lambda dice: _new_score(vital, score, code, cap, dice)[1])
    left = None
    if house[VITALS_PER_SESSION] == "once":
        left = max(MOST_ATTEMPTS - len(_made(sheet, vital)), 0)
    locked = _lock(sheet, vital, house)
    refused = locked or shortfall(sheet, vital.title(), cost)
    return VitalQuote(
        vital, score, cost, code, odds.at_least(score + 1), odds, left, locked, refused
    )


def roll_vital(sheet: Sheet, vital: Vital, cost: Fraction, house: House, table: Table) -> Attempt:
    """The roll and the refund of an attempt that is known to be allowed."""
    score = _score(sheet, vital)
    total, new = _new_score(vital, score, _code(sheet, vital, table), health_cap(sheet), table)
    failed = vital == "initiative" and new == score
    back = refund(cost, house=house, table=table) if failed else Fraction(0)
    outcome: Outcome = "failed" if failed else "raised"
    return Attempt(
        (vital.title(),),
        vital,
        outcome,
        str(score),
        str(new),
        cost,
        back,
        sheet.cp - cost + back,
        total,
    )


def attempt_vital(
    sheet: Sheet, vital: Vital, *, house: House = DEFAULTS, table: Table = QUIET
) -> Result:
    """Pay for "health" or "initiative" and roll for it.

    Raises `Refused`, before anything is paid, if it is not allowed.

    >>> from rpgtools.games.d6 import new_sheet
    >>> sheet = new_sheet("Tace", {"Strength": "2D+1"}, cp=30, health=24)
    >>> attempt_vital(sheet, "health", table=Table([3, 4]))
    Health rises from 24 to 32 (rolled 8): 24 CP paid, 6 left.
    """
    cost = vital_price(sheet, vital, table)
    if refused := _lock(sheet, vital, house) or shortfall(sheet, vital.title(), cost):
        raise refused
    made = roll_vital(sheet, vital, cost, house, table)
    new = int(made.after)
    raised = replace(sheet, health=new) if vital == "health" else replace(sheet, initiative=new)
    return logged(raised, made, table)
