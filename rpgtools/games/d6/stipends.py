"""The ledger of what GMs earn for presiding."""

from dataclasses import dataclass, replace

from ...core.document import Document
from ...core.errors import BadInput, Refused
from ...core.shown import Shown
from .closing import Closed
from .editing import award
from .sheet import Sheet

MOST_LINES = 30


@dataclass(frozen=True)
class LedgerLine:
    """CP that a GM earned for a character's session or, if below zero, paid to a character."""

    character: str
    cp: int


@dataclass(frozen=True)
class GameMaster(Document, Shown, kind="d6.gm"):
    """A GM's account.

    Attributes:
        cp: What is not yet paid out.
        earned: All that was ever earned.
        lines: The latest lines of the ledger, oldest first.
    """

    name: str
    cp: int = 0
    earned: int = 0
    sessions: int = 0
    lines: tuple[LedgerLine, ...] = ()


def _entered(gm: GameMaster, character: str, cp: int) -> GameMaster:
    return replace(gm, cp=gm.cp + cp, lines=(*gm.lines, LedgerLine(character, cp))[-MOST_LINES:])


def credit(gm: GameMaster, closed: Closed) -> GameMaster:
    """A GM's account with the stipend for a closed session, if it earned one."""
    if not closed.stipend:
        return gm
    gm = replace(gm, earned=gm.earned + closed.stipend, sessions=gm.sessions + 1)
    return _entered(gm, closed.sheet.name, closed.stipend)


def pay_out(gm: GameMaster, sheet: Sheet, cp: int) -> tuple[GameMaster, Sheet]:
    """Move CP from a GM's account to a character."""
    if cp < 1:
        raise BadInput("Pay out at least 1 CP.")
    if cp > gm.cp:
        raise Refused(f"{gm.name} has only {gm.cp} CP of stipend.", "d6.stipend")
    return _entered(gm, sheet.name, -cp), award(sheet, cp)
