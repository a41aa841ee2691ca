"""The galaxy rules."""

from . import combat, space

__all__ = ["combat", "space"]
