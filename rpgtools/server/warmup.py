"""Run in each kernel as it starts: all that a page needs and that no campaign affects."""

import gc
from importlib import import_module

from ..campaign import Campaign, add_samples
from ..campaign.documents import adapter
from ..core.document import KINDS
from ..ui.catalog import WORKBOOKS
from ..ui.session import Session


def warm_up() -> None:
    """Draw every workbook once, on samples in memory, and prepare every document's reader."""
    import_module("rpgtools.ui.hosts.widget")
    with Campaign() as scratch:
        add_samples(scratch)
        for workbook in WORKBOOKS.values():
            Session(workbook, scratch).html()
    for kind in KINDS.values():
        adapter(kind)
    gc.freeze()  # so that no tap waits for the collector to look through all these modules
