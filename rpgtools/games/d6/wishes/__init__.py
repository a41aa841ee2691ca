"""A player's ordered list of upgrades: reading it, its exact odds, and running it."""

from . import display as display
from .lists import Run, Wish, WishList, wish_for
from .odds import Outlook, outlook
from .order import Lockout, lockouts, without_lockouts
from .posts import write_post
from .reading import WishReading, read_wishes
from .running import run_wishes

__all__ = [
    "Lockout",
    "Outlook",
    "Run",
    "Wish",
    "WishList",
    "WishReading",
    "lockouts",
    "outlook",
    "read_wishes",
    "run_wishes",
    "wish_for",
    "without_lockouts",
    "write_post",
]
