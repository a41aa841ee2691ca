"""Set lists in and out: figures from a pasted table or a CSV file, and back to CSV."""

from .reader import Remark, SetList, read_figures, write_figures
from .updates import changes, sort_out

__all__ = ["Remark", "SetList", "changes", "read_figures", "sort_out", "write_figures"]
