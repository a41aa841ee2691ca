"""The best way to spend CP: a forecast for one item, a plan for several goals, and advice for tonight."""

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
