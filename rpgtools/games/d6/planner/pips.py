"""One pip, tried until it is gained: the unit of every forecast and plan."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from ....core.errors import Refused, TooLarge
from ....core.house import House
from ....core.shown import Shown
from ..code import MOST_DICE, Code
from ..opposed import chance
from ..prices import price, refund
from ..session import MOST_ATTEMPTS, lock
from ..sheet import Path, Sheet
from ..tree import changed, gained, lineage

MOST_PIPS = 60
MOST_CP = 10**12


@dataclass(frozen=True)
class Pip(Shown):
    """The raising of one item by one pip.

    Attributes:
        code: The item's code beforehand.
        price: What an attempt costs.
        loss: What a failed attempt costs, after its refund.
        chance: The chance that an attempt succeeds.
    """

    path: Path
    code: Code
    price: Fraction
    loss: Fraction
    chance: Fraction

    @property
    def name(self) -> str:
        """The item's own name."""
        return self.path[-1]

    @cached_property
    def mean_cp(self) -> Fraction:
        """The exact average cost of trying until the pip is gained."""
        return self.price + self.loss * (1 / self.chance - 1)

    @property
    def session_chance(self) -> Fraction:
        """The chance that one of a session's three attempts succeeds."""
        return 1 - (1 - self.chance) ** MOST_ATTEMPTS

    @property
    def long_shot(self) -> bool:
        """Whether a whole session's attempts are more likely to fail than to gain the pip."""
        return self.session_chance < Fraction(1, 2)


def next_pip(sheet: Sheet, path: Path, house: House) -> Pip:
    """The next pip of an item, allowed or not."""
    cost = price(sheet, path, house=house)
    code = lineage(sheet, path)[-1].code
    return Pip(path, code, cost, cost - refund(cost, house=house), chance(sheet, path, house=house))


def obstacle(sheet: Sheet, pip: Pip, house: House) -> Refused | TooLarge | None:
    """Why a pip is out of reach, for a sheet with no session open."""
    if locked := lock(sheet, pip.path, house=house):
        return locked
    if not pip.chance:
        return Refused(
            f"{pip.name} cannot reach {pip.code + 1}: the GM can never roll that high.",
            "d6.opposed-roll",
        )
    if pip.mean_cp > MOST_CP:
        return TooLarge(
            f"{pip.name} {pip.code + 1} is out of reach: "
            "that pip alone would average over a trillion CP."
        )
    return None


def reachable_pip(sheet: Sheet, path: Path, house: House) -> Pip:
    """The next pip of an item, for a sheet with no session open. Raises if it is out of reach."""
    pip = next_pip(sheet, path, house)
    if error := obstacle(sheet, pip, house):
        raise error
    return pip


def between_sessions(sheet: Sheet) -> Sheet:
    """The sheet without its CP and sessions, which make no difference to a forecast or a plan."""
    return replace(sheet, cp=Fraction(0), session=None, last_session=None)


def written_in(sheet: Sheet, paths: Iterable[Path]) -> Sheet:
    """The sheet with any of these that it lacks written in, so that cascades show them."""
    for path in paths:
        sheet = changed(sheet, path, lambda item: item)
    return sheet


def pips_to(sheet: Sheet, path: Path, target: Code) -> int:
    """How far an item is below a code, or 0."""
    pips = target.total_pips - lineage(sheet, path)[-1].code.total_pips
    if pips > MOST_PIPS:
        raise TooLarge(
            f"The planner looks {Code(MOST_PIPS)} ahead at most, "
            f"and {path[-1]} {target} is further."
        )
    return max(pips, 0)


def codes_ahead(sheet: Sheet, path: Path) -> list[Code]:
    """Every code that can be a target for an item, nearest first."""
    codes = [lineage(sheet, path)[-1].code + pips for pips in range(1, MOST_PIPS + 1)]
    return [code for code in codes if code.dice <= MOST_DICE]


def walked(sheet: Sheet, order: Iterable[Path], house: House) -> tuple[tuple[Pip, ...], Sheet]:
    """The pips gained by raising these items in turn, and the sheet afterward."""
    pips = []
    for path in order:
        pips.append(reachable_pip(sheet, path, house))
        sheet = gained(sheet, path, house=house)
    return tuple(pips), sheet


def total_cp(pips: Iterable[Pip]) -> Fraction:
    """The exact average cost of all these pips."""
    return sum((pip.mean_cp for pip in pips), Fraction(0))
