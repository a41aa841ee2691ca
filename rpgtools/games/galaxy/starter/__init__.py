"""An optional starter kit: lists, ready-made heroes, and enemies at any level.

The game's rules give none of these. Every name and number here is invented.
"""

from .enemies import ENEMIES, kit_enemy
from .entries import with_kit

__all__ = ["ENEMIES", "kit_enemy", "with_kit"]
