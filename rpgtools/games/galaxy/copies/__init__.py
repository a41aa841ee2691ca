"""Copies of sheets and lists, as text or a spreadsheet: reading them, and writing them."""

from .reader import CopyReading, read_copy
from .writer import write_csv, write_text

__all__ = ["CopyReading", "read_copy", "write_csv", "write_text"]
