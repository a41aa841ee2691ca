"""The best way to spend CP: one item's forecast, a plan for several goals, advice for tonight."""

from . import display as display
from .climb import Forecast, Shortcut, forecast
from .evening import Advice, Prospect, best_attempts
from .goals import Goal, Goals, Targets
from .pips import Pip
from .plans import Order, Plan, Stage, best_plan
from .spread import Spread

__all__ = [
    "Advice",
    "Forecast",
    "Goal",
    "Goals",
    "Order",
    "Pip",
    "Plan",
    "Prospect",
    "Shortcut",
    "Spread",
    "Stage",
    "Targets",
    "best_attempts",
    "best_plan",
    "forecast",
]
