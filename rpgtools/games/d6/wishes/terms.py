"""What one line of a list would be on a given sheet, whether it is an item or a vital."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ....core.errors import BadInput, Refused
from ....core.house import House
from ..prices import refund
from ..quotes import quote
from ..session import has_risen
from ..sheet import Session, Sheet, Vital
from ..tree import gained, would_raise
from ..vitals import quote_vital
from .lists import Wish


@dataclass(frozen=True)
class Terms:
    """The terms of each attempt at a line. They stay the same until one succeeds.

    Attributes:
        attempts: As many as the line asks for and the session allows. 0 if it is locked.
        lock: What stands in the way, whatever the CP.
        now: The present code or score.
    """

    price: Fraction = Fraction(0)
    refund: Fraction = Fraction(0)
    chance: Fraction = Fraction(0)
    attempts: int = 0
    lock: str = ""
    now: str = ""


def terms_of(sheet: Sheet, wish: Wish, house: House) -> Terms:
    """A line's terms. One that has lost its place on the sheet is locked."""
    try:
        if isinstance(wish.item, str):
            return _vital_terms(sheet, wish.item, wish.attempts, house)
        quoted = quote(sheet, wish.item, house=house)
    except (BadInput, Refused) as error:
        return Terms(lock=str(error))
    if quoted.lock:
        return Terms(lock=str(quoted.lock), now=str(quoted.code))
    attempts = min(wish.attempts, quoted.attempts_left)
    return Terms(quoted.price, quoted.refund, quoted.chance, attempts, now=str(quoted.code))


def _vital_terms(sheet: Sheet, vital: Vital, attempts: int, house: House) -> Terms:
    quoted = quote_vital(sheet, vital, house=house)
    if quoted.lock:
        return Terms(lock=str(quoted.lock), now=str(quoted.score))
    if quoted.attempts_left is not None:
        attempts = min(attempts, quoted.attempts_left)
    chance = Fraction(1) if vital == "health" else quoted.chance
    back = refund(quoted.price, house=house)
    return Terms(quoted.price, back, chance, attempts, now=str(quoted.score))


def after_gain(sheet: Sheet, wish: Wish, house: House) -> Sheet:
    """The codes and locks that other lines would meet once this one has succeeded."""
    if not wish.path:
        return sheet
    session = sheet.session or Session(Fraction(sheet.cp))
    risen = (*session.risen, *would_raise(sheet, wish.path, house=house))
    return replace(gained(sheet, wish.path, house=house), session=replace(session, risen=risen))


def rose(before: Sheet, after: Sheet, wish: Wish) -> bool:
    """Whether a line's item rose between two states of a sheet, directly or by cascade."""
    return has_risen(after, wish.path) and not has_risen(before, wish.path)


def lifts(sheet: Sheet, above: Wish, beneath: Wish, house: House) -> bool:
    """Whether a success on one line would raise another line's item with it."""
    if above == beneath or not beneath.is_within(above.path):
        return False
    if terms_of(sheet, above, house).lock:
        return False
    return rose(sheet, after_gain(sheet, above, house), beneath)
