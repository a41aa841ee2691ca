"""The pieces that every page is made of. A page is a function that takes a `Page` and draws."""

from ...core.board import Board, Outline, Token
from .board import Pen, show_board
from .canvas import badge, explanation, meter, refusal
from .downloads import Download
from .editing import edit_list, override_number, rename_or_delete, welcome
from .house import house_rule
from .importing import Offer, Pasted, paste_and_preview
from .odds import chance_stat, show_odds
from .page import Page, Panel, tabbed
from .picking import pick, pick_or_other, pick_several
from .released import Spot, check_unused, list_editor, override, reason_field

__all__ = [
    "Board",
    "Download",
    "Offer",
    "Outline",
    "Page",
    "Panel",
    "Pasted",
    "Pen",
    "Spot",
    "Token",
    "badge",
    "chance_stat",
    "check_unused",
    "edit_list",
    "explanation",
    "house_rule",
    "list_editor",
    "meter",
    "override",
    "override_number",
    "paste_and_preview",
    "pick",
    "pick_or_other",
    "pick_several",
    "reason_field",
    "refusal",
    "rename_or_delete",
    "show_board",
    "show_odds",
    "tabbed",
    "welcome",
]
