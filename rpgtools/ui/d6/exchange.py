"""Sheets in and out."""

from ...games.d6.sheet import Sheet
from ..kit import Page


def draw_import(ui: Page) -> None:
    """Paste or upload sheets, preview them and save them."""


def draw_export(ui: Page, sheet: Sheet) -> None:
    """The sheet and its session's log, to post or save."""
