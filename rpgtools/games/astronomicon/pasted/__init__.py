"""The GM's lists from pasted text or a file, and back out as CSV."""

from .reader import read_lists
from .result import Reading, Unread
from .words import Section
from .writer import write_lists

__all__ = ["Reading", "Section", "Unread", "read_lists", "write_lists"]
