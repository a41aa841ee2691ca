"""Fighting on foot: attacks and defenses, Health and stamina, movement, and whole encounters."""

from .protection import Pools, absorb

__all__ = ["Pools", "absorb"]
