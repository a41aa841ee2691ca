"""A roll that belongs to no game."""

from dataclasses import dataclass

from ..campaign import Action
from ..campaign.contents import Contents
from ..core.notation import parse
from ..core.numbers import show
from ..core.rolling import roll_on
from .command import Command


@dataclass(frozen=True)
class RollDice(Command):
    """Roll an expression, such as `2d20 + 4 to hit`, and keep it in the journal."""

    expression: str

    def run(self, action: Action) -> None:
        total = roll_on(action.table, self.expression)
        parsed = parse(self.expression)
        summary = f"Rolled {parsed.text}"
        if parsed.comment:
            summary += f" · {parsed.comment}"
        action.report(summary, show(total))

    def describe(self, campaign: Contents) -> str:
        return f"Roll {self.expression}"
