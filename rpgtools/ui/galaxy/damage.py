"""The workbook."""

from ..kit import Page


def draw(ui: Page) -> None:
    """Draw the workbook."""
