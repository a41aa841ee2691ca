"""The pool on screen and whoever is moving it, which every card of the Play tab shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...campaign import Action
from ...core.errors import RpgError
from ...games.ladders import Direction, Ladder, Pool
from ...games.ladders.ladder import STEP_NAMES
from ..kit import Page

ARROWS: dict[Direction, str] = {"down": "▼", "up": "▲"}
MEANS = "means"


@dataclass(frozen=True)
class Turn:
    """`by` is who the trail will name, and `own` are the GM's ladders."""

    ui: Page
    pool: Pool
    by: str
    own: list[Ladder]

    def save(self, action: Action, pool: Pool) -> None:
        """Save the pool, and report the line that its trail has gained."""
        action.save(pool)
        action.report(f"{pool.name} · {pool.trail[-1]}", pool.trail[-1].outcome)
        self.ui.state.pop(MEANS, None)  # an ability or an item accounts for one move

    def does(
        self, method: Callable[..., Pool], *arguments: object, **options: Any
    ) -> Callable[[Action], None]:
        """An action that calls one of the pool's methods that show working."""
        return lambda action: self.save(
            action, method(*arguments, by=self.by, table=action.table, **options)
        )

    def arrow(
        self,
        direction: Direction,
        what: str,
        do: Callable[[Action], None],
        refusal: RpgError | None = None,
    ) -> None:
        """A compact button that steps something in a list."""
        self.ui.action(
            ARROWS[direction], do, name=f"{STEP_NAMES[direction]} {what}", refusal=refusal
        )
