"""Stepping results, dice and properties up and down their ladders."""

from . import display as display
from .dice import DieStep, dice_odds, dice_text, die_steps, parse_dice, roll_dice, step_die
from .ladder import (
    DICE,
    HARMFUL,
    HELPFUL,
    SUCCESS,
    Direction,
    Ladder,
    Move,
    check_ladder,
    step,
    walk,
)
from .pool import Character, Event, Pool
from .properties import Meanings, step_property

__all__ = [
    "DICE",
    "HARMFUL",
    "HELPFUL",
    "SUCCESS",
    "Character",
    "DieStep",
    "Direction",
    "Event",
    "Ladder",
    "Meanings",
    "Move",
    "Pool",
    "check_ladder",
    "dice_odds",
    "dice_text",
    "die_steps",
    "parse_dice",
    "roll_dice",
    "step",
    "step_die",
    "step_property",
    "walk",
]
