"""The d6 rules: upgrades by opposed roll."""

from .closing import Closed, close_session, summary
from .code import Code
from .opposed import assumptions, chance, gm_code, opposed_chance, opposed_roll, player_code
from .prices import price, refund
from .session import Result, attempt, attempts_left, lock, refusal
from .sheet import Attempt, Bonus, Item, Session, Sheet, Species, Trait
from .tree import find, gained, would_raise

__all__ = [
    "Attempt",
    "Bonus",
    "Closed",
    "Code",
    "Item",
    "Result",
    "Session",
    "Sheet",
    "Species",
    "Trait",
    "assumptions",
    "attempt",
    "attempts_left",
    "chance",
    "close_session",
    "find",
    "gained",
    "gm_code",
    "lock",
    "opposed_chance",
    "opposed_roll",
    "player_code",
    "price",
    "refund",
    "refusal",
    "summary",
    "would_raise",
]
