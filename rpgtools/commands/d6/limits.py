"""How large the numbers on a sheet can be."""

from ...core.numbers import Number
from ...games.d6 import Vital
from ..overriding import NumberField

MOST_CP = 1_000_000
MOST_SCORE = 9999

CP = NumberField(("cp",), high=MOST_CP, whole=False)
HEALTH = NumberField(("health",), high=MOST_SCORE)
INITIATIVE = NumberField(("initiative",), high=MOST_SCORE)


def check_score(vital: Vital, score: int | None) -> None:
    """Refuse a Health or Initiative that no sheet can have. A sheet may have none."""
    if score is not None:
        number = HEALTH if vital == "health" else INITIATIVE
        number.check(vital.title(), score)


def check_price(price: Number) -> None:
    """Refuse a price of the GM's that is below nothing, or past all reason."""
    CP.check("A price", price)
