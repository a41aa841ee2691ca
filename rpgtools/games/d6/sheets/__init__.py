"""D6 sheets in and out: pasted text, Markdown, BBCode, CSV and Foundry VTT's actors."""

from . import display as display
from .changes import Difference, differences
from .draft import Question
from .found import Found, Reading
from .merging import updated
from .reading import read_sheets
from .usual import usual_attribute
from .writing import Style, write_log, write_sheet

__all__ = [
    "Difference",
    "Found",
    "Question",
    "Reading",
    "Style",
    "differences",
    "read_sheets",
    "updated",
    "usual_attribute",
    "write_log",
    "write_sheet",
]
