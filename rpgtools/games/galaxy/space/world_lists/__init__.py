"""Lists of worlds as fans publish them: tables with or without a header, and any JSON."""

from .reader import MOST_WORLDS as MOST_WORLDS
from .reader import LeftOut as LeftOut
from .reader import WorldList as WorldList
from .reader import read_worlds as read_worlds
