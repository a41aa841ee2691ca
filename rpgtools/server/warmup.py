"""Run in each kernel as it starts: all that a page needs and that no campaign affects."""

from importlib import import_module

from ..campaign import Campaign, add_samples
from ..ui.warmup import warm_pages


def warm_up() -> None:
    """Import the widget, and draw every workbook on samples in memory."""
    import_module("rpgtools.ui.hosts.widget")
    with Campaign() as scratch:
        add_samples(scratch)
        warm_pages(scratch)
