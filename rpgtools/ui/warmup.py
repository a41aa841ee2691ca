"""Work that no campaign affects, done ahead: as a kernel starts, and for a browser's snapshot."""

import gc

from ..campaign import Campaign
from ..campaign.documents import adapter
from ..core.document import KINDS
from .catalog import offered
from .session import Session


def warm_pages(samples: Campaign) -> None:
    """Draw every workbook once, and prepare every document's reader."""
    for workbook in offered().values():
        Session(workbook, samples).html()
    for kind in KINDS.values():
        adapter(kind)
    gc.freeze()  # so that no tap waits for the collector to look through all these modules
