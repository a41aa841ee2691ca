"""What all readers of users' text share: decoding, tables, and one kind of result."""

from .result import Question, Reading, Unused

__all__ = ["Question", "Reading", "Unused"]
