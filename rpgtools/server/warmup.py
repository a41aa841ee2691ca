"""Run in each kernel as it starts: all that a page needs and that no campaign affects."""

import gc

from ..campaign.documents import adapter
from ..core.document import KINDS
from ..ui.catalog import WORKBOOKS


def warm_up() -> None:
    """Import every workbook and prepare every document's reader."""
    for workbook in WORKBOOKS.values():
        workbook.load()
    for kind in KINDS.values():
        adapter(kind)
    gc.freeze()  # so that no tap waits for the collector to look through all these modules
