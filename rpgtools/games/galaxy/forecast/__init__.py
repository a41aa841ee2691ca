"""Whether a fight works, before it is played: who can hurt whom, and who can win.

Every figure comes from `combat.attack_odds`. Nothing is simulated.
"""

from . import display as _display  # noqa: F401  (registers how these look in a notebook)
from .sides import Forecast, forecast_fight

__all__ = ["Forecast", "forecast_fight"]
