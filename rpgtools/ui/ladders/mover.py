"""The pool on screen and whoever is moving it, which every card of the Play tab shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...commands import Command, ref
from ...games.ladders import Direction, Pool
from ..kit import Page

ARROWS: dict[Direction, str] = {"down": "▼", "up": "▲"}
MEANS = "means"


@dataclass(frozen=True)
class Mover:
    """`by` and `means` are what the trail will name."""

    ui: Page
    pool: Pool
    by: str
    means: str

    def button(
        self, label: str, move: Callable[..., Command], *arguments: object, **options: Any
    ) -> None:
        """A button for one of the commands that move a pool. `options` are those of `Page.do`."""
        command = move(ref(self.pool), *arguments, by=self.by, means=self.means)
        # An ability or an item accounts for one move.
        self.ui.do(label, command, then=lambda _: self.ui.state.pop(MEANS, None), **options)
