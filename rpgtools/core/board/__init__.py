"""A gridded map of any game as SVG: one picture for dashboards, notebooks, print and website."""

from .description import Backdrop, Board, Outline, Token
from .svg import draw_board

__all__ = ["Backdrop", "Board", "Outline", "Token", "draw_board"]
