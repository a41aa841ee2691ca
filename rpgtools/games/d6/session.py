"""An upgrade session: what is allowed, and an attempt."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ...core.errors import Refused
from ...core.house import DEFAULTS, House
from ...core.markup import framed, tag
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from .code import MOST_DICE
from .house import MAXIMUM
from .opposed import gm_code, maximum, opposed_roll, player_code
from .prices import price, refund
from .sheet import Attempt, Path, Session, Sheet
from .tree import Target, find, gained, lineage, path_of, resolve, would_raise

MOST_ATTEMPTS = 3


@dataclass(frozen=True)
class Result:
    """The sheet after an attempt, and the line that its log gained."""

    sheet: Sheet
    attempt: Attempt

    @property
    def success(self) -> bool:
        """Whether something was gained."""
        return self.attempt.outcome != "failed"

    def __repr__(self) -> str:
        return str(self.attempt)

    def _repr_html_(self) -> str:
        return framed(tag("p", str(self.attempt)))


def attempts_left(sheet: Sheet, item: Target) -> int:
    """How many of this session's three attempts at an item are unused."""
    if not sheet.session:
        return MOST_ATTEMPTS
    path = [name.casefold() for name in resolve(sheet, item)]
    made = sum(
        line.name.casefold() == path[-1] and [name.casefold() for name in line.path] == path
        for line in sheet.session.log
        if line.outcome != "added" and line.kind not in ("health", "initiative")
    )
    return max(MOST_ATTEMPTS - made, 0)


def has_risen(sheet: Sheet, path: Path) -> bool:
    """Whether an item has risen this session. What the sheet lacks rises with the item above it."""
    while sheet.session and path:
        if path in sheet.session.risen:
            return True
        path = () if find(sheet, path) else path[:-1]
    return False


def lock(sheet: Sheet, item: Target, *, house: House = DEFAULTS) -> Refused | None:
    """Why no amount of CP would allow an attempt at this item now, if anything stands in the way."""
    line = lineage(sheet, item)
    found, path = line[-1], path_of(line)
    if sheet.session:
        if has_risen(sheet, path):
            return Refused(f"{found.name} has already risen this session.", "d6.one-pip")
        for other in would_raise(sheet, path, house=house):
            if other in sheet.session.risen:
                return Refused(f"{found.name} would lift {other[-1]}, which has already risen.", "d6.one-pip")
        if not attempts_left(sheet, path):
            return Refused(f"{found.name} has had its three attempts this session.", "d6.retries")
    if len(line) == 1 and house[MAXIMUM] == "hard" and found.code >= (most := maximum(sheet, found)):
        return Refused(f"{found.name} cannot pass its maximum of {most}.", "d6.attribute-cost")
    if (found.code + 1).dice > MOST_DICE:
        return Refused(f"A die code can have {MOST_DICE} dice at most.")
    return None


def shortfall(sheet: Sheet, name: str, cost: Fraction) -> Refused | None:
    """The refusal of something that the character cannot pay for."""
    if cost > sheet.cp:
        return Refused(f"{name} costs {show(cost)} CP, and {sheet.name} has {show(sheet.cp)}.", "d6.opposed-roll")
    return None


def refusal(sheet: Sheet, item: Target, *, house: House = DEFAULTS) -> Refused | None:
    """Why an attempt at this item would be refused now, for a lock or for want of CP. None if it is allowed."""
    path = resolve(sheet, item)
    return lock(sheet, path, house=house) or shortfall(sheet, path[-1], price(sheet, path, house=house))


def settle(sheet: Sheet, cost: Fraction, back: Fraction, table: Table) -> Fraction:
    """The CP left after a price and its refund."""
    working = f"{show(sheet.cp)} − {show(cost)}" + (f" + {show(back)}" if back else "")
    return table.step("d6.rounding", "CP left", working, Fraction(sheet.cp) - cost + back)


def logged(sheet: Sheet, line: Attempt, risen: tuple[Path, ...] = ()) -> Result:
    """Pay for a line and write it in the log, opening a session if none is open."""
    session = sheet.session or Session(Fraction(sheet.cp))
    session = replace(session, log=(*session.log, line), risen=(*session.risen, *risen))
    return Result(replace(sheet, cp=line.cp, session=session), line)


def attempt(sheet: Sheet, item: Target, *, house: House = DEFAULTS, table: Table = QUIET) -> Result:
    """Pay for an upgrade and roll for it. Raises `Refused`, before anything is paid, if it is not allowed.

    Typed dice go in this order: the player's, the GM's with the exploding die first, then its extra rolls.
    """
    line = lineage(sheet, item)
    found, path = line[-1], path_of(line)
    if refused := refusal(sheet, path, house=house):
        raise refused
    cost = price(sheet, path, house=house, table=table)
    codes = player_code(sheet, path, table=table), gm_code(sheet, path, table=table)
    roll = opposed_roll(*codes, house=house, table=table)
    risen = would_raise(sheet, path, house=house) if roll.success else ()
    if lifted := risen[1:]:
        names = ", ".join(other[-1] for other in lifted) if len(lifted) <= 12 else counted(len(lifted), "item")
        table.step("d6.cascade", "Rising with it", names, "+1 pip")
    back = Fraction(0) if roll.success else refund(cost, house=house, table=table)
    left = settle(sheet, cost, back, table)
    if not roll.success:
        table.step("d6.retries", "Attempts left", "", attempts_left(sheet, path) - 1)
    made = Attempt(
        path,
        found.kind,
        "raised" if roll.success else "failed",
        before=str(found.code),
        after=str(found.code + 1),
        price=cost,
        refund=back,
        cp=left,
        player=roll.player,
        gm=roll.gm,
        lifted=lifted,
    )
    return logged(gained(sheet, path, house=house) if roll.success else sheet, made, risen)
