"""An optional starter kit: lists, ready-made heroes, and enemies at any level.

The game's rules give none of these. Every name and number here is invented.
"""

from .enemies import kit_enemy

__all__ = [
    "kit_enemy",
]
