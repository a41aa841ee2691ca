"""Dice, exact odds and worked steps. The rules are in `rpgtools.games`, and saving is in `rpgtools.campaign`."""

from .core.dice import seeded
from .core.distribution import Distribution
from .core.enumeration import chance_of, odds_of, outcomes
from .core.errors import BadInput, NeedDice, Refused, RpgError, TooLarge
from .core.expression_odds import odds
from .core.house import House, HouseRule
from .core.rolling import Roll, roll
from .core.table import Modifier, Table
from .core.working import Rolled, Step

__all__ = [
    "BadInput",
    "Distribution",
    "House",
    "HouseRule",
    "Modifier",
    "NeedDice",
    "Refused",
    "Roll",
    "Rolled",
    "RpgError",
    "Step",
    "Table",
    "TooLarge",
    "chance_of",
    "odds",
    "odds_of",
    "outcomes",
    "roll",
    "seeded",
]
