"""The pieces that every workbook is made of."""

from .canvas import badge, explanation, meter, refusal
from .editing import (
    Spot,
    check_unused,
    list_editor,
    override,
    pick,
    reason_field,
    rename_or_delete,
    welcome,
)
from .house import house_rule
from .odds import chance_stat, show_odds
from .page import Download, Page

__all__ = [
    "Download",
    "Page",
    "Spot",
    "badge",
    "chance_stat",
    "check_unused",
    "explanation",
    "house_rule",
    "list_editor",
    "meter",
    "override",
    "pick",
    "reason_field",
    "refusal",
    "rename_or_delete",
    "show_odds",
    "welcome",
]
