"""The GM's lists from pasted text or a file, and back out as CSV."""

from .collector import Reading, Unread
from .reader import read_lists
from .tables import write_lists
from .words import Section

__all__ = ["Reading", "Section", "Unread", "read_lists", "write_lists"]
