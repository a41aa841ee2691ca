"""The GM's lists from pasted text or a file, and back out as CSV."""

from .collector import Reading, Unread
from .reader import read_lists
from .tables import write_lists

__all__ = ["Reading", "Unread", "read_lists", "write_lists"]
