"""Set lists in and out: figures from a pasted table or a CSV file, and back to CSV."""

from .reader import Remark as Remark
from .reader import SetList as SetList
from .reader import read_figures as read_figures
from .reader import write_figures as write_figures
from .updates import changes as changes
from .updates import sort_out as sort_out
