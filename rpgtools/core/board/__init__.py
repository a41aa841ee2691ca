"""A gridded map of any game as SVG: one picture for dashboards, notebooks, print and website."""

from .description import Backdrop as Backdrop
from .description import Board as Board
from .description import Outline as Outline
from .description import Token as Token
from .svg import draw_board as draw_board
