"""The exact odds of the rolls that are no attack: a block's karma, healing and moving."""

from collections.abc import Sequence
from fractions import Fraction

from ....core.distribution import Distribution
from ....core.enumeration import chance_of, odds_of
from ....core.table import Modifier
from ..character import Character
from ..names import Emotion
from .care import healing
from .gaits import Gait, movement, stays_hidden
from .sabers import block


def block_karma_odds(defender: Character, uses: Emotion) -> Distribution:
    """The karma that a block may leave its defender with."""
    return odds_of(lambda table: block(defender, 0, uses=uses, table=table).defender.karma)


def healing_odds(
    healer: Character, patients: int = 1, *, modifiers: Sequence[Modifier] = ()
) -> Distribution:
    """The Health that each patient may regain, before their maximum."""
    return odds_of(lambda table: healing(healer, patients, modifiers=modifiers, table=table))


def movement_odds(
    character: Character, gait: Gait = "walk", *, carrying: Character | None = None
) -> Distribution:
    """The squares that a roll to move may allow."""
    return odds_of(lambda table: movement(character, gait, carrying=carrying, table=table))


def hidden_chance(character: Character, squares: int) -> Fraction:
    """The chance that a sneak of so many squares goes unseen."""
    return chance_of(lambda table: stays_hidden(character, squares, table=table))
