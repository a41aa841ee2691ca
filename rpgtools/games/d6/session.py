"""An upgrade session: what is allowed, and an attempt."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ...core.errors import BadInput, Refused
from ...core.house import DEFAULTS, House
from ...core.numbers import Number, show
from ...core.shown import Shown
from ...core.table import QUIET, Table
from ...reading.text import folded
from .code import MOST_DICE
from .house import MAXIMUM
from .opposed import gm_code, maximum, opposed_roll, player_code
from .prices import at_least_one, price, refund
from .sheet import Attempt, Path, Session, Sheet
from .tree import Target, find, gained, lineage, listed, path_key, path_of, resolve, would_raise

MOST_ATTEMPTS = 3


@dataclass(frozen=True)
class Result(Shown):
    """The sheet after an attempt, and the line that its log gained."""

    sheet: Sheet
    attempt: Attempt

    @property
    def success(self) -> bool:
        """Whether something was gained."""
        return self.attempt.outcome != "failed"

    def __repr__(self) -> str:
        return str(self.attempt)


def attempts_left(sheet: Sheet, item: Target) -> int:
    """How many of this session's three attempts at an item are unused."""
    if not sheet.session:
        return MOST_ATTEMPTS
    path = path_key(resolve(sheet, item))
    made = sum(
        folded(line.name) == path[-1] and path_key(line.path) == path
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
    """Why no amount of CP would allow an attempt at this item now, if there is a reason."""
    line = lineage(sheet, item)
    found, path = line[-1], path_of(line)
    if sheet.session:
        if has_risen(sheet, path):
            return Refused(f"{found.name} has already risen this session.", "d6.one-pip")
        for other in would_raise(sheet, path, house=house):
            if other in sheet.session.risen:
                return Refused(
                    f"{found.name} would lift {other[-1]}, which has already risen.", "d6.one-pip"
                )
        if not attempts_left(sheet, path):
            return Refused(f"{found.name} has had its three attempts this session.", "d6.retries")
    if len(line) == 1 and house[MAXIMUM] == "hard" and found.code >= maximum(sheet, found):
        most = maximum(sheet, found)
        return Refused(f"{found.name} cannot pass its maximum of {most}.", "d6.attribute-cost")
    if (found.code + 1).dice > MOST_DICE:
        return Refused(f"A die code can have {MOST_DICE} dice at most.")
    return None


def shortfall(sheet: Sheet, name: str, cost: Fraction) -> Refused | None:
    """The refusal of something that the character cannot pay for."""
    if cost > sheet.cp:
        return Refused(
            f"{name} costs {show(cost)} CP, and {sheet.name} has {show(sheet.cp)}.",
            "d6.opposed-roll",
        )
    return None


def refusal(sheet: Sheet, item: Target, *, house: House = DEFAULTS) -> Refused | None:
    """Why an attempt at this item would be refused now, for a lock or for want of CP."""
    path = resolve(sheet, item)
    if locked := lock(sheet, path, house=house):
        return locked
    return shortfall(sheet, path[-1], price(sheet, path, house=house))


def logged(sheet: Sheet, line: Attempt, table: Table, risen: tuple[Path, ...] = ()) -> Result:
    """Pay for a line and write it in the log, opening a session if none is open."""
    back = f" + {show(line.refund)}" if line.refund else ""
    table.step("d6.rounding", "CP left", f"{show(sheet.cp)} − {show(line.price)}{back}", line.cp)
    session = sheet.session or Session(Fraction(sheet.cp))
    session = replace(session, log=(*session.log, line), risen=(*session.risen, *risen))
    return Result(replace(sheet, cp=line.cp, session=session), line)


def roll_for(sheet: Sheet, item: Target, cost: Fraction, house: House, table: Table) -> Attempt:
    """The roll and the refund of an attempt that is known to be allowed."""
    line = lineage(sheet, item)
    found, path = line[-1], path_of(line)
    codes = player_code(sheet, path, table=table), gm_code(sheet, path, table=table)
    roll = opposed_roll(*codes, house=house, table=table)
    back = Fraction(0) if roll.success else refund(cost, house=house, table=table)
    return Attempt(
        path,
        found.kind,
        "raised" if roll.success else "failed",
        before=str(found.code),
        after=str(found.code + 1),
        price=cost,
        refund=back,
        cp=sheet.cp - cost + back,
        player=roll.player,
        gm=roll.gm,
        lifted=would_raise(sheet, path, house=house)[1:] if roll.success else (),
    )


def ruled_price(cost: Number, rule: str, table: Table) -> Fraction:
    """A price that the GM names."""
    if cost < 0:
        raise BadInput("A price cannot be below 0.")
    return table.step(rule, "Price", "as the GM rules", Fraction(cost))


def attempt(
    sheet: Sheet,
    item: Target,
    *,
    at_price: Number | None = None,
    house: House = DEFAULTS,
    table: Table = QUIET,
) -> Result:
    """Pay for an upgrade and roll for it.

    Raises `Refused`, before anything is paid, if it is not allowed.

    Typed dice go in this order: the player's, the GM's with the exploding die first, then its extra
    rolls. `at_price` is the GM's ruling in place of the usual price.

    >>> from rpgtools.games.d6 import new_sheet
    >>> sheet = new_sheet("Tace", {"Dexterity": "2D"}, cp=5)
    >>> attempt(sheet, ("Dexterity", "Dodge"), table=Table([3, 4, 5, 1, 2, 2]))
    Dodge rises from 2D to 2D+1 (rolled 8 against the GM's 10): 1 CP paid, 4 left.
    """
    path = resolve(sheet, item)
    if refused := lock(sheet, path, house=house):
        raise refused
    if at_price is None:
        cost = price(sheet, path, house=house, table=table)
    else:
        cost = at_least_one(ruled_price(at_price, "d6.opposed-roll", table), table)
    if refused := shortfall(sheet, path[-1], cost):
        raise refused
    made = roll_for(sheet, path, cost, house, table)
    if made.outcome == "failed":
        table.step("d6.retries", "Attempts left", "", attempts_left(sheet, path) - 1)
        return logged(sheet, made, table)
    if made.lifted:
        table.step("d6.cascade", "Rising with it", listed(made.lifted), "+1 pip")
    return logged(gained(sheet, path, house=house), made, table, (path, *made.lifted))
