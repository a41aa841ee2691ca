"""Dice, exact odds and worked steps.

The rules are in `rpgtools.games`, what a GM does with them in `rpgtools.commands`, and saving in
`rpgtools.campaign`.
"""

from .core.dice import Dice, seeded
from .core.distribution import Distribution, Tail
from .core.document import Document
from .core.enumeration import chance_of, odds_of, outcomes
from .core.errors import BadInput, NeedDice, Refused, RpgError, TooLarge
from .core.expression_odds import odds
from .core.house import House, HouseRule
from .core.numbers import Number
from .core.rolling import Roll, roll
from .core.table import Modifier, Table
from .core.working import Rolled, Step

__all__ = [
    "BadInput",
    "Dice",
    "Distribution",
    "Document",
    "House",
    "HouseRule",
    "Modifier",
    "NeedDice",
    "Number",
    "Refused",
    "Roll",
    "Rolled",
    "RpgError",
    "Step",
    "Table",
    "Tail",
    "TooLarge",
    "chance_of",
    "odds",
    "odds_of",
    "outcomes",
    "roll",
    "seeded",
]
