"""Saying, beside what the GM writes, whether the players see it."""

from markupsafe import Markup

from ...campaign.contents import Contents
from ...campaign.seats import Seat
from ...core.markup import html
from .canvas import badge
from .page import Page


def notes_shared_field(ui: Page, shared: bool) -> bool:
    """The tick box that goes under a sheet's notes."""
    shared = ui.check("The player sees these notes", shared)
    ui.hint("A player with a seat sees all the rest of their own sheet.")
    return shared


def notes_badge(campaign: Contents, shared: bool) -> Markup:
    """Who sees a note. It is blank until some player has a seat."""
    if not campaign.all(Seat):
        return html()
    return badge("Shared", "warn") if shared else badge("GM only")
