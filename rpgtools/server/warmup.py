"""Run in each kernel as it starts: all that a page needs and that no campaign affects."""

from importlib import import_module

from ..ui import warmup


def warm_up() -> None:
    """Import the widget too, which only a kernel has."""
    import_module("rpgtools.ui.hosts.widget")
    warmup.warm_up()
