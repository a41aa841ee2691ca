"""The galaxy rules: characters, karma and contests here, and the rest in `combat` and `space`."""

from . import combat, space
from .character import Ability, Character, Weapon, proficiency_bonus
from .experience import award_xp, enemy_xp
from .karma import karma_roll, karma_tier
from .lists import Lists
from .story import Story

__all__ = [
    "Ability",
    "Character",
    "Lists",
    "Story",
    "Weapon",
    "award_xp",
    "combat",
    "enemy_xp",
    "karma_roll",
    "karma_tier",
    "proficiency_bonus",
    "space",
]
