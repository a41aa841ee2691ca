"""The contests workbook: social contests, and sabacc."""

from ...kit import tabbed
from .sabacc import sabacc_panel
from .social import social_panel

__all__ = ["sabacc_panel", "social_panel"]

draw = tabbed({"Social": social_panel, "Sabacc": sabacc_panel})
