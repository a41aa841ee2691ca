"""A player's ordered list of upgrades: reading it, its exact odds, and running it."""

from . import display as display
from .lists import Wish, WishList
from .odds import Outlook, outlook
from .order import without_lockouts
from .reading import read_wishes

__all__ = [
    "Outlook",
    "Wish",
    "WishList",
    "outlook",
    "read_wishes",
    "without_lockouts",
]
