"""Work that no campaign affects, done ahead: as a kernel starts, and for a browser's snapshot."""

import gc

from ..campaign import Campaign
from ..campaign.documents import adapter
from ..core.document import KINDS
from .catalog import offered
from .session import Session


def warm_pages(samples: Campaign) -> None:
    """Draw every workbook once, and prepare the readers of its buttons' commands and documents."""
    for workbook in offered().values():
        session = Session(workbook, samples)
        session.html()
        for command in session.commands():
            adapter(type(command))
    for kind in KINDS.values():
        adapter(kind)
    gc.freeze()  # so that no tap waits for the collector to look through all these modules
