"""Star Wars D6 with upgrades by opposed roll.

A `Sheet` never changes: each function gives back a new one. An item is named by its name, if
nothing else on the sheet shares it, or by its path, as in `("Dexterity", "Blaster", "Heavy
Pistol")`.
"""

from . import display as display
from .closing import Closed, close_session, summary
from .code import Code
from .editing import add_item, award, learn, new_sheet, remove_item, replace_item
from .opposed import Opposed, assumptions, chance, gm_code, opposed_chance, opposed_roll
from .prices import price, refund
from .quick import Quick, QuickVital
from .quotes import PriceList, Quote, price_list, quote
from .session import Result, attempt
from .sheet import (
    Attempt,
    Bonus,
    Item,
    Kind,
    Outcome,
    Path,
    Rank,
    Session,
    Sheet,
    Species,
    Trait,
    Vital,
)
from .species import with_species
from .stipends import GameMaster, LedgerLine, credit, pay_out
from .tree import Target, find, gained, would_raise
from .vitals import VitalQuote, attempt_vital, health_cap, quote_vital, shown_initiative

__all__ = [
    "Attempt",
    "Bonus",
    "Closed",
    "Code",
    "GameMaster",
    "Item",
    "Kind",
    "LedgerLine",
    "Opposed",
    "Outcome",
    "Path",
    "PriceList",
    "Quick",
    "QuickVital",
    "Quote",
    "Rank",
    "Result",
    "Session",
    "Sheet",
    "Species",
    "Target",
    "Trait",
    "Vital",
    "VitalQuote",
    "add_item",
    "assumptions",
    "attempt",
    "attempt_vital",
    "award",
    "chance",
    "close_session",
    "credit",
    "find",
    "gained",
    "gm_code",
    "health_cap",
    "learn",
    "new_sheet",
    "opposed_chance",
    "opposed_roll",
    "pay_out",
    "price",
    "price_list",
    "quote",
    "quote_vital",
    "refund",
    "remove_item",
    "replace_item",
    "shown_initiative",
    "summary",
    "with_species",
    "would_raise",
]
