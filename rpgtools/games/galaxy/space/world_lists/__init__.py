"""Lists of worlds as fans publish them: tables with or without a header, and any JSON."""

from .reader import MOST_WORLDS, LeftOut, WorldList, read_worlds

__all__ = ["MOST_WORLDS", "LeftOut", "WorldList", "read_worlds"]
