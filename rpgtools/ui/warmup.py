"""Run as a kernel starts, and before a browser's snapshot: what no campaign affects."""

import gc

from ..campaign import Campaign, add_samples
from ..campaign.documents import adapter
from ..core.document import KINDS
from .catalog import offered
from .session import Session


def warm_up() -> None:
    """Draw every workbook once, on samples in memory, and prepare every document's reader."""
    with Campaign() as scratch:
        add_samples(scratch)
        for workbook in offered().values():
            Session(workbook, scratch).html()
    for kind in KINDS.values():
        adapter(kind)
    gc.freeze()  # so that no tap waits for the collector to look through all these modules
